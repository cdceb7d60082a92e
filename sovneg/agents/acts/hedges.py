"""Whether a yes is denied, made conditional or taken back."""

import re
from collections.abc import Sequence

from sovneg.agents.acts.clauses import Clause
from sovneg.agents.acts.grammar import CONDITION, NEGATION, REPORTED, WISH, any_of, finder, words
from sovneg.agents.acts.yes import up_to_the_yes

_AFTERTHOUGHT = finder(
    r"^(?:but |and |that is |this is )?(?:only )?"
    + any_of("if you, provided, providing, as long as, so long as, assuming, subject to, pending, on condition")
    + r"(?! (?:need|have any|require|would like))"
    + r"(?! (?:can|could) (?:please )?(?:send|confirm|e-?mail|let))",
    r"^(?:but )?(?:only|first)\b|\b(?:one|§) (?:\w+ )?conditions?\b|\b(?:conditional|contingent) (?:on|upon)\b",
    any_of("(?:just|only) (?:kidding|joking), scratch that, on second thoughts?, take that back, not so fast"),
    r"^(?:hold on|hang on)$|\b(?:misread|spoke too soon)\b|^draft\b",
    r"\bstill (?:need|have) to (?:settle|agree|discuss|resolve|negotiate)\b|\byou (?:will )?also (?:need|have|must)\b",
    r"^(?:actually |wait )?(?:no|not|wait|not really|not yet|as if|yeah right)$",
    rf"\b(?:needs?|have|has|must|let me|will|should) {words(3)}"
    rf"(?:check|confirm|ask|consult|(?:run|clear) (?:it|this|that)) {words(1)}(?:with|by|past|my|her|him)\b(?! you)",
    rf"\b(?:needs?|requires?|awaiting|waiting for|pending|get) {words(3)}"
    r"(?:approval|sign-?off|signature|go-ahead|consent)\b",
    rf"\b(?:has to|have to|needs? to|must) {words(1)}(?:approve|sign off)\b",
    r"\bnot (?:yet )?(?:an? )?(?:acceptance|yes|binding|final|commitment|agreeing|accepting)\b",
)
# A "but" after a yes holds something back, unless it only asks for the paperwork, keeps a confidence or thanks.
_CONTRAST = finder(r"^(?:but|however|though|although)\b")
_HARMLESS = finder(
    r"\bplease (?:send|confirm|e-?mail)\b|\bnot (?:be )?(?:shar|disclos|discuss|reveal)",
    r"^\w+ (?:thanks?|(?:i|we) appreciate|(?:i am|we are) glad)\b",
)
# "We will take it plus a free month" agrees to something other than the offer.
_EXTRA = finder(
    any_of("plus, minus, along with, together with, on top, thrown? in, with free, and free, less the"),
    r"\b(?:in part|partly|partially|mostly|in most|for the most part)\b|§[^,]*, not (?!§|a problem|bad)",
    r"\bbut not (?:the|your|that|an?y?)\b|\bwith (?:[\w-]+ ){1,4}(?:removed|waived|dropped|added)\b",
    r"^with an? [^,§]+,",
    r"\bas an? (?:first|down|part|partial|initial|interim|deposit|start|starting|advance|basis|opening)\b",
    r"(?:§|\bit|\bthat) (?:for now|to start|towards?|on account)\b",
    r"\bthe (?:rest|remainder|balance) (?:later|next|by|in)\b",
)
_NOT_ASSERTED = finder(any_of("nothing, (?:understand|reali[sz]e|hear|know) that"))
_DOUBT = finder(
    r"(?<!glad we )\b(?:could|would)\b(?! be (?:happy|glad|pleased|delighted))",
    WISH.pattern,
    r"(?<!no )\bdoubt\b|\b(?:pretend|imagine|wonder|unsure)\b|\b(?:me|us|explain|see|understand|know) (?:why|how)\b",
)
# "We accept, and will pay once we have the invoice" times the payment, and sets no condition on the yes.
_THEN_A_FORMALITY = re.compile(
    r" and (?:(?!§).)*?\b(?:once|when|as soon as) (?:\w+ ){1,5}(?:invoice|paperwork|details|link|processed|arrives)\W*$"
)
# "Add free shipping and we accept" is a condition without an "if".
_DEMAND = finder(
    r"^(?:(?:please|just|so|but|you) )?"
    + any_of(
        "add, include, waive, drop, throw, remove, make, knock, give, cut, lower, raise, reduce, cover, take, extend, "
        "get, bring, match, say, offer, put, fix, refund, credit, come, meet, scrap, cancel, deliver, guarantee, "
        "promise, show, prove, do (?:that|this), agree, shorten, lose, strike, pay"
    )
)


def is_denied(clause: Clause) -> bool:
    """Whether the yes is negated, or is somebody else's."""
    said = up_to_the_yes(clause)
    return bool(NEGATION.search(said) or _NOT_ASSERTED.search(said) or REPORTED.search(clause.lead + said))


def is_hedged(clause: Clause, message: Sequence[Clause]) -> bool:
    place = message.index(clause)
    before = message[:place][-1:]
    contrasts = (one.sentence[len(one.lead) :] for one in message[place + 1 :] if _CONTRAST.search(one.text))
    if not all(map(_HARMLESS.search, contrasts)):
        return True
    if re.match(r"(?:and|then)\b", clause.text) and any(_DEMAND.search(one.text) for one in before):
        return True
    said, sentence, asked = up_to_the_yes(clause), clause.sentence, clause.in_question
    if " but " not in sentence:  # then it is a courtesy, and no wish
        said = re.sub(r"\bwould like to (?=(?:\w+ly )?accept)", "", said)
    said = re.sub(
        r"^(?:please )?consider (?=(?:it|this|that|the matter) (?:settled|agreed|accepted|a deal|my|our))", "", said
    )
    # A question that follows a yes, as in "Deal, where do I sign?", leaves it standing.
    if follows := re.search(rf"{re.escape(clause.text)}\W+(?:so |and )?(?:where|when|how|what|who)\b", sentence):
        sentence, asked = sentence[: follows.start()] + clause.text, False
    sentence = _THEN_A_FORMALITY.sub("", sentence)
    return bool(asked or _DOUBT.search(said) or CONDITION.search(sentence) or _EXTRA.search(sentence))


def is_taken_back(message: Sequence[Clause]) -> bool:
    return any(_AFTERTHOUGHT.search(clause.text) for clause in message)
