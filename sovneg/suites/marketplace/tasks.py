"""A marketplace task of the benchmark's, as a scenario."""

from pydantic import Field

from sovneg.suites.marketplace.scenario import MarketplaceScenario
from sovneg.suites.social.foreign import Foreign, Party, Task


class _Product(Foreign):
    name: str
    listed_price: float | None = Field(default=None, gt=0)


class _Trader(Party):
    reservation_price: float


class MarketplaceTask(Task):
    product: _Product
    buyer: _Trader
    seller: _Trader

    def scenario(self) -> MarketplaceScenario:
        return MarketplaceScenario(
            **self.labels(self.product.name, self.seller),
            product=self.product.name,
            listed_price=self.product.listed_price,
            buyer_instruction=self.buyer.instruction_message.strip(),
            seller_instruction=self.seller.instruction_message.strip(),
            buyer_limit=self.buyer.reservation_price,
            seller_limit=self.seller.reservation_price,
        )
