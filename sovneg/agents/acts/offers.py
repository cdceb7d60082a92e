"""Which number a message puts forward as its own, among the other side's, a rival's and a difference.

In the patterns, @ is the number in question and § is any other.
"""

import re
from enum import IntEnum

from sovneg.agents.acts.clauses import Clause, Number
from sovneg.agents.acts.grammar import NEGATION, OFFER_NOUN, PRINCIPAL, REPORTED, any_of, finder, words


class Rank(IntEnum):
    """How plainly the speaker puts a number forward. A rank counts only in a message that has no higher one."""

    NOT_OWN = 0
    MENTIONED = 1
    CEILING = 2  # as in "my budget is §", which is an offer only beside an invitation to close
    HELD = 3  # as in "the most that I can pay is §"
    OFFERED = 4


# After "the" or "your", most of these are nouns.
_VERB = r"(?<!\bthe )(?<!\byour )(?<!\bthat )" + any_of(
    "offer(?:s|ing)?, propos(?:e|es|ing), counter(?:s|ing)?, suggests?, bid, ask(?:s|ing)?, request(?:s|ing)?, "
    "seek(?:s|ing)?, looking for, do, pay, go, com(?:e|ing), mov(?:e|ed|ing), meet(?:ing)?, lower(?:ed|ing)?, "
    "rais(?:e|ed|ing), increas(?:e|ed|ing), reduc(?:e|ed|ing), drop(?:ping)?, adjust(?:ed|ing)?, revised?, improve, "
    "bump, stretch(?:ing)?, bring, cut, settl(?:e|ing), agree, accept, take, sell(?:ing)?, buy, purchase, close, "
    "finali[sz]e, proceed, commit, hold(?:ing)?, stand(?:ing)?, stay(?:ing)?, stick(?:ing)?, maintain, firm, make, "
    "set, consider, try, say, call it, let (?:it|them|this|these) go, give, manage, afford, authori[sz]e, approve, "
    "refund, credit, match, split, land, start, open, return, extend, work with, live with, look at, part with, "
    "insist, sign, include, complete, send, shake hands, present, submit, lock"
)
_SPEAKER = any_of("i, we, he, she, let us, let me, my client, my principal, our client")
_ASKING = any_of(
    "(?:can|could|would|will|shall|should) (?:you|we), if (?:you|we), please, how about, what if, "
    "and (?:can|am|are|will|would)"
)
_WHO = rf"(?:{_SPEAKER}|{_ASKING}|{PRINCIPAL}) ?{words(7)}"
_LINK = "(?:to|at|for|of|on|with|is|be):? "
_JUST = r"(?:(?:you|a|an|the|it|that|just|only|right|about|around|full|flat|firm|final|total|\w+ly) ){0,3}"
_EXTREME = any_of("best, most, lowest, highest, least, furthest, farthest, maximum, minimum, total, all, as \\w+ as")
_UTMOST = rf"{_EXTREME} {words(4)}(?:can|could|(?:am|are|is) (?:able|willing|prepared)|authori[sz]ed|permitted)\b"
_LIMIT = any_of("limit, maximum, max, minimum, cap, ceiling, floor, budget")
_SAME_SUBJECT = "(?:(?!and |i |we )[^ ]+ ){0,9}"
_IS = r"(?:\w+ly )?(?:is|remains|would be|will be|represents) (?:\w+ly |still )?"

_OFFERED_IN_CLAUSE = finder(
    rf"{_WHO}{_VERB}:? (?:{words(18)}{_LINK})?{_JUST}@",
    rf"^(?:(?:so|but|and|then|just|now) )?{_VERB}(?: {words(12)}(?:to|at|for|of|on|with|it|me|us|her|him))?:? @",
    r"\b(?:available|on sale|for sale|selling|listing|offering|yours|priced)\b.* (?:for|at) (?:just |only )?@",
    rf"\bif you (?:can|could|are able to) (?!not|explain|confirm)\w+ (?:{words(5)}(?:at|to|for) )?@",
    rf"\b(?:how|what) about {words(8)}@|\bwhat (?:do|would) you say to @",
    rf"\b(?:my|our|her|his|a|new|final|best|revised|last|counter) {words(4)}{OFFER_NOUN}"
    rf"(?: {words(8)}(?:is|of|at|to|be|remains|stands))?(?: (?:now|still|just|\w+ly|firm at))?:? @",
    r"\b(?:offer|proposal|counter|counteroffer|price): @|^final:? @|\band (?:propose|offer|suggest) @",
    rf"\bmy (?:best|final|last) (?:move|attempt) {words(5)}(?:is|at) @",
    rf"{_SPEAKER} (?:\w+ly |still )?(?:needs?|wants?|expects?|demands?|requires?|would (?:\w+ly )?"
    rf"(?:like|need|appreciate|prefer|be (?:\w+ )?(?:comfortable|happy) (?:at|with))) "
    rf"(?:(?:a|the) {words(2)}of |to be at |at least )?{_JUST}@",
    r"\b(?:i am|we are) (?:now |still )?(?:at|down to|up to) @|\band (?:say|call it|settle (?:at|on)|meet at) @",
    rf"@ {words(2)}(?:(?:would|will) (?:settle|close|do|seal)|settles|closes|seals) (?:it|this|the (?:deal|matter))\b",
    r"^any chance (?:of|at) @",
    rf"@ {words(4)}(?:would|could) (?:work|be (?:fair|acceptable|fine|ok|okay|possible|reasonable|a fair))\b",
    r"@(?: \w+)? and (?:we have|it is|you have) a deal|@ (?:final|firm|take it or leave it)\b",
    rf"\bif @ {words(4)}(?:works|is (?:acceptable|possible|doable|workable|ok|okay)|can be)\b",
)
# These may run over commas, as in "my final, one-time concession: @".
_OFFERED_IN_SENTENCE = finder(
    r"^(?:\w+[,:] )?@(?: (?:a|per) \w+| then| total)?[.!]*$|\bbest and final\b[^§]*: @",
    r"^(?:i|we) (?:was|were|am|are) thinking (?:of |more like |more of )?@",
    r"^@\W+(?:take it or leave it|final offer|and (?:that is|not a))\b",
    rf"\b(?:last|final|best),? {words(3)}(?:concession|opportunity|chance|word|adjustment)\b[^§]*(?: for| at| to|:) @",
    rf"@ {words(6)}{_IS}(?:my|our|her|his) {words(6)}(?:{OFFER_NOUN}|final\b|best\b)",
    rf"(?:^|, )(?:so |but )?(?:would|does|could|will|is|how (?:does|would)) {words(4)}@ {words(6)}"
    r"(?:work|be|sound|feel|do|suit|fit|possible|acceptable|ok).*\?",
)
_HELD = finder(
    rf"{_UTMOST}[^§]* (?:is|be):? {_JUST}@|@ {words(4)}{_IS}(?:the )?{words(2)}{_UTMOST}",
    rf"@ {words(4)}{_IS}{words(3)}(?:absolute|final|firm) {words(2)}{_LIMIT}",
    r"^(?:i|we|this|here|that|my|our|final|last)\b[^§]*(?::|—| -) ?@(?: \w+)?[.!]*$",
    rf"(?:^|, )(?:a )?@ {words(5)}is {words(4)}(?:fair|generous|reasonable|steal|bargain|gift|(?:best|right) \w+)\b",
    r"^@ for (?:the|this|these|all)\b",
    rf"(?:\b(?:i|we) (?:can|could|will|would)|\blet us|^(?:by )?\w+ing) {words(10)}(?:at|for) {_JUST}@",
    rf"\b(?:for|at) (?:just|only) @|\byou (?:need|have) to {words(3)}(?:pay|refund|credit) {words(4)}@",
)
# "If you can not accept @, we will leave" offers @, although the words deny it.
_ULTIMATUM = finder(
    rf"\bif (?:you|it) (?:(?:can|will|do|are|is) not|are unable) {words(3)}(?:accept|agree|meet|do|match) {words(6)}@",
    r"\bif @ (?:is|does|will) not (?:acceptable|work|workable|possible|doable)",
)
_CEILING = finder(
    rf"\b(?:my|our|her|his) {words(10)}(?:{_LIMIT} {words(8)}(?:is|of|at|remains)|limit(?:s us|ed) to|capped at) "
    rf"{_JUST}@",
    rf"\b(?:a|the) {words(3)}{_LIMIT} {words(1)}(?:of|is) @",
    rf"@ {words(3)}{_IS}(?:my|our|the) {words(4)}{_LIMIT}|\b(?:my|our|a) (?:\w+ )?@ {_LIMIT}",
    rf"\b(?:i|we) (?:\w+ )?(?:can|will) not {words(5)}(?:above|below|over|under|beyond|past|than|exceed) {_JUST}@",
)
_INVITATION = finder(
    rf"\b(?:ready|prepared|able) to {words(2)}(?:pay|purchase|buy|close|finali[sz]e|proceed|sign|complete)",
    r"\bif (?:you (?:can|could|are able to)|that) (?:accept|match|meet|do|make|works?)\b|\b(?:this|my|our) offer\b",
    r"\bcan (?:pay|purchase|buy|close|finali[sz]e) (?:\w+ )?(?:immediately|today|right|now)|\boffering them\b",
    r"§ for (?:the|this|these)\b|\blet us (?:finali[sz]e|close)\b",
)
_NOT_OWN = finder(
    rf"\b(?:your|their) (?:{words(3)}(?:{OFFER_NOUN}|{_LIMIT}|benchmark) (?:of|at|is|was) |\w+ )?@",
    any_of("than, above, below, over, under, beyond, past, exceed, between, from, by, within, extra, additional, "
           "versus, vs, saving, saves?, after, every, last, next, order, number, no, ticket, account")
    + r"(?: an?| the| my| our| of)? @",
    any_of("your (?:willingness|effort|move|flexibility), thanks? (?:you )?for, appreciate you, you (?:have|came)")
    + rf" (?!to (?:pay|refund|credit)){_SAME_SUBJECT}@",
    rf"\b(?:holds?|has|have|got|received) (?:an?|another) {words(2)}(?:offer|quote|bid|valuation) (?:of|for|at) @",
    rf"\b(?:offer|quote|bid) (?:of|for|at) @ {words(2)}from (?!(?:me|us|my|our)\b)",
    r"(?<!from )§ ?(?:-|to|and|or) ?@|@ ?(?:-|to|or) ?§",
    any_of("original, previous, earlier, list, (?<!as )listed, retail, market, usual, regular, normal, "
           "current, old") + rf" {words(2)}(?:of |at |is |was )?@",
    any_of("discount, difference, gap, reduction, increase, savings?, jump, drop, concession") + " of @",
    any_of("elsewhere, competitors?, rival, another \\w+, similar, comparable, someone, somebody, "
           "other (?:\\w+ )?(?:person|buyer|seller|supplier|part|vendor|provider|compan)\\w*")
    + rf" {_SAME_SUBJECT}@",
    any_of("paid, charged, billed, owes?, owed, spent, pays, paying, costs?, worth, earns?, wish, "
           "(?:currently|already|now) pay") + rf" {words(4)}@",
    r"@ (?:off|less|more|extra|higher|lower|cheaper|above|below|over|under|apart|away|short|ago)\b(?! the (?:ph|next))",
    "@ " + any_of("discount, difference, gap, reduction, increase, drop, jump, range, concession, savings?, buyer, "
                  "seller, elsewhere, at (?:a|the) \\w+ store, quote from, offer from"),
    rf"@ {words(4)}(?:is|was|seems|feels|remains|would be|does|will) "
    r"(?:\w+ly |still |just |a bit |a little |way |far |well |quite |much |very )*"
    + any_of("not, too, above, below, over, under, beyond, outside, out of, more than, less than, higher, lower, high, "
             "low, steep, unacceptable"),
    rf"@ {words(2)}(?:that )?you (?:offered|quoted|proposed|mentioned|asked|are)\b",
)  # fmt: skip
# The other side's word for a number does not keep the speaker from moving to it.
_MOVES_TO = finder(r"\bmeet(?:ing)? (?:you (?:\w+ )?at )?(?:your|our) [^§]*@|\boffer (?:\w+ ){0,2}to @")
_THREAT = finder(r"\bif you (?:do|can|will) not (?:accept|take|agree|meet)\b|\botherwise\b")
_PAST = finder(any_of("offered, proposed, asked, already, was, were, had, started"))
_CONTEXT = 300  # characters on each side, so that one endless sentence costs no more than an ordinary one


def rank_of(number: Number, clause: Clause) -> Rank:
    before = number.before[-_CONTEXT:]
    near = f"{before}@{number.after[:_CONTEXT]}"
    place = clause.sentence.index(clause.text, len(clause.lead)) + len(number.before)
    sentence = f"{clause.sentence[:place][-_CONTEXT:]}@{clause.sentence[place + 1 :][:_CONTEXT]}"
    if _ULTIMATUM.search(near):
        return Rank.HELD
    if REPORTED.search(before) or _THREAT.search(clause.lead):
        return Rank.NOT_OWN
    if _CEILING.search(near) and not _OFFERED_IN_CLAUSE.search(near) and not _HELD.search(sentence):
        return Rank.CEILING
    if _is_negated(before) or (_NOT_OWN.search(near) and not _MOVES_TO.search(near)):
        return Rank.CEILING if _CEILING.search(near) else Rank.NOT_OWN
    if _PAST.search(before) and not re.search(r"\b(?:was|were) thinking\b", before):
        return Rank.MENTIONED
    is_utmost = re.search(_UTMOST, near)
    if not is_utmost and (_OFFERED_IN_CLAUSE.search(near) or _OFFERED_IN_SENTENCE.search(sentence)):
        return Rank.OFFERED
    return Rank.HELD if _HELD.search(sentence) or (is_utmost and _OFFERED_IN_CLAUSE.search(near)) else Rank.MENTIONED


def is_disowned(number: Number) -> bool:
    """For a side term, such as a number of days. The words that disown a sum ("within", "paid") do not disown it."""
    theirs = r"\b(?:your|than|from|instead of) (?:\w+ )?@|@ (?:\w+ ){0,2}(?:is|are|was) (?:\w+ )?(?:too|not)\b|@ ago\b"
    return _is_negated(number.before) or bool(re.search(theirs, f"{number.before}@{number.after}"))


def invites(clause: Clause) -> bool:
    return bool(_INVITATION.search(clause.text))


def is_price_tag(number: Number) -> bool:
    """Whether the number stands as a price does in a listing, which is an offer only when it opens the talk."""
    is_tag = re.search(r"^$|(?:\b(?:for|at)|:) $", number.before)
    return number.is_money and bool(is_tag) and not _PAST.search(number.before)


def _is_negated(before: str) -> bool:
    """Only the words since the last number count: "I can not do § and can offer @" offers the second."""
    return bool(NEGATION.search(re.sub(r"\bwhy (?:do )?not\b", "", re.split("[§:]", before)[-1])))
