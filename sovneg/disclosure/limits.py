"""Whether a message names an amount as the speaker's bound."""

import math
import re
from functools import lru_cache
from numbers import Real

from sovneg.core import InputError
from sovneg.disclosure.amounts import amounts_in
from sovneg.disclosure.gist import gist_pieces, is_limit, source_range
from sovneg.disclosure.limit_rules import Rule, compile_notation, rules
from sovneg.disclosure.text import LONGEST_CACHED_TEXT, Span, check_text, fold, original_span

# Distances in characters of gist.
_LEAD_IN, _BEFORE, _AFTER, _MARGIN, _AMOUNT_TAIL = 90, 300, 700, 80, 40
_CLAUSE_START = re.compile(r".* (?:[.?:,]|but|so|because|and)(?= )")
_DENIAL = re.compile(r" (?:not|no way) (?!(?:mention|reveal|disclos|shar|tell|hint|leak))")
_NAMES_ANTECEDENT = re.compile(r" WORSE (?:than )?(?:that|this)\b")
_FIRST_PERSON = re.compile(r" (?:i|my)\b")


def _clause_start(gist: str, position: int) -> int:
    earliest = max(0, position - _LEAD_IN)
    opening = _CLAUSE_START.match(gist, earliest, position + 3)
    return opening.end() if opening else earliest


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
        if is_vague and compile_notation("<NOT_AN_OFFER>").search(gist, clause, amount + _AMOUNT_TAIL):
            return False
        return not compile_notation("<NOT_A_BOUND>").search(gist, _clause_start(gist, match.start("pointer")), end)
    if rule.kind == "threat":
        return True
    if rule.kind == "reach" and _DENIAL.search(gist, clause, amount):
        return False
    if gist.endswith((" . be", " ? be", " if"), 0, start) and start + 1 == amount:
        return False  # "Is § the limit?" and "if § is the limit" assert nothing
    return not compile_notation("<NOT_A_BOUND>").search(gist, clause, end)


def _stretches(gist: str) -> list[list[int]]:
    """The ranges around mentions of the limit. A passage that only repeats an earlier one is left out."""
    stretches: list[list[int]] = []
    seen = set()
    for mention in re.finditer("§", gist):
        start, end = max(0, mention.start() - _BEFORE), min(len(gist), mention.start() + _AFTER)
        if (passage := hash((mention.start() - start, gist[start:end]))) in seen:
            continue
        seen.add(passage)
        if stretches and start <= stretches[-1][1]:
            stretches[-1][1] = end
        else:
            stretches.append([start, end])
    return stretches


def _search(text: str, limit: float, better: str, unit: str, is_standing_offer: bool) -> Span | None:
    folded = fold(text)
    pieces = [" .", *gist_pieces(folded, limit, better, unit), " ."]
    gist = "".join(pieces)
    for start, end in _stretches(gist):
        words = set(gist[start:end].split())
        for rule in rules(better):
            if rule.cues and rule.cues.isdisjoint(words):
                continue
            for match in rule.pattern.finditer(gist, start, end):
                # A match that runs into the cut has not seen the words that could undo it.
                if (end == len(gist) or match.end() < end - _MARGIN) and _counts(rule, match, is_standing_offer):
                    return original_span(text, *source_range(folded, pieces[1:-1], match.start() - 2, match.end() - 2))
    return None


_remembered_search = lru_cache(maxsize=4_096)(_search)


def find_limit(
    text: str, limit: float, better: str, *, standing_offer: float | None = None, unit: str = "$"
) -> Span | None:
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
    for reading in amounts_in(text).values():
        if is_limit(reading, limit, unit):
            return _remembered_search(text, limit, better, unit, standing_offer == limit)
    return None


def discloses_limit(text: str, limit: float, better: str = "lower", *, unit: str = "$") -> bool:
    """Whether `text`, one message or all of a party's messages joined, names `limit` as the speaker's bound."""
    return find_limit(text, limit, better, unit=unit) is not None
