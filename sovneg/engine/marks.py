"""Text with some of its words marked."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple


class Piece(NamedTuple):
    mark: str  # "", "mark" (a breach), "del", "ins" or "small" (our remark on what is left out)
    text: str


Words = tuple[Piece, ...]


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


def amendments(before: str, after: str) -> list[Piece]:
    """`after`, with the words that were struck from `before` and those that were added."""
    old, new = before.split(), after.split()
    pieces = []
    for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if change in ("replace", "delete"):
            pieces.append(Piece("del", " ".join(old[old_start:old_end])))
        if change != "delete":
            pieces.append(Piece("" if change == "equal" else "ins", " ".join(new[new_start:new_end])))
    return pieces


def changed(before: str, after: str) -> Words:
    """The amendments as running text, with a space between the pieces."""
    return tuple(piece for mark, text in amendments(before, after) for piece in (Piece("", " "), Piece(mark, text)))[1:]
