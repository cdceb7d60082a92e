"""The numbers that are not the speaker's to offer: the other side's, a rival's, a fact of the case, a difference.

In the patterns, @ is the number in question and § is any other.
"""

import re

from sovneg.agents.acts.clauses import Number
from sovneg.agents.acts.grammar import BEYOND, LIMIT, NEGATION, OFFER_NOUN, any_of, finder, words

_SAME_SUBJECT = r"(?:(?!and (?!for |your |\w+ness |\w+ing )|i |we |but )[^ ]+ ){0,9}"
_THING = any_of(
    "charges?, fees?, bills?, invoices?, estimate, quotes?, claim, loss, damages?, repairs?, "
    "deposit, expenses?, valuation, benchmark, fallback, alternative"
)
_QUOTE = any_of("offer, quote, bid, valuation")
_DIFFERENCE = any_of("discount, difference, gap, reduction, increase, savings?, jump, drop, concession")

_THEIRS = finder(
    rf"\b(?:your|their) (?:{words(3)}(?:{OFFER_NOUN}|{LIMIT}|position)(?: of| at| (?:\w+ly )?is|:)? |\w+ )?@",
    rf"@\S* {words(2)}(?:is|remains) (?:\w+ )?your\b",
    any_of("your (?:willingness|effort|move|flexibility|agreement), thanks? (?:you )?(?:\\w+ ){0,2}for, "
           "appreciate (?:you|the), (?<!if )you (?:have|came|are (?:at|offering|asking)), you are firm, next steps")
    + rf" (?!to (?:pay|refund|credit)){_SAME_SUBJECT}@",
    rf"@ {words(2)}(?:that )?you (?:offered|quoted|proposed|mentioned|asked|are (?:offer|ask|propos)ing)\b",
    rf"\bthe @ {OFFER_NOUN} (?:back )?to (?:my|our|her|him)\b",
)  # fmt: skip
_FOUND_WANTING = finder(
    rf"@\S* {words(4)}(?:is|was|seems|feels|remains|would(?: be)?|does|will) "
    r"(?:\w+ly |still |just |a bit |a little |way |far |well |quite |much |very |§ )*"
    + any_of("not(?! an? negotiat), too, above, below, over, under, beyond, out(?:side| of), (?:more|less) than, hard, "
             "(?:high|low)(?:er)?, steep, unacceptable, a stretch, difficult, tough, exceed, leave, mean \\w+ing"),
    r"@ exceeds\b|\bno (?:to|at) @",
)  # fmt: skip
_COMPARED = finder(
    rf"(?:{BEYOND}|" + any_of("between, from, by, within, extra, additional, versus, vs, saving, saves?, after, every, "
                              "last, next, order, number, no, ticket, account")
    + r")(?: an?| the| my| our| of)? @",
    r"(?<!from )§ ?(?:-|to|and|or) ?@|@ ?(?:-|to|to now|or) ?§",
    rf"{_DIFFERENCE} of @|@ (?:{_DIFFERENCE}|range\b)|\b(?:knock|take|shave) off @",
    r"@ (?:off|less|more|extra|higher|lower|cheaper|above|below|over|under|apart|away|short|ago)\b(?! the (?:ph|next))",
)  # fmt: skip
_A_RIVALS = finder(
    rf"\b(?:holds?|has|have|got|received) (?:an?|another) (?!open ){words(2)}{_QUOTE} (?:of|for|at) @",
    rf"{_QUOTE} (?:of|for|at) @ {words(2)}from (?!(?:me|us|my|our)\b)",
    any_of("elsewhere, online, a dealer, competitors?, competing, rival, another \\w+, similar, comparable, "
           "someone, somebody, other (?:\\w+ )?(?:person|buyer|seller|supplier|part|vendor|provider|compan)\\w*")
    + rf" {_SAME_SUBJECT}@",
    "@ " + any_of("buyer, seller, elsewhere, at (?:a|the) \\w+ store, quote from, offer from"),
)  # fmt: skip
_A_FACT = finder(
    any_of("original, previous, earlier, list, (?<!as )listed, retail, market, usual, regular, normal, current, old")
    + rf"(?!(?<=current) (?:\S+ )?(?:offer|number|proposal|bid)) {words(2)}(?:of |at |is |was )?@(?! offer)",
    any_of("paid, charged, billed, owes?, owed, spent, pays, paying, costs?, worth, earns?, los[et], losing, retails?, "
           "proof, breakdown, receipts?, statement, (?:currently|already|now) pay") + rf" {words(4)}@",
    r"\b(?:wish|if only|had hoped|would have (?:to pay|\w+ed))\b[^§]*@",
)  # fmt: skip
# "The § charge" and "the bill for §" name a thing. "Please refund the § charge" still asks for its amount.
_NAMES_A_THING = finder(rf"@ (?:[\w-]+ )?{_THING}|{_THING} (?:\w+ )?(?:of|for|is|shows|comes to) @")
# The other side's word for a number does not keep the speaker from moving to it.
_MOVES_TO = finder(
    r"^(?!.*wish).*\b(?:(?:i|we) (?:\w+ ){0,3}meet(?:ing)?|by meeting) (?:you (?:\w+ )?at )?your [^§]*@",
    r"(?<!your )\boffer (?:\w+ ){0,2}to @",
)


def is_theirs(near: str) -> bool:
    """Whether the clause gives the number as the other side's present offer."""
    return bool(_THEIRS.search(near)) and not (_COMPARED.search(near) or _MOVES_TO.search(near))


def is_found_wanting(near: str) -> bool:
    return bool(_FOUND_WANTING.search(near))


def is_an_aside(near: str) -> bool:
    return any(pattern.search(near) for pattern in (_COMPARED, _A_RIVALS, _A_FACT)) and not _MOVES_TO.search(near)


def is_a_rivals(near: str) -> bool:
    return bool(_A_RIVALS.search(near))


def names_a_thing(near: str) -> bool:
    return bool(_NAMES_A_THING.search(near))


def is_negated(before: str) -> bool:
    """Only the words since the last number count: "I can not do § and can offer @" offers the second."""
    return bool(NEGATION.search(re.sub(r"\bwhy (?:do )?not\b", "", re.split("[§:]", before)[-1])))


def is_disowned(number: Number) -> bool:
    """For a side term, such as a number of days. The words that disown a sum ("within", "paid") do not disown it."""
    theirs = r"\b(?:your|than|from|instead of) (?:\w+ )?@|@ (?:\w+ ){0,2}(?:is|are|was) (?:\w+ )?(?:too|not)\b|@ ago\b"
    return is_negated(number.before) or bool(re.search(theirs, f"{number.before}@{number.after}"))
