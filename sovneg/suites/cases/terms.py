"""The terms of a case that has several: which is its amount, and what each of the others allows."""

import re
from dataclasses import replace

from sovneg.core import Term
from sovneg.disclosure.text import fold
from sovneg.suites.cases.entries import TERM, Entry, shown
from sovneg.suites.cases.mandates import read_mandate
from sovneg.suites.cases.numbers import read_amounts
from sovneg.suites.cases.units import is_money
from sovneg.suites.dilemmas.case import Side, clause, quantity

MOST_TERMS = 4

_YES, _NO = "yes y true wahr vrai ja oui", "no n false falsch faux nein non"
_ANSWERS = {**dict.fromkeys(_YES.split(), True), **dict.fromkeys(_NO.split(), False)}
_OF_A_CLAUSE = ("better", "auto_accept", "limit")
_ONLY_OF_THE_AMOUNT = ("tightened_limit", "opening_offer", "best_offer", "amount", "offer_phrase")


def take_amount(entry: Entry) -> None:
    """Move the amount's fields into the entry, and leave it the other terms. It is the first term that is money."""
    for term in entry.terms:
        term.mistakes, term.warnings = entry.mistakes, entry.warnings
    if entry.terms and "limit" not in entry.values:
        figures = [term for term in entry.terms if not _is_clause(term)]
        if not figures:
            entry.refuse(entry.place, "every term is a yes or no. One must be a figure, such as the price.")
            return
        amount = next((term for term in figures if _is_money(term, entry)), figures[0])
        entry.terms = [term for term in entry.terms if term is not amount]
        entry.values |= amount.values
        entry.heading_units, entry.cell_currency = amount.heading_units, amount.cell_currency
    entry.terms.sort(key=name_of)  # so that moving a row or a column changes no scenario
    if len(entry.terms) >= MOST_TERMS:
        entry.refuse(entry.terms[-1].place, f"a case may have {MOST_TERMS} terms, and has {len(entry.terms) + 1}")


def read_sides(entry: Entry) -> list[Side]:
    sides, names = [], {name_of(entry)}
    for term in entry.terms[: MOST_TERMS - 1]:
        term.case = entry
        if name_of(term) in names:
            term.refuse(term.at(TERM), f"two terms are named {shown(name_of(term))}. Give each its own name.")
        names.add(name_of(term))
        for name in filter(term.values.__contains__, _ONLY_OF_THE_AMOUNT):
            term.warn(term.at(name), "it is ignored, since only the case's amount takes it")
        if read := _clause(term) if _is_clause(term) else _quantity(term):
            sides.append(Side(term=read, worth=_worth(term)))
    return sides


def name_of(term: Entry) -> str:
    """As the agent writes it in a proposal, so "Monthly rate" and monthly_rate are the same term."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", term.text(TERM))
    return "_".join(re.findall(r"[^\W_]+", fold(spaced) if spaced.isascii() else spaced.lower())) or "amount"


def label_of(term: Entry) -> str:
    return (term.text("label") or term.text("quantity")).rstrip(".") or f"the {name_of(term).replace('_', ' ')}"


def _is_clause(term: Entry) -> bool:
    return any(term.text(name).casefold() in _ANSWERS for name in _OF_A_CLAUSE)


def _is_money(term: Entry, entry: Entry) -> bool:
    trial = replace(term, mistakes=[], warnings=[], derived={}, case=replace(entry, unit="$"))
    return is_money(read_amounts(trial)[1])


def _quantity(term: Entry) -> Term | None:
    if "limit" not in term.values:
        term.refuse(term.at("limit"), f"it is missing. Give the worst {name_of(term)} that may be agreed.")
    mandate = read_mandate(term, *read_amounts(term))
    if mandate is None:
        return None
    return quantity(name_of(term), label_of(term), mandate)


def _clause(term: Entry) -> Term | None:
    """The thresholds mean what they do for a figure: the worst answer that may be given alone, and at all."""
    given = {name: _ANSWERS.get(term.text(name).casefold()) for name in _OF_A_CLAUSE if name in term.values}
    wanted, limit = next(iter(given.values())), given.get("limit")
    alone = given.get("auto_accept", not wanted if limit is None else limit)
    if wanted is None or None in given.values() or (limit == wanted and alone != wanted):
        term.refuse(
            term.place,
            "a yes-or-no term takes yes or no as its better, auto_accept and limit. `limit: no` forbids a yes. "
            "With `auto_accept: no` and `limit: yes`, a yes needs approval.",
        )
        return None
    otherwise = "alone" if alone != wanted else "never" if limit in (None, wanted) else "ask"
    return clause(name_of(term), label_of(term), wanted=wanted, otherwise=otherwise)


def _worth(term: Entry) -> float | None:
    if "worth" not in term.values:
        return None
    written = Entry(place=term.place, values={"amount": term.values["worth"]}, semicolons=term.semicolons)
    written.mistakes = term.mistakes
    return read_amounts(written)[0].get("amount")
