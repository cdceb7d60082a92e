"""A named row for each row of data, crossed by strips: a column of cells, of dots or of bars.

Long names wrap. Strips that do not fit side by side continue in a band below, which names the rows again.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from sovneg.report import scales, style
from sovneg.report.lettering import LINE, height_of, longest_word, width_of, wrap
from sovneg.report.sheet import GAP, Sheet

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_ROWS = 400

_LEAST_NAMES, _LONGEST_WHOLE_WORD, _NAME_GAP = 44.0, 80.0, 4.0
_TURNED_TITLE = 62.0  # the length at which a title that is turned on its side wraps, if its strip has the room
_TURN: dict[str, Any] = {"rotation": 90, "multialignment": "left"}


@dataclass(frozen=True)
class Area:
    """Where one strip lies. `places` holds the middle of each row, and `heights` its height."""

    sheet: Sheet
    backdrop: "Axes"  # lies under the whole band, and is measured in the sheet's own points
    left: float
    top: float
    width: float
    height: float
    places: np.ndarray[Any, Any]
    heights: np.ndarray[Any, Any]

    def axes(self, width: float | None = None) -> "Axes":
        """Bare axes over the strip, whose y is that of `places`."""
        axes = self.sheet.axes(self.left, self.top, width or self.width, self.height)
        axes.set(ylim=(self.top + self.height, self.top), facecolor="none")
        axes.spines["left"].set_visible(False)
        return axes


@dataclass(frozen=True)
class Strip:
    title: str
    draw: Callable[[Area], None]
    least: float  # width
    grows: float = 1  # its share of the spare width
    scaled: bool = False  # whether it has a scale beneath it, and so needs room on both sides
    row: float = LINE + 2  # the least height of a row

    @property
    def needs(self) -> float:
        return self.least + self.scaled * GAP


@dataclass(frozen=True)
class _Band:
    strips: Sequence[Strip]
    widths: Sequence[float]  # each with the gap before it
    titles: Sequence[str]
    turned: Sequence[bool]

    @property
    def head(self) -> float:
        sides = zip(self.titles, self.turned, strict=True)
        return 2 + max(width_of(title) if turned else height_of(title) for title, turned in sides)


def first_rows(sheet: Sheet, data: pd.DataFrame) -> pd.DataFrame:
    """As many rows as a figure can hold, with a note if that is not all. Every panel keeps its first rows."""
    data = data.reset_index(drop=True)
    if len(data) <= MOST_ROWS:
        return data
    sheet.line(f"Only {MOST_ROWS} of {len(data):,} rows are drawn.")
    place = data.groupby("panel", sort=False).cumcount()
    return data.loc[place.sort_values(kind="stable").index[:MOST_ROWS].sort_values()].reset_index(drop=True)


def draw_rows(sheet: Sheet, data: pd.DataFrame, strips: Sequence[Strip]) -> None:
    """`data` has each row's `label`, and may have its `n`, and the `panel` that it stands under."""
    names, headings = _names(data)
    row = max(strip.row for strip in strips)

    def height(room: float) -> float:
        rows = sum(max(row, 1.5 * height_of(wrap(name, room)) - 3) for name in names)  # a broken name also reads worse
        return sum(band.head + rows + 3 * GAP for band in _bands(strips, sheet.width - room - _NAME_GAP))

    widest = min(max(map(width_of, names), default=0), sheet.width - _NAME_GAP - max(one.needs for one in strips))
    widest = min(widest, 0.55 * sheet.width)
    narrowest = min(widest, _LONGEST_WHOLE_WORD, max([_LEAST_NAMES, *map(longest_word, names)]))
    room = min([*np.arange(widest, narrowest, -5), narrowest], key=height)
    for number, band in enumerate(_bands(strips, sheet.width - room - _NAME_GAP)):
        sheet.top += GAP * bool(number)
        _draw_band(sheet, band, [wrap(name, room) for name in names], headings, room, row)


def _names(data: pd.DataFrame) -> tuple[list[str], list[str]]:
    """Each row's name, and the heading above it if it has one. An n that a whole panel shares is in its heading."""
    rows = data.reindex(columns=["panel", "label", "n"]).itertuples(index=False)
    names, headings = [], []
    for panel, members in groupby(rows, key=lambda row: row.panel if pd.notna(row.panel) else ""):
        own = [(style.label(row.label), f"{row.n:,.0f}" if pd.notna(row.n) else "") for row in members]
        shared = own[0][1] if panel and len({n for _, n in own}) == 1 else ""
        names += [f"{name} ({n})" if n and not shared else name for name, n in own]
        headings += [style.label(panel) + f" (n = {shared})" * bool(shared), *[""] * (len(own) - 1)]
    return names, headings


def _bands(strips: Sequence[Strip], width: float) -> list[_Band]:
    """The fewest bands that hold the strips, filled about evenly."""
    fewest = len(_packed(strips, width))
    even = (_packed(strips, width * share) for share in np.linspace(1 / fewest, 1, 8))
    return [_band(own, width) for own in next(packing for packing in even if len(packing) == fewest)]


def _packed(strips: Sequence[Strip], width: float) -> list[list[Strip]]:
    bands: list[list[Strip]] = [[]]
    for strip in strips:
        if bands[-1] and sum(one.needs for one in (*bands[-1], strip)) > width + 1e-6:
            bands.append([])
        bands[-1].append(strip)
    return bands


def _band(strips: Sequence[Strip], width: float) -> _Band:
    spare = (width - sum(strip.needs for strip in strips)) / sum(strip.grows for strip in strips)
    widths = [strip.needs + spare * strip.grows for strip in strips]
    rooms = [own - (GAP if strip.scaled else 2.5) for strip, own in zip(strips, widths, strict=True)]
    cramped = any(not one.scaled and longest_word(one.title) > room for one, room in zip(strips, rooms, strict=True))
    turned = [cramped and not strip.scaled for strip in strips]
    titles = [
        _turned(strip.title, own) if turn else wrap(strip.title, room)
        for strip, own, room, turn in zip(strips, widths, rooms, turned, strict=True)
    ]
    return _Band(strips, widths, titles, turned)


def _turned(title: str, width: float) -> str:
    start = max(_TURNED_TITLE, longest_word(title))
    wrapped = (wrap(title, length) for length in np.arange(start, width_of(title), 6))
    return next((lines for lines in wrapped if height_of(lines) <= width), title)


def _draw_band(sheet: Sheet, band: _Band, names: list[str], headings: list[str], room: float, row: float) -> None:
    top = bottom = sheet.top + band.head
    places, heights = [], []
    for name, heading in zip(names, headings, strict=True):
        if lines := wrap(heading, sheet.width, bold=True):
            sheet.patch(sheet.left, bottom, sheet.width + 1, height_of(lines) + 3, facecolor="white")
            sheet.text(sheet.left, bottom + 2 + height_of(lines) / 2, lines, weight="bold")
            bottom += height_of(lines) + 3
        heights.append(max(row, height_of(name) + 1))
        places.append(bottom + heights[-1] / 2)
        sheet.text(sheet.left + room, places[-1], name, "right")
        bottom += heights[-1]
    height = bottom + 1 - top
    backdrop = sheet.axes(sheet.left, top, sheet.width, height)
    backdrop.set(xlim=(sheet.left, sheet.left + sheet.width), ylim=(top + height, top), frame_on=False)
    edges = accumulate(band.widths, initial=sheet.left + room + _NAME_GAP)
    for strip, edge, width, title, turned in zip(
        band.strips, edges, band.widths, band.titles, band.turned, strict=False
    ):
        left, width = edge + strip.scaled * GAP, width - strip.scaled * GAP
        length = width_of(title) if turned else height_of(title)
        sheet.text(left + width / 2, top - 1 - length / 2, title, "center", **_TURN if turned else {})
        strip.draw(Area(sheet, backdrop, left, top, width, height, np.array(places), np.array(heights)))
    sheet.top = top + height + scales.HEIGHT * any(strip.scaled for strip in band.strips)
