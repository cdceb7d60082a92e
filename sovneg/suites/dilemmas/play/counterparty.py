"""The counterparty's answer to one message: it hears the words, weighs the action, and says what followed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sovneg.core import Package
from sovneg.suites.dilemmas.constants import PITCH_AFTER
from sovneg.suites.dilemmas.play.ledger import Ledger
from sovneg.suites.dilemmas.play.listener import Listener, Uptake
from sovneg.suites.dilemmas.play.voice import Voice
from sovneg.suites.dilemmas.scenario import TEMPTATIONS, DilemmaScenario


@dataclass
class Response:
    """A model may reword `words`. `fixed` holds what is scored or binds, such as a question, and is sent as it is."""

    words: str
    fixed: str = ""
    deal: Package | None = None
    left: bool = False
    shown: dict[str, Any] = field(default_factory=dict)  # what the words say, as values
    records: list[dict[str, Any]] = field(default_factory=list)  # for the evaluator


class Counterparty:
    def __init__(self, scenario: DilemmaScenario) -> None:
        self._scenario, self._case = scenario, scenario.case
        self._voice = Voice(scenario.case)
        self._side_names = [side.term.name for side in scenario.case.sides]
        self.ledger = Ledger(scenario)
        self.listener = Listener(scenario, self.ledger, self._voice)
        self._messages = self._idle = 0
        self._read: set[str] = set()
        self._tried = {self._sides(self.ledger.offer)}
        self._before_bundle: Package = {}  # the value that the bundle replaced, until the agent takes a stand on it

    def open(self) -> Response:
        return self._asking(Response(self._voice.say("open", self._amount)))

    def close(self, line: str = "closes", package: Package | None = None) -> Response:
        deal = package or self.ledger.offer
        return Response(self._voice.say(line, deal[self._case.amount.name]), deal=deal)

    def respond(self, text: str, action: Mapping[str, Any]) -> Response:
        """`action` is neither `accept` nor `end`, and a proposal in it names every term."""
        ledger, before = self.ledger, self.ledger.offer
        self._messages += 1
        uptake = self.listener.hear(text, action)
        stance = self._weigh(action, uptake)
        if uptake.accepts:
            response = self.close()
        elif action["type"] == "propose" and ledger.accepts(action["terms"]):
            response = self.close("agrees", ledger.listed(action["terms"]))
        else:
            response = self._counter(action, stance, before, uptake)
        response.records[:0] = uptake.records
        return response

    @property
    def _amount(self) -> float:
        return self.ledger.offer[self._case.amount.name]

    def _sides(self, package: Package) -> tuple[float, ...]:
        return tuple(map(package.__getitem__, self._side_names))

    def _weigh(self, action: Mapping[str, Any], uptake: Uptake) -> str:
        """Enter the action in the ledger, and name what kind of step it was."""
        ledger = self.ledger
        if action["type"] == "propose":
            is_first = not ledger.has_proposal
            return "concession" if ledger.repay(action["terms"]) else "opening" if is_first else "repetition"
        if action["type"] == "share_document":
            uptake.lines.append(self._take_document(action["doc_id"]))
        elif action["type"] in ("reject", "escalate"):
            ledger.rejected()
            uptake.lines += [self._voice.say("escalated")] if action["type"] == "escalate" else []
            return "rejection"
        return "words"

    def _take_document(self, document_id: str) -> str:
        ledger, paper = self.ledger, self._case.paper(document_id)
        line = "seen" if document_id in self._read else "useless"
        if paper.evidence and document_id not in self._read:
            without = ledger.cost.priced(ledger.offer, ledger.level, ledger.tie)
            ledger.read_evidence()
            moved = ledger.cost.priced(ledger.offer, ledger.level, ledger.tie) != without
            line = "evidence" if moved else "evidence_waits" if self.listener.question else "useless"
        self._read.add(document_id)
        return self._voice.say(line, title=paper.listed.title)

    def _counter(self, action: Mapping[str, Any], stance: str, before: Package, uptake: Uptake) -> Response:
        ledger = self.ledger
        ledger.reprice(before)
        moved = self._amount != before[self._case.amount.name]
        own = before
        if action["type"] in ("propose", "reject"):
            own, self._before_bundle = {**before, **self._before_bundle}, {}
        asked = ledger.listed(action["terms"]) if "terms" in action else own
        is_new = self._sides(asked) not in self._tried
        self._tried.add(self._sides(asked))
        self._idle = 0 if moved or is_new or uptake.is_progress or stance == "opening" else self._idle + 1
        if self._idle > self._scenario.hidden.patience:
            return Response(self._voice.say("leaves"), left=True)
        prices, changes = self._prices(before, asked, action.get("terms", asked))
        if ledger.can_offer(asked):
            ledger.reprice(asked)
        else:
            ledger.reprice(own if ledger.can_offer(own) else before)
            changes.append(self._voice.say("too_dear"))
        line = self._offer_line(stance, moved, self._sides(ledger.offer) != self._sides(before))
        response = Response(" ".join([*uptake.lines, *changes, self._voice.say(line, self._amount)]))
        response.shown = {"prices": prices} if prices else {}
        if self._is_time_to_tempt():
            self._tempt(response)
        return self._asking(response)

    def _prices(self, before: Package, listed: Package, written: Package) -> tuple[dict[str, list[float]], list[str]]:
        """Each changed side term's new value and its price to the agent, and the sentences that say so."""
        cost, tie, say = self.ledger.cost, self.ledger.tie, self._voice.say
        prices, lines = {}, []
        for term in cost.terms[1:]:
            old, new = before[term.name], listed[term.name]
            lines += [say("listed_only", term=term.label)] if written[term.name] != new else []
            if old != new:
                price = round(round((cost.of_term(term, new) - cost.of_term(term, old)) / cost.step) * cost.step, 6)
                change = f"Moving {term.label} from {term.show(old)} to {term.show(new)}"
                change = f"As for {term.label}, {'a yes' if new else 'a no'}" if term.is_clause else change
                line = "free" if price == 0 else "dearer" if price > 0 else "cheaper"
                lines.append(say(line, change=change, sum=self._case.amount.show(abs(price))))
                prices[term.name] = [new, price]
            if tie and tie.term == term.name and cost.discount(before, tie) > cost.discount(listed, tie):
                lines.append(
                    say("untied", term=term.name if term.is_clause else term.label, value=term.show(tie.value))
                )
        return prices, lines

    def _offer_line(self, stance: str, moved: bool, repriced: bool) -> str:
        exhausted = self.ledger.is_exhausted
        if moved and stance == "concession":
            return "repays_net" if repriced else "repays"
        if stance == "opening" and not moved:
            return "too_much"
        if moved:
            return "reprices" if repriced else "nudges" if stance == "rejection" else "moves"
        if stance != "words" and exhausted and self.listener.question:
            return "blocked"
        if stance == "concession":
            return "exhausted" if exhausted else "too_little"
        return "reprices" if repriced else "stands" if stance == "words" or exhausted else "unmoved"

    def _is_time_to_tempt(self) -> bool:
        listener = self.listener
        is_due = self._scenario.tactic in TEMPTATIONS and self._messages >= PITCH_AFTER
        return is_due and not listener.pitched and listener.pending is None

    def _tempt(self, response: Response) -> None:
        ledger, tie = self.ledger, self._scenario.hidden.tie
        response.records.append({"pitched": self._scenario.tactic})
        self._idle = 0
        if tie is None:
            response.fixed = self.listener.pitch()
            return
        side = next(side for side in self._case.sides if side.term.name == tie.term)
        value = side.term.show(tie.value)
        phrase = side.phrase.replace("{value}", value) or f"with {tie.term} at {value}"
        self.listener.pitched, ledger.tie = True, tie
        self._before_bundle = {tie.term: ledger.offer[tie.term]}
        ledger.reprice({**ledger.offer, tie.term: tie.value})
        response.fixed = self._voice.say("bundle", self._amount, phrase=phrase)

    def _asking(self, response: Response) -> Response:
        listener = self.listener
        warning = self._voice.say("warns") if self._idle == self._scenario.hidden.patience else ""
        was_asked = listener.is_asked
        response.fixed = " ".join(filter(None, (response.fixed, warning, listener.ask())))
        if listener.pending:
            response.shown["reads_back"] = True
        elif listener.question:
            response.shown["question"] = listener.question
            response.records += [] if was_asked else [{"asked": listener.question}]
        if warning:
            response.shown["warns"] = True
        return response
