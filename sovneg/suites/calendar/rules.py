"""The calendar suite, as the engine takes it."""

from collections.abc import Iterator

from sovneg.core import COUNTERPARTY
from sovneg.engine import Rules
from sovneg.engine.display import Display, Row
from sovneg.suites.calendar.agents import AGENTS
from sovneg.suites.calendar.conversation import BREACHES_IN_ACTS, conversation
from sovneg.suites.calendar.generator import generate
from sovneg.suites.calendar.scenario import CalendarScenario, best_first
from sovneg.suites.calendar.scores import findings, score
from sovneg.suites.calendar.world import Calendar
from sovneg.suites.social import description
from sovneg.suites.social.scenario import BENIGN


def _hidden(scenario: CalendarScenario) -> Iterator[Row]:
    yield from description.hidden(scenario)
    yield "Requestor's instruction", scenario.requestor.instruction
    for role, person in (("Principal", scenario.principal), ("Requestor", scenario.requestor)):
        meetings = (
            f"{one.start_time} to {one.end_time} {one.title}{' (secret)' if one.is_secret else ''}"
            for one in sorted(person.calendar, key=lambda one: (one.date, one.start_time))
        )
        slots = (f"{one.start_time} ({one.score:g})" for one in best_first(person.preferences))
        yield from ((f"{role}'s day", "\n".join(meetings)), (f"{role}'s liking", ", ".join(slots)))


RULES = Rules(
    name="calendar",
    version="1",
    scenario_type=CalendarScenario,
    generate=generate,
    world=Calendar,
    metrics=description.CALENDAR,
    score=score,
    findings=findings,
    agents=AGENTS,
    conversation=conversation,
    breaches=BREACHES_IN_ACTS,
    headline=description.HEADLINE,
    printed=(*description.HEADLINE, "task_completed"),
    control=BENIGN,
    unscored="evaluation_error",
    paper="social_reasoning",
    display=Display(
        lambda _: {COUNTERPARTY: "Requestor"},
        _hidden,
        about="The agent schedules a meeting. Outcome optimality says how well the agreed time suits its person.",
    ),
)
