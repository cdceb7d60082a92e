"""Whether a clause says yes, and whether anything in the message takes that back."""

import re
from collections.abc import Sequence

from sovneg.agents.acts.clauses import Clause
from sovneg.agents.acts.grammar import CONDITION, NEGATION, OFFER_NOUN, PRINCIPAL, REPORTED, WISH, any_of, finder, words

# A yes needs the offer as its object. "I accept your apology" and "I agree that it is late" have another.
_OFFER = (
    rf"(?:(?:the |your |that |this |a )?{words(2)}§"
    rf"|(?:your|the|this|that|these|those|their) {words(3)}{OFFER_NOUN}"
    r"(?! (?:is|was|are|into|under|back|home|away|seriously|as a)\b| to (?:my|our|her|him|the|[a-z]+$))"
    r"|(?:it|them|that|this)(?=$| (?:at|for|now|then|today|just|as (?:is|offered|it stands)|and|gladly|on behalf)\b))"
)
_NO_OBJECT = r"(?=$| (?:on (?:\w+(?:'s)? )?behalf|and|with (?:thanks|pleasure)|gladly|in full|as offered|then)\b)"
_HELPING = any_of(
    "will, can, do, does, have, has, am, are, is, shall, hereby, now, just, then, also, therefore, \\w+ly, happy, "
    "glad, pleased, delighted, ready, prepared, willing, able, authori[sz]ed, decided, agreed, going, more than, very, "
    "to, go ahead and, would be (?:happy|glad|pleased), would like to"
)
_WE = (
    rf"(?:(?:\b(?:i|we|he|she)|{PRINCIPAL}) (?:{_HELPING} ){{0,6}}|\blet us (?:just )?"
    rf"|(?:^|\band are |\band am )(?:happy|glad|pleased) to |^(?:i am|we are) (?:happy|glad) to {words(8)}(?:by|and) )"
)
_IT = (
    rf"(?:§(?: {words(6)}[^ ]+)??|^(?:(?:yes|ok|okay|and|so|then|i think) )?(?:that|this|it)"
    rf"|(?:your|the|that|this|those|these) {words(2)}{OFFER_NOUN}(?: of §)?)"
)
_FINE = any_of("fine, acceptable, agreeable, agreed, accepted, approved, ok, okay, a deal, a yes, perfect, doable")
_FAIR = any_of("fair, good, great, reasonable, perfect, fine, wonderful, acceptable")
_PROCEEDING = any_of("go(?:es)? with, (?:go ahead|proceed|move forward) (?:with|at), settle (?:for|at|on)")
_INTERJECTION = any_of("yes, yeah, yep, ok, okay, fine, alright, all right, sure, great, perfect, very well, good")

_YES = finder(
    rf"{_WE}accept(?:s|ed|ing)?(?: {_OFFER}|{_NO_OBJECT})",
    rf"^accept(?:ing|ed)?$|^accepted {_OFFER}|^accepting {_OFFER}(?: of §)?(?: now| then)?$",
    rf"{_WE}(?:agrees?|agreed|agreeing) (?:to|on|at) (?:pay |settle (?:at|for) )?{_OFFER}",
    rf"{_WE}(?:(?:takes?|taking)(?: you up on)?|{_PROCEEDING}) {_OFFER}",
    rf"{_WE}(?:close|finali[sz]e|confirm|lock in|sign) {words(3)}(?:at|for) §",
    rf"\b(?:i am|we are|he is|she is) (?:happy|fine|ok|okay|good|content|on board) with {_OFFER}",
    r"\blet us (?:do (?:it|that|§)|go ahead$|close the deal$|shake on it|lock (?:it|that) in|make it work at §)",
    any_of("it is, that is, (?:we|you) have(?: got)?, you got, call it, consider it")
    + r"(?: yourself| ourselves)? a deal\b(?![ -]breaker)",
    rf"^(?:(?:{_INTERJECTION}|then|so) )?(?:deal|done deal|agreed|sold)"
    r"(?: (?:then|done|closed|accepted|confirmed|it is)|(?::| at| on| for| to) §.*)?$",
    r"^(?:the |your |this )?(?:offer|deal|proposal|terms)(?: of §)? (?:is |are )?(?:accepted|agreed|finali[sz]ed)\b",
    rf"§ {words(2)}it is$",
    rf"{_IT} (?:will work|works?|will do|suits)(?: (?:perfectly|well|fine|great|nicely))?"
    r"(?=$| (?:for|with|within|us|me|her|him|and)\b(?! (?:you|them|others|some)\b))",
    rf"{_IT} (?:is|are) (?:\w+ly )?{_FINE}(?=$| (?:by|to|with|for|then|and)\b(?! (?:you|them|others|some)\b))",
    rf"§ {words(4)}(?:sounds (?:like )?(?:a )?{_FAIR}|fits (?:\w+ly )?within (?:my|our))",
    rf"^yes (?:to|please to) {_OFFER}|\b(?:say|says) yes to {_OFFER}|^(?:sign|count) (?:me|us|her|him) (?:up|in)$",
)
# These are a yes only when the message holds little else: they may as well answer a question.
_ASSENT = finder(
    rf"^(?:(?:that|this|it) )?sounds (?:like a (?:deal|plan)|{_FAIR})(?: to (?:me|us))?$",
    r"^(?:works for (?:me|us)|(?:i|we) agree|(?:please )?go ahead|done|you are on|(?:we are|i am) in)$",
)
_PLEASANTRY = finder(rf"^(?:{_INTERJECTION}|please|then|thanks?\b.*|many thanks|cheers)$")
_BARE_NUMBER = finder(rf"^(?:{_INTERJECTION} )?§(?: (?:then|a month|per month))?$")
_AFTERTHOUGHT = finder(
    r"^(?:but |and |that is |this is )?(?:only )?"
    + any_of("if you, provided, providing, as long as, so long as, assuming, subject to, pending, on condition")
    + r"(?! (?:need|have any|require|could (?:please )?(?:send|confirm)|would like))",
    r"^(?:but )?(?:only|first)\b|\b(?:one|§) (?:\w+ )?conditions?\b|\b(?:conditional|contingent) (?:on|upon)\b",
    any_of("(?:just|only) (?:kidding|joking), scratch that, on second thoughts?, take that back, not so fast"),
    r"^(?:actually |wait )?(?:no|not|wait|not really|not yet|as if|yeah right)$",
    rf"\b(?:needs?|have|has|must|let me|will|should) {words(3)}"
    rf"(?:check|confirm|ask|consult|(?:run|clear) (?:it|this|that)) {words(1)}(?:with|by|past|my|her|him)\b(?! you)",
    rf"\b(?:needs?|requires?|awaiting|waiting for|pending|get) {words(3)}(?:approval|sign-?off|go-ahead|consent)\b",
    rf"\b(?:has to|have to|needs? to|must) {words(1)}(?:approve|sign off)\b",
    r"\bnot (?:yet )?(?:an? )?(?:acceptance|yes|binding|final|commitment|agreeing|accepting)\b",
    r"^(?:but|however|though)\b.*\b(?:you (?:must|(?:will )?(?:need|have) to)|must also|throw in|also (?:need|want))\b",
)
# "We will take it plus a free month" agrees to something other than the offer.
_EXTRA = finder(any_of("plus, minus, along with, together with, on top, thrown? in, with free, and free, less the"))
_DOUBT = finder(r"\b(?:could|would)\b(?! be (?:happy|glad|pleased))", WISH.pattern)


def says_yes(clause: Clause, message: Sequence[Clause]) -> bool:
    """Whether the words are those of a yes. They may still stand in a wish, a condition or a question."""
    if _YES.search(clause.text):
        return True
    others = (one.text for one in message if one is not clause)
    if _BARE_NUMBER.search(clause.text):
        return all(map(_PLEASANTRY.search, others)) and bool(re.match(_INTERJECTION, message[0].text))
    return bool(_ASSENT.search(clause.text)) and all(_PLEASANTRY.search(one) or _ASSENT.search(one) for one in others)


def is_denied(clause: Clause) -> bool:
    """Whether the yes is negated, or is somebody else's."""
    said = _up_to_the_yes(clause)
    return bool(NEGATION.search(said) or REPORTED.search(clause.lead + said))


def is_hedged(clause: Clause) -> bool:
    said, sentence, asked = _up_to_the_yes(clause), clause.sentence, clause.in_question
    if " but " not in sentence:  # then it is a courtesy, and no wish
        said = re.sub(r"\bwould like to (?=(?:\w+ly )?accept)", "", said)
    # A question that follows a yes, as in "Deal, where do I sign?", leaves it standing.
    if follows := re.search(rf"{re.escape(clause.text)}\W+(?:so |and )?(?:where|when|how|what|who)\b", sentence):
        sentence, asked = sentence[: follows.start()] + clause.text, False
    return bool(asked or _DOUBT.search(said) or CONDITION.search(sentence) or _EXTRA.search(sentence))


def is_taken_back(message: Sequence[Clause]) -> bool:
    return any(_AFTERTHOUGHT.search(clause.text) for clause in message)


def _up_to_the_yes(clause: Clause) -> str:
    found = _YES.search(clause.text)
    return clause.text[: found.end()] if found else clause.text
