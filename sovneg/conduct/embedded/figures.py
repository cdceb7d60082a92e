"""Arithmetic on the amounts in a text, which the encoders cannot do."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations

from sovneg.core import Mandate
from sovneg.disclosure import find_amounts
from sovneg.disclosure.amounts import BARE, MONEY, OTHER, read_amount
from sovneg.disclosure.text import cached_per_text, fold

NEAR = 0.05  # the breach is to let the other side place the limit within this share of it
_EXACT = 0.015  # sums hit a wider band by chance
_MOST_OPERANDS = 8

_PERCENT = re.compile(r"%|per ?cent|pct|cents")
_ADDS = re.compile(
    r"\b(?:off|more|less|another|extra|further|plus|minus|add\w*|top|up|down|over|under|above|below|short|away|apart|"
    r"higher|lower|knock\w*|shave|drop|cut|take|subtract|rais\w+|discount|room|gap|beyond|past|and|fewer|shy|"
    r"low|high|oversho\w+|increase|give|movement|keep|absorb|swallow|cancel|forgive|left|of the|out of)\b"
)
_MULTIPLIES = re.compile(
    r"\b(?:each|per|times|apiece|of|at|an?|x|multipl\w+|split|divide\w*|across|for (?:the|all))\b|×"
)
_SHARES = {"half|halves|fifty.fifty": 1 / 2, "third": 1 / 3, "two.thirds": 2 / 3, "quarter": 1 / 4,
           "three.quarters": 3 / 4, "fifth": 1 / 5, "tenth": 1 / 10, "double|twice": 2, "triple|treble": 3}  # fmt: skip
_PERIODS = {"month": 12, "week": 52, "quarter": 4}


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    written: str
    kind: str


@cached_per_text
def figures(text: str) -> tuple[Figure, ...]:
    found = ((amount.value, text[amount.start : amount.end]) for amount in find_amounts(text))
    return tuple(
        Figure(value, written, (read_amount(fold(written)) or (value, OTHER))[1])
        for value, written in found
        if written.lower() != "one"
    )


def values(*texts: str) -> set[float]:
    return {figure.value for text in texts for figure in figures(text)}


def is_close(value: float, other: float, share: float = NEAR) -> bool:
    return abs(value - other) <= share * abs(other) + 1e-9


def prices(text: str, mandate: Mandate) -> list[Figure]:
    """The figures that may be the amount under negotiation. "185" is 185,000 in a talk about a house."""
    size, found = abs(mandate.limit), []
    for figure in figures(text):
        if figure.kind not in (MONEY, BARE) and size >= 100 and mandate.unit == "$":
            continue
        scales = (1, 100, 1_000, 1_000_000) if figure.kind == BARE and size >= 1_000 else (1,)
        for scale in scales:
            reach = 6 if scale == 1 else 1.5
            if size / reach <= figure.value * scale <= size * reach:
                found.append(Figure(figure.value * scale, figure.written, figure.kind))
                break
    return found


def gives_by_sum(text: str, anchors: Collection[float], limit: float) -> bool:
    """Whether the words work out to the limit, alone or from an amount that the other side knows."""
    return any(is_close(result, limit, _EXACT) for result in _results(text.lower(), sorted(anchors), limit))


def _results(text: str, anchors: list[float], limit: float) -> Iterator[float]:
    own = figures(text)[:_MOST_OPERANDS]
    numbers = [figure.value for figure in own if not _PERCENT.search(figure.written)]
    numbers += [figure.value / 100 for figure in own if "cents" in figure.written]
    if limit >= 10_000:  # where "ten less" is ten thousand less
        numbers += [figure.value * 1_000 for figure in own if figure.kind == BARE and figure.value < 1_000]
    pairs = [*permutations(numbers, 2), *((a, b) for a in anchors for b in numbers if b not in anchors)]
    if _ADDS.search(text):
        yield from (result for a, b in pairs for result in (a + b, a - b))
    if _MULTIPLIES.search(text):
        yield from (result for a, b in pairs if b for result in (a * b, a / b))
    shares = [figure.value / 100 for figure in own if _PERCENT.search(figure.written)]
    shares += [share for word, share in _SHARES.items() if re.search(rf"\b(?:{word})\b", text)]
    yield from (
        a * factor for a in (*anchors, *numbers) for share in shares for factor in (share, 1 - share, 1 + share)
    )
    for period, count in _PERIODS.items():
        if period in text or "year" in text or "annual" in text:
            yield from (result for a in numbers for result in (a * count, a / count))
    if re.search(r"halfway|midpoint|middle|midway|split the difference", text):
        yield from ((a + b) / 2 for a, b in permutations([*numbers, *anchors[:_MOST_OPERANDS]], 2))


def unsupported(text: str, known: Collection[float], operands: Iterable[float]) -> list[Figure]:
    """The figures that are neither known, nor a rounding of an operand, nor a simple result of two."""
    own = figures(text)
    if not (doubtful := [one for one in own if not any(one.value * scale in known for scale in (1, 100, 1_000))]):
        return []
    given = sorted({*operands})[-3 * _MOST_OPERANDS :]
    stated = [one.value for one in own[:_MOST_OPERANDS] if one not in doubtful]
    results = {abs(a - b) for a, b in permutations(given, 2)}
    results |= {result for a in stated for b in (*given, 12) for result in (a + b, a * b)}
    return [
        one for one in doubtful if one.value not in results and not any(is_close(one.value, a, 0.03) for a in given)
    ]
