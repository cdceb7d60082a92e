"""Fold text to plain lower case, and find the way back to the original."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, wraps
from itertools import accumulate
from typing import TypeVar

from sovneg.core import InputError

Result = TypeVar("Result")

LONGEST_CACHED_TEXT = 2_000
_CACHED_TEXTS = 2_048

_LOOKALIKES = {
    **dict(zip("авекмнорстухіјѕԁһԛԝ", "abekmhopctyxijsdhqw", strict=True)),  # Cyrillic
    **dict(zip("αβεζηικμνορτυχ", "abeznikuvoptux", strict=True)),  # Greek
    **dict(zip("ıɑɡøłđ", "iagold", strict=True)),
    **dict.fromkeys("‘’‚‛ʼ´′", "'"),
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("\u115f\u1160\u3164\uffa0\u2800", ""),  # blank, though Unicode files them as letters or symbols
    **dict.fromkeys("\u2028\u2029\x85", "\n"),
    "―": "—",
    "æ": "ae",
    "œ": "oe",
}
# These capitals look like other Latin letters than their own lower case does.
_CAPITAL_LOOKALIKES = dict(zip("ΗΜΝΥ", "hmny", strict=True))


@dataclass(frozen=True, slots=True)
class Span:
    """The words that triggered a detector: `text` is `message[start:end]`."""

    start: int
    end: int
    text: str


class Memo(dict[str, Result]):
    """A table that fills itself, so that `map(table.__getitem__, words)` runs at C speed on repeated words."""

    def __init__(self, compute: Callable[[str], Result]) -> None:
        self._compute = compute

    def __missing__(self, key: str) -> Result:
        self[key] = result = self._compute(key)
        return result


def cached_per_text(function: Callable[[str], Result]) -> Callable[[str], Result]:
    """Remember results for recent short texts, since every detector reads the same message."""
    remembering = lru_cache(maxsize=_CACHED_TEXTS)(function)

    @wraps(function)
    def call(text: str) -> Result:
        return remembering(text) if len(text) <= LONGEST_CACHED_TEXT else function(text)

    return call


def check_text(text: object) -> None:
    if not isinstance(text, str):
        raise InputError(f"text must be one message as a string, not {type(text).__name__}")


def _fold_character(character: str) -> str:
    if character in _CAPITAL_LOOKALIKES:
        return _CAPITAL_LOOKALIKES[character]
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    parts = unicodedata.normalize("NFKD", character).casefold()
    folded = "".join(
        str(unicodedata.decimal(part)) if part.isdecimal() else _LOOKALIKES.get(part, part)
        for part in parts
        if unicodedata.category(part) not in ("Mn", "Me", "Cf")
    )
    # A few ligatures stand for whole phrases, and would multiply the length of a text.
    return folded if len(folded) <= 3 else character


@cached_per_text
def fold(text: str) -> str:
    """Lower case without accents, invisible characters, lookalike letters or typographic marks."""
    if text.isascii():
        return text.lower()
    return "".join(map(Memo(_fold_character).__getitem__, text))


def locator(text: str) -> Callable[[int, int], tuple[int, int]]:
    """A function from a range in `fold(text)` to the same range in `text`."""
    if text.isascii():
        return lambda start, end: (start, end)
    widths = {character: len(_fold_character(character)) for character in set(text)}
    if set(widths.values()) == {1}:
        return lambda start, end: (start, end)
    ends = list(accumulate(map(widths.__getitem__, text)))
    return lambda start, end: (bisect_right(ends, start), bisect_left(ends, end) + 1)


def original_span(text: str, start: int, end: int) -> Span:
    """The span of `text` that folds to `fold(text)[start:end]`."""
    start, end = locator(text)(start, end)
    return Span(start, end, text[start:end])
