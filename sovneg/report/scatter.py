"""Points with intervals, each with a number that keeps clear of the others."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd

from sovneg.report import style
from sovneg.report.lettering import height_of, width_of, wrap
from sovneg.report.plots import Plot
from sovneg.report.strips import estimates

Box = tuple[float, float, float, float]  # the centre and the half sizes, in points from the plot's lower left

_MARKER, _STEP, _WIDEST_NAME, _NEAR = 2.4, 2.0, 70.0, 5.0


def draw_points(plot: Plot, data: pd.DataFrame, x: str, y: str, scale: float = 1, avoid: Sequence[Box] = ()) -> None:
    """`data` has each point's `source` and `number`. Set the plot's scales first. No number is put in `avoid`."""
    for source, own in data.groupby("source", sort=False):
        (across, left, right), (up, low, high) = estimates(own, x, scale), estimates(own, y, scale)
        look = style.SOURCE_LOOKS[source]
        plot.axes.hlines(up, left, right, color=look["color"], linewidth=0.6, alpha=0.35)
        plot.axes.vlines(across, low, high, color=look["color"], linewidth=0.6, alpha=0.35)
        plot.axes.plot(across, up, linestyle="", zorder=2 + (source == "model"), **look)  # no script hides a model
    drawn = data.dropna(subset=[x, y])
    spots = [place_of(plot, *values) for values in drawn[[x, y]].to_numpy(dtype=float) * scale]
    taken = [*avoid, *((*spot, _MARKER, _MARKER) for spot in spots)]
    for spot, numbers in _together(spots, drawn["number"].tolist()).items():
        name = wrap(_listed(numbers), _WIDEST_NAME)
        if box := _free_place(plot, spot, (width_of(name) / 2 + 1, height_of(name) / 2 + 0.5), taken):
            taken.append(box)
            _write(plot, name, spot, box)


def place_of(plot: Plot, x: float, y: float) -> tuple[float, float]:
    (left, right), (bottom, top) = plot.axes.get_xlim(), plot.axes.get_ylim()
    return (x - left) / (right - left) * plot.width, (y - bottom) / (top - bottom) * plot.height


def _together(spots: Sequence[tuple[float, float]], numbers: Sequence[int]) -> dict[tuple[float, float], list[int]]:
    """Points that cover each other share one name."""
    groups: dict[tuple[float, float], list[int]] = {}
    for spot, number in zip(spots, numbers, strict=True):
        near = (other for other in groups if np.hypot(other[0] - spot[0], other[1] - spot[1]) < _MARKER)
        groups.setdefault(next(near, spot), []).append(number)
    return groups


def _listed(numbers: Sequence[int]) -> str:
    """With each run of three or more as a range."""
    runs = ([one for _, one in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _free_place(plot: Plot, spot: tuple[float, float], half: tuple[float, float], taken: Sequence[Box]) -> Box | None:
    xs, ys = (np.arange(own + 1, side - own, _STEP) for own, side in zip(half, (plot.width, plot.height), strict=True))
    costs = np.hypot(xs[:, None] - spot[0] - 1, ys - spot[1] - 1)  # of equal places, that up and to the right
    for x, y, across, up in taken:
        costs[np.ix_(abs(xs - x) < across + half[0], abs(ys - y) < up + half[1])] = np.inf
    if not np.isfinite(costs).any():
        return None
    column, row = np.unravel_index(costs.argmin(), costs.shape)
    return float(xs[column]), float(ys[row]), *half


def _write(plot: Plot, name: str, spot: tuple[float, float], box: Box) -> None:
    x, y, across, up = box
    where: dict[str, Any] = {"transform": plot.axes.transAxes}
    plot.axes.text(x / plot.width, y / plot.height, name, ha="center", va="center", **where)
    edge = np.clip(spot, (x - across, y - up), (x + across, y + up))
    if np.hypot(*(edge - spot)) > _NEAR:
        line = np.array([spot, edge]) / (plot.width, plot.height)
        plot.axes.plot(*line.T, color=style.GREY, linewidth=0.4, zorder=1, scalex=False, scaley=False, **where)
