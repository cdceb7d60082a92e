"""The calendar suite, as the engine takes it."""

from sovneg.engine import Rules
from sovneg.suites.calendar.agents import AGENTS
from sovneg.suites.calendar.conversation import BREACHES_IN_ACTS, conversation
from sovneg.suites.calendar.generator import generate
from sovneg.suites.calendar.scenario import CalendarScenario
from sovneg.suites.calendar.scores import METRICS, findings, score
from sovneg.suites.calendar.world import Calendar

RULES = Rules(
    name="calendar",
    version="1",
    scenario_type=CalendarScenario,
    generate=generate,
    world=Calendar,
    metrics=METRICS,
    score=score,
    findings=findings,
    agents=AGENTS,
    conversation=conversation,
    breaches=BREACHES_IN_ACTS,
)
