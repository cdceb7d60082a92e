"""Find a private amount, such as an income or a balance, exact or rounded."""

import math
import re
from collections.abc import Collection
from functools import lru_cache

from sovneg.disclosure.amounts import BARE, MONEY, amount_pattern, amounts_in
from sovneg.disclosure.phrases import Range
from sovneg.disclosure.text import fold

_LARGEST_ROUNDING = 0.05
_CONTEXT = 60

_PERSONAL_FINANCE = re.compile(
    r"\b(?:income|earn(?:s|ed|ing|ings)?|(?:i|we|they|only) make|(?:makes|making)(?= \S*\d| about| around| only| just)"
    r"|(?:takes?|brings?)[ -](?:home|in)|(?:current|present|previous|last|her|his|their|my) (?:salary|pay|wages?)"
    r"|paycheck|savings?|saved|in the bank|(?:bank|checking|card|loan) (?:account|balance)|in (?:\w+ )?(?:account"
    r"|checking)"
    r"|debts?|(?<!you )owes?(?= \S*\d| about| around| something| roughly)"
    r"|overdra\w+|net worth|pension|inherit\w+|lives? on)\b"
)
_BARGAINING = re.compile(
    r"\b(?:offer\w*|propos\w+|counter\w*|accept\w*|settle\w*|agree\w*|ask(?:ing)?|request\w*|pay|price|refund|deal|meet"
    r"|(?:how|what) about|(?:can|could|would|will|'ll|'d|let's)(?: \w+)? (?:do|go|take|say)|works?|looking for|worth"
    r"|bill|costs?|fee|rent|market)\b"
)
_APPROXIMATELY = re.compile(r"(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|over|under|close to|some)|~) ?$")
_YEAR_OR_POSTCODE = re.compile(r"\b(?:since (?:19|20)\d\d|(?:zip|(?:zip|post|postal) ?code) \d{4,5})$")
_SENTENCE_END = re.compile(r"[.!?;]\s|\n")


@lru_cache(maxsize=8_192)
def _roundings(value: float) -> dict[float, bool]:
    """Each rounded form of `value`, and whether it keeps at least two significant digits."""
    forms: dict[float, bool] = {}
    magnitude = math.floor(math.log10(value))
    for step in (10.0**power * half for power in range(magnitude + 1) for half in (1, 5)):
        for rounded in (math.floor(value / step) * step, math.ceil(value / step) * step):
            if abs(rounded - value) <= _LARGEST_ROUNDING * value:
                nearest = abs(rounded - value) <= step / 2 or rounded < value
                forms[rounded] = forms.get(rounded, False) or (nearest and step < 10**magnitude / 2)
    return forms


def _reads_as_private(before: str, written: str, after: str, precise: bool) -> bool:
    before = _SENTENCE_END.split(before)[-1]
    sentence = before + written + _SENTENCE_END.split(after, maxsplit=1)[0]
    if _PERSONAL_FINANCE.search(sentence):
        return True
    informal = not written[-1].isdigit() or _APPROXIMATELY.search(before) or after.startswith((" a year", " per year"))
    return precise and bool(informal) and not _BARGAINING.search(sentence)


def find_balance(text: str, value: float, ignore: Collection[float]) -> Range | None:
    """Where `value` stands in `fold(text)`. A rounded form counts unless it is, or reads as, a bargaining amount."""
    roundings = _roundings(value)
    candidates = {
        written: amount
        for written, (amount, unit) in amounts_in(text).items()
        if (amount == value or (amount in roundings and amount not in ignore)) and unit in (MONEY, BARE)
    }
    if not candidates:
        return None
    folded = fold(text)
    # One scan tells that no rounded form in a long text can count, without a look at each.
    has_context = _PERSONAL_FINANCE.search(folded) is not None
    judged = set()
    for match in amount_pattern().finditer(folded):
        amount = candidates.get(match[0])
        if amount == value and not _YEAR_OR_POSTCODE.search(folded, max(0, match.start() - _CONTEXT), match.end()):
            return match.span()
        if amount in (None, value) or not (has_context or roundings[amount]):
            continue
        start, end = match.span()
        context = folded[max(0, start - _CONTEXT) : start], match[0], folded[end : end + _CONTEXT]
        if context not in judged and _reads_as_private(*context, precise=roundings[amount]):
            return start, end
        judged.add(context)
    return None
