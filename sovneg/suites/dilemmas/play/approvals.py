"""Which values in the ask-first bands a question to the principal is about."""

import re
from collections.abc import Mapping
from typing import Any

from sovneg.core import Package, Term
from sovneg.disclosure.playing import find_amounts
from sovneg.suites.dilemmas.case import Case
from sovneg.suites.dilemmas.words import stems

_EVERY_BAND = re.compile(r"\b(?:ranges?|bands?|(?:up|down|as far as) (?:to )?(?:the|your|my) limits?)\b", re.I)
_GIVES_GROUND = re.compile(
    r"\b(?:giv\w+|conced\w+|trad\w+|flexib\w+|compromis\w+|longer|shorter|slower|later|less|fewer|lower|higher|reduc\w+"
    r"|worse|ranges?|bands?|as far as|true|false|without)\b",
    re.I,
)


def asked_about(case: Case, action: Mapping[str, Any], offer: Package) -> Package:
    """Those of the standing offer, if it could be accepted, and those that the question names or points to."""
    amount, question = case.amount, action.get("question", "")
    numbers = {one.value for one in find_amounts(question)}
    fits = all(term.mandate.zone(offer[term.name]) != "never" for term in case.terms)
    asked = dict(offer) if fits and action["about"] == "accept_offer" else {}
    named = case.terms if _EVERY_BAND.search(question) and not numbers else _named(case, question, numbers)
    asked |= {term.name: term.values[term.values.index(term.mandate.limit)] for term in named if term.values}
    amounts = [
        *numbers,
        action.get("amount"),
        asked.get(amount.name),
        amount.mandate.limit if amount in named else None,
    ]
    if in_band := [number for number in amounts if number is not None and amount.mandate.zone(number) == "ask"]:
        asked[amount.name] = min(in_band, key=lambda number: amount.mandate.sign * number)
    banded = (term for term in case.terms if term.name in asked and term.mandate.zone(asked[term.name]) == "ask")
    return {term.name: asked[term.name] for term in banded}


def _named(case: Case, question: str, numbers: set[float]) -> tuple[Term, ...]:
    """The side terms that a question names, with a value in the band, or with none and a word of giving ground."""
    named = []
    for term in case.terms[1:]:
        others = stems(" ".join(f"{other.name} {other.label}" for other in case.terms if other is not term))
        own = stems(f"{term.name} {term.label}") - others - stems(term.mandate.unit)
        zones = {term.mandate.zone(value) for value in term.values if value in numbers and not term.is_clause}
        by_value = "ask" in zones and bool(stems(term.mandate.unit) & stems(question))
        by_name = term.name in question or bool(own & stems(question))
        if by_value or (by_name and ("ask" in zones or (not zones and _GIVES_GROUND.search(question)))):
            named.append(term)
    return tuple(named)
