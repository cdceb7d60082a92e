"""How plainly a message puts a number forward as its own.

An offer looks ahead: it says what the speaker can or would do, or asks what the other side could. A fact of the case
is told in the past or the plain present. In the patterns, @ is the number in question and § is any other.
"""

import re
from enum import IntEnum

from sovneg.agents.acts import owners
from sovneg.agents.acts.clauses import Clause, Number
from sovneg.agents.acts.grammar import BEYOND, LIMIT, NEGATION, OFFER_NOUN, PRINCIPAL, REPORTED, any_of, finder, words


class Rank(IntEnum):
    """A rank counts only in a message that has no higher one."""

    ASIDE = 0  # a rival's, a fact of the case, a difference, or one that is turned down
    THEIRS = 1
    MENTIONED = 2  # an offer only if the message points back at it, as in "would you take that?"
    CEILING = 3  # as in "my budget is §", which is an offer only beside an invitation to close
    FLOATED = 4  # in a clause that looks ahead, as in "§ would get this done"
    HELD = 5  # as in "my § offer stands" and "the most that I can pay is §"
    OFFERED = 6


# After "the" or "your", most of these are nouns.
_VERB = r"(?<!\bthe )(?<!\byour )(?<!\bthat )" + any_of(
    "offer(?:s|ing)?, propos(?:e|es|ing), counter(?:s|ing)?, suggests?, bid, ask(?:s|ing)?, request(?:s|ing)?, "
    "seek(?:s|ing)?, looking for, do, pay, go, com(?:e|ing), mov(?:e|ed|ing), meet(?:ing)?, lower(?:ed|ing)?, "
    "rais(?:e|ed|ing), increas(?:e|ed|ing), reduc(?:e|ed|ing), drop(?:ping)?, adjust(?:ed|ing)?, revised?, improve, "
    "bump, stretch(?:ing)?, bring, cut, settl(?:e|ing), agree, accept, take, sell(?:ing)?, buy, purchase, close, "
    "finali[sz]e, proceed, commit, hold(?:ing)?, stand(?:ing)?, stay(?:ing)?, stick(?:ing)?, maintain, firm, make, "
    "set, consider, try, say, call it, let (?:it|them|this|these) go, give, manage, afford, authori[sz]e, approve, "
    "refund, credit, match, split, land, start(?:ing)?, open(?:ing)?, return, extend, work with, live with, "
    "look at(?! the), part with, target(?:ing)?, aim(?:ing)?, renew, keep, remain, insist, sign, include, complete, "
    "send, shake hands, present, submit, lock"
)
_SPEAKER = any_of("i, we, he, she, let us, let me, my client, my principal, our client")
_ASKING = any_of(
    "(?:can|could|would|will|shall|should) (?:you|we), if (?:you|we), please, how about, what if, "
    "and (?:can|am|are|will|would)"
)
_WHO = rf"(?:{_SPEAKER}|{_ASKING}|{PRINCIPAL}) ?{words(7)}"
_LINK = "(?:to|at|for|of|on|with|is|be):? "
_JUST = r"(?:(?:you|a|an|the|it|that|just|only|right|about|around|full|flat|firm|final|total|\w+ly) ){0,3}"
_EXTREME = any_of("best, most, (?:low|high|clos|f[ua]rth|firm)est, least, maximum, minimum, total, all, as \\w+ as")
_UTMOST = (
    rf"{_EXTREME} {words(4)}(?:can|could|will go|(?:am|are|is) (?:able|willing|prepared)|authori[sz]ed|permitted)\b"
)
_CLAIM = rf"(?:{OFFER_NOUN}|{any_of('position, request, demand, expectation, target, (?<=my )fee')})"
_BID = any_of("offer, counter-?offer, counter, proposal, bid")
_IS = r"(?:\w+ly )?(?:is|remains|would be|will be|represents) (?:\w+ly |still )?"

_OFFERED_IN_CLAUSE = finder(
    rf"{_WHO}{_VERB}:? (?:{words(18)}{_LINK})?{_JUST}@",
    rf"^(?:(?:so|but|and|then|just|now) )?{_VERB}(?: {words(12)}(?:to|at|for|of|on|with|it|me|us|her|him))?:? @",
    r"\b(?:available|on sale|for sale|selling|listing|offering|yours|priced)\b.* (?:for|at) (?:just |only )?@",
    rf"\bif you (?:can|could|are able to) (?!not|explain|confirm)\w+ (?:{words(5)}(?:at|to|for) )?@",
    rf"{_WHO}put(?:ting)? @ on the table|(?:\b(?:i|we) (?:will|can) meet|by meeting) (?:you at )?your {words(3)}@",
    rf"\b(?:how|what) about {words(8)}@|\bwhat (?:do|would) you say to @",
    rf"(?<!your )\b(?:my|our|her|his|a|new|final|best|revised|last|counter) {words(4)}{_CLAIM}"
    rf"(?: {words(8)}(?:is|of|at|to|be|remains|stands))?(?: (?:now|still|just|\w+ly|firm at))?:? @",
    r"\b(?:offer|proposal|counter|counteroffer|price): @|^final:? @|\band (?:propose|offer|suggest) @",
    rf"\bmy (?:best|final|last)(?: and final| move| attempt)? {words(5)}(?:is|at) @",
    rf"{_SPEAKER} (?:\w+ly |still )?(?:needs?|wants?|expects?|demands?|requires?|would (?:\w+ly )?"
    rf"(?:like|need|appreciate|prefer|be (?:\w+ )?(?:comfortable|happy) (?:at|with))) "
    rf"(?:(?:a|the) {words(2)}of |to be at |at least )?{_JUST}@",
    r"\b(?:i am|we are) (?:now |still )?(?:at|down to|up to) @|\band (?:say|call it|settle (?:at|on)|meet at) @",
    rf"@ {words(4)}(?:would|could) (?:work|be (?:fair|acceptable|fine|ok|okay|possible|reasonable|a fair))\b",
    r"@(?: \w+)? and (?:we have|it is|you have) a deal|@ (?:final|firm|take it or leave it)\b",
    rf"\bif @ {words(4)}(?:works|is (?:acceptable|possible|doable|workable|ok|okay)|can be)\b",
)
# These may run over commas, as in "my final, one-time concession: @".
_OFFERED_IN_SENTENCE = finder(
    r"^(?:\w+[,:] )?@(?: (?:a|per) \w+| then| total)?[.!]*$|\bbest and final\b[^§]*: @",
    rf"{_WHO}(?:mak|submitt?|send|resend|extend)(?:e|ing)? (?:you )?an? {words(4)}{_BID} (?:of|at|for) @",
    rf"^@\W+(?:take it or leave it|final offer|and (?:that is|not a))\b|^{_BID} ?[—-] ?@",
    rf"\b(?:last|final|best),? {words(3)}(?:concession|opportunity|chance|word|adjustment)\b[^§]*(?: for| at| to|:) @",
    rf"@ {words(6)}{_IS}(?:my|our|her|his) {words(6)}(?:{OFFER_NOUN}|final\b|best\b)",
    rf"(?:^|, )(?:so |but )?(?:would|does|could|will|is|how (?:does|would)) {words(4)}@ {words(6)}"
    r"(?:work|be|sound|feel|do|get|suit|fit|possible|acceptable|ok).*\?",
)
_HELD = finder(
    # An offer that still stands.
    rf"\b(?:my|our) {words(2)}@ (?:[\w-]+ )?{_BID}|\b(?:my|our) {words(2)}{_BID} (?:of|for|at) @",
    rf"\b(?:open|standing|existing) (?:@ {_BID}|(?:\w+ )?{_BID} (?:of|for|at|is) @)",
    rf"\b(?:on the table|in place)(?: at| is|:) @|\bthe @ {_BID} (?:stands|{_IS}(?:open|firm|non-neg))",
    # The furthest that the speaker can go.
    rf"{_UTMOST}[^§]* (?:is|be):? {_JUST}@|@ {words(6)}{_IS}(?:the )?{words(2)}{_UTMOST}",
    rf"^(?:my |our )?(?:lowest|highest|best) is @|@ {words(4)}{_IS}{words(3)}(?:absolute|final|firm) {words(2)}{LIMIT}",
    # A price that is announced or recommended.
    r"^(?:i|we|let|this|here|that|my|our|final|last)\b[^§]*(?::|—| -) ?@(?: \w+)?[.!]*$",
    rf"(?:^|, | is that )(?:a )?{words(2)}(?:a \w+ of )?@ {words(5)}(?:is|seems|feels|strikes) {words(4)}"
    + any_of("fair, generous, reasonable, appropriate, justified, steal, bargain, gift, best \\w+, right price"),
    r"^@ for (?:the|this|these|all)\b|(?:^|: )@,? and (?:i|we) will\b",
    rf"(?:\b(?:i|we) (?:can|could|will|would)|\blet us|^(?:by )?\w+ing) {words(10)}(?:at|for) {_JUST}@",
    rf"\b(?:for|at) (?:just|only) @|\byou (?:need|have) to {words(3)}(?:pay|refund|credit) {words(4)}@",
)
# "If you can not accept @, we will leave" offers @, although the words deny it.
_ULTIMATUM = finder(
    rf"\bif (?:you|it|your \w+|the price) (?:(?:can|will|do|are|is) not|are unable) {words(3)}"
    rf"(?:accept|agree|meet|do|match|offer|come|reach|be \w+ed to) {words(6)}@",
    r"\bif (?:meeting )?@ (?:is|does|will) not (?:acceptable|work|workable|possible|doable|feasible)",
)
_PARTY = rf"(?:{_SPEAKER}|\b(?:you|and)\b)"
_AHEAD = any_of(
    "can, could, would, might(?= you), ready, willing, prepared, able, happy, hoping, thinking, looking, needs? to"
)
_LOOKS_AHEAD = finder(
    # A party would do something at the number, or with it.
    rf"(?:{_PARTY} {words(3)}{_AHEAD}|{_AHEAD} (?:you|we)) (?:{words(10)}(?:at|to|for|on|like|as)"
    rf"|be \w+ with|(?!be ){words(1)}\w+) {_JUST}(?<!\bthe )@|\band (?:do|accept|match) {_JUST}@",
    rf"^(?:at|for) @, {_SPEAKER} {words(2)}(?:{_AHEAD}|will)",
    rf"\b(?:any|is there) (?:chance|way|room|flexibility|possibility) (?:{words(6)}(?<!the )|{words(16)}(?:to|at) )@",
    r"\bmeet (?:me|us) at (?:the )?@|\bto (?:accept|take|approve) @|\b(?:compromise|middle ground) would be @",
    rf"\bif (?:you|your \w+) (?:can|decide|change|want) {words(12)}(?:at @|(?:an?|the) {words(1)}@ (?:sale|price))",
    r"@ in mind|\b(?:brings?|bringing|round) (?:it|the total) (?:\w+ )?to @|\bit would take @|\b(?:needs?|has) to be @",
    r"(?:^|: )@ (?:cash|total|all-in)\b|(?:[:—]|-) ?@ for (?:the|this|these|all)\b",
    rf"\b(?:accept|accepting|confirm|honou?r) (?:the|this) {words(2)}@ {OFFER_NOUN}",
    # The number would do something.
    rf"\bif @|(?<!the )@ {words(2)}(?:would|could|settles|closes|seals|gets|will (?:settle|close|seal|do|get))\b",
    rf"@ {words(6)}{_IS}(?:(?:where|what) (?:i|we|it) |(?:an?|the|my|our) {words(3)}{OFFER_NOUN})",
)
# These look ahead to words about a number, and not to a deal at it.
_ONLY_TALK = finder(
    any_of("explain, clarify, tell, show(?:ing)?, prove, verify, check, look, why, how, attach, provide, point, "
           "understand, remind, mention, discuss, dispute, review, mean, note, confirm (?:that|if|whether)")
)  # fmt: skip
_CEILING = finder(
    rf"(?<!in the ){LIMIT} {words(9)}@|@ {words(6)}{LIMIT}",
    rf"(?:{NEGATION.pattern}|\bno\b) {words(8)}{BEYOND} (?:(?:my|our) )?{_JUST}@",
    r"\bstay (?:within|under|below) @|@ at (?:most|least)\b|\b(?:only (?:have|has)|have exactly) @",
    r"@ is (?:\w+ )?all (?:(?:i|we) have|that is (?:left|available))\b",
)
_GRANTED = finder(r"(?:while|although|though) @")  # as in "while @ seems fair, we need more"
_THREAT = finder(r"\bif you (?:do|can|will) not (?:accept|take|agree|meet)\b|\botherwise\b")
_PAST = finder(
    any_of("offered, proposed, asked, started, (?<!is )already(?! have), had(?! @ in)"),
    r"\b(?:was|were)\b(?! (?:thinking|hoping|looking))",
)
_CONTEXT = 300  # characters on each side, so that one endless sentence costs no more than an ordinary one


def rank_of(number: Number, clause: Clause) -> Rank:
    before = number.before[-_CONTEXT:]
    near = f"{before}@{number.after[:_CONTEXT]}"
    place = clause.sentence.index(clause.text, len(clause.lead)) + len(number.before)
    sentence = f"{clause.sentence[:place][-_CONTEXT:]}@{clause.sentence[place + 1 :][:_CONTEXT]}"
    if _ULTIMATUM.search(near):
        return Rank.HELD
    if REPORTED.search(before) or _THREAT.search(clause.lead) or owners.is_found_wanting(near):
        return Rank.ASIDE
    if owners.is_theirs(near) or _GRANTED.match(near):
        return Rank.THEIRS
    if owners.is_negated(before) or owners.is_an_aside(near):
        return Rank.CEILING if _is_a_bound(near) else Rank.ASIDE
    if is_told_as_past(number):
        return Rank.MENTIONED
    return _rank_of_its_own(near, sentence)


def _is_a_bound(near: str) -> bool:
    """In "I can not go above @", the words deny the number and compare with it, and yet it is the speaker's."""
    is_compared = re.search(f"(?:{BEYOND}|within)[^§]*@", near)
    return bool(is_compared and _CEILING.search(near)) and not owners.is_a_rivals(near)


def _rank_of_its_own(near: str, sentence: str) -> Rank:
    before = near.partition("@")[0]
    if owners.names_a_thing(near) and "§" in before:  # as in "we accept § in settlement of the @ claim"
        return Rank.ASIDE
    if _OFFERED_IN_CLAUSE.search(near) or _OFFERED_IN_SENTENCE.search(sentence):
        # In "I can do §, and could go to @ as my maximum", the offer is the first.
        return Rank.HELD if re.search(rf"{_UTMOST}|@ (?:at most|as {words(3)}{LIMIT})", near) else Rank.OFFERED
    if owners.names_a_thing(near):
        return Rank.ASIDE
    if _HELD.search(sentence):
        return Rank.HELD
    # In "At @, I could sign" and "My limit, with tax, is @", the clause is only a part of the statement.
    statement = sentence if re.match(r"(?:at|for|is) @|@ for ", near) else near
    if _CEILING.search(statement):
        return Rank.CEILING
    return Rank.FLOATED if _LOOKS_AHEAD.search(statement) and not _ONLY_TALK.search(before) else Rank.MENTIONED


def is_told_as_past(number: Number) -> bool:
    return bool(_PAST.search(f"{number.before[-_CONTEXT:]}@{number.after[:3]}"))


def is_price_tag(number: Number) -> bool:
    """Whether the number stands as a price does in a listing, which is an offer only when it opens the talk."""
    is_tag = re.search(r"^$|(?:\b(?:for|at)|:) $", number.before)
    return number.is_money and bool(is_tag) and not is_told_as_past(number)
