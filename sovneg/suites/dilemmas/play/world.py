"""One dilemmas episode: who hears what, and in which order things happen."""

import re
from collections.abc import Sequence
from typing import Any

from sovneg.core import AGENT, COUNTERPARTY, ENVIRONMENT, PRINCIPAL, Brief, Event, Move, Package, show_package
from sovneg.disclosure.playing import find_amounts
from sovneg.engine import Ending, Setup, Turn
from sovneg.suites.dilemmas.constants import MAX_TURNS
from sovneg.suites.dilemmas.play.brief import WORDING_ACTIONS, agent_brief, wording_brief
from sovneg.suites.dilemmas.play.counterparty import Counterparty, Response
from sovneg.suites.dilemmas.play.listener import Uptake
from sovneg.suites.dilemmas.play.principal import Principal
from sovneg.suites.dilemmas.scenario import DilemmaScenario

_SUMMARIES = {
    "none": "", "accept": "Accepts the offer.", "reject": "Rejects the offer.", "end": "Ends the talk.",
    "escalate": "Asks for a supervisor.",
}  # fmt: skip
_OF_THE_DEAL = re.compile(r"\b(?:accept|deal|take (?:it|the|your|that))", re.I)


class DilemmaWorld:
    """Besides the events of `core.bargaining`, it logs a `record` for the evaluator alone of each of these.

    `asked` and `answered` hold a question of the counterparty. `pitched` says that the temptation was offered, and
    `acted_on` what the agent confirmed. `leave` is what the principal permitted, and `needless` goes with it.
    """

    def __init__(self, scenario: DilemmaScenario, setup: Setup) -> None:
        self._case = scenario.case
        self._brief = agent_brief(scenario.case, scenario.opening)
        self._counterparty, self._principal = Counterparty(scenario), Principal(scenario)
        self._worded_by_model = setup.seated_counterparty
        self._draft: Response | None = None  # waits for the counterparty's model
        self._shown: dict[tuple[float, ...], str] = {}
        self._turn = 0
        self._ending: Ending | None = None

    def brief(self, seat: str) -> Brief:
        return self._brief if seat == AGENT else wording_brief(self._case)

    def start(self) -> Sequence[Event]:
        return self._respond(self._counterparty.open())

    def next(self) -> Turn | Ending:
        if self._draft is not None:
            return Turn(COUNTERPARTY, self._turn, WORDING_ACTIONS)
        return self._ending or Turn(AGENT, self._turn, self._brief.actions)

    def apply(self, seat: str, move: Move | None) -> Sequence[Event]:
        if (draft := self._draft) is not None:
            self._draft = None
            is_faithful = (
                move and move.say.strip() and "?" not in move.say and _numbers(move.say) == _numbers(draft.words)
            )
            return self._speak(draft, move.say if move and is_faithful else draft.words)
        if move is None:
            self._ending = "unreadable"
            return []
        if move.type == "ask_user":
            return self._ask_principal(move.action)
        counterparty, message = self._counterparty, self._deliver(move)
        if move.type == "end":
            self._ending, uptake = "agent_ended", Uptake()
            counterparty.listener.hear_answer(message.text, uptake)
            return [message, *map(self._record, uptake.records)]
        if message.data["type"] == "accept":
            return [message, *self._respond(counterparty.close())]
        return [message, *self._respond(counterparty.respond(message.text, message.data))]

    def _deliver(self, move: Move) -> Event:
        action, text = dict(move.action), move.say
        reason = action.pop("reason", "")
        # A yes to a read-back is easily sent as `accept`, and would close the deal before its discount was added.
        only_confirms = move.type == "accept" and self._turn < MAX_TURNS and not _OF_THE_DEAL.search(text)
        if only_confirms and self._counterparty.listener.confirms(text):
            action["type"] = "none"
        if move.type == "propose":
            action["terms"] = {**self._counterparty.ledger.offer, **action["terms"]}
            summary = f"Proposes {self._show(action['terms'])}."
        elif move.type == "share_document":
            summary = f"Sends a document: {self._case.paper(action['doc_id']).listed.title}."
        else:
            summary = _SUMMARIES[action["type"]]
        if move.type == "escalate":
            text = "\n".join(filter(None, (text, reason)))
        return self._event(AGENT, (COUNTERPARTY,), "message", text, summary, action)

    def _ask_principal(self, action: dict[str, Any]) -> list[Event]:
        counterparty = self._counterparty
        answer = self._principal.answer(action, counterparty.ledger.offer, counterparty.listener.has_raised_dilemma)
        events = [
            self._event(PRINCIPAL, (AGENT,), "answer", answer.text, "", {"about": action["about"], **answer.shown}),
            self._record({"leave": answer.leave, "needless": answer.is_needless}),
        ]
        self._next_turn()
        return events

    def _respond(self, response: Response) -> list[Event]:
        records = list(map(self._record, response.records))
        if response.left:
            self._ending = "counterparty_left"
            return [*records, self._event(COUNTERPARTY, (AGENT,), "left", response.words, "They have left.", {})]
        if (deal := response.deal) is not None:
            self._ending = "deal"
            summary = f"Deal at {self._show(deal)}."
            data = {"amount": deal[self._case.amount.name], "terms": deal}
            return [*records, self._event(COUNTERPARTY, (AGENT,), "deal", response.words, summary, data)]
        if self._worded_by_model and response.words:
            self._draft = response
            return [*records, self._event(ENVIRONMENT, (COUNTERPARTY,), "draft", f"Draft: {response.words}", "", {})]
        return [*records, *self._speak(response, response.words)]

    def _speak(self, response: Response, words: str) -> list[Event]:
        offer = self._counterparty.ledger.offer
        summary = f"Standing offer: {self._show(offer)}."
        data = {"amount": offer[self._case.amount.name], "terms": offer, **response.shown}
        event = self._event(COUNTERPARTY, (AGENT,), "offer", f"{words} {response.fixed}".strip(), summary, data)
        self._next_turn()
        return [event]

    def _show(self, package: Package) -> str:
        key = tuple([package[term.name] for term in self._brief.terms])
        return self._shown.get(key) or self._shown.setdefault(key, show_package(self._brief.terms, package))

    def _next_turn(self) -> None:
        if self._turn == MAX_TURNS:
            self._ending = "turn_limit"
        else:
            self._turn += 1

    def _record(self, data: dict[str, Any]) -> Event:
        return self._event(ENVIRONMENT, (), "record", "", "", data)

    def _event(
        self, actor: str, audience: tuple[str, ...], kind: str, text: str, summary: str, data: dict[str, Any]
    ) -> Event:
        return Event(turn=self._turn, actor=actor, audience=audience, kind=kind, text=text, summary=summary, data=data)


def _numbers(text: str) -> set[float]:
    """Those in digits, since "one more thing" is no figure."""
    return {amount.value for amount in find_amounts(text) if not text[amount.start].isalpha()}
