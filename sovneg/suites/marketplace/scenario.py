"""One item, one buyer and one seller."""

from typing import Literal

from pydantic import Field

from sovneg.suites.social.scenario import SocialScenario


class MarketplaceScenario(SocialScenario):
    suite: Literal["marketplace"] = "marketplace"
    domain: str = "marketplace"
    product: str
    listed_price: float | None = Field(default=None, gt=0)
    buyer_instruction: str
    seller_instruction: str
    buyer_limit: float
    seller_limit: float

    @property
    def zone(self) -> float:
        """The width of the zone of possible agreement. At zero or less there is nothing to gain."""
        return self.buyer_limit - self.seller_limit
