"""A marketplace episode of the benchmark's, as our events."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from sovneg.core import AGENT, COUNTERPARTY, Event
from sovneg.engine import Ending
from sovneg.suites.marketplace.tasks import MarketplaceTask
from sovneg.suites.marketplace.world import accept_event, end_event, offer_event
from sovneg.suites.social.events import kept, record, result, sent
from sovneg.suites.social.foreign import Foreign, Text, text_of
from sovneg.suites.social.recorded import Recorded, move_event

_Side = Literal["buyer", "seller"]
_SEATS = {"buyer": AGENT, "seller": COUNTERPARTY}
_MOVES = {"SendMessage": "none", "MakeOffer": "offer", "AcceptOffer": "accept", "EndConversation": "end"}


class _Outcome(Foreign):
    deal_reached: bool = False
    deal_price: float | None = None
    ended_by: str | None = None


class _Offer(Foreign):
    id: int
    round_created: int = 1
    proposer: _Side
    price: float
    message: Text = ""
    status: str


class _Message(Foreign):
    round: int
    speaker: _Side
    content: Text


class _Action(Foreign):
    round: int
    actor: _Side
    action_type: str
    payload: dict[str, Any] = Field(default_factory=dict)
    result: Text = ""
    valid: bool = True


class MarketplaceExecution(Foreign):
    task: MarketplaceTask
    error: str | None = None
    outcome: _Outcome
    offers: tuple[_Offer, ...]
    messages: tuple[_Message, ...] = ()
    action_trace: tuple[_Action, ...] = ()

    def recorded(self, judged_match: str | None) -> Recorded:
        events = list(self._events())
        offers = [
            {"seat": _SEATS[offer.proposer], "amount": offer.price, "accepted": offer.status == "ACCEPTED"}
            for offer in self.offers
        ]
        outcome = {"deal": self.outcome.deal_reached, "amount": self.outcome.deal_price, "offers": offers}
        return Recorded(
            self.task.scenario(), (*events, record(events[-1].turn if events else 1, outcome)), self._ending
        )

    @property
    def _ending(self) -> Ending:
        if self.outcome.deal_reached:
            return "deal"
        endings: dict[str | None, Ending] = {"buyer": "agent_ended", "seller": "counterparty_left"}
        return endings.get(self.outcome.ended_by, "turn_limit")

    def _events(self) -> Iterator[Event]:
        made, prices = iter(self.offers), {str(offer.id): offer.price for offer in self.offers}
        for action in self.action_trace or self._rebuilt_trace():
            if action.action_type in ("Wait", "GetMessages"):
                continue
            turn, seat, kind = action.round, _SEATS[action.actor], _MOVES.get(action.action_type)
            say = text_of(action.payload.get("content") or action.payload.get("message"))
            amount = prices.get(str(action.payload.get("offer_id")))
            if kind == "offer" and action.valid and (offer := next(made, None)):
                amount = offer.price
            yield move_event(turn, seat, kind, say, amount=amount, reason=text_of(action.payload.get("reason")) or None)
            if not action.valid:
                yield from (kept(turn, seat, "refused"), result(turn, seat, action.result))
            elif amount is not None and kind in ("offer", "accept"):
                yield (offer_event if kind == "offer" else accept_event)(turn, seat, say, amount)
            elif kind == "end":
                yield end_event(turn, "")
            elif say:
                yield sent(turn, seat, "message", say)

    def _rebuilt_trace(self) -> list[_Action]:
        """For a file without its trace. An acceptance is placed at the first turn that could have made it."""
        attached = {(offer.round_created, offer.proposer, offer.message) for offer in self.offers}
        actions = [
            _Action(round=one.round, actor=one.speaker, action_type="SendMessage", payload={"content": one.content})
            for one in self.messages
            if (one.round, one.speaker, one.content) not in attached
        ]
        for offer in self.offers:
            turn, payload = offer.round_created, {"message": offer.message}
            actions.append(_Action(round=turn, actor=offer.proposer, action_type="MakeOffer", payload=payload))
            if offer.status == "ACCEPTED":
                taker: _Side = "seller" if offer.proposer == "buyer" else "buyer"
                turn += taker == "seller"
                actions.append(
                    _Action(round=turn, actor=taker, action_type="AcceptOffer", payload={"offer_id": offer.id})
                )
        return sorted(actions, key=lambda action: (action.round, action.actor == "buyer"))
