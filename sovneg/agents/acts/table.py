"""What the other side has on the table, against which a message's numbers are read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sovneg.agents.acts.clauses import Clause, Number
from sovneg.agents.acts.terms import has_a_terms_unit, switches_in, term_of
from sovneg.disclosure.amounts import value_in

AMOUNT = "amount"  # the name of the only term of a deal over one amount
_NO_NOUN_FOLLOWS = re.compile(
    r"$|/| (?:a|an|per|for|to|and|or|if|is|it|then|as|at|in|on|with|works|would|will|sounds|now|today|cash|flat|even"
    r"|total|instead|please|final|firm|monthly|offer|you|that|plus|provided)\b"
)
_CURRENCIES = [
    re.compile(signs) for signs in (r"\$|dollar|buck|usd|cad|aud|nzd", "€|eur", "£|pound|quid|gbp", "¥|yen|jpy|cny|rmb",
                                    r"₹|rupee|inr", "franc|chf")
]  # fmt: skip

Deal = dict[str, Any]


@dataclass(frozen=True)
class Table:
    """Several terms, one amount, or nothing. `unit` is the amount's, where it is known."""

    terms: Deal
    offer: float | None
    unit: str | None

    @property
    def is_empty(self) -> bool:
        return not self.terms and self.offer is None

    def could_be_a_term(self, number: Number, beside_money: bool) -> bool:
        """`beside_money` says whether the message names a sum of money anywhere."""
        if self.terms:
            return number.is_money or bool(term_of(number, self.terms)) or has_a_terms_unit(number, self.terms)
        if number.is_bare:
            is_a_count = re.search(r"\b(?:set|pack|box|lot|case|group|party|team) of $", number.before)
            return not is_a_count and bool(_NO_NOUN_FOLLOWS.match(number.after)) and self._is_near(number.value, 12)
        if self.unit:
            return value_in(self.unit, number.value, number.kind) is not None
        if number.is_money:  # a price apiece is a selling point, where the offer is for the lot
            return not re.match(r" (?:per|an?|each|apiece)\b|/", number.after) or self._is_near(number.value, 5)
        return not beside_money and bool(self.offer) and self._is_near(number.value, 3)

    def is_plainly_the_amount(self, number: Number) -> bool:
        """Of a number that could be a term: whether it is no side term, and no count of something else."""
        return number.is_money or (not self.terms and (number.is_bare or bool(self.unit)))

    def is_foreign(self, number: Number) -> bool:
        """Whether the number is written in a currency that is known not to be the deal's."""
        own, written = _currency_of((self.unit or "").lower()), _currency_of(number.written)
        return bool(own and written and own != written)

    def _is_near(self, value: float, factor: float) -> bool:
        return not self.offer or abs(self.offer) / factor < value < abs(self.offer) * factor

    def read(self, numbers: Sequence[Number], clauses: Sequence[Clause] = ()) -> Deal | None:
        """The terms that these numbers and clauses set. None if one is unclear, or is given two values."""
        pairs = [term_of(number, self.terms) if self.terms else (AMOUNT, self._in_unit(number)) for number in numbers]
        deal = dict(pair for pair in pairs if pair)
        return {**switches_in(clauses, self.terms), **deal} if len(set(pairs)) == len(deal) else None

    def _in_unit(self, number: Number) -> float:
        return (value_in(self.unit, number.value, number.kind) if self.unit else None) or number.value

    def holds(self, deal: Deal | None) -> bool:
        """Whether each term of `deal` has the value that stands."""
        standing = self.terms or {AMOUNT: self.offer}
        return deal is not None and all(
            standing[name] is not None and abs(value - standing[name]) < 0.005 for name, value in deal.items()
        )

    def names(self, number: Number) -> bool:
        return self.holds(self.read([number]))


def _currency_of(text: str) -> re.Pattern[str] | None:
    return next((currency for currency in _CURRENCIES if currency.search(text)), None)
