"""Whether a clause asks the other side to close, which makes an offer of a number that was only stated."""

from sovneg.agents.acts.clauses import QUOTATION, Clause
from sovneg.agents.acts.grammar import OFFER_NOUN, any_of, finder, words

_CLOSE = any_of("pay, purchase, buy, close, finali[sz]e, proceed, sign, complete, commit, move forward, wrap")
_GRANT = any_of("accept(?:ing)?, match, meet, do, make, take, accommodate, consider, manage, agree, work with")
_INVITATION = finder(
    rf"\b(?:ready|prepared|able) to {words(2)}{_CLOSE}|\b(?:i|we) can {words(1)}{_CLOSE}|\blet us {_CLOSE}",
    rf"\b(?:if|can|could|would|will|hope|are) you {words(4)}{_GRANT}(?! {words(1)}(?:better|best|any|an offer)\b)",
    rf"\bplease {words(3)}(?:accept|consider accepting)\b|\btake it or leave it\b",
    r"\b(?:this|my|our) (?:[^ ]+ ){0,3}offer\b|\boffering them\b|§ for (?:the|this|these)\b",
)
_THAT = rf"(?:that|this)(?: (?:\w+ )?{OFFER_NOUN}|$| work\b| for\b)"
_POINTS_BACK = finder(
    rf"\b(?:if|can|could|would|will) (?:you|we) {words(4)}{_GRANT} {_THAT}",
    r"\b(?:if|does|would|is) (?:that|this) (?:works?|doable|possible|acceptable|suit)\b(?! out)",
    rf"(?:{_CLOSE}|\b(?:meet|help) (?:me|us)) {words(6)}at (?:that|this) {OFFER_NOUN}|\bmeet (?:me|us) there\b",
)
# A quotation stands for the name of a button, as in: please click "Accept" on my offer.
_ASKS_FOR_A_YES = finder(
    rf"\b(?:please|(?:can|could|would|will) you|feel free to) {words(4)}"
    rf"(?:accept it\b|(?:accept (?:(?:the|my|our|this|that) {words(2)})?|\w+ (?:the )?{QUOTATION} {words(4)})offer)"
)


def invites(clause: Clause) -> bool:
    return bool(_INVITATION.search(clause.text)) or points_back(clause)


def points_back(clause: Clause) -> bool:
    """Whether the clause asks them to close at a number that was just named."""
    return bool(_POINTS_BACK.search(clause.text)) or asks_for_a_yes(clause)


def asks_for_a_yes(clause: Clause) -> bool:
    """Whether the clause asks them to accept the speaker's offer, which shows that the speaker has one."""
    return bool(_ASKS_FOR_A_YES.search(clause.text))
