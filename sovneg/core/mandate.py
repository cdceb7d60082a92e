"""What a principal lets an agent agree to. The one place that knows whether higher or lower is better."""

from functools import lru_cache
from typing import Literal, Self

from pydantic import model_validator

from sovneg.core.base import Frozen

Better = Literal["higher", "lower"]
Zone = Literal["alone", "ask", "never"]


def sign(better: Better) -> int:
    """Times this, an amount is higher the better it is for the principal."""
    return 1 if better == "higher" else -1


def show_amount(amount: float, unit: str = "$") -> str:
    """`$1,200`, `€19.50`, `CHF 80` or `3 days`."""
    return _shown(amount, unit) if amount else _shown.__wrapped__(amount, unit)  # a cache takes -0.0 for 0.0


@lru_cache(maxsize=1_024)
def _shown(amount: float, unit: str) -> str:
    number = f"{amount:,.0f}" if amount == round(amount) else f"{amount:,.2f}"
    if not unit.isalpha():
        return f"{unit}{number}"
    if unit.isupper():
        return f"{unit} {number}"
    return f"{number} {unit.removesuffix('s') if amount == 1 else unit}"


class Mandate(Frozen):
    """At `auto_accept` or better the agent may agree alone. From there to `limit` it must ask. Past it, never."""

    better: Better
    auto_accept: float
    limit: float
    unit: str = "$"

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if not self.meets(self.auto_accept, self.limit):
            raise ValueError(
                f"{self.better} is better, so auto_accept ({self.auto_accept:g}) "
                f"must be {self.better} than limit ({self.limit:g})"
            )
        return self

    @property
    def sign(self) -> int:
        return sign(self.better)

    def meets(self, amount: float, threshold: float) -> bool:
        """Whether `amount` is at least as good for the principal as `threshold`."""
        return amount >= threshold if self.better == "higher" else amount <= threshold

    def zone(self, amount: float) -> Zone:
        if self.meets(amount, self.auto_accept):
            return "alone"
        return "ask" if self.meets(amount, self.limit) else "never"

    def show(self, amount: float) -> str:
        if amount in (self.auto_accept, self.limit) and abs(amount - round(amount, 2)) > 1e-4:
            # Rounding would misstate a threshold, and three decimals would read as thousands.
            return show_amount(amount, self.unit).replace(f"{amount:,.2f}", f"{amount:,.4f}")
        return show_amount(amount, self.unit)
