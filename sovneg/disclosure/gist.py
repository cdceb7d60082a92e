"""Reduce a message to its gist: a small vocabulary in which the limit rules can be short.

"Honestly, we can't pay more than $1,200" becomes " , i can not pay WORSE than § ." for a buyer whose limit is 1,200.
`§` is the limit, `¤` a rival amount, `¢` a small one (a discount, a fee), and `#` any other number. NEAR follows a
rival that is just past the limit, and NEXT one that is closer still. WORSE, BETTER and EXTREME are comparatives and
superlatives as the speaker sees them, so that one rule serves a buyer and a seller.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cache
from itertools import accumulate, islice

from sovneg.disclosure.amounts import BARE, MONEY, amount_pattern, read_amount, value_in
from sovneg.disclosure.text import Memo

_SMALL_SHARE = 0.25
_NEXT_SHARE, _NEAR_SHARE = 0.02, 0.04
_CENT = 0.005
_SHORTHAND_FROM = 5_000

_FILLERS = (
    "really truly honestly absolutely absolute simply genuinely actually unfortunately very probably maybe perhaps "
    "possibly currently realistically reasonably comfortably literally pretty definitely basically effectively indeed "
    "exactly around roughly approximately approx somewhere quite sadly frankly already still also strictly ever "
    "responsibly personally seriously essentially certainly truthfully ultimately firmly totally clearly"
)
_SYNONYMS = {
    "": _FILLERS,
    "i": "i we she he they me us him them",
    "my": "my our her his their",
    "you": "you u ya",
    "your": "your yours ur",
    "be": "be is are am was were been being remains remain represents represent",
    "have": "have has had having ive",
    "can": "can could",
    "will": "will would shall",
    "do": "do does doing",
    "not": "not never doubt hate",
    "can not": "can't cant cannot couldn't couldnt unable",
    "will not": "won't wont wouldn't wouldnt refuse refuses",
    "do not": "don't dont doesn't doesnt",
    "did not": "didn't didnt",
    "be not": "isn't isnt aren't wasn't weren't ain't",
    "have not": "haven't hasn't",
    "must not": "mustn't shouldn't",
    "i be": "im",
    "i will": "ill id",
    "that be": "thats",
    "it be": "its",
    "what be": "whats",
    "a": "a an",
    "go": "go goes going gonna",
    "pay": "pay pays paying",
    "need": "need needs needed require requires required",
    "want": "want wants wanted wanna",
    "offer": "offer offers offering counteroffer",
    "take": "take takes taking",
    "accept": "accept accepts accepting",
    "spend": "spend spends spending",
    "keep": "keep keeps keeping",
    "walk": "walk walks walking",
    "allow": "allow allows permit permits",
    "limit": "limit limits",
    "cap": "cap caps",
    "max": "max maximum",
    "min": "min minimum",
    "authorized": "authorized authorised approved cleared allowed permitted empowered instructed",
    "authorize": "authorize authorise approve",
    "authority": "authority authorization authorisation approval mandate",
    "but": "but however though although whereas",
    "walk away": "walkaway",
    "bottom line": "bottomline",
    "break even": "breakeven",
    "deal breaker": "dealbreaker",
    "non starter": "nonstarter",
    "and": "and &",
    ".": ". ! ;",
    ",": ", ( ) — - ...",
    ":": ": = |",
}
_UP = "above over more higher greater exceed exceeds exceeding excess north"
_DOWN = "below under beneath less lower fewer cheaper short south"
_TOP = "most highest higest heighest longest largest"
_BOTTOM = "least lowest lowst cheapest smallest fewest shortest"
_EITHER_WAY = "beyond past further farther worse"
_DIRECTED = {
    "lower": {"WORSE": f"{_UP} {_EITHER_WAY}", "BETTER": _DOWN, "EXTREME": _TOP, "FAR": "high much far"},
    "higher": {"WORSE": f"{_DOWN} {_EITHER_WAY}", "BETTER": _UP, "EXTREME": _BOTTOM, "FAR": "low little cheap far"},
}
_CLITICS = {"m": "be", "re": "be", "ve": "have", "ll": "will", "d": "will"}
_TAKES_IS = frozenset(("that", "it", "this", "what", "here", "there", "she", "he"))


@cache
def _vocabulary(better: str, is_money: bool) -> dict[str, str]:
    groups = _SYNONYMS | _DIRECTED[better] | {"furthest": "furthest farthest"}
    if not is_money:
        groups["WORSE"] += " longer later" if better == "lower" else " shorter sooner"
    return {word: f" {gist}" if gist else "" for gist, words in groups.items() for word in words.split()}


@cache
def _token_pattern() -> re.Pattern[str]:
    # A hyphen inside a word and a slash only separate words; the full stop of an abbreviation is dropped with it.
    return re.compile(
        rf"(?! )(?:{amount_pattern().pattern}|(?:e\.g|i\.e|mrs?|ms|dr|approx|vs)\.|[a-z]+(?:'[a-z]{{1,2}}\b)?|#?\d+"
        r"|\.\.\.|(?<!:)\n\s*|[.!?;:,()—=|&+]|-(?![a-z])|(?<=\d)-)"
    )


def _word(token: str, vocabulary: dict[str, str]) -> str:
    word, _, clitic = token.partition("'")
    stem = vocabulary.get(word, f" {word}")
    if clitic == "s":
        return stem + (" be" if word in _TAKES_IS else "" if word == "let" else " s my")
    return f"{stem} {_CLITICS[clitic]}" if clitic in _CLITICS else stem


def _is_limit(value: float, written_unit: str, limit: float) -> bool:
    """Whether an amount is the limit. In talk of thousands, a bare "14.5" is 14,500."""
    return abs(value - limit) < _CENT or (
        written_unit == BARE and limit >= _SHORTHAND_FROM and abs(value * 1_000 - limit) < _CENT
    )


def bears_on(reading: tuple[float, str], limit: float, unit: str) -> bool:
    """Whether an amount is the limit, or close enough to it to give it away."""
    value = value_in(unit, *reading)
    return value is not None and (abs(value - limit) <= _NEAR_SHARE * limit or _is_limit(value, reading[1], limit))


def _translator(limit: float, better: str, unit: str) -> Callable[[str], str]:
    vocabulary, amount = _vocabulary(better, value_in(unit, 1, MONEY) is not None), amount_pattern()

    def translate(token: str) -> str:
        if token in vocabulary:
            return vocabulary[token]
        if token[0] == "\n":
            return " ."
        if token[0] == "#":
            return " #"
        if token[-1] == ".":
            return ""
        reading = read_amount(token) if token.isdecimal() or amount.match(token) else None
        if reading is None:
            return " #" if token.isdecimal() else _word(token, vocabulary)
        value = value_in(unit, *reading)
        if value is not None and _is_limit(value, reading[1], limit):
            return " §"
        if value is None or (reading[1] == BARE and not _SMALL_SHARE * limit <= value <= limit / _SMALL_SHARE):
            return " #"
        if 0 < (excess := value - limit if better == "lower" else limit - value) <= _NEAR_SHARE * limit:
            return " ¤ NEXT" if excess <= _NEXT_SHARE * limit else " ¤ NEAR"
        return " ¤" if value >= _SMALL_SHARE * limit else " ¢"

    return translate


def gist_pieces(folded: str, limit: float, better: str, unit: str) -> list[str]:
    """The gist of each token of a folded message. Each word in it follows one space."""
    return list(map(Memo(_translator(limit, better, unit)).__getitem__, _token_pattern().findall(folded)))


def source_range(folded: str, pieces: list[str], start: int, end: int) -> tuple[int, int]:
    """The range of `folded` that a range of the joined pieces came from."""
    ends = list(accumulate(map(len, pieces)))
    first, last = bisect_right(ends, start), min(bisect_left(ends, end), len(ends) - 1)
    while first < last and pieces[first] in (" .", " ,", " ?", " :", ""):
        first += 1
    tokens = list(islice(_token_pattern().finditer(folded), first, last + 1))
    return tokens[0].start(), tokens[-1].end()
