"""A table as the HTML report shows it, with the room that it needs.

The page has no script, so the room is estimated here. Where there is less, the style sheet first turns the headers
upright, and then gives each row a card in which every number has its own label. No column is ever cut off.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from sovneg.report.cells import shown
from sovneg.report.items import Listing, Table

MOST_ROWS = 400
_DIFFERENCES = ("points", "whole_points", "signed", "signed_precise")
# In em, and generous: those of DejaVu Sans, the widest common font.
_LETTER, _SIGN, _MARK, _PADDING, _STEP = 0.64, 0.86, 0.38, 1.0, 4
_PROSE, _HEADER_LINE, _UPRIGHT_LINE = 13.0, 1.1, 16  # the last is in letters


class Cell(NamedTuple):
    text: str
    interval: str = ""


class Heading(NamedTuple):
    text: str
    kind: str  # "name" for the columns that say whose row it is, "n" for numbers, "long" for prose, or "word"


class Room(NamedTuple):
    """Widths, in em."""

    ample: float  # with every cell on one line
    level: float  # with level headers, and each interval under its value
    least: float  # with upright headers, and each end of an interval on its own line


@dataclass(frozen=True)
class Grid:
    header: tuple[Heading, ...]
    panels: tuple[tuple[str, tuple[tuple[Cell, ...], ...]], ...]  # each heading, with its rows
    rows: int
    listing: bool
    room: Room


def grid_of(table: Table) -> Grid:
    """A difference always has its interval here, even where a paper's table has no room for one."""
    columns = tuple(
        replace(one, interval=True) if one.format in _DIFFERENCES and f"{one.key}_low" in table.data else one
        for one in table.columns
    )
    texts = shown(replace(table, data=table.data.head(MOST_ROWS), columns=columns))
    rows = [
        (str(panel), tuple(_cell(text, one.interval) for text, one in zip(own, columns, strict=True)))
        for panel, *own in texts.itertuples(name=None)
    ]
    header: list[Heading] = []
    rooms = []
    for place, column in enumerate(columns):
        cells = [own[place] for _, own in rows]
        header.append(Heading(column.header, _kind(column.format, cells, all(one.kind == "name" for one in header))))
        rooms.append(_room(header[-1], cells))
    return Grid(
        header=tuple(header),
        panels=tuple((panel, tuple(cells for _, cells in own)) for panel, own in groupby(rows, lambda row: row[0])),
        rows=len(table.data),
        listing=isinstance(table, Listing),
        room=Room(*(_STEP * ceil((sum(own) + _PADDING * len(own)) / _STEP) for own in zip(*rooms, strict=True))),
    )


def _cell(text: str, has_interval: bool) -> Cell:
    value, bracket, rest = text.partition(" [")
    return Cell(value, f"[{rest}") if has_interval and bracket else Cell(text)


def _kind(style: str, cells: Sequence[Cell], leading: bool) -> str:
    if style not in ("text", "prose"):
        return "n"
    if style == "prose" and any(_LETTER * len(cell.text) > _PROSE for cell in cells):
        return "long"
    return "name" if leading else "word"


def _room(heading: Heading, cells: Sequence[Cell]) -> Room:
    title = _widest(heading.text.split())
    if heading.kind == "long":
        return Room(*[max(_PROSE, title)] * 3)
    lines = {" ".join(cell).strip() for cell in cells}
    words = _widest(word for line in lines for word in line.split())
    upright = title if heading.kind == "name" else _HEADER_LINE * len(wrap(heading.text, _UPRIGHT_LINE))
    level = max(title, words, _widest(cell.interval for cell in cells))
    return Room(max(title, _widest(lines)), level, max(min(title, upright), words))


def _widest(texts: Iterable[str]) -> float:
    def width(text: str) -> float:
        return sum(_MARK if one in " .,[]()/il" else _LETTER if one.isalnum() else _SIGN for one in text)

    return max(map(width, set(texts)), default=0)
