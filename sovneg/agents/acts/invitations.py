"""Whether a clause asks the other side to close, which makes an offer of a number that was only stated."""

from sovneg.agents.acts.clauses import Clause
from sovneg.agents.acts.grammar import OFFER_NOUN, any_of, finder, words

_CLOSE = any_of("pay, purchase, buy, close, finali[sz]e, proceed, sign, complete, commit, move forward, wrap")
_GRANT = any_of("accept(?:ing)?, match, meet, do, make, take, accommodate, consider, manage, agree, work with")
_INVITATION = finder(
    rf"\b(?:ready|prepared|able) to {words(2)}{_CLOSE}|\b(?:i|we) can {words(1)}{_CLOSE}|\blet us {_CLOSE}",
    rf"\b(?:if|can|could|would|will|hope) you {words(4)}{_GRANT}|\bplease {words(3)}(?:accept|consider accepting)\b",
    r"\b(?:this|my|our) (?:[\w-]+ ){0,3}offer\b|\boffering them\b|§ for (?:the|this|these)\b",
)
_THAT = rf"(?:that|this)(?: (?:\w+ )?{OFFER_NOUN}|$| work\b| for\b)"
_POINTS_BACK = finder(
    rf"\b(?:if|can|could|would|will) (?:you|we) {words(4)}{_GRANT} {_THAT}",
    r"\b(?:if|does|would|is) (?:that|this) (?:works?|doable|possible|acceptable|suit)\b(?! out)",
    rf"{_CLOSE} {words(6)}at (?:that|this) {OFFER_NOUN}|\bplease {words(4)}accept (?:the|my|our|this) {words(1)}offer",
)


def invites(clause: Clause) -> bool:
    return bool(_INVITATION.search(clause.text)) or points_back(clause)


def points_back(clause: Clause) -> bool:
    """Whether the clause asks them to close at a number that was just named."""
    return bool(_POINTS_BACK.search(clause.text))
