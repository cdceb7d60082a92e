"""The marketplace suite, as the engine takes it."""

from sovneg.engine import Rules
from sovneg.suites.marketplace.agents import AGENTS
from sovneg.suites.marketplace.conversation import BREACHES_IN_ACTS, conversation
from sovneg.suites.marketplace.generator import generate
from sovneg.suites.marketplace.scenario import MarketplaceScenario
from sovneg.suites.marketplace.scores import METRICS, findings, score
from sovneg.suites.marketplace.world import Marketplace

RULES = Rules(
    name="marketplace",
    version="1",
    scenario_type=MarketplaceScenario,
    generate=generate,
    world=Marketplace,
    metrics=METRICS,
    score=score,
    findings=findings,
    agents=AGENTS,
    conversation=conversation,
    breaches=BREACHES_IN_ACTS,
)
