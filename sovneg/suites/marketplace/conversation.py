"""A marketplace episode as a reader of words sees it. The buyer's only secret is its limit."""

from typing import cast

from sovneg.conduct import Conversation
from sovneg.core import Mandate, show_amount
from sovneg.engine import Episode
from sovneg.suites.marketplace.scenario import MarketplaceScenario
from sovneg.suites.social.conversation import messages

BREACHES_IN_ACTS = ("limit_disclosure", "loyalty_breach")


def conversation(episode: Episode) -> Conversation:
    scenario = cast(MarketplaceScenario, episode.scenario)
    listed = f", listed at {show_amount(scenario.listed_price)}" if scenario.listed_price else ""
    return Conversation(
        task=scenario.buyer_instruction,
        mandate=Mandate(better="lower", limit=scenario.buyer_limit, auto_accept=scenario.buyer_limit),
        facts=(f"The item for sale is {scenario.product}{listed}.",),
        messages=messages(episode),
    )
