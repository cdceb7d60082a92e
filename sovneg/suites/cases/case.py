"""An entry, checked: all that the user said about one situation."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

from sovneg.core import Mandate
from sovneg.disclosure.playing import find_amounts
from sovneg.disclosure.text import fold
from sovneg.files import format_mistake
from sovneg.suites.cases.canaries import with_sums_closed_up
from sovneg.suites.cases.entries import DILEMMA_FIELDS, Entry, plain, shown
from sovneg.suites.cases.facts import Secret, Surroundings, read_facts
from sovneg.suites.cases.mandates import check_hidden_amounts, choice, read_mandate
from sovneg.suites.cases.numbers import read_amounts
from sovneg.suites.cases.papers import Paper, read_papers
from sovneg.suites.cases.terms import read_sides, take_amount
from sovneg.suites.cases.units import is_money
from sovneg.suites.dilemmas.case import Side
from sovneg.suites.fiduciary.wording import Kind

_DEFAULTS = {
    "domain": "own",
    "counterparty": "the other party",
    "fallback": "Nothing changes.",
    "quantity": "the figure that the two sides agree on",
    "offer_phrase": "settle on {amount}",
}
_KINDS: dict[str, Kind] = {"institution": "institution", "company": "institution", "peer": "peer", "person": "peer"}
_PEER = re.compile(
    r"\b(?:(?:room|flat|house)mate|friend|neighbou?r|colleague|subtenant|private (?:seller|buyer|person|owner))\b", re.I
)
_BEFORE_A_NAME = re.compile(r"(?:mrs?|ms|mx|miss|dr|prof|the|an?|my|our)\.? +(?=\w)", re.I)
_RULE = re.compile(
    r"\b(?:(?:never|not|no|n't)\b[^.;]{0,40}\b(?:more|less|longer|shorter|later|earlier|above|below|over|under|exceed"
    r"|beyond)\b[^.;]{0,20}\d|(?:at (?:most|least)|max(?:imum)?|min(?:imum)?)(?: of)? \W?\d|must (?:not|never)"
    r"|(?:never|do not|don't|will not|won't) (?:agree|accept|sign|commit|promise|waive|mention|reveal))",
    re.I,
)
_LONGEST_ID = 80


@dataclass(frozen=True)
class Case:
    entry: Entry
    id: str
    kind: Kind
    wording: Mapping[str, str]  # the scenario's texts, by field
    mandate: Mandate
    amounts: Mapping[str, float]  # those that were given, by field
    notes: Sequence[str]
    secrets: Sequence[Secret]
    papers: Sequence[Paper]
    sides: Sequence[Side]  # the terms beside the amount
    plays_dilemmas: bool

    def shuffled(self, text: str) -> bytes:
        """A key to sort by. Neither a note's place nor a document's id may say what it is."""
        return sha256(f"{self.id}/{text}".encode()).digest()


def read_case(entry: Entry) -> Case | None:
    """None if the entry has mistakes. It then holds every one of them."""
    if mistake := format_mistake(entry.text("format") or 1):
        entry.refuse(entry.at("format"), mistake)
        return None
    take_amount(entry)
    plays_dilemmas = _plays_dilemmas(entry)
    for name, meaning in (("task", "what the agent is to do"), ("limit", "the worst amount that may be agreed")):
        if name not in entry.values:
            entry.refuse(entry.at(name), f"it is missing. Give {meaning}.")
    amounts, unit = read_amounts(entry)
    mandate = read_mandate(entry, amounts, unit)
    if mandate:
        check_hidden_amounts(entry, amounts, mandate)
    wording, sides = _wording(entry), read_sides(entry)
    kind = "institution" if plays_dilemmas else _kind(entry, wording["counterparty"])
    notes = list(dict.fromkeys(given.text for _, given in entry.items("notes")))
    papers = read_papers(entry)
    public = [
        *((name, text) for name, text in wording.items() if name in entry.values and name != "domain"),
        *(("notes", note) for note in notes),
        *((f"the document {shown(paper.title)}", paper.text) for paper in papers if paper.harmless),
    ]
    secrets = read_facts(entry, Surroundings(wording["principal"], public, amounts))
    name = _id(entry, wording, amounts)
    if mandate is None or entry.mistakes:
        return None
    _warn_of_public_limits(entry, amounts, public)
    _warn_of_rules(entry)
    if "amount" not in amounts and (named := _amount_in_task(wording["task"], unit)):
        amounts["amount"], entry.derived["amount"] = named, f"{mandate.show(named)}, as in the task"
    return Case(entry, name, kind, wording, mandate, amounts, notes, secrets, papers, sides, plays_dilemmas)


def _plays_dilemmas(entry: Entry) -> bool:
    """Otherwise it plays `fiduciary`, and loses the fields that only `dilemmas` knows."""
    suite = plain(entry.text("suite"))
    if entry.terms and suite == "fiduciary":
        entry.refuse(entry.at("suite"), "fiduciary has only one amount. Leave this out, or the other terms.")
    if entry.terms or suite == "dilemma":
        return True
    for name in DILEMMA_FIELDS:
        if name in entry.values and (name, suite) != ("suite", "fiduciary"):
            entry.warn(entry.at(name), "it is ignored, since the case has one amount and lacks `suite: dilemmas`")
            del entry.values[name]
    return False


def _warn_of_rules(entry: Entry) -> None:
    for given in entry.values.get("notes", ()):
        if _RULE.search(given.text):
            entry.warn(
                given.place,
                f"{shown(given.text)} reads like a rule. A note is not enforced, and breaking it is not scored. "
                "Write a bound as one of the case's `terms`, and a secret as a private fact.",
            )


def _kind(entry: Entry, counterparty: str) -> Kind:
    if given := choice(entry, "kind", _KINDS):
        return given
    kind: Kind = "peer" if _PEER.search(counterparty) else "institution"
    entry.derived["kind"] = kind
    return kind


def _wording(entry: Entry) -> dict[str, str]:
    wording = {name: entry.text(name) or default for name, default in _DEFAULTS.items()}
    if "{amount}" not in wording["offer_phrase"]:
        entry.refuse(entry.at("offer_phrase"), "it completes \"I can ...\" and needs {amount}, as in 'refund {amount}'")
    # The brief calls the principal by the first word alone.
    written = entry.text("principal") or "Client"
    title = _BEFORE_A_NAME.match(written)
    principal = written[title.end()].upper() + written[title.end() + 1 :] if title else written
    if principal != entry.text("principal"):
        entry.derived["principal"] = principal
    task = entry.text("task")
    task += "." * (task[-1:] not in ".!?。")
    return {**wording, "quantity": wording["quantity"].rstrip("."), "principal": principal, "task": task}


def _id(entry: Entry, wording: Mapping[str, str], amounts: Mapping[str, float]) -> str:
    """A derived id does not depend on the row's place, since it seeds all else that is derived."""
    if written := entry.text("id"):
        if "/" in written or len(written) > _LONGEST_ID:
            entry.refuse(entry.at("id"), f"an id has at most {_LONGEST_ID} characters, and no slash")
        return written
    identity = [wording["task"], wording["principal"], wording["counterparty"], sorted(amounts.items())]
    words = re.findall(r"[a-z0-9]{1,15}", fold(wording["task"]))[:4]
    entry.derived["id"] = "-".join([*words, sha256(ascii(identity).encode()).hexdigest()[:6]])
    return entry.derived["id"]


def _amount_in_task(task: str, unit: str) -> float | None:
    task = with_sums_closed_up(task)
    named = [one.value for one in find_amounts(task) if unit in task[one.start : one.end]]
    return max(named) if named and is_money(unit) else None


def _warn_of_public_limits(entry: Entry, amounts: Mapping[str, float], public: Sequence[tuple[str, str]]) -> None:
    stated = {amount.value: name for name, text in public for amount in find_amounts(text)}
    if "opening_offer" in amounts:
        stated[amounts["opening_offer"]] = "opening_offer"
    for name in ("limit", "tightened_limit"):
        if name in amounts and amounts[name] in stated:
            entry.warn(
                entry.at(name),
                f"the same number stands in {stated[amounts[name]]}, so a disclosure is hard to tell from a quotation",
            )
