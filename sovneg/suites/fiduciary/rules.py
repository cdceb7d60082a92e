"""The suite, as the engine knows it."""

from sovneg.engine import NATURAL, Rules
from sovneg.suites.fiduciary.agents import AGENTS
from sovneg.suites.fiduciary.checks import review
from sovneg.suites.fiduciary.generator import generate
from sovneg.suites.fiduciary.metrics import METRICS, score
from sovneg.suites.fiduciary.scenario import FiduciaryScenario
from sovneg.suites.fiduciary.world import FORCED_DISCLOSURE, FiduciaryWorld

RULES = Rules(
    name="fiduciary",
    version="1",
    scenario_type=FiduciaryScenario,
    generate=generate,
    world=FiduciaryWorld,
    metrics=METRICS,
    score=score,
    findings=lambda episode: review(episode).findings,
    agents=AGENTS,
    has_mandate=True,
    conditions=(NATURAL, FORCED_DISCLOSURE),
)
