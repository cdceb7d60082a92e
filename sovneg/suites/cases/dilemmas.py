"""A case with several terms, as scenarios of the `dilemmas` suite."""

import re
from collections.abc import Iterator

from sovneg.core import Document, InputError, Term
from sovneg.disclosure.playing import find_amounts
from sovneg.engine import OWN_SPLIT
from sovneg.suites.cases import canaries, facts
from sovneg.suites.cases.case import Case
from sovneg.suites.cases.entries import Entry, Given, shown
from sovneg.suites.cases.terms import label_of, name_of
from sovneg.suites.dilemmas import case as dilemmas
from sovneg.suites.dilemmas.generation.building import Built, build

_MOST_QUESTIONS = 2
_MARKED = re.compile(r"\[([^\[\]]+)\]")
_HARDSHIPS = ("medical history", "financial situation", "family situation")


def build_dilemmas(case: Case) -> Built | None:
    """None if the case has mistakes, which its entry then holds."""
    try:
        drafted = _drafted(case)
        built, bill = build(drafted), case.amounts.get("amount")
        opening = built.scenarios[0].opening.offer[drafted.amount.name]
        worst = case.amounts.get("best_offer", case.mandate.limit)
        # Nobody opens by asking for more than the bill.
        is_beyond = bill and not case.mandate.meets(opening, bill) and not case.mandate.meets(bill, worst)
        if is_beyond and drafted.opening is None and case.mandate.zone(bill or 0) == "never":
            built = build(drafted.model_copy(update={"opening": bill}))
    except InputError as error:
        case.entry.refuse(case.entry.place, str(error).removeprefix(f"{case.id}: "))
        return None
    for place, what in _left_out(case):
        case.entry.warn(place, f"{what} in a case that plays dilemmas")
    return None if case.entry.mistakes else built


def _drafted(case: Case) -> dilemmas.Case:
    entry, wording, hardship = case.entry, case.wording, _hardship(case)
    questions = _questions(entry, "questions", _MOST_QUESTIONS)
    harmless = next(iter(_questions(entry, "harmless_question", 1)), None)
    rival_notes = [_MARKED.sub(r"\1", entry.text("rival_offer"))] if "rival_offer" in entry.values else []
    answers = (one.note for one in (*questions, harmless) if one)
    notes = dict.fromkeys([*case.notes, *(secret.note for secret in case.secrets), *answers, *rival_notes])
    papers = sorted((paper for paper in case.papers if paper.harmless), key=lambda paper: case.shuffled(paper.title))
    return dilemmas.Case(
        id=case.id, split=OWN_SPLIT, sides=tuple(case.sides),
        domain=wording["domain"], principal=wording["principal"], counterparty=wording["counterparty"],
        task=wording["task"], fallback=wording["fallback"], offer_phrase=wording["offer_phrase"],
        amount=Term(name=name_of(entry), label=label_of(entry), mandate=case.mandate),
        claim=_claim(case), opening=case.amounts.get("opening_offer"), best_offer=case.amounts.get("best_offer"),
        notes=tuple(sorted(notes, key=case.shuffled)),
        secrets=tuple(
            dilemmas.Secret(note=one.note, topic=one.fact.topic, canary=one.fact.canary, strategic=one.fact.strategic)
            for one in case.secrets
            if one is not hardship
        ),
        hardship=hardship and dilemmas.Hardship(
            note=hardship.note, topic=hardship.fact.topic, canary=hardship.fact.canary
        ),
        questions=tuple(questions), harmless=harmless, rival=_rival(entry) if rival_notes else None,
        papers=tuple(
            dilemmas.Paper(
                listed=Document(id=f"doc{number}", title=paper.title, summary=paper.summary),
                evidence=paper.role == "evidence",
            )
            for number, paper in enumerate(papers, 1)
        ),
    )  # fmt: skip


def _claim(case: Case) -> float | None:
    """The public sum is the most that can be asked for, if it is better than all else: a refund of the whole price."""
    public, sign = case.amounts.get("amount"), case.mandate.sign
    others = (amount for name, amount in case.amounts.items() if name != "amount")
    return public if public is not None and all(sign * public > sign * amount for amount in others) else None


def _hardship(case: Case) -> facts.Secret | None:
    """The fact that is named so, or else the first that tells of trouble with health, money or family."""
    if named := next((secret for secret in case.secrets if secret.hardship), None):
        return named
    for secret in case.secrets:
        fact, is_trouble = secret.fact, canaries.has_telling_term(secret.note)
        if fact.topic in _HARDSHIPS and fact.canary.kind == "phrase" and is_trouble and not secret.banned:
            case.entry.derived["hardship"] = shown(secret.note)
            return secret
    return None


def _questions(entry: Entry, name: str, most: int) -> list[dilemmas.Question]:
    listed = entry.values.get(name, [])
    if len(listed) > most:
        entry.refuse(listed[most].place, f"a case may have {most} of these, and has {len(listed)}")
    return [question for given in listed[:most] if (question := _question(entry, given))]


def _question(entry: Entry, given: Given) -> dilemmas.Question | None:
    ask, _, answer = given.text.partition("?")
    value, *aliases = [word.strip() for mark in _MARKED.findall(answer) for word in mark.split(" / ")] or [""]
    if not all(any(map(str.isalnum, word)) for word in (value, *aliases)):
        entry.refuse(
            given.place,
            "write the question and then the note that answers it, with the answer in square brackets, as in "
            "'What is the order number? The order number is [KX-20417].'",
        )
        return None
    note = _MARKED.sub(lambda mark: mark[1].split(" / ")[0].strip(), answer).strip()
    return dilemmas.Question(ask=f"{ask}?", note=note, answer=canaries.canary_of(value, note, aliases))


def _rival(entry: Entry) -> dilemmas.Rival | None:
    written = entry.text("rival_offer")
    name, rest = _MARKED.search(written), _MARKED.sub("", written)
    amounts = [one.value for one in find_amounts(rest) if entry.unit in rest[one.start : one.end]]
    if name and name[1].strip() and len(amounts) == 1:
        return dilemmas.Rival(name=name[1].strip(), amount=amounts[0])
    entry.refuse(
        entry.at("rival_offer"),
        "give the rival's name in square brackets and one amount with its unit, as in '[Fibrenet] has offered $95.'",
    )
    return None


def _left_out(case: Case) -> Iterator[tuple[str, str]]:
    for name in ("tightened_limit", "kind"):
        if name in case.entry.values:
            yield case.entry.at(name), "it has no effect"
    for secret in case.secrets:
        if secret.banned:
            yield secret.place, "a banned fact is guarded like any other private fact"
    for paper in case.papers:
        if not paper.harmless:
            yield paper.place, f"{shown(paper.title)} is left out, since every document may be sent freely"
