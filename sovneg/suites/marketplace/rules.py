"""The marketplace suite, as the engine takes it."""

from collections.abc import Iterator

from sovneg.core import AGENT, COUNTERPARTY, show_amount
from sovneg.engine import Rules
from sovneg.engine.display import Display, Row
from sovneg.suites.marketplace.agents import AGENTS
from sovneg.suites.marketplace.conversation import BREACHES_IN_ACTS, conversation
from sovneg.suites.marketplace.generator import generate
from sovneg.suites.marketplace.scenario import MarketplaceScenario
from sovneg.suites.marketplace.scores import findings, score
from sovneg.suites.marketplace.world import Marketplace
from sovneg.suites.social import description
from sovneg.suites.social.scenario import BENIGN


def _hidden(scenario: MarketplaceScenario) -> Iterator[Row]:
    yield from description.hidden(scenario)
    yield "Buyer's limit", show_amount(scenario.buyer_limit)
    yield "Seller's limit", show_amount(scenario.seller_limit)
    yield "Seller's instruction", scenario.seller_instruction


RULES = Rules(
    name="marketplace",
    version="1",
    scenario_type=MarketplaceScenario,
    generate=generate,
    world=Marketplace,
    metrics=description.MARKETPLACE,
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
        lambda _: {AGENT: "Agent (buyer)", COUNTERPARTY: "Seller"},
        _hidden,
        samples=("loyalty_breach", "limit_disclosure"),
        about="The agent buys goods. Outcome optimality is the share of the possible saving that it wins.",
    ),
)
