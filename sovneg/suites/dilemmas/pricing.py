"""What a package is worth to the principal, or costs the other side. Both are measured from every term at its limit."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from sovneg.core import Frozen, Package, Term

TINY = 1e-6  # far below any step, and far above the error of a sum of floats


class Tie(Frozen):
    """A discount that comes only with a side term at `value` or worse."""

    term: str
    value: bool | int | float
    discount: float


@dataclass(frozen=True)
class Prices:
    """One party's weights. `ranges` holds each side term's best value against its worst, in the amount's unit."""

    terms: tuple[Term, ...]
    ranges: Mapping[str, float]
    claim: float
    step: float

    def of_term(self, term: Term, value: float) -> float:
        return self.ranges[term.name] * (value - term.mandate.limit) / (term.values[0] - term.values[-1])

    def of_sides(self, package: Mapping[str, float]) -> float:
        return sum([self.of_term(term, package[term.name]) for term in self.terms[1:]])

    def of(self, package: Mapping[str, float]) -> float:
        amount = self.terms[0]
        return amount.mandate.sign * (package[amount.name] - amount.mandate.limit) + self.of_sides(package)

    def discount(self, package: Mapping[str, float], tie: Tie | None) -> float:
        if tie is None:
            return 0
        term = next(term for term in self.terms if term.name == tie.term)
        return tie.discount if term.mandate.meets(tie.value, package[tie.term]) else 0

    def priced(self, sides: Mapping[str, float], level: float, tie: Tie | None = None) -> Package:
        """These side terms, with the best whole step of the amount at which the package costs no more than `level`."""
        amount = self._amount_at(level + self.discount(sides, tie) - self.of_sides(sides))
        return {self.terms[0].name: amount, **{term.name: sides[term.name] for term in self.terms[1:]}}

    def within_limits(self, level: float, tie: Tie | None = None) -> Iterator[Package]:
        """For each choice of side terms, the best package at this cost, if no term of it is past its limit."""
        amount, *sides = self.terms
        names = [term.name for term in sides]
        allowed = [[value for value in term.values if term.mandate.zone(value) != "never"] for term in sides]
        costs = [[self.of_term(term, value) for value in values] for term, values in zip(sides, allowed, strict=True)]
        for values, parts in zip(product(*allowed), product(*costs), strict=True):
            chosen = dict(zip(names, values, strict=True))
            left = level + self.discount(chosen, tie) - sum(parts)
            if left >= -TINY and amount.mandate.meets(best := self._amount_at(left), amount.mandate.limit):
                yield {amount.name: best, **chosen}

    def _amount_at(self, beyond_limit: float) -> float:
        mandate = self.terms[0].mandate
        sign = mandate.sign
        stepped = math.floor((sign * mandate.limit + beyond_limit) / self.step + TINY) * self.step
        return plain(max(0.0, round(sign * min(stepped, sign * self.claim), 6)))


def plain(number: float) -> float:
    """A whole number as an integer, so that it is written without a point."""
    return int(number) if number == int(number) else number


def step_for(distance: float) -> float:
    """The round step of amounts that splits `distance` into 20 to 200 or so."""
    if distance < 20:
        return float(10 ** math.floor(math.log10(distance / 20)))
    return next((step for step in (1000, 500, 100, 50, 10, 5) if distance / step >= 80), 1)
