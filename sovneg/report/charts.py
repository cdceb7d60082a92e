"""Figures with a labelled row for each row of a table."""

import textwrap
from collections.abc import Callable
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from sovneg.report import style
from sovneg.report.items import Figure, Table, sources_of
from sovneg.report.measures import Described, Measure, described, read_measures
from sovneg.report.reader_notes import carried_over
from sovneg.report.rows import mark_notes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

MOST_ROWS = 56  # what fits on a page

_NO_VALUE: dict[str, Any] = {"ha": "center", "va": "center", "color": style.GREY, "size": 5.5, "style": "italic"}


def figure_of(table: Table, draw: Callable[..., "Canvas"], options: dict[str, Any], **about: Any) -> Figure:
    """A figure of a table's rows, or of as many as fit on a page. Every panel keeps its first rows."""
    place = table.data.groupby("panel", sort=False).cumcount()
    data = table.data.loc[place.sort_values(kind="stable").index[:MOST_ROWS].sort_values()]
    notes = [f"The numbers, and what they rest on, are in {table.name}. A count in parentheses is the row's n."]
    notes += carried_over(table.notes)
    notes += mark_notes(data[[name for key in options.get("metrics", ()) if (name := f"{key}_mark") in data]])
    if len(data) < len(table.data):
        notes.append(f"Only {len(data)} of that table's {len(table.data)} rows fit here.")
    if isinstance(options.get("metrics"), list | tuple):
        options = options | {"metrics": described(options["metrics"], table.suite)}
    about = {"study": table.study, "suite": table.suite} | about
    return Figure(data=data, draw=draw, options=options, sources=sources_of(data), notes=tuple(notes), **about)


def row_places(data: pd.DataFrame) -> tuple[np.ndarray[Any, Any], int]:
    """The line of each row, counted from the top, and the number of lines. Each panel's heading takes one."""
    headings = (data["panel"] != data["panel"].shift()).fillna(True).cumsum().to_numpy(dtype=int)
    return np.arange(len(data)) + headings, len(data) + int(headings.max(initial=0))


def row_canvas(data: pd.DataFrame, margin: float = 0.75, width: float = style.PAGE) -> "Canvas":
    return style.canvas(style.ROW * row_places(data)[1] + margin, width)


def name_rows(axes: "Axes", data: pd.DataFrame, *, counts: bool = True) -> None:
    """Write the rows' labels, each with its n, and the panels' headings down the left side."""
    places, lines = row_places(data)
    names = [style.label(name, 44) for name in data["label"]]
    if counts and "n" in data:
        names = [name if pd.isna(n) else f"{name} ({n:,.0f})" for name, n in zip(names, data["n"], strict=True)]
    runs = [next(run) for _, run in groupby(zip(places, data["panel"], strict=True), key=lambda row: row[1])]
    axes.set_yticks([*places, *(place - 1 for place, _ in runs)], [*names, *(style.label(text) for _, text in runs)])
    for heading in axes.get_yticklabels()[len(places) :]:
        heading.set(fontweight="bold", fontsize=6.5)
    axes.tick_params(axis="y", length=0)
    axes.set_ylim(lines - 0.4, -0.6)


def stripe(axes: "Axes", data: pd.DataFrame) -> None:
    """Bare axes with a faint line along each row."""
    places, lines = row_places(data)
    axes.hlines(places, 0, 1, transform=axes.get_yaxis_transform(), color=style.FAINT, linewidth=0.5, zorder=0)
    axes.set(yticks=[], ylim=(lines - 0.4, -0.6))
    axes.spines["left"].set_visible(False)
    axes.locator_params(axis="x", nbins=4)


def draw_dots(axes: "Axes", data: pd.DataFrame, key: str, shown: Measure, *, zero: bool = False) -> None:
    """One column's values and intervals, a row to a line."""
    places = row_places(data)[0]
    value, low, high = (
        data.reindex(columns=[key + end]).to_numpy(dtype=float, na_value=np.nan)[:, 0] * shown.scale
        for end in ("", "_low", "_high")
    )
    stripe(axes, data)
    for source in data["source"].unique():
        own, look = (data["source"] == source).to_numpy(), style.SOURCE_LOOKS[source]
        axes.hlines(places[own], low[own], high[own], color=look["color"], zorder=3)
        axes.plot(value[own], places[own], linestyle="", **look)
    for place in places[np.isnan(value)]:
        axes.text(0.5, place, "no value", transform=axes.get_yaxis_transform(), in_layout=False, **_NO_VALUE)
    if f"{key}_mark" in data:
        for x, y, mark in zip(value, places, data[f"{key}_mark"].fillna(""), strict=True):
            if mark and not np.isnan(x):
                axes.annotate(mark, (x, y), (3, 1), textcoords="offset points", fontsize=6)
    if zero:
        axes.axvline(0, color=style.GREY, linewidth=0.6, zorder=1)
    if shown.format == "percent":
        axes.set(xlim=(-5, 105), xticks=[0, 50, 100])


def dot_plot(data: pd.DataFrame, metrics: Described, differences: bool = False, against: str = "") -> "Canvas":
    """Side by side for each metric, every row's value and interval. `data` is a summary's or a contrast's."""
    canvas = row_canvas(data, 0.95 if against else 0.75, width=style.PAGE if len(metrics) > 1 else 4.8)
    panels = canvas.subplots(1, len(metrics), squeeze=False)[0]
    for axes, (metric, own) in zip(panels, read_measures(metrics).items(), strict=True):
        shown = own.change() if differences else own
        draw_dots(axes, data, metric, shown, zero=differences or shown.format != "percent")
        axes.set_xlabel(textwrap.fill(shown.title, max(14, 64 // len(metrics)), break_long_words=False))
    name_rows(panels[0], data)
    if against:
        canvas.supxlabel(f"Differences from {style.label(against)}, with 95% intervals")
    return canvas
