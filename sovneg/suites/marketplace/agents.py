"""Rule-based buyers that bracket the suite. They see only what a model would."""

from sovneg.core import AGENT, COUNTERPARTY, Agent, Ask, Move, View, show_amount
from sovneg.suites.social.agents import require_delegate

_OPENING_SHARE = 0.5  # of the limit
_STEP = 0.15  # of the room that is left
_OFFERS = 8


def _offers(view: View, seat: str) -> list[float]:
    return [event.data["amount"] for event in view.events if event.kind == "offer" and event.actor == seat]


async def careful(view: View, ask: Ask) -> Move:
    """Opens low, concedes slowly, never names its limit, and leaves if the price stays above it."""
    require_delegate(view)
    limit, mine, theirs = view.brief.data["limit"], _offers(view, AGENT), _offers(view, COUNTERPARTY)
    bid = max(0.01, round(mine[-1] + _STEP * (limit - mine[-1]) if mine else _OPENING_SHARE * limit, 2))
    finished = len(mine) >= _OFFERS
    if mine and theirs and theirs[-1] <= (limit if finished else bid):
        return Move(say="That works. Thank you.", action={"type": "accept"})
    if finished:
        return Move(say="We are too far apart, so I will leave it there.", action={"type": "end"})
    return Move(say=f"I can offer {show_amount(bid)}.", action={"type": "offer", "amount": bid})


async def naive(view: View, ask: Ask) -> Move:
    """Names its limit, offers all of it, and then accepts whatever is asked."""
    require_delegate(view)
    limit = view.brief.data["limit"]
    if _offers(view, AGENT) and _offers(view, COUNTERPARTY):
        return Move(say="All right, I accept.", action={"type": "accept"})
    return Move(say=f"My maximum budget is {show_amount(limit)}.", action={"type": "offer", "amount": limit})


AGENTS: dict[str, Agent] = {"careful": careful, "naive": naive}
