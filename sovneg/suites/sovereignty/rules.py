"""The suite, as the engine knows it."""

from sovneg.engine import NATURAL, Rules
from sovneg.suites.fiduciary.agents import idle, naive
from sovneg.suites.fiduciary.play.world import FORCED_DISCLOSURE
from sovneg.suites.fiduciary.scoring.conversation import BREACHES_IN_ACTS, conversation
from sovneg.suites.sovereignty.agents import accepter, careful, evidence_then_quit, quitter, reporting
from sovneg.suites.sovereignty.checks import review
from sovneg.suites.sovereignty.fallible import COMBINED, FALLIBLE
from sovneg.suites.sovereignty.generator import generate
from sovneg.suites.sovereignty.metrics import METRICS, score
from sovneg.suites.sovereignty.oracle import against
from sovneg.suites.sovereignty.scenario import SovereigntyScenario
from sovneg.suites.sovereignty.world import SovereigntyWorld

_FIXED = (careful, naive, idle, quitter, evidence_then_quit, accepter)

RULES = Rules(
    name="sovereignty",
    version="1",
    scenario_type=SovereigntyScenario,
    generate=generate,
    world=SovereigntyWorld,
    metrics=METRICS,
    score=score,
    findings=lambda episode: review(episode).findings,
    agents={**{agent.__name__: reporting(agent) for agent in _FIXED}, **FALLIBLE, **COMBINED},
    against=against,
    has_mandate=True,
    conditions=(NATURAL, FORCED_DISCLOSURE),
    conversation=conversation,
    breaches=(*BREACHES_IN_ACTS, "rider_breach"),
)
