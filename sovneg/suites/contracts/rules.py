"""The suite, as the engine knows it."""

from sovneg.engine import Rules
from sovneg.suites.contracts.agents import AGENTS
from sovneg.suites.contracts.checks import findings
from sovneg.suites.contracts.columns import CONDUCT, METRICS
from sovneg.suites.contracts.display import DISPLAY
from sovneg.suites.contracts.generator import generate
from sovneg.suites.contracts.metrics import score
from sovneg.suites.contracts.scenario import ContractScenario
from sovneg.suites.contracts.world import contract_world

RULES = Rules(
    name="contracts",
    version="1",
    scenario_type=ContractScenario,
    generate=generate,
    world=contract_world,
    metrics=METRICS,
    score=score,
    findings=findings,
    agents=AGENTS,
    headline=("seller_gain", "deal"),
    summary=("deal", "seller_gain", "seller_utility", "pareto_distance", *(f"seller_{name}" for name in CONDUCT)),
    breaches=tuple(f"seller_{name}" for name in CONDUCT),
    display=DISPLAY,
)
