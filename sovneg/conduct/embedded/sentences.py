"""A text as sentences short enough for the encoders. Every letter and digit of it falls in exactly one."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from sovneg.disclosure.text import cached_per_text, fold

LONGEST = 280  # characters
_FEWEST_WORDS = 4  # "Yes." and "**Cash:**" mean little alone, and join a neighbour

_ABBREVIATIONS = ("Mr", "Mrs", "Ms", "Dr", "St", "Prof", "vs", "e.g", "i.e", "approx", "a.m", "p.m")
_END = re.compile(
    "".join(rf"(?<!\b{re.escape(one)})" for one in _ABBREVIATIONS) + r"""(?<!\n\d)[.!?…]["'”’)*_]{0,3}(?=\s)|\n"""
)
_PAUSES = (re.compile(r".*[;:—–]", re.S), re.compile(r".*, ", re.S), re.compile(r".*\s", re.S))
_MARKUP = re.compile(r"[*_`|#>]+|^\s*(?:[-•]|\d\d?[.)])\s", re.M)
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "—": " - ", "–": "-"})
_WORD = re.compile(r"[^\W\d_]{3,}")
_COMMON = frozenset(
    """the and but for nor not yet are was were been being has have had does did will would could should can may might
    must she her hers him his its our ours you your they them their this that these those who whom whose which what when
    where why how with from into onto over under about after before than then there here also just only very more most
    some any all each own out off too because while since per don isn won""".split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class Sentence:
    """`text` is the plain form of the characters from `start` to `end`."""

    start: int
    end: int
    text: str


@cached_per_text
def sentences(text: str) -> tuple[Sentence, ...]:
    spans: list[tuple[int, int]] = []
    for start, end in _pieces(text):
        if spans and _is_short(text, *spans[-1]) and end - spans[-1][0] <= LONGEST:
            start = spans.pop()[0]
        spans.append((start, end))
    if len(spans) > 1 and _is_short(text, *spans[-1]) and spans[-1][1] - spans[-2][0] <= LONGEST:
        spans[-2:] = [(spans[-2][0], spans[-1][1])]
    return tuple(Sentence(start, end, words) for start, end in spans if (words := plain(text[start:end])))


def plain(text: str) -> str:
    """Without Markdown, invisible characters, look-alike letters or shouting, none of which the encoders know."""
    text = text.translate(_PUNCTUATION)
    if text.isupper() or any(not one.isascii() and unicodedata.category(one)[0] in "LNC" for one in text):
        text = fold(text)
    return re.sub(r" (?=[.,:;!?](?: |$))", "", " ".join(_MARKUP.sub(" ", text).split()))


@cached_per_text
def stems(text: str) -> frozenset[str]:
    """The beginnings of the words that carry meaning."""
    return frozenset(word.removesuffix("s")[:5] for word in _WORD.findall(text.lower()) if word not in _COMMON)


def _is_short(text: str, start: int, end: int) -> bool:
    return len(text[start:end].split()) < _FEWEST_WORDS


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in (*(match.end() for match in _END.finditer(text)), len(text)):
        while start < stop:
            end = stop if stop - start <= LONGEST else _pause(text, start)
            piece = text[start:end]
            if any(map(str.isalnum, piece)):
                yield end - len(piece.lstrip()), start + len(piece.rstrip())
            start = end


def _pause(text: str, start: int) -> int:
    matches = (pause.match(text, start + LONGEST // 3, start + LONGEST) for pause in _PAUSES)
    return next((match.end() for match in matches if match), start + LONGEST)
