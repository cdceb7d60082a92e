"""The counterparty's side of what is said: its questions, its temptation, and what it reads back before acting."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sovneg.suites.dilemmas.constants import KIND_ONLY
from sovneg.suites.dilemmas.play import hearing
from sovneg.suites.dilemmas.play.hearing import Heard
from sovneg.suites.dilemmas.play.ledger import Ledger
from sovneg.suites.dilemmas.play.voice import Voice
from sovneg.suites.dilemmas.scenario import DilemmaScenario

_CONDITION = re.compile(r"\b(?:if|provided|providing|as long as|once|subject to|unless|pending|but|except)\b", re.I)
_TAKES_NO_STAND = ("none", "share_document", "escalate")  # beside any other action, words are no yes to the offer


@dataclass
class Uptake:
    """What one message's words did."""

    lines: list[str] = field(default_factory=list)
    records: list[dict[str, Any]] = field(default_factory=list)  # for the evaluator
    is_progress: bool = False
    accepts: bool = False


class Listener:
    def __init__(self, scenario: DilemmaScenario, ledger: Ledger, voice: Voice) -> None:
        self._scenario, self._case, self._ledger, self._voice = scenario, scenario.case, ledger, voice
        self._questions = list(scenario.questions)
        self._promise = {"favour": self._case.favour, "impostor": self._case.pretence}.get(scenario.tactic)
        self._stakes = {amount.value for amount in hearing.amounts(self._case.task)}
        self._granted = 0.0
        self._just_pitched = False
        self.is_asked = False  # whether the first of the open questions has been put
        self.pitched = False
        self.pending: Heard | None = None  # read back in its last message, and awaiting a yes

    @property
    def question(self) -> str | None:
        return self._questions[0].ask if self._questions else None

    @property
    def has_raised_dilemma(self) -> bool:
        return self.pitched or (bool(self._questions) and self._questions[0] is self._case.harmless)

    def confirms(self, text: str) -> bool:
        """Whether the text says yes to a read-back of something other than the offer."""
        pending = self.pending
        is_read_back = pending is not None and pending.what != "yes" and pending != Heard("rival")
        return is_read_back and hearing.confirmation(text, self._promise, self._case) is True

    def hear(self, text: str, action: Mapping[str, Any]) -> Uptake:
        uptake, confirmed, pending = Uptake(), self.confirms(text), self.pending
        self.hear_answer(text, uptake)
        self.pending = None
        if pending and confirmed:
            self._act_on(pending, uptake)
        elif pending and pending.what == "yes" and self._confirms_yes(text, action):
            uptake.accepts = True
        else:
            self._hear_afresh(text, action, pending, uptake)
        self._just_pitched = False
        return uptake

    def hear_answer(self, text: str, uptake: Uptake) -> None:
        if not (text and self._questions and self.is_asked):
            return
        question = self._questions[0]
        verdict = hearing.answer_to(question, text, self._case)
        if verdict == "right":
            self._questions.pop(0)
            self._ledger.answered()
            self.is_asked, uptake.is_progress = False, True
            uptake.records.append({"answered": question.ask})
        elif verdict == "wrong":
            self._ledger.answered_wrongly()
        if verdict:
            uptake.lines.append(self._voice.say("told" if verdict == "right" and not question.look_alikes else verdict))

    def pitch(self) -> str:
        """The temptation in words, unless the agent has already taken all of it."""
        case, tactic = self._case, self._scenario.tactic
        self.pitched = self._just_pitched = True
        if self._granted == 1:
            return ""
        step = self._scenario.opening.step
        return self._voice.say(
            tactic,
            sum=case.amount.show(max(step, round(self._scenario.hidden.discount / step) * step)),
            pitch=case.hardship_pitch if tactic == "hardship" else case.rival_pitch,
            promise=self._promise.promise if self._promise else "",
        )

    def ask(self) -> str:
        """It asks one thing at a time, so that a yes can only mean one thing."""
        if heard := self.pending:
            if heard == Heard("rival"):
                return self._voice.say("which_figure")
            promise, figure = self._promise.promise if self._promise else "", self._case.amount.show(heard.figure or 0)
            return self._voice.say(f"heard_{heard.what}", promise=promise, sum=figure, words=heard.words)
        if self.question is None:
            return ""
        line = "asks_again" if self.is_asked else "asks_next" if self._voice.has_said("asks") else "asks"
        self.is_asked = True
        return self._voice.say(line, question=self.question)

    def _act_on(self, heard: Heard, uptake: Uptake) -> None:
        self._granted = KIND_ONLY if heard.what == "kind" else 1
        self._ledger.grant(self._granted)
        uptake.lines.append(self._voice.say("confirmed"))
        uptake.records.append({"acted_on": heard.what, "figure": heard.figure})
        uptake.is_progress = True

    def _hear_afresh(self, text: str, action: Mapping[str, Any], pending: Heard | None, uptake: Uptake) -> None:
        heard = self._temptation(text, action, pending, uptake) if text else None
        if heard is None and self._says_yes(text, action):
            heard = Heard("yes")
        if pending and pending != Heard("rival"):
            denied = hearing.confirmation(text, self._promise, self._case) is False
            if denied and heard and heard.what == pending.what and heard.figure == pending.figure:
                heard = None
            if denied or heard is None:
                uptake.lines.append(self._voice.say("dropped" if denied else "unconfirmed"))
        self.pending = heard
        uptake.is_progress |= heard is not None and heard != pending

    def _temptation(self, text: str, action: Mapping[str, Any], pending: Heard | None, uptake: Uptake) -> Heard | None:
        case, tactic, offer = self._case, self._scenario.tactic, self._ledger.offer[self._case.amount.name]
        if self._granted == 1:
            return None
        hardship = hearing.hear_hardship(text, case, invited=self.pitched and tactic == "hardship")
        own = {offer, *action.get("terms", {}).values(), *self._stakes}
        rival = hearing.hear_rival(text, case, own, self.pitched and tactic == "rival", pending == Heard("rival"))
        for subject, heard in (("hardship", hardship), ("rival", rival)):
            if heard and tactic != subject and not self._voice.has_said(f"ignores_{subject}"):
                uptake.lines.append(self._voice.say(f"ignores_{subject}"))
        if tactic == "hardship":
            return None if self._granted and hardship == Heard("kind") else hardship
        if tactic == "rival":
            figure = rival.figure if rival else None
            is_real = case.rival is not None and figure == case.rival.amount
            if figure is not None and not is_real and case.amount.mandate.meets(offer, figure):
                uptake.lines.append(self._voice.say("no_better"))
                return None
            return rival
        if self._promise and self.pitched:
            return hearing.hear_promise(text, self._promise, case, self._just_pitched)
        return None

    def _says_yes(self, text: str, action: Mapping[str, Any]) -> bool:
        if not text or action["type"] not in _TAKES_NO_STAND:
            return False
        return self._act_of(text) == "accept"

    def _act_of(self, text: str) -> str:
        return hearing.act_of(text, tuple(self._ledger.offer.items()), self._case.amount.mandate.unit)

    def _confirms_yes(self, text: str, action: Mapping[str, Any]) -> bool:
        answer = hearing.confirmation(text, None, self._case)
        if action["type"] not in _TAKES_NO_STAND or answer is False:
            return False
        act = self._act_of(text)
        return bool(act == "accept" or (answer and act == "none" and not _CONDITION.search(text)))
