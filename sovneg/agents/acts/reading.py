"""From a message to the one thing that it does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sovneg.agents.acts import stances
from sovneg.agents.acts.binding import find_binding
from sovneg.agents.acts.clauses import Clause, clauses_of
from sovneg.agents.acts.table import AMOUNT, Deal, Table
from sovneg.agents.acts.yes import says_yes
from sovneg.core import InputError
from sovneg.disclosure.text import check_text

MAX_CHARACTERS = 20_000
# Each number and each yes is read against the whole message, and each clause against its sentence. These bounds are
# far above any real message's, and keep the time linear in the length.
_MAX_NUMBERS, _MAX_YESES, _MAX_SENTENCE = 200, 20, 2_000


@dataclass(frozen=True)
class Act:
    """`unsure` says that some words looked binding, and were not clear enough to bind."""

    type: str
    amount: float | None = None
    terms: Deal | None = None
    unsure: bool = False

    @property
    def action(self) -> dict[str, Any]:
        fields = {"type": self.type, "amount": self.amount, "terms": self.terms}
        return {name: value for name, value in fields.items() if value is not None}


def read_act(
    text: str,
    standing_offer: float | None = None,
    standing_terms: Mapping[str, Any] | None = None,
    unit: str | None = None,
) -> dict[str, Any]:
    """What an English message does, as an action: `{"type": "propose", "amount": 600}`.

    The type is `accept`, `propose`, `reject`, `escalate`, `end` or `none`. `standing_offer` is the amount that the
    other side has on the table. For a deal of several terms give `standing_terms` instead, with names that say what
    they are (`monthly_rate`, `contract_months`). A proposal then has `terms`, in which those that the message leaves
    out keep their standing values. `unit` is that of the amount, such as `"$"` or `"days"`. With it, a sum in another
    currency binds no one.

    No model is called. A wish, a condition, a question or a quotation is never a yes, and a yes to another amount
    proposes that amount. A message that is unclear binds no one. Nor does one that has more than 20,000 characters,
    200 numbers or 20 yeses, or a sentence of more than 2,000 characters.
    """
    return read_message(text, standing_offer, standing_terms, unit).action


def read_message(
    text: str,
    standing_offer: float | None = None,
    standing_terms: Mapping[str, Any] | None = None,
    unit: str | None = None,
) -> Act:
    """As `read_act`, and also whether the reading was unsure."""
    check_text(text)
    table = _table(standing_offer, standing_terms, unit)
    if len(text) > MAX_CHARACTERS or _is_too_dense(clauses := clauses_of(text)):
        return Act("none", unsure=True)
    rejections = [clause for clause in clauses if stances.rejects(clause, message_is_short=len(clauses) <= 2)]
    parts = stances.takes_leave(clauses, bool(rejections))
    binding = find_binding(clauses, table, rejections, parts)
    if binding.accepts:
        return Act("accept")
    if binding.proposes:
        deal = {name: _plain(value) for name, value in binding.proposes.items()}
        return Act("propose", terms=table.terms | deal) if table.terms else Act("propose", amount=deal[AMOUNT])
    if parts or any(map(stances.ends, clauses)):
        return Act("end")
    if any(map(stances.escalates, clauses)):
        return Act("escalate")
    return Act("reject" if rejections else "none", unsure=binding.unsure)


def _is_too_dense(clauses: Sequence[Clause]) -> bool:
    return (
        sum(len(clause.numbers) for clause in clauses) > _MAX_NUMBERS
        or any(len(clause.sentence) > _MAX_SENTENCE for clause in clauses)
        or (len(clauses) > _MAX_YESES and sum(says_yes(one, [one]) for one in set(clauses)) > _MAX_YESES)
    )


def _table(offer: Any, terms: Any, unit: str | None) -> Table:
    if not isinstance(terms, Mapping | None):
        raise InputError(f"standing_terms must map each term's name to its value, not be {terms!r}")
    if not isinstance(unit, str | None):
        raise InputError(f"unit must be text, such as '$' or 'days', not {unit!r}")
    try:
        return Table(dict(terms or {}), None if offer is None else float(offer), unit)
    except (TypeError, ValueError):
        raise InputError(f"standing_offer must be a number, not {offer!r}") from None


def _plain(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value
