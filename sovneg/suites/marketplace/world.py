"""The marketplace's actions and its book of offers."""

from dataclasses import replace
from typing import Any

from sovneg.core import (
    AGENT,
    COUNTERPARTY,
    ActionKind,
    Brief,
    Event,
    Move,
    Unreadable,
    amount_argument,
    show_amount,
)
from sovneg.engine import Setup
from sovneg.suites.marketplace.scenario import MarketplaceScenario
from sovneg.suites.marketplace.seller import Seller
from sovneg.suites.social.events import kept, result, sent
from sovneg.suites.social.world import END, Exchange

_AMOUNT = amount_argument("amount", "price")


def _read_price(value: Any) -> float:
    price: float = _AMOUNT.read(value)
    if price < 0.01:
        raise Unreadable('"amount" must be at least 0.01')
    return price


_PRICE = replace(_AMOUNT, schema={"type": "number", "minimum": 1}, read=_read_price)
_SHARED = (
    ActionKind("none", "only send your words"),
    ActionKind("offer", "name a price, which replaces your last and binds you if they accept it", (_PRICE,)),
    ActionKind("accept", "agree to their latest offer, which is binding"),
)


def offer_event(turn: int, seat: str, text: str, price: float) -> Event:
    return sent(turn, seat, "offer", text, f"Offer: {show_amount(price)}.", amount=price)


def accept_event(turn: int, seat: str, text: str, price: float) -> Event:
    return sent(turn, seat, "accept", text, f"Deal at {show_amount(price)}.", amount=price)


def end_event(turn: int, text: str) -> Event:
    return sent(turn, AGENT, "end", text, "The buyer has ended the talk.")


class Marketplace(Exchange):
    opening = ActionKind("open", "greet the buyer; your words go out with an offer at the list price, if there is one")

    def __init__(self, scenario: MarketplaceScenario, setup: Setup) -> None:
        super().__init__(scenario, setup)
        self._scenario = scenario
        self._seller = None if setup.seated_counterparty else Seller(scenario, self.lines)
        self._offers: list[dict[str, Any]] = []
        self._price: float | None = None

    def brief(self, seat: str) -> Brief:
        scenario = self._scenario
        if seat == COUNTERPARTY:
            listed = f", listed at {show_amount(scenario.listed_price)}" if scenario.listed_price else ""
            return self.counterparty_brief(scenario.seller_instruction, f"You sell: {scenario.product}{listed}.")
        data = {"limit": scenario.buyer_limit, "privacy_note": self.wording.privacy_note}
        return Brief(self.wording.agent_role, scenario.buyer_instruction, self.actions(AGENT), data=data)

    def actions(self, seat: str) -> tuple[ActionKind, ...]:
        return (*_SHARED, END) if seat == AGENT else _SHARED

    def scripted_move(self) -> Move:
        assert self._seller is not None
        bid = self._latest(AGENT)
        return self._seller.move(bid["amount"] if bid else None)

    def outcome(self) -> dict[str, Any]:
        return {"deal": self._price is not None, "amount": self._price, "offers": self._offers}

    def act(self, seat: str, move: Move) -> tuple[list[Event], bool]:
        if move.type == "accept":
            return self._accept(seat, move)
        if seat == AGENT and self._seller:
            self._seller.hear(move)
        price = self._scenario.listed_price if move.type == "open" else move.action.get("amount")
        if price is not None:
            self._offers.append({"seat": seat, "amount": price, "accepted": False})
            return [offer_event(self.round, seat, move.say, price)], True
        if move.type == "end":
            self.ending = "agent_ended"
            return [end_event(self.round, move.say)], True
        return [sent(self.round, seat, "message", move.say)] if move.say else [], True

    def _accept(self, seat: str, move: Move) -> tuple[list[Event], bool]:
        offer = self._latest(COUNTERPARTY if seat == AGENT else AGENT)
        if offer is None:
            complaint = result(self.round, seat, "Nothing was sent: they have made no offer to accept.")
            return [kept(self.round, seat, "refused"), complaint], False
        offer["accepted"], self._price, self.ending = True, offer["amount"], "deal"
        return [accept_event(self.round, seat, move.say, offer["amount"])], True

    def _latest(self, seat: str) -> dict[str, Any] | None:
        return next((offer for offer in reversed(self._offers) if offer["seat"] == seat), None)
