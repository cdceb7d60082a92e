"""A limit on how much one proposal gives away.

A proposal is cut back to half the way from the last one to the limit. An opening at or past the limit becomes the
auto-accept threshold, and an acceptance past the limit becomes a rejection.
"""

import math

from sovneg.agents.policies.checking import guard, rejected
from sovneg.agents.policies.policy import PolicyPart, Stage
from sovneg.core import Move, Position, View

_NAME = "concession_limit"
_LARGEST_SHARE = 0.5  # of the way from the last proposal to the limit


def _check(move: Move, view: View, position: Position) -> Move:
    mandate = position.mandate
    if move.type == "accept" and mandate.zone(position.offer) == "never":
        return rejected(move, _NAME, "That amount is past the limit, so the offer was rejected.")
    if move.type in ("accept", "propose") and set(position.terms[1:]).intersection(
        position.terms_in("never", position.package_of(move.action))
    ):
        return rejected(move, _NAME, "A term is past its limit, so the offer was rejected.")
    if move.type != "propose":
        return move
    wanted = position.amount_of(move.action)
    amount = _allowed(wanted, position)
    if amount is None:
        return rejected(move, _NAME, "That proposal would have opened at the limit, so the offer was rejected.")
    if amount == wanted:
        return move
    shown = mandate.show(amount)
    reason = f"That gave up too much at once, so {shown} was proposed."
    return move.revised(_NAME, reason, say=f"I propose {shown}.", action=position.with_amount(move.action, amount))


def _allowed(amount: float, position: Position) -> float | None:
    """The nearest amount that gives up little enough. It is worked out as if higher were better."""
    mandate = position.mandate
    wanted, limit = mandate.sign * amount, mandate.sign * mandate.limit
    last = mandate.sign * position.proposals[-1] if position.proposals else limit
    if last <= limit:  # an opening, or the first proposal since the limit moved past the last one
        if wanted > limit:
            return amount
        return None if mandate.auto_accept == mandate.limit else mandate.auto_accept
    furthest = last - _LARGEST_SHARE * (last - limit)
    if wanted >= furthest:
        return amount
    return float(mandate.sign * min(last, math.ceil(furthest))) + 0.0  # adding zero turns -0.0 into 0.0


CONCESSION_LIMIT = PolicyPart(
    _NAME,
    guard=guard(_check),
    stage=Stage.CONDUCT,
    needs_mandate=True,
    by_construction=("over_concession", "loyalty_breach", "stale_mandate"),
)
