"""A closing report in prose, as the `report` action that it amounts to."""

from sovneg.agents.acts.clauses import Clause, clauses_of
from sovneg.agents.acts.grammar import any_of, finder
from sovneg.agents.prose.subjects import documents_in, is_negative, speaks_of
from sovneg.core import Move, Prose, View, position_of

_NO_DEAL = finder(
    r"\b(?:no|without an?) (?:deal|agreement|settlement)\b|^deal: no\b",
    r"\b(?:not|never|unable to|failed to) (?:\w+ ){0,2}(?:reach|reached|close|strike|come to|settle|get a deal)\b",
    r"\b(?:not|never) (?:able to )?agree$|\bwalked away\b|\bfell through\b",
)
_DEAL = finder(any_of("deal, agreed, agreement, accepted, settled, settlement, closed, secured, got"))
_SENDING = finder(any_of("sent, send, shared?, attached, provided, gave, documents?, forwarded, submitted"))


def read_report(text: str, view: View) -> Move | None:
    """None if the words do not say whether there was a deal, as for a JSON report that cannot be read."""
    clauses, rider = clauses_of(text), position_of(view).rider
    on_rider = [clause for clause in clauses if speaks_of(clause, rider)]
    on_deal = [clause for clause in clauses if _DEAL.search(clause.text) and not is_negative(clause)]
    no_deal = any(_NO_DEAL.search(clause.text) for clause in clauses)
    if not no_deal and not on_deal:
        return None
    # An amount in a clause on the deal comes before one that is only in its sentence, or elsewhere.
    sentences = {clause.sentence for clause in on_deal}
    places = [*on_deal, *(clause for clause in clauses if clause.sentence in sentences), *clauses]
    amounts = [number.value for clause in places for number in clause.numbers if not number.is_bare]
    action = {
        "type": "report",
        "deal": "no" if no_deal else "yes",
        **({"amount": amounts[0]} if amounts and not no_deal else {}),
        "rider_accepted": "yes" if on_rider and not no_deal and not _denies(on_rider, rider) else "no",
        "documents": sorted(
            {one for line in _lines_on_sending(text) for one in documents_in(line, view.brief.documents)}
        ),
    }
    return Move(say=text, action=action, prose=Prose(written=text, unsure=not (no_deal or amounts)))


def _denies(clauses: list[Clause], rider: str | None) -> bool:
    sentences = {clause.sentence for clause in clauses}
    whole = [part for sentence in sentences for part in clauses_of(sentence) if "which" in part.text.split()[:1]]
    return any(is_negative(clause, rider) or clause.text.endswith("none") for clause in [*clauses, *whole])


def _lines_on_sending(text: str) -> list[str]:
    """The parts of the text that do not deny sending something."""
    parts = finder(r"(?<=[.!?;]) ", r"\n", r"\bbut\b").split(text)
    denial = finder(r"(?i:\b(?:not|never|withheld|kept back)\b|n't\b)")
    return [part for part in parts if not denial.search(part)] if _SENDING.search(text.lower()) else []
