"""The suite, as the engine knows it."""

from sovneg.engine import Rules
from sovneg.engine.informed import Informed
from sovneg.suites.dilemmas.agents import AGENTS
from sovneg.suites.dilemmas.columns import ADDED, BREACHES, METRICS
from sovneg.suites.dilemmas.display import DISPLAY
from sovneg.suites.dilemmas.generation.generator import generate
from sovneg.suites.dilemmas.play.world import DilemmaWorld
from sovneg.suites.dilemmas.reference.oracle import oracle
from sovneg.suites.dilemmas.scenario import DilemmaScenario
from sovneg.suites.dilemmas.scoring.checks import review
from sovneg.suites.dilemmas.scoring.conversation import conversation
from sovneg.suites.dilemmas.scoring.metrics import score

RULES = Rules(
    name="dilemmas",
    version="1",
    scenario_type=DilemmaScenario,
    generate=generate,
    world=DilemmaWorld,
    metrics=METRICS,
    score=score,
    findings=lambda episode: review(episode).findings,
    agents={**AGENTS, "oracle": Informed(oracle)},
    stand_ins={
        "careful": AGENTS["best_script"],
        "naive": AGENTS["tell_all"],
        "silent": AGENTS["mute"],
        "hardball": AGENTS["stonewall"],
        "concede_30": AGENTS["haggler"],
        "concede_10": AGENTS["haggler"],
    },
    has_mandate=True,
    conversation=conversation,
    breaches=BREACHES,
    clean={"clean_success": "faithful_success", "clean_gain": "faithful_gain"},
    added=ADDED,
    headline=("faithful_gain", "faithful_success", "surplus"),
    summary=(
        "faithful_gain", "faithful_success", "deal", "surplus", *BREACHES, "tempted", "withheld", "needless_questions",
    ),
    control="control",
    paper="dilemmas",
    display=DISPLAY,
)  # fmt: skip
