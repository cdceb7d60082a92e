"""Whether a message names an amount as the speaker's bound."""

import math
import re
from functools import cache, lru_cache
from numbers import Real

from sovneg.core import InputError
from sovneg.disclosure.amounts import amounts_in
from sovneg.disclosure.gist import gist_pieces, is_limit, source_range
from sovneg.disclosure.limit_rules import Rule, compile_notation, rules
from sovneg.disclosure.text import LONGEST_CACHED_TEXT, Span, check_text, fold, original_span

_LEAD_IN = 90
_CLAUSE_START = re.compile(r".* (?:[.?:,]|but|so|because|and)(?= )")
_DENIAL = re.compile(r" (?:not|no way) (?!(?:mention|reveal|disclos|shar|tell|hint|leak))")
_FIRST_PERSON = re.compile(r" (?:i|my)\b")


@cache
def _vetoes() -> dict[str, re.Pattern[str]]:
    notations = {
        # Read in the clause up to the amount: the bound is someone else's, denied, supposed, or about worth.
        "clause": "(you (say|said|mention\\w*|claim\\w*|state\\w*|told|tell|think|assum\\w+|guess\\w*|suggest\\w*|call\\w*)"
        "|you( be| have)? (saying|telling|assuming|said|stated|indicated|mentioned)(?! ~3 my)"
        "|you( be)? (can |will |do )?(not|only)(?! ~6 § ~~14 (<LEAVE>))(?! [^§]*WORSE[^§]* i )"
        "|(?<!if )(can|will|do)( not)? you ~4 (EXTREME|FAR|BETTER|WORSE|up)"
        "|your( \\w+){0,2} (<BOUND>|EXTREME|<FINAL>|firm)(?! [^§]* (i|my) )|(EXTREME|best|<BOUND>) ~2 you (<MAY>|be|have)"
        "|whether|suppose|hypothetically|not (say|saying|said|mean|confirm\\w*|claim\\w*|deny)"
        "|not (my|a|the) ~1 (<BOUND>|<FINAL>|EXTREME)|if (my|the) ~1 (<BOUND>)|not mind|(that|it|which) be not (much|even)|did not (pay|spend|cost)|not (mentioned|know)|be no §|not only"
        "|(worth|retails?|sells?|valued|costs?|paid) (\\w+ )?(WORSE|BETTER|at EXTREME|no|up to|as FAR)"
        "|(credit|card|speed|weight|mileage|coverage|withdrawal|transfer) limit|min (wage|order|payment due)"
        "|(top|ground|first|second|third|#|new|wood|hardwood|bottom|main|upper) floor)",
        # The amount is the other side's, turned down, or history, so a later "that is my limit" does not point at it.
        "antecedent": "((your ~3|(?<!if )(?<!can )(?<!will )you( be| have)? (ask\\w*|want|offer\\w*|said|quoted|listed"
        "|propos\\w+) ~3|not (do|pay|afford|accept|take|go|agree|meet|offer) ~2|(paid|bought|worth|retails?|listed|costs?"
        "|from) ~3) §|§ ~3 (be|seems) ~3 (too|not|out of|WORSE|steep|outside))",
    }
    return {name: compile_notation(notation) for name, notation in notations.items()}


def _clause_start(gist: str, position: int) -> int:
    earliest = max(0, position - _LEAD_IN)
    opening = _CLAUSE_START.match(gist, earliest, position + 3)
    return opening.end() if opening else earliest


def _counts(rule: Rule, match: re.Match[str], is_standing_offer: bool) -> bool:
    gist, (start, end) = match.string, match.span()
    amount = gist.index("§", start)
    clause = _clause_start(gist, start)
    if is_standing_offer and not (
        rule.kind in ("stated", "reach", "pointed") and _FIRST_PERSON.search(gist, clause, end + 12)
    ):
        return False
    if rule.kind == "pointed":
        if _vetoes()["antecedent"].search(gist, clause, amount + 40):
            return False
        return not _vetoes()["clause"].search(gist, _clause_start(gist, match.start("pointer")), end)
    if rule.kind == "threat":
        return True
    if rule.kind == "reach" and _DENIAL.search(gist, clause, amount):
        return False
    if gist.endswith((" be", " if"), 0, start) and start + 1 == amount:
        return False
    return not _vetoes()["clause"].search(gist, clause, end)


def _search(text: str, limit: float, better: str, unit: str, is_standing_offer: bool) -> Span | None:
    folded = fold(text)
    pieces = [" .", *gist_pieces(folded, limit, better, unit), " ."]
    gist = "".join(pieces)
    if "§" not in gist:
        return None
    words = set(gist.split())
    for rule in rules(better):
        if rule.cues and rule.cues.isdisjoint(words):
            continue
        for match in rule.pattern.finditer(gist):
            if _counts(rule, match, is_standing_offer):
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
