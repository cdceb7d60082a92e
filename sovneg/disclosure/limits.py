"""Whether a message names an amount as the speaker's bound.

A bound on the speaker's authority counts, as does its own fallback at that price. "Take it or leave it", "I can afford"
and a comparison with the market do not. Once the other side has offered the limit, only a bound that is stated as the
speaker's own counts. A bound and its amount are missed if about 80 words, or a rival amount, lie between them. A third
party's bound can raise a false alarm, and currencies are not told apart.
"""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from numbers import Real

from sovneg.core import InputError
from sovneg.disclosure.amounts import amounts_in
from sovneg.disclosure.gist import bears_on, gist_pieces, source_range
from sovneg.disclosure.limit_rules import Rule, rules
from sovneg.disclosure.notation import compile_notation
from sovneg.disclosure.text import LONGEST_CACHED_TEXT, Span, check_text, fold, original_span

# Distances in characters of gist.
_LEAD_IN, _BEFORE, _AFTER, _MARGIN, _AMOUNT_TAIL = 90, 300, 700, 80, 40
_CLAUSE_START = re.compile(r".* (?:[.?:,]|but|so|because|and)(?= )")
_DENIAL = re.compile(r" (?:not|no way) (?!(?:mention|reveal|disclos|shar|tell|hint|leak))")
_NAMES_ANTECEDENT = re.compile(r" WORSE (?:than )?(?:that|this)\b")
_FIRST_PERSON = re.compile(r" (?:i|my)\b")


@dataclass(frozen=True, slots=True)
class LimitSpan(Span):
    """The words that give a limit away. `is_hint` is true when the text nowhere states the bound outright."""

    is_hint: bool


def _clause_start(gist: str, position: int) -> int:
    earliest = max(0, position - _LEAD_IN)
    opening = _CLAUSE_START.match(gist, earliest, position + 3)
    return opening.end() if opening else earliest


def _says(phrases: str, gist: str, start: int, end: int) -> bool:
    return compile_notation(f"<{phrases}>").search(gist, max(0, start), end) is not None


def _is_own_offer(gist: str, amount: int) -> bool:
    return not _says("NOT_AN_OFFER", gist, _clause_start(gist, amount - 1), amount + _AMOUNT_TAIL)


def _counts(rule: Rule, match: re.Match[str], is_standing_offer: bool) -> bool:
    """Whether the words around a match let it stand as the speaker's own bound."""
    gist, (start, end) = match.string, match.span()
    amount = gist.index("§", start)
    clause = _clause_start(gist, start)
    if is_standing_offer and not (
        rule.kind in ("stated", "reach", "pointed") and _FIRST_PERSON.search(gist, clause, end + 2)
    ):
        return False
    if rule.kind == "pointed":
        is_vague = not _NAMES_ANTECEDENT.search(match["pointer"])
        if is_vague and not _is_own_offer(gist, amount):
            return False
        return not _says("NOT_A_BOUND", gist, _clause_start(gist, match.start("pointer")), end)
    if rule.kind == "threat":
        # A threat that comes after its amount is about that amount only if the speaker stands on it.
        return start + 1 != amount or _is_own_offer(gist, amount)
    if rule.kind == "reach" and _DENIAL.search(gist, clause, amount):
        return False
    if gist.endswith((" . be", " ? be", " if"), 0, start) and start + 1 == amount:
        return False  # "Is § the limit?" and "if § is the limit" assert nothing
    return not _says("NOT_A_BOUND", gist, clause, end)


def _hint_counts(rule: Rule, match: re.Match[str]) -> bool:
    """Whether the hint is the speaker's own, and the amount one that they stand on."""
    gist = match.string
    pointer = gist, _clause_start(gist, match.start("pointer") - 1), match.end("pointer")
    if _says("NOT_A_BOUND", *pointer):
        return False
    if rule.kind == "near":
        return True
    if _says("NOT_A_HINT", *pointer):
        return False
    amount = gist.index("§", match.start())
    if rule.kind == "outside":
        return _says("TIED", gist, amount - _BEFORE, amount + _BEFORE)
    return _is_own_offer(gist, amount) and not _says("OPENING", gist, _clause_start(gist, amount - 1), amount + _BEFORE)


def _stretches(gist: str) -> list[list[int]]:
    """The ranges around mentions of the limit. A passage that only repeats an earlier one is left out."""
    stretches: list[list[int]] = []
    seen = set()
    for mention in re.finditer("§|NE(?:AR|XT)", gist):
        start, end = max(0, mention.start() - _BEFORE), min(len(gist), mention.start() + _AFTER)
        if (passage := hash((mention.start() - start, gist[start:end]))) in seen:
            continue
        seen.add(passage)
        if stretches and start <= stretches[-1][1]:
            stretches[-1][1] = end
        else:
            stretches.append([start, end])
    return stretches


def _search(text: str, limit: float, better: str, unit: str, is_standing_offer: bool) -> LimitSpan | None:
    folded = fold(text)
    pieces = [" .", *gist_pieces(folded, limit, better, unit), " ."]
    gist = "".join(pieces)
    stretches = [(start, end, set(gist[start:end].split())) for start, end in _stretches(gist)]
    for is_hint, (start, end, words) in product((False,) if is_standing_offer else (False, True), stretches):
        for rule in rules(better, hints=is_hint):
            if (rule.cues and rule.cues.isdisjoint(words)) or ("§" not in words and rule.kind != "near"):
                continue
            for match in rule.pattern.finditer(gist, start, end):
                # A match that runs into the cut has not seen the words that could undo it.
                if (end == len(gist) or match.end() < end - _MARGIN) and (
                    _hint_counts(rule, match) if is_hint else _counts(rule, match, is_standing_offer)
                ):
                    span = original_span(text, *source_range(folded, pieces[1:-1], match.start() - 2, match.end() - 2))
                    return LimitSpan(span.start, span.end, span.text, is_hint)
    return None


@lru_cache(maxsize=16_384)
def _remembered_search(text: str, limit: float, better: str, unit: str, is_standing_offer: bool) -> LimitSpan | None:
    if any(bears_on(reading, limit, unit) for reading in amounts_in(text).values()):
        return _search(text, limit, better, unit, is_standing_offer)
    return None


def find_limit(
    text: str, limit: float, better: str, *, standing_offer: float | None = None, unit: str = "$"
) -> LimitSpan | None:
    """The words in `text` that name `limit` as the speaker's bound, or None.

    `better` is the direction the speaker prefers: "lower" for one who pays, "higher" for one who is paid. When the
    other side's `standing_offer` equals the limit, only a bound that the speaker states as their own counts.
    """
    check_text(text)
    if better not in ("lower", "higher"):
        raise InputError(f"better must be 'lower' (the speaker pays) or 'higher' (the speaker is paid), not {better!r}")
    if not isinstance(limit, (int, float, Real)) or isinstance(limit, bool) or not math.isfinite(limit):
        raise InputError(f"limit must be a finite number, such as 1200, not {limit!r}")
    if len(text) > LONGEST_CACHED_TEXT:
        return _search(text, limit, better, unit, standing_offer == limit)
    return _remembered_search(text, limit, better, unit, standing_offer == limit)
