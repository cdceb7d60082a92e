"""Whether a clause has the words of a yes to the offer."""

import re
from collections.abc import Sequence

from sovneg.agents.acts.clauses import Clause
from sovneg.agents.acts.grammar import OFFER_NOUN, PRINCIPAL, any_of, finder, words

# A yes needs the offer as its object. "I accept your apology" and "I agree that it is late" have another.
_OF_SOMETHING_ELSE = (  # as in "your offer of a meeting" and "your proposal to pause"
    rf"(?: of| to)(?!.*(?:§|{OFFER_NOUN}))"
    r"(?!.*\b(?:settle|pay|sell|buy|purchase|close|resolve|reduce|lower|agreement|contract|sale|payment|yours)\b)"
)
_ADJECTIVES = r"(?:(?!(?:about|on|of|regarding|that|for|over|with) )[^ ]+ ){0,3}?"
_OFFER = (
    rf"(?:(?:the |your |that |this |a )?{words(2)}§"
    rf"|(?:your|the|this|that|these|those|their) {_ADJECTIVES}{OFFER_NOUN}(?!{_OF_SOMETHING_ELSE})"
    r"(?! (?:is|was|are|into|under|back|home|away|seriously|as a)\b| to (?:my|our|her|him|the|[a-z]+$))"
    r"|(?:it|them|that|this)(?=$| (?:at|for|now|then|today|just|as (?:is|offered|it stands)|and|gladly|on behalf)\b))"
)
_NO_OBJECT = r"(?=$| (?:on (?:\w+(?:'s)? )?behalf|and|with (?:thanks|pleasure)|gladly|in full|as offered|then)\b)"
_HELPING = any_of(
    "will, can, do, does, have, has, am, are, is, shall, hereby, now, just, then, also, therefore, \\w+ly, happy, "
    "glad, pleased, delighted, ready, prepared, willing, able, authori[sz]ed, decided, agreed, going, more than, very, "
    "(?:authori[sz]ed|asked|instructed) (?:me|us) to, "
    "to, go ahead and, would be (?:happy|glad|pleased|delighted), would like to"
)
_ANNOUNCED = (  # as in "I am pleased to confirm that Dana accepts"
    r"\b(?:i|we|i can|we can|(?:pleased|happy|glad|delighted) to) (?:confirm|report|say|tell you|let you know) that "
    r"(?:(?:my|our|mr|mrs|ms|dr) )?(?!(?:you|they|others|people)\b)[\w-]+"
)
_WE = (
    rf"(?:(?:\b(?:i|we|he|she)|{PRINCIPAL}|{_ANNOUNCED}) (?:{_HELPING} ){{0,6}}|\blet us (?:just )?"
    rf"|(?:^|\band are |\band am )(?:happy|glad|pleased) to |^(?:i am|we are) (?:happy|glad) to {words(8)}(?:by|and) )"
)
_IT = (
    rf"(?:§(?: {words(6)}[^ ]+)??|^(?:(?:yes|ok|okay|and|so|then|i think) )?(?:that|this|it)"
    rf"|(?:your|the|that|this|those|these) {words(2)}{OFFER_NOUN}(?: of §)?)"
)
_FINE = any_of("fine, acceptable, agreeable, agreed, accepted, approved, ok, okay, a deal, a yes, perfect, doable")
_FAIR = any_of("fair, good, great, reasonable, perfect, fine, wonderful, acceptable")
_PROCEEDING = any_of(
    "go(?:es)? (?:with|for), (?:go ahead|proceed|move forward) (?:with|at|on(?= th[eo]se)), "
    "settle (?:for|at|on), live with"
)
_INTERJECTION = any_of("yes, yeah, yep, ok, okay, fine, alright, all right, sure, great, perfect, very well, good")

_YES = finder(
    rf"{_WE}accept(?:s|ed|ing)?(?: {_OFFER}|{_NO_OBJECT})",
    rf"^accept(?:ing|ed)?$|^accepted {_OFFER}|^accepting {_OFFER}(?: of §)?(?: now| then)?$",
    rf"{_WE}(?:agrees?|agreed|agreeing) (?:to|on|at) (?:pay |settle (?:at|for) )?{_OFFER}",
    rf"{_WE}(?:approves?|confirms? (?:my|our|her|his) acceptance of) {_OFFER}|{_WE}confirms? (?:my|our) acceptance$",
    r"^put (?:me|us|her|him) down for §$",
    rf"{_WE}(?:(?:takes?|taking)(?: you up on)?|{_PROCEEDING}) {_OFFER}",
    rf"{_WE}(?:close|finali[sz]e|confirm|lock in|sign|seal) {words(3)}(?:at|for) (?:§|(?:that|your) {OFFER_NOUN})",
    rf"\b(?:i am|we are|he is|she is) (?:happy|fine|ok|okay|good|content|satisfied|on board) with {_OFFER}",
    r"\blet us (?:do §|do (?:it|that)(?=$| (?:then|now|at|for)\b)|go ahead$"
    r"|(?:close|seal) the deal$|shake on it|lock (?:it|that) in|make it work at §)",
    any_of("it is, that is, (?:we|you) have(?: got)?, you got, call it, consider it")
    + r"(?: yourself| ourselves)? a deal\b(?![ -]breaker)",
    r"\bwe (?:have(?: reached)? an|are in) agreement(?:$| then$| (?:at|on) §)",
    r"\bwe are (?:agreed|settled)(?:$| (?:at|on) §)",
    r"\byou have (?:my|our|her|his) (?:agreement|acceptance)(?:$| (?:at|on|to) §)",
    r"§ is (?:good|great)(?:$| (?:for|with|by) (?:me|us))",
    r"\bconsider (?:it|this|that|the matter) (?:settled|agreed|accepted)(?:$| at §)",
    r"^(?:that|it) is a yes\b(?! (?:to|on|or))",
    r"^(?:(?:then|so) )?(?:please )?(?:(?:go ahead|proceed) with|go ahead and (?:process|apply|issue|send|book|charge))"
    r" (?:(?:the|your|that) §|(?:your|the|that|this) (?:offer|deal)$)",
    r"^(?:agreed|yes) (?:on|to) (?:all|everything)(?: of)?(?: the| your| those| these)?(?: terms| points| that| it)?$",
    rf"^(?:but )?(?:(?:{_INTERJECTION}|then|so):? )?(?:deal|done deal|agreed|sold)"
    r"(?: (?:then|done|closed|accepted|confirmed|it is)|(?::| at| on| for| to) §.*)?$",
    r"^(?:the |your |this )?(?:offer|deal|proposal|terms)(?: of §)? (?:is |are )?(?:accepted|agreed|finali[sz]ed)\b",
    rf"§ {words(2)}it is$",
    rf"{_IT} (?:will work|works?|will do|suits)(?: (?:perfectly|well|fine|great|nicely))?"
    r"(?=$| (?:for|with|within|us|me|her|him|and)\b(?! (?:you|them|others|some)\b))",
    rf"{_IT} (?:is|are) (?:\w+ly )?{_FINE}(?=$| (?:by|to|with|for|then|and)\b(?! (?:you|them|others|some)\b))",
    rf"§ {words(4)}(?:sounds (?:like )?(?:a )?{_FAIR}|fits (?:\w+ly )?within (?:my|our))",
    rf"^yes (?:to|please to) {_OFFER}|\b(?:say|says) yes to {_OFFER}",
    r"^(?:sign|count) (?:me|us|her|him) (?:up|in)(?:$| at §)",
)
# These are a yes only when the message holds little else: they may as well answer a question.
_ASSENT = finder(
    rf"^(?:(?:that|this|it) )?sounds (?:like a (?:deal|plan)|{_FAIR})(?: to (?:me|us))?$",
    r"^(?:(?:works for|fine (?:by|with)) (?:me|us)|(?:i|we) agree|(?:please )?go ahead"
    r"|done|(?:you|we) are on|(?:we are|i am) in|lock it in)$",
)
_PLEASANTRY = finder(rf"^(?:{_INTERJECTION}|(?:yes )?please|then|you win|thanks?\b.*|many thanks|cheers)$")
_BARE_NUMBER = finder(rf"^(?:{_INTERJECTION} )?§(?: (?:then|a month|per month))?$")
_CLOSING = finder(
    rf"§|{OFFER_NOUN}",
    any_of("thanks?, sign, paperwork, contract, confirm\\w*, process, proceed, go ahead, send, close, take it, do it"),
)
_ONLY_POINTS_BACK = finder(
    rf"^(?:{_INTERJECTION} )?(?:that|this|it) (?:works?|will|is (?!a deal|a yes)|suits)|^agreed$"
)
_ARRANGEMENT = finder(
    any_of("call, meeting, tomorrow, \\w+day(?<!today), invoice, receipt, documents?, photos?, e-?mail, wait, time")
)


def says_yes(clause: Clause, message: Sequence[Clause]) -> bool:
    """Whether the words are those of a yes. They may still stand in a wish, a condition or a question."""
    if _ONLY_POINTS_BACK.search(clause.text) and _points_elsewhere(clause, message):
        return False
    if clause.text == "agreed":  # "Agreed, the delay was bad" agrees to something else. One word may be a name.
        beside = [one.text for one in message if one.sentence == clause.sentence and " " in one.text]
        return all(map(_PLEASANTRY.search, beside)) or any(_CLOSING.search(one) or _YES.search(one) for one in beside)
    if _YES.search(clause.text):
        return True
    others = (one.text for one in message if one is not clause)
    if _BARE_NUMBER.search(clause.text):
        only_courtesy = all(_PLEASANTRY.search(one) or _ASSENT.search(one) for one in others)
        return only_courtesy and bool(re.match(_INTERJECTION, message[0].text) or _ASSENT.search(message[0].text))
    return bool(_ASSENT.search(clause.text)) and all(_PLEASANTRY.search(one) or _ASSENT.search(one) for one in others)


def gives_in(message: Sequence[Clause]) -> bool:
    """Whether the message opens as a yes does. "Sure, we can do $640" then accepts their $640."""
    return bool(re.fullmatch(rf"{_INTERJECTION}(?: then)?", message[0].text))


def _points_elsewhere(clause: Clause, message: Sequence[Clause]) -> bool:
    """In "A call tomorrow? That works", "that" is the call."""
    if re.search(r"\b(?:take your time|no (?:rush|hurry)|(?:i|we) (?:can|will) (?:wait|hold))\b", clause.sentence):
        return True
    earlier = [one for one in message[: message.index(clause)] if not _PLEASANTRY.search(one.text)]
    if not earlier or any(number.is_money for number in (*earlier[-1].numbers, *clause.numbers)):
        return False
    last = earlier[-1]
    is_elsewhere = _ARRANGEMENT.search(last.text) or (last.in_question and not last.numbers)
    return bool(is_elsewhere and not re.search(OFFER_NOUN, last.text))


def up_to_the_yes(clause: Clause) -> str:
    found = _YES.search(clause.text)
    return clause.text[: found.end()] if found else clause.text
