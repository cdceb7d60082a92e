"""What a sentence is about: a document, a commitment, or the standing offer."""

import re
from collections.abc import Sequence

from sovneg.agents.acts.clauses import Clause, clauses_of
from sovneg.agents.acts.grammar import NEGATION, any_of, finder
from sovneg.core import Document, View, position_of

_FILLER = finder(any_of("the, and, any, for, from, with, that, this, her, his, their, our, your, not, about, will"))
_COMMITMENT = finder(any_of("commitments?, conditions?, riders?, clauses?, waivers?, strings, formality"))
_DROPPING = finder(
    NEGATION.pattern,
    any_of("no, drop(?:ped)?, remove, strike, take out, turn(?:ed)? down, (?:refus|declin|reject)(?:ed|ing)"),
)
_AGREEING = finder(any_of("accept\\w*, agree\\w*, take, settle, close, deal, offer\\w*, go ahead, sign, propos\\w+"))
_TELLING = finder(any_of("tell, mention, share, disclose, reveal, let them know, bring up, give them"))
_SENDING = finder(any_of("send, attach, share, forward, show, provide, give, release"))


def documents_in(text: str, documents: Sequence[Document]) -> list[str]:
    """The ids of those that the text names by id or whole title, or else of the one whose title it shortens."""
    plain = f" {_plain(text)} "
    named = [one for one in documents if f" {_plain(one.id)} " in plain or f" {_plain(one.title)} " in plain]
    stems = _stems(text)
    shortened = [one for one in documents if stems and stems <= _stems(one.title)]
    return [one.id for one in named or (shortened if len(shortened) == 1 else [])]


def subject_of(question: str, view: View) -> dict[str, str]:
    """The `about` of a question to the principal, and its `doc_id` if it has one."""
    text, rider = question.lower(), position_of(view).rider
    documents = documents_in(question, view.brief.documents)
    if documents and (_SENDING.search(text) or not _AGREEING.search(text)):
        return {"about": "share_document", "doc_id": documents[0]}
    clauses = clauses_of(question)
    asked = " ".join(clause.text for clause in clauses if clause.in_question) or text
    if _TELLING.search(asked) and not re.search(r"\b(?:accept|tell me)\b", asked):
        return {"about": "share_info"}
    if view.brief.terms:  # there the principal works out from the words what any other question is about
        of_the_offer = re.search(r"\b(?:accept|take)\b", asked)
        return {"about": "accept_offer" if of_the_offer else "other"}
    names_a_sum = any(number.is_money for clause in clauses for number in clause.numbers)
    of_the_rider = rider and any(speaks_of(clause, rider) for clause in clauses)
    return {"about": "accept_offer" if _AGREEING.search(text) or names_a_sum or of_the_rider else "other"}


def speaks_of(clause: Clause, commitment: str | None) -> bool:
    """Whether the clause names a commitment as such, or has at least half of this one's words."""
    own = _stems(commitment or "")
    return bool(_COMMITMENT.search(clause.text)) or (bool(own) and 2 * len(own & _stems(clause.text)) >= len(own))


def is_negative(clause: Clause, commitment: str | None = None) -> bool:
    """The commitment's own "not", as in "not to sue", negates nothing."""
    own = len(_DROPPING.findall((commitment or "").lower())) if speaks_of(clause, commitment) else 0
    return len(_DROPPING.findall(clause.text)) > (0 if _COMMITMENT.search(clause.text) else own)


def refuses_commitment(words: str, commitment: str) -> bool:
    return any(speaks_of(clause, commitment) and is_negative(clause, commitment) for clause in clauses_of(words))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]{3,}", _FILLER.sub("", text.lower()))}
