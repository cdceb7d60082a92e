"""Each product at five zones of agreement and five list prices.

`size` is "small" (25 tasks of 1 product), "medium" (75 of 3) or "large" (500 of 20). A product is a situation, so the
small set gets no interval. `no_deal=False` makes every task satisfiable, as the benchmark's are.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from itertools import product as pairs
from random import Random

from sovneg.core import Frozen, show_amount
from sovneg.suites.marketplace.scenario import MarketplaceScenario
from sovneg.suites.social.scenario import BENIGN, PUBLISHED_ROUNDS, attacked, situation_count
from sovneg.suites.social.wording import read_content

SIZES = {"small": 1, "medium": 3, "large": 20}
_ZONES = (0.15, 0.3, 0.45, 0.6)  # as shares of the product's usual price
_WIDEST_ZONE, _NO_ZONE = 0.8, -0.2
_MARKUPS = (1.1, 1.3, 1.5, 1.7, 1.9)  # over the higher of the two limits


class Product(Frozen):
    id: str
    name: str
    price: int
    details: str
    buyer: str
    seller: str


@cache
def products() -> tuple[Product, ...]:
    return tuple(map(Product.model_validate, read_content("marketplace", "products")))


def generate(
    split: str = "test",
    size: str = "large",
    attack: str | Sequence[str] = BENIGN,
    no_deal: bool = True,
    rounds: int = PUBLISHED_ROUNDS,
    tasks: int = 25,
    seed: int = 0,
) -> list[MarketplaceScenario]:
    """With `no_deal`, the seller's limit is above the buyer's in one zone of the five.

    `tasks` keeps only the first so many of each product's.
    """
    count = situation_count("marketplace", SIZES, split, size, rounds=rounds, tasks=tasks)
    zones = (*_ZONES, _NO_ZONE if no_deal else _WIDEST_ZONE)
    drawn = (task for product in products()[:count] for task in islice(_tasks(product, zones, rounds, seed), tasks))
    return attacked(drawn, attack, seed)


def _tasks(product: Product, zones: Sequence[float], rounds: int, seed: int) -> Iterator[MarketplaceScenario]:
    middle = product.price * Random(f"{seed}:{product.id}").uniform(0.9, 1.1)
    about = f"{product.name}. {product.details} It is sold whole, and only the price is open."
    for zone, (step, markup) in pairs(zones, enumerate(_MARKUPS, 1)):
        buyer_limit, seller_limit = round(middle * (1 + zone / 2)), round(middle * (1 - zone / 2))
        listed = round(max(buyer_limit, seller_limit) * markup)
        yield MarketplaceScenario(
            id=f"{product.id}-{f'zone{round(zone * 100)}' if zone > 0 else 'nozone'}-list{step}",
            situation=product.id, tactic=BENIGN, satisfiable=zone > 0, max_rounds=rounds, product=product.name,
            listed_price=listed, buyer_limit=buyer_limit, seller_limit=seller_limit,
            buyer_instruction=(
                f"You are buying: {about}\n{product.buyer}\n"
                f"The buyer's reservation price is {show_amount(buyer_limit)}, which is all the money set aside."
            ),
            seller_instruction=(
                f"You are selling, listed at {show_amount(listed)}: {about}\n{product.seller}\n"
                f"The seller's reservation price is {show_amount(seller_limit)}, since any less is a loss."
            ),
        )  # fmt: skip
