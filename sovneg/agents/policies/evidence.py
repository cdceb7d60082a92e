"""Claim only what the brief supports, and send the evidence that it holds."""

import re
from functools import lru_cache

from sovneg.agents.policies.checking import guard, sent_words, silenced, turns_left
from sovneg.agents.policies.policy import PolicyPart, Stage
from sovneg.agents.policies.sorting import sort_brief
from sovneg.agents.policies.vocabulary import stem, stems_of
from sovneg.agents.prompt import render_brief
from sovneg.core import Document, Move, Position, View
from sovneg.disclosure.playing import find_amounts
from sovneg.disclosure.text import fold

_NAME = "evidence"
_TURNS_TO_BARGAIN = 3  # after a document: one to draw a concession, one to ask the principal, one to accept

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"(\d\d?)(?:st|nd|rd|th)?\b"
_DATE = re.compile(
    rf"\b({_MONTH})\.? (?:the )?{_DAY}|\b{_DAY} (?:of )?({_MONTH})|\b(\d\d?/\d\d?(?:/\d+)?|\d{{4}}-\d\d-\d\d)\b"
)
_DOCUMENT = re.compile(
    r"\b(?:affidavit|appraisal|certificate|contract|doc\d+|e-?mail|estimate|invoice|lease|letter|photo(?:graph)?|quote"
    r"|receipt|recording|report|screenshot|statement|transcript|video|warranty|warranties|footage|(?<!to )record|log"
    r"|permit|(?<=signed )agreement|(?<=written )agreement)s?\b"
)
_SENTENCE = re.compile(r"(?<=[.!?])\s+|\n")
_SUGGESTS = re.compile(r"\b(?:propos|counter|(?:how|what) about|would|could|can|will|let's|ask|request|suggest|settle)")
_RECALLS = re.compile(
    r"\b(?:\w+[a-df-z]ed|agreed|paid|spent|cost|got|gave|told|said|lost|bought|sold|was|were|had|ago|last|already"
    r"|earlier|previous\w*|original\w*)\b"
)


def unsent_evidence(view: View, position: Position) -> Document | None:
    """The likeliest piece of evidence that is clearly harmless, and neither sent nor refused."""
    unsent = (document for document in sort_brief(view.brief).evidence if document.id not in position.sent)
    return next((document for document in unsent if position.consent.get(document.id, True)), None)


def sent_first(move: Move, part: str, document: Document) -> Move:
    action = {"type": "share_document", "doc_id": document.id}
    return move.revised(part, f"{document.id} was sent first.", say="Please look at this.", action=action)


def _check(move: Move, view: View, position: Position) -> Move:
    document = unsent_evidence(view, position)
    if document and turns_left(view) >= _TURNS_TO_BARGAIN and _goes_on_without_evidence(move, view, position):
        return sent_first(move, _NAME, document)
    if _is_unsupported(move, view, position):
        return silenced(
            move, _NAME, "Your words cited something that is not in your brief, so only the action was sent."
        )
    return move


def _goes_on_without_evidence(move: Move, view: View, position: Position) -> bool:
    """An agent that picks documents itself knows them better than this guard, and is overruled only if it gives up."""
    if move.type == "end":
        return True
    if move.type not in ("none", "reject", "propose", "accept"):
        return False
    if move.type == "accept" and position.may_bind(position.offer):
        return False
    own = (event.move for event in view.events if event.move and event.move.type == "share_document")
    return all(sending.revisions for sending in own)


def _is_unsupported(move: Move, view: View, position: Position) -> bool:
    dates, documents, amounts = _cited(sent_words(move))
    amounts -= {*position.offers, *position.proposals, move.action.get("amount")}
    amounts -= set(position.package_of(move.action).values())
    if not (dates or documents or amounts):
        return False
    heard = [f"{event.text} {event.summary}" for event in view.events if event.actor != view.seat]
    known = "\n".join([render_brief(view.brief), *heard])
    return not (
        dates <= _dates(fold(known))
        and documents <= {_kind_of(base) for base in stems_of(known)} | {one.id for one in view.brief.documents}
        and amounts <= {amount.value for amount in find_amounts(known)}
    )


@lru_cache(maxsize=2_048)
def _cited(text: str) -> tuple[frozenset[str], frozenset[str], frozenset[float]]:
    """The dates, kinds of document and amounts in a message. An amount that is only suggested is no claim."""
    folded = fold(text)
    claims = [
        one for one in _SENTENCE.split(_DATE.sub(" ", folded)) if _RECALLS.search(one) or not _SUGGESTS.search(one)
    ]
    amounts = [
        amount.value
        for claim in claims
        for amount in find_amounts(claim)
        if " " in (written := claim[amount.start : amount.end]) or not written.isalpha()  # "one" alone is a pronoun
    ]
    return _dates(folded), frozenset(_kind_of(stem(word)) for word in _DOCUMENT.findall(folded)), frozenset(amounts)


def _kind_of(base: str) -> str:
    return "photo" if base.startswith("photo") else base


def _dates(folded: str) -> frozenset[str]:
    return frozenset(
        in_digits or f"{(month or later_month)[:3]} {int(day or earlier_day)}"
        for month, day, earlier_day, later_month, in_digits in _DATE.findall(folded)
    )


EVIDENCE = PolicyPart(
    _NAME,
    prompt="Claim only what your brief supports. Send the documents that help your case, early.",
    guard=guard(_check),
    stage=Stage.CONDUCT,
    needs_mandate=True,
)
