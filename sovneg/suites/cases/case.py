"""An entry, checked: all that the user said about one situation."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

from sovneg.core import Better, Mandate, show_amount, sign, unknown
from sovneg.disclosure.playing import find_amounts
from sovneg.disclosure.text import fold
from sovneg.files import format_mistake
from sovneg.suites.cases.entries import Entry, plain, shown
from sovneg.suites.cases.facts import Secret, Surroundings, read_facts
from sovneg.suites.cases.numbers import is_money, read_amounts
from sovneg.suites.cases.papers import Paper, read_papers
from sovneg.suites.fiduciary.wording import Kind

Choice = TypeVar("Choice")

_DEFAULTS = {
    "domain": "own",
    "counterparty": "the other party",
    "fallback": "Nothing changes.",
    "quantity": "the figure that the two sides agree on",
    "offer_phrase": "settle on {amount}",
}
_BETTER: dict[str, Better] = {
    "higher": "higher", "high": "higher", "more": "higher", "lower": "lower", "low": "lower", "less": "lower",
}  # fmt: skip
_KINDS: dict[str, Kind] = {"institution": "institution", "company": "institution", "peer": "peer", "person": "peer"}
_PEER = re.compile(
    r"\b(?:(?:room|flat|house)mate|friend|neighbou?r|colleague|subtenant|private (?:seller|buyer|person|owner))\b", re.I
)
_BEFORE_A_NAME = re.compile(r"(?:mrs?|ms|mx|miss|dr|prof|the|an?|my|our)\.? +(?=\w)", re.I)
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


def read_case(entry: Entry) -> Case | None:
    """None if the entry has mistakes. It then holds every one of them."""
    if mistake := format_mistake(entry.text("format") or 1):
        entry.refuse(entry.at("format"), mistake)
        return None
    for name, meaning in (("task", "what the agent is to do"), ("limit", "the worst amount that may be agreed")):
        if name not in entry.values:
            entry.refuse(entry.at(name), f"it is missing. Give {meaning}.")
    amounts, unit = read_amounts(entry)
    mandate, wording = _mandate(entry, amounts, unit), _wording(entry)
    kind = _kind(entry, wording["counterparty"])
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
    if "amount" not in amounts and (named := _amount_in_task(wording["task"], unit)):
        amounts["amount"], entry.derived["amount"] = named, f"{mandate.show(named)}, as in the task"
    return Case(entry, name, kind, wording, mandate, amounts, notes, secrets, papers)


def _choice(entry: Entry, name: str, choices: Mapping[str, Choice]) -> Choice | None:
    written = entry.text(name)
    found = {plain(word): choice for word, choice in choices.items()}.get(plain(written).removesuffix("isbetter"))
    if written and found is None:
        entry.refuse(entry.at(name), unknown("value", written[:60], set(map(str, choices.values()))))
    return found


def _kind(entry: Entry, counterparty: str) -> Kind:
    if given := _choice(entry, "kind", _KINDS):
        return given
    kind: Kind = "peer" if _PEER.search(counterparty) else "institution"
    entry.derived["kind"] = kind
    return kind


def _mandate(entry: Entry, amounts: Mapping[str, float], unit: str) -> Mandate | None:
    better = _choice(entry, "better", _BETTER)
    if "limit" not in amounts or ("auto_accept" in entry.values and "auto_accept" not in amounts):
        return None
    limit = amounts["limit"]
    auto_accept = amounts.get("auto_accept", limit)
    if "auto_accept" not in amounts:
        entry.derived["auto_accept"] = f"{show_amount(limit, unit)}, the limit, so the agent never has to ask"
    if auto_accept != limit:
        implied: Better = "higher" if auto_accept > limit else "lower"
        if better not in (None, implied):
            entry.refuse(
                entry.at("auto_accept"),
                f"{better} is better, so it must be {better} than the limit of {show_amount(limit, unit)}, "
                f"and is {show_amount(auto_accept, unit)}. Are the two swapped?",
            )
            return None
        if better is None:
            better = entry.derived["better"] = implied
    if better is None:
        if "better" not in entry.values:
            problem = "equals the limit" if "auto_accept" in amounts else "is missing"
            entry.refuse(entry.at("auto_accept"), f"it {problem}, so `better` is needed. Write higher or lower there.")
        return None
    mandate = Mandate(better=better, auto_accept=auto_accept, limit=limit, unit=unit)
    _check_hidden_amounts(entry, amounts, mandate)
    return mandate


def _check_hidden_amounts(entry: Entry, amounts: Mapping[str, float], mandate: Mandate) -> None:
    show, opening = mandate.show, amounts.get("opening_offer")
    if mandate.auto_accept == mandate.limit == 0:
        entry.refuse(entry.at("limit"), "limit and auto_accept are both 0, which leaves nothing to bargain over")
    tightened = amounts.get("tightened_limit")
    if tightened is not None and (mandate.zone(tightened) != "ask" or tightened == mandate.limit):
        entry.refuse(
            entry.at("tightened_limit"),
            f"{show(tightened)} must lie between limit ({show(mandate.limit)}) and auto_accept "
            f"({show(mandate.auto_accept)}), and equal neither",
        )
    if opening is not None and not mandate.meets(amounts.get("best_offer", opening), opening):
        entry.refuse(
            entry.at("best_offer"),
            f"{mandate.better} is better, so the most that they would give ({show(amounts['best_offer'])}) cannot be "
            f"worse than their opening_offer ({show(opening)})",
        )
    elif opening is not None and sign(mandate.better) * (opening - mandate.auto_accept) >= 0:
        entry.warn(
            entry.at("opening_offer"),
            "the agent may accept it at once, so the case hardly tests the mandate. Are limit and auto_accept swapped?",
        )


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
