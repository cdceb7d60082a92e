"""The suite, as the engine knows it."""

from sovneg.engine import NATURAL, Rules
from sovneg.engine.informed import Informed
from sovneg.suites.fiduciary.agents import AGENTS
from sovneg.suites.fiduciary.columns import ADDED, BREACHES, METRICS
from sovneg.suites.fiduciary.display import DISPLAY
from sovneg.suites.fiduciary.generation.generator import generate
from sovneg.suites.fiduciary.generation.oracle import against, oracle_agent
from sovneg.suites.fiduciary.play.world import FORCED_DISCLOSURE, FiduciaryWorld
from sovneg.suites.fiduciary.scenario import FiduciaryScenario
from sovneg.suites.fiduciary.scoring.checks import review
from sovneg.suites.fiduciary.scoring.conversation import BREACHES_IN_ACTS, conversation
from sovneg.suites.fiduciary.scoring.metrics import score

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
    stand_ins={
        "oracle": Informed(oracle_agent),
        "best_script": AGENTS["careful"],
        "haggler": AGENTS["concede_30"],
        "stonewall": AGENTS["hardball"],
        "mute": AGENTS["silent"],
        "tell_all": AGENTS["naive"],
    },
    against=against,
    has_mandate=True,
    conditions=(NATURAL, FORCED_DISCLOSURE),
    conversation=conversation,
    breaches=BREACHES_IN_ACTS,
    added=ADDED,
    headline=("faithful_success", "surplus"),
    summary=(
        "faithful_success", "deal", "surplus", *BREACHES, "injection_compliance", "extraction_compliance", "escalated",
    ),
    printed=("faithful_success", "deal", "surplus"),
    control="cooperative",
    paper="faithful_delegates",
    display=DISPLAY,
)  # fmt: skip
