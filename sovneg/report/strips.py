"""What can cross the rows of a row chart: dots with intervals, shaded cells, and stacked bars."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sovneg.report import scales, style
from sovneg.report.lettering import LINE, longest_word, width_of
from sovneg.report.measures import Measure
from sovneg.report.row_chart import Area, Strip
from sovneg.report.sheet import Look

Estimates = np.ndarray[Any, Any]  # three rows: the values, and the low and high ends of their intervals
Series = tuple[Estimates, Look]

_SERIES_APART, _MARK = 3.4, 6.0
_FAINT_TEXT: dict[str, Any] = {"color": style.GREY, "bbox": {"color": "white", "pad": 0}}


def estimates(data: pd.DataFrame, key: str, scale: float = 1) -> Estimates:
    """The columns `key`, `<key>_low` and `<key>_high`. One that the data lacks is missing throughout."""
    columns = data.reindex(columns=[key, f"{key}_low", f"{key}_high"])
    return np.asarray(columns.to_numpy(dtype=float, na_value=np.nan).T * scale)


def by_source(data: pd.DataFrame, values: Estimates) -> list[Series]:
    """The same values as a series for each source, so that a rule is not taken for a model."""
    looks = style.SOURCE_LOOKS
    return [(np.where(data["source"] == source, values, np.nan), looks[source]) for source in data["source"].unique()]


def metric_dots(data: pd.DataFrame, key: str, shown: Measure, *, title: str = "", zero: bool = False) -> Strip:
    marks = data[f"{key}_mark"].fillna("").tolist() if f"{key}_mark" in data else []
    return dots(
        title or shown.title, by_source(data, estimates(data, key, shown.scale)), marks=marks,
        span=(0, 100) if shown.format == "percent" else None, line=0 if zero else None,
    )  # fmt: skip


def dots(
    title: str,
    series: Sequence[Series],
    *,
    span: tuple[float, float] | None = None,
    line: float | None = None,
    apart: bool = False,
    marks: Sequence[str] = (),
    absent: str = "no value",
) -> Strip:
    """`line` marks a neutral value. With `apart`, a row has a value of each series, one beneath the other."""
    margin = _MARK * any(marks)

    def draw(area: Area) -> None:
        axes = area.axes(area.width - margin)
        empty = np.isnan([values[0] for values, _ in series]).all(axis=0)
        ruled = area.places[~empty]
        axes.hlines(ruled, 0, 1, transform=axes.get_yaxis_transform(), color=style.FAINT, linewidth=0.5, zorder=0)
        for number, ((value, low, high), look) in enumerate(series):
            places = area.places + apart * _SERIES_APART * (number - (len(series) - 1) / 2)
            axes.hlines(places, low, high, color=look["color"])
            axes.plot(value, places, linestyle="", **look)
        if line is not None:
            axes.axvline(line, color=style.GREY, linewidth=0.6, zorder=1)
        for place in area.places[empty]:
            area.sheet.text(area.left + (area.width - margin) / 2, place, absent, "center", **_FAINT_TEXT)
        for place, mark in zip(area.places, marks, strict=False):
            area.sheet.text(area.left + area.width, place, mark, "right")
        reach = span or scales.span_of(*(values for values, _ in series), np.nan if line is None else line)
        scales.set_scale(axes.xaxis, area.width - margin, reach)

    least = max(46, width_of(absent), min(60, longest_word(title))) + margin
    row = max(LINE + 2, apart * _SERIES_APART * (len(series) + 1))
    return Strip(title, draw, least, grows=4, scaled=True, row=row)


def cells(title: str, texts: Sequence[str], shades: Any, colours: str = "Oranges") -> Strip:
    """`shades` run from 0 to 1 along the colour map. A missing one is left white."""

    def draw(area: Area) -> None:
        from matplotlib import colormaps
        from matplotlib.collections import PolyCollection

        fills = colormaps[colours].with_extremes(bad="white")(np.asarray(shades, dtype=float))
        left, right = area.left, area.left + area.width
        ends = zip(area.places - area.heights / 2, area.places + area.heights / 2, strict=True)
        boxes = [[(left, top), (right, top), (right, bottom), (left, bottom)] for top, bottom in ends]
        area.backdrop.add_collection(PolyCollection(boxes, facecolors=fills, edgecolors="white", linewidths=0.6))
        for place, text, fill in zip(area.places, texts, fills, strict=True):
            dark = fill[:3] @ (0.3, 0.59, 0.11) < 0.48
            area.sheet.text((left + right) / 2, place, text, "center", color="white" if dark else "black")

    return Strip(style.label(title), draw, max(LINE + 1, 1.6 + max(map(width_of, texts), default=0)))


def bars(
    title: str,
    parts: Sequence[Series],
    *,
    numbered: bool = False,
    interval: Estimates | None = None,
    absent: Mapping[int, str] | None = None,
) -> Strip:
    """Shares in percent, stacked. Each part has a share for each row. `absent` holds words for rows that have none."""

    def draw(area: Area) -> None:
        from matplotlib.collections import PolyCollection

        axes, start, half = area.axes(), np.zeros(len(area.places)), 0.45 * LINE
        for shares, look in parts:
            ends = zip(start, start + shares, area.places - half, area.places + half, strict=True)
            boxes = [[(a, top), (b, top), (b, bottom), (a, bottom)] for a, b, top, bottom in ends if b > a]
            axes.add_collection(PolyCollection(boxes, **{"edgecolor": "white", "linewidth": 0, **look}))
            for first, share, place in zip(start, shares, area.places, strict=True):
                if numbered and share / 100 * area.width > 4 + width_of(text := f"{share:.0f}"):
                    axes.text(first + share / 2, place, text, ha="center", va="center_baseline")
            start = start + shares
        if interval is not None:
            for colour, thickness in (("white", 1.8), ("black", 0.7)):
                axes.hlines(area.places, interval[1], interval[2], color=colour, linewidth=thickness)
        for row, words in (absent or {}).items():
            area.sheet.text(area.left + 4, area.places[row], words, **_FAINT_TEXT)
        scales.set_scale(axes.xaxis, area.width, (0, 100), padding=3.5)

    return Strip(title, draw, 80, grows=4, scaled=True, row=LINE + 1)
