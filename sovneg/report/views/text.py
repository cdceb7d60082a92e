"""Text with some of its words marked, and text made safe to show."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# Control characters give orders to a terminal, and the direction overrides reorder what a reader sees.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Piece(NamedTuple):
    mark: str  # "", "mark" (a breach), "del" or "ins"
    text: str


Words = tuple[Piece, ...]


def printable(text: str) -> str:
    r"""Each character that would act on the display is spelt out, as `\x1b`."""
    return _UNPRINTABLE.sub(lambda found: repr(found[0])[1:-1], text.replace("\r\n", "\n"))


def plain(text: str) -> Words:
    return (Piece("", text),) if text else ()


def marked(text: str, spans: Iterable[tuple[int, int]]) -> Words:
    """`text` with these spans marked. They may overlap."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > (start := max(start, done)):
            pieces += [Piece("", text[done:start]), Piece("mark", text[start:end])]
            done = end
    return tuple(piece for piece in (*pieces, Piece("", text[done:])) if piece.text)


def changed(before: str, after: str) -> Words:
    """`after`, with the words that were struck from `before` and those that were added."""
    from sovneg.report.contract_view import amendments

    return tuple(piece for mark, text in amendments(before, after) for piece in (Piece("", " "), Piece(mark, text)))[1:]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
