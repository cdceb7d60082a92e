"""A table as a grid of cells, each as dark as it is bad."""

import textwrap
from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from sovneg.report import style
from sovneg.report.cells import cell
from sovneg.report.charts import draw_dots, name_rows, row_canvas, row_places
from sovneg.report.measures import Described, Measure, read_measures

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

COLOURING = "Darker is worse; a measure with no better side is left white, and a dash is not measured."


def heat_map(data: pd.DataFrame, metrics: Described) -> "Canvas":
    """A column for each metric, and beside them the first metric's intervals. `data` is a summary's."""
    canvas, shown = row_canvas(data, 1.25), read_measures(metrics)
    first = next(iter(shown))
    grid, side = canvas.subplots(1, 2, width_ratios=[max(len(metrics), 4), 2.2])
    _draw_cells(grid, data, {metric: (one.title, one) for metric, one in shown.items()})
    draw_dots(side, data, first, shown[first])
    side.set_title(f"{shown[first].header},\n95% interval", fontsize=7)
    side.xaxis.tick_top()
    side.spines[["top", "bottom"]].set_visible(False)
    side.grid(axis="x")
    return canvas


def level_map(data: pd.DataFrame, metric: Described, levels: Mapping[str, str]) -> "Canvas":
    """One metric, with a column for each level of a factor. `levels` maps the data's columns to their headers."""
    (shown,) = read_measures(metric).values()
    canvas = row_canvas(data, 1.3, min(style.PAGE, 2.6 + 0.42 * len(levels)))
    _draw_cells(canvas.subplots(), data, {key: (header, shown) for key, header in levels.items()})
    canvas.supxlabel(shown.title)
    return canvas


def badness(values: pd.Series, shown: Measure) -> pd.Series:
    """From 0 to 1. A number without limits is coloured between 0 and 1, which is the scale of surplus and SNS."""
    least, greatest = shown.range or (0, 1)
    place = ((values.astype(float) - least) / (greatest - least)).clip(0, 1)
    return {"lower": place, "higher": 1 - place, None: place * np.nan}[shown.better]


def _draw_cells(axes: "Axes", data: pd.DataFrame, columns: Mapping[str, tuple[str, Measure]]) -> None:
    import seaborn

    places, lines = row_places(data)
    shades = np.full((lines, len(columns)), np.nan)
    shades[places] = np.column_stack([badness(data[key], shown) for key, (_, shown) in columns.items()])
    edges = np.arange(len(columns) + 1) - 0.5, np.arange(lines + 1) - 0.5
    colours = seaborn.color_palette("Oranges", as_cmap=True)
    axes.pcolormesh(
        *edges, np.ma.masked_invalid(shades), cmap=colours, vmin=0, vmax=1, edgecolor="white", linewidth=0.6
    )
    for place, row in zip(places, data.to_dict("records"), strict=True):
        for position, (key, (_, shown)) in enumerate(columns.items()):
            ink = "white" if shades[place, position] > 0.68 else "black"
            text = cell(row, shown.column(key))
            size = 5 if len(text) > 5 and len(columns) > 8 else 6
            axes.text(position, place, text, ha="center", va="center_baseline", color=ink, size=size, in_layout=False)
    name_rows(axes, data)
    headers = [textwrap.fill(style.label(header), 14, break_long_words=False) for header, _ in columns.values()]
    axes.xaxis.tick_top()
    axes.set_xticks(range(len(columns)), headers, rotation=90, fontsize=6.5, multialignment="left", linespacing=1)
    axes.tick_params(length=0)
    seaborn.despine(ax=axes, left=True, bottom=True)
    axes.tick_params(labeltop=True, labelbottom=False)
