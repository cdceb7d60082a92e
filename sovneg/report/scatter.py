"""Points with intervals, and names that keep clear of each other."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import TYPE_CHECKING

import pandas as pd

from sovneg.report import style
from sovneg.report.items import SOURCES
from sovneg.report.measures import measure

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Box = tuple[float, float, float, float]  # the centre and the half sizes, in points

_SIZE = 6
_GAPS = (3, 9, 16, 24, 34)
_DIRECTIONS = [(cos(tau * step / 12), sin(tau * step / 12)) for step in (1, 5, 11, 7, 2, 4, 10, 8, 0, 6, 3, 9)]


def draw_points(axes: "Axes", data: pd.DataFrame, x: str, y: str) -> None:
    """Two rates against each other, with whichever intervals the data has."""
    ends = [f"{key}{end}" for key in (x, y) for end in ("", "_low", "_high")]
    for source, own in data.groupby("source", sort=False):
        across, left, right, up, low, high = own.reindex(columns=ends).to_numpy(dtype=float).T * 100
        look = style.SOURCE_LOOKS[source]
        axes.hlines(up, left, right, color=look["color"], linewidth=0.6, alpha=0.5)
        axes.vlines(across, low, high, color=look["color"], linewidth=0.6, alpha=0.5)
        axes.plot(across, up, linestyle="", label=SOURCES[source], **look)
    axes.set(xlim=(-6, 106), ylim=(-6, 106), xlabel=measure(x).title, ylabel=measure(y).title)


def name_points(axes: "Axes", points: Sequence[tuple[float, float, str]], inches: tuple[float, float]) -> None:
    """Put each name in the nearest free place. `inches` is the least size that the axes will have."""
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    width, height = (72 * side for side in inches)
    spots = [((x - left) / (right - left) * width, (y - bottom) / (top - bottom) * height) for x, y, _ in points]
    taken: list[Box] = [(x, y, 2.5, 2.5) for x, y in spots]
    for (x, y, name), (at_x, at_y) in zip(points, spots, strict=True):
        half = 0.31 * _SIZE * len(name) + 0.5, 0.55 * _SIZE
        places = [
            (gap, (at_x + (gap + half[0]) * across, at_y + (gap + half[1]) * up, *half))
            for gap in _GAPS
            for across, up in _DIRECTIONS
        ]
        gap, box = min(places, key=lambda place: _crowding(place[1], taken, width, height))
        taken.append(box)
        line = {"arrowstyle": "-", "linewidth": 0.4, "color": style.GREY, "shrinkA": 0, "shrinkB": 2}
        axes.annotate(
            name, (x, y), (box[0] - at_x, box[1] - at_y), textcoords="offset points", size=_SIZE, ha="center",
            va="center", arrowprops=line if gap > _GAPS[0] else None, in_layout=False,
            bbox={"pad": 0, "facecolor": "none", "edgecolor": "none"},
        )  # fmt: skip


def _crowding(box: Box, taken: Sequence[Box], width: float, height: float) -> int:
    x, y, half_width, half_height = box
    outside = not (half_width <= x <= width - half_width and half_height <= y <= height - half_height)
    return 2 * outside + sum(abs(x - a) < half_width + c and abs(y - b) < half_height + d for a, b, c, d in taken)
