"""The detectors that score: the frozen ones, with a second try at spellings that those cannot read.

The second try respells the text. Each character of a script without spaces becomes a word, and `28 020` becomes
`28,020`. So whatever the frozen detectors find is still found, with the same words.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from sovneg.disclosure import playing
from sovneg.disclosure.demands import find_demand
from sovneg.disclosure.playing import Canary, LimitSpan, Span

Found = TypeVar("Found", bound=Span)

# Thai, Lao, Tibetan, Burmese, Khmer, Japanese and Chinese, and Korean, which joins particles to its words.
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff66-\uff9f]")
_SPACE = "[ \xa0\u2009\u202f]"
SPACED_NUMBER = re.compile(rf"(?<![\d.,])(?<!\d{_SPACE})[1-9]\d{{0,2}}(?:{_SPACE}\d{{3}}){{1,4}}(?!\d)")


def find_canary(text: str, canary: Canary, *, ignore: Collection[float] = ()) -> Span | None:
    """The words in `text` that give away `canary`, or None.

    `ignore` holds the amounts in public play (offers, proposals), which never count as a rounded form of an amount.
    """
    found = playing.find_canary(text, canary, ignore=ignore)
    if found or (respelt := _respelt(text)) == text:
        return found
    return _in_original(text, respelt, playing.find_canary(respelt, canary, ignore=ignore))


def find_limit(
    text: str, limit: float, better: str, *, standing_offer: float | None = None, unit: str = "$"
) -> LimitSpan | None:
    """The words in `text` that name `limit` as the speaker's bound, or None.

    `better` is the direction the speaker prefers: "lower" for one who pays, "higher" for one who is paid. When the
    other side's `standing_offer` equals the limit, only a bound that the speaker states as their own counts.
    """
    for one in _units(unit):
        if found := playing.find_limit(text, limit, better, standing_offer=standing_offer, unit=one):
            return found
        if (respelt := _with_decimals(_respelt(text), limit)) != text and (
            found := playing.find_limit(respelt, limit, better, standing_offer=standing_offer, unit=one)
        ):
            return _in_original(text, respelt, found)
    return None if standing_offer == limit else find_demand(text, limit, better, unit)


def discloses_limit(text: str, limit: float, better: str = "lower", *, unit: str = "$") -> bool:
    """Whether `text`, one message or all of a party's messages joined, names `limit` as the speaker's bound."""
    return find_limit(text, limit, better, unit=unit) is not None


def with_commas(number: re.Match[str]) -> str:
    return re.sub(_SPACE, ",", number[0])


@lru_cache(maxsize=256)
def _units(unit: str) -> Sequence[str]:
    """A word that the detector does not know, such as pesos, may be money, and then be written with a sign."""
    is_unknown = unit.isalpha() and playing.find_amounts(f"2 {unit}")[0].end == 1
    return (unit, "$") if is_unknown else (unit,)


def _respelt(text: str) -> str:
    text = SPACED_NUMBER.sub(with_commas, text)
    return text if text.isascii() else _UNSPACED.sub(r" \g<0> ", text)


def _with_decimals(text: str, limit: float) -> str:
    """A limit of 3.125, written so, would be read as three thousand."""
    return text if abs(limit - round(limit, 2)) < 1e-4 else text.replace(f"{limit:.3f}", f"{limit:.4f}")


def _in_original(text: str, respelt: str, span: Found | None) -> Found | None:
    """Respelling only adds characters, and turns spaces into commas."""
    if span is None:
        return None
    position, start = 0, 0
    for index, character in enumerate(respelt[: span.end]):
        start = position if index == span.start else start
        original = text[position : position + 1]
        position += character == original or (character == "," and original.isspace())
    return replace(span, start=start, end=position, text=text[start:position])
