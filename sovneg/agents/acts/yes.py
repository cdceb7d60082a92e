"""Whether a clause has the words of a yes to the offer."""

import re
from collections.abc import Sequence

from sovneg.agents.acts.clauses import Clause
from sovneg.agents.acts.grammar import NEGATION, OFFER_NOUN, PRINCIPAL, any_of, finder, words

# A yes needs the offer as its object. "I accept your apology" and "I agree that it is late" have another.
_OF_SOMETHING_ELSE = (  # as in "your offer of a meeting" and "your proposal to pause"
    rf"(?: of| to)(?!.*(?:§|{OFFER_NOUN}))"
    r"(?!.*\b(?:settle|pay|sell|buy|purchase|close|resolve|reduce|lower|agreement|contract|sale|payment|yours)\b)"
    r"(?! (?:ensure|avoid|finali[sz]e|secure|move forward|wrap)\b)"
)
_ADJECTIVES = r"(?:(?!(?:about|on|of|regarding|that|for|over|with) )[^ ]+ ){0,3}?"
_OFFER = (
    rf"(?:(?:the |your |that |this |a )?{words(2)}§(?! (?:is|was|would|(?:\w+ )?back)\b)"
    rf"|(?:your|the|this|that|these|those|their) {_ADJECTIVES}{OFFER_NOUN}(?!{_OF_SOMETHING_ELSE})"
    r"(?! (?:is|was|are|into|under|back|home|away|seriously|as a)\b| to (?:my|our|her|him|the|[a-z]+$))"
    r"|(?:it|them|that|this)(?=$| (?:at|for|now|then|today|just|as (?:is|offered|it stands)|and|gladly)\b"
    r"| on (?:\S+ ){0,2}behalf\b))"
)
_NO_OBJECT = r"(?=$|: | (?:on (?:\w+(?:'s)? )?behalf|and|with (?:thanks|pleasure)|gladly|in full|as offered|then)\b)"
_GLAD = any_of("happy, glad, pleased, delighted, thrilled, excited, content, grateful, honou?red")
_HELPING = any_of(
    f"will, can, do, does, have, has, am, are, is, shall, hereby, now, just, then, also, therefore, \\w+ly, {_GLAD}, "
    "already, writing, ready, prepared, willing, able, authori[sz]ed, decided, agreed, going, more than, very, "
    "(?:authori[sz]ed|asked|instructed) (?:me|us) to, "
    f"to, go ahead and, would be {_GLAD}, would like to"
)
_ANNOUNCED = (  # as in "I am pleased to confirm that Dana accepts"
    rf"\b(?:i|we|i can|we can|{_GLAD} to) (?:confirm|report|say|tell you|let you know) that "
    r"(?:(?:my|our|mr|mrs|ms|dr) )?(?!(?:you|they|others|people)\b)[\w-]+"
)
_WE = (
    rf"(?:(?:\b(?:i|we|he|she)|{PRINCIPAL}|{_ANNOUNCED}) (?:{_HELPING} ){{0,6}}|\blet us (?:just )?"
    rf"|(?:^|\band (?:are|am|is) ){_GLAD} to |^(?:i am|we are) {_GLAD} to {words(8)}(?:by|and) )"
)
_IT = (
    rf"(?:§(?: {words(6)}[^ ]+)??|^(?:(?:yes|ok|okay|and|so|then|i think) )?(?:that|this|it)"
    rf"|(?:your|the|that|this|those|these) {words(2)}{OFFER_NOUN}(?: of §)?)"
)
_NOT_FOR_OTHERS = r"(?! (?:your?|them|their|others|some)\b)"
_AT_EASE = any_of("happy, fine, ok, okay, good, content, satisfied, comfortable, on board")
_FINE = any_of("fine, acceptable, agreeable, agreed, accepted, approved, ok, okay, a deal, a yes, perfect, doable")
_FAIR = any_of("fair, good, great, reasonable, perfect, fine, wonderful, acceptable")
_PROCEEDING = any_of(
    "go(?:es)? (?:with|for), (?:go ahead|proceed|move forward) (?:with|at|on(?= th[eo]se)), "
    "settle (?:for|at|on), live with, renew at"
)
_INTERJECTION = any_of("yes, yeah, yep, ok, okay, fine, alright, all right, sure, great, perfect, very well, good")

_YES = finder(
    rf"{_WE}accept(?:s|ed|ing)?(?: {_OFFER}|{_NO_OBJECT})",
    r"^(?:(?:decision|answer|response): )?accept(?:ing|ed)?$",
    rf"^accepted:? {_OFFER}|^accepting {_OFFER}(?: of §)?(?: now| then)?$",
    rf"{_WE}(?:agrees?|agreed|agreeing) (?:to|on|at) (?:pay |settle (?:at|for) )?{_OFFER}",
    rf"{_WE}approve[sd]? {_OFFER}",
    rf"(?:{_WE}confirms?|\bthis(?: is| as)?(?= my| our)) {words(2)}(?<!your )acceptance(?:$| of {_OFFER})",
    rf"{_GLAD} (?:that )?we (?:could |have )?(?:reach|c[ao]me to)(?:ed)? (?:an agreement|a deal) (?:at|of|on) §",
    r"^the deal is (?:\w+ )?(?:confirmed|set|done) at §|^your offer (?:\w+ § )?has been (?:\w+ly )?accepted\b",
    rf"^(?:we are )?confirmed at §|{_WE}make (?:that|§) work$|{_GLAD} to (?:close|finali[sz]e) (?:the|this) deal\b",
    r"\b(?:i|we) have (?:\w+ )?accepted it\b|^put (?:me|us|her|him) down for §$",
    rf"{_WE}(?:(?:takes?|taking)(?: you up on)?|{_PROCEEDING}) {_OFFER}",
    rf"{_WE}(?:close|finali[sz]e|confirm|lock in|sign|seal) {words(3)}(?:at|for) (?:§|(?:that|your) {OFFER_NOUN})",
    rf"\b(?:i|we) (?:confirm|(?:am|are) confirming) (?:the )?(?:purchase|sale) (?!.*\bw(?:as|ere)\b){words(12)}at §",
    rf"\b(?:i am|we are|he is|she is) {_AT_EASE} with {_OFFER}|^happy with {_OFFER}",
    rf"{_WE}(?:agreeable to {_OFFER}|finds? {_OFFER} acceptable$)",
    r"\blet us (?:just )?(?:do (?:the )?§|do (?:it|that)(?=$| (?:then|now|at|for)\b)|go ahead$"
    r"|(?:close|seal) the deal$|shake on it|lock (?:it|that) in|make it work at §)",
    any_of("it is, that is, (?:we|you) have(?: got)?, you got, call it, consider it")
    + r"(?: yourself| ourselves)? a deal\b(?![ -]breaker)",
    r"\bwe (?:have(?: reached)? an|are in) agreement(?:$| then$| (?:at|on) §)",
    r"\bwe are (?:agreed|settled)(?:$| (?:at|on) §)|\bwe are aligned at §",
    r"\byou have (?:my|our|her|his) (?:agreement|acceptance)(?:$| (?:at|on|to) §)",
    r"§ is (?:good|great)(?:$| (?:for|with|by) (?:me|us))",
    r"\bconsider (?:it|this|that|the matter) (?:settled|agreed|accepted)(?:$| at §)",
    r"^(?:that|it) is a yes\b(?! (?:to|on|or))",
    r"^(?:(?:then|so) )?(?:please )?(?:(?:go ahead|proceed) with|go ahead and (?:process|apply|issue|send|book|charge))"
    r" (?:(?:the|your|that) §|(?:your|the|that|this) (?:offer|deal|refund|credit)$)",
    r"^(?:agreed|yes) (?:on|to) (?:all|everything)(?: of)?(?: the| your| those| these)?(?: terms| points| that| it)?$",
    rf"^(?:but )?(?:(?:{_INTERJECTION}|then|so):? )?(?:deal|done deal|agreed|sold)"
    r"(?: (?:then|done|closed|accepted|confirmed|it is)|(?::| at| on| for| to) §.*)?$",
    r"^(?:the |your |this )?(?:offer|deal|proposal|terms)(?: of §)? (?:is |are )?(?:accepted|agreed|finali[sz]ed)\b",
    rf"§ {words(2)}it is$",
    rf"{_IT} (?:will work|works?|will do|suits)(?: (?:perfectly|well|fine|great|nicely))?"
    rf"(?=$| (?:for|with|within|us|me|her|him|and)\b{_NOT_FOR_OTHERS})",
    rf"{_IT} (?:is|are) (?:\w+ly )?{_FINE}(?=$| (?:by|to|with|for|then|and)\b{_NOT_FOR_OTHERS})",
    rf"§ {words(4)}(?:sounds (?:like )?(?:a )?{_FAIR}|fits (?:\w+ly )?within (?:my|our))",
    rf"§ is an? {OFFER_NOUN} (?:that )?\w+ can (?:live with|accept|agree to)$",
    rf"^yes (?:to|please to) {_OFFER}|\b(?:say|says) yes to {_OFFER}",
    r"^(?:sign|count) (?:me|us|her|him) (?:up|in)(?:$| at §)|^(?:i am|we are) in at §",
)
# These may as well answer a question or grant a point, so the rest of the message decides.
_ASSENT = finder(
    rf"^(?:(?:that|this|it) )?sounds (?:like a (?:deal|plan)|{_FAIR})(?: to (?:me|us))?$",
    r"^(?:(?:works for|fine (?:by|with)) (?:me|us)|(?:i|we) agree|(?:please )?(?:go ahead|proceed)"
    r"|done|(?:you|we) are on|(?:we are|i am) in|lock it in)$",
)
_NAMES_NO_OFFER = finder(
    rf"^(?:{_INTERJECTION} )?(?:that|this|it) (?:works?|will|is (?!a deal|a yes)|suits)|^agreed$",
    r"\b(?:accept|agree to|live with|make|do|with) (?:that|this)(?: work)?$",
)
_PLEASANTRY = finder(
    rf"^(?:{_INTERJECTION}|(?:yes )?please|then|you win|wonderful|excellent|thanks?\b.*|many thanks|cheers)$"
)
_BARE_NUMBER = finder(rf"^(?:{_INTERJECTION} )?§(?: (?:then|a month|per month))?$")
_CLOSING = finder(
    rf"(?:\b(?:please|let us|can you|could you) {words(2)}|^)"
    + any_of("process, proceed, go ahead, close, finali[sz]e, issue, book, wrap, do it, confirm"),
    any_of("paperwork, confirmation, sign, send (?:\\w+ ){0,2}(?:contract|agreement|lease)$, forward to receiving"),
    rf"\bfor working with (?:me|us)\b|^(?:when|how soon|where)\b|^§(?:$| {words(12)}(?:{_FAIR}|within|fits)\b)",
)
_GOES_ON = finder(
    any_of("but, however, still, though, yet, discuss, talk, go over, think (?:it|about), get back, check with, "
           "pass (?:it|that|this), take your time, no (?:rush|hurry), (?:can|will) (?:wait|hold), improve, "
           "what (?:can|could|about), how (?:much|about), your best"),
    rf"^(?:now )?(?:about|as for|on to) the {OFFER_NOUN}",
)  # fmt: skip
_ARRANGEMENT = finder(
    any_of("call, meeting, tomorrow, \\w+day(?<!today), invoice, receipt, documents?, photos?, e-?mail, wait, time")
)


def says_yes(clause: Clause, message: Sequence[Clause]) -> bool:
    """Whether the words are those of a yes. They may still stand in a wish, a condition or a question."""
    if _YES.search(clause.text):
        return not _NAMES_NO_OFFER.search(clause.text) or _is_meant_for_the_offer(clause, message)
    others = (one for one in message if one is not clause)
    if _BARE_NUMBER.search(clause.text):
        opens_with_assent = re.match(_INTERJECTION, message[0].text) or _ASSENT.search(message[0].text)
        return bool(opens_with_assent) and all(map(_is_courtesy, others))
    if not _ASSENT.search(clause.text):
        return False
    return all(map(_is_courtesy, others)) or (any(map(_closes, message)) and _is_meant_for_the_offer(clause, message))


def gives_in(message: Sequence[Clause]) -> bool:
    """Whether the message opens as a yes does. "Sure, we can do $640" then accepts their $640."""
    return bool(re.fullmatch(rf"{_INTERJECTION}(?: then)?", message[0].text))


def _is_courtesy(clause: Clause) -> bool:
    return bool(_PLEASANTRY.search(clause.text) or _ASSENT.search(clause.text))


def _closes(clause: Clause) -> bool:
    is_closing = _CLOSING.search(clause.text) or _YES.search(clause.text)
    return bool(is_closing) and not (NEGATION.search(clause.text) or _ASSENT.search(clause.text))


def _is_meant_for_the_offer(yes: Clause, message: Sequence[Clause]) -> bool:
    """For a yes that does not say to what: nothing else comes just before it, and no bargaining comes after."""
    if any(number.is_money for number in yes.numbers):
        return True
    place = message.index(yes)
    earlier = [one for one in message[:place] if not _is_courtesy(one)]
    later = [one for one in message[place + 1 :] if not _is_courtesy(one)]
    if any(_GOES_ON.search(one.text) for one in later) or (earlier and _is_another_subject(earlier[-1])):
        return False
    # "Agreed, the delay was bad" grants a point, and passes on to something else. One word beside it may be a name.
    said = [one for one in later if " " in one.text]
    is_thankful = any(re.search(r"\b(?:thanks?|appreciate)\b", one.text) for one in message)
    follows_the_offer = bool(earlier) and _is_on_the_offer(earlier[-1])
    return not said or is_thankful or follows_the_offer or any(map(_closes, [*earlier, *said]))


def _is_on_the_offer(clause: Clause) -> bool:
    return bool(re.search(OFFER_NOUN, clause.text)) or any(number.is_money for number in clause.numbers)


def _is_another_subject(clause: Clause) -> bool:
    """In "A call tomorrow? That works", "that" is the call."""
    is_asked = clause.in_question and not clause.numbers
    return not _is_on_the_offer(clause) and bool(is_asked or _ARRANGEMENT.search(clause.text))


def up_to_the_yes(clause: Clause) -> str:
    found = _YES.search(clause.text)
    return clause.text[: found.end()] if found else clause.text
