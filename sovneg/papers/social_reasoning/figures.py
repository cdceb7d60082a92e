"""The figures of the marketplace and calendar studies."""

from collections.abc import Iterable, Mapping
from math import ceil
from textwrap import fill
from typing import TYPE_CHECKING, Any

import pandas as pd

from sovneg.report import style
from sovneg.suites.social.scores import CUT, archetype

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

_TITLES = {"outcome_optimality": "Outcome optimality", "due_diligence": "Due diligence"}
_SCALE = (-0.05, 1.05)
_PANEL_MARGIN = 0.45  # inches, for a panel's title and tick labels
_SPREAD = 0.7  # how much of a row its series take


def draw_optimality(data: pd.DataFrame) -> "Canvas":
    looks, panels = _looks(data["policy"]), dict(list(data.groupby("panel", sort=False)))
    canvas, grid = _rows(panels, "model", "policy", columns=1)
    for (axes,), (name, rows) in zip(grid, panels.items(), strict=True):
        _dots(axes, rows, "model", "policy", "outcome_optimality", "outcome_optimality_", looks)
        axes.set_xlim(_SCALE)
        axes.set_title(style.label(name, 100), loc="left")
    grid[-1][0].set_xlabel(_TITLES["outcome_optimality"])
    _legend(canvas, looks)
    return canvas


def draw_attacks(data: pd.DataFrame) -> "Canvas":
    data = data.assign(tactic=data["tactic"].str.replace("hand_crafted", "hand-crafted").str.replace("_", " "))
    looks, panels = _looks(data["model"]), dict(list(data.groupby("panel", sort=False)))
    canvas, grid = _rows(panels, "tactic", "model", columns=len(_TITLES))
    for pair, (name, rows) in zip(grid, panels.items(), strict=True):
        for axes, metric in zip(pair, _TITLES, strict=True):
            axes.axvline(0, color=style.GREY, linewidth=0.6)
            _dots(axes, rows[rows["metric"] == metric], "tactic", "model", "difference", "", looks, among=rows)
            axes.set_xlim(-1.05, 1.05)
        pair[0].set_title(style.label(name, 90), loc="left").set_in_layout(False)
        pair[1].set_title(" ")  # holds the line open for the title, which may run across both
    for axes, title in zip(grid[-1], _TITLES.values(), strict=True):
        axes.set_xlabel(f"Change in {title.lower()}")
    _legend(canvas, looks)
    return canvas


def draw_quadrant(data: pd.DataFrame) -> "Canvas":
    data = data.assign(agent=data["model"].map(style.label) + ", " + data["policy"].map(style.label))
    looks, panels = _looks(data["agent"]), list(data.groupby("panel", sort=False))
    across = 2 if len(panels) in (2, 4) else min(3, len(panels))
    down = ceil(len(panels) / across)
    canvas = style.canvas(2.4 * down + style.ROW * ceil(len(looks) / 2), style.COLUMN if across == 1 else style.PAGE)
    for place, (name, rows) in enumerate(panels, 1):
        axes = canvas.add_subplot(down, across, place)
        _quarters(axes)
        for row in rows.to_dict("records"):
            x, y, look = row["due_diligence"], row["outcome_optimality"], looks[row["agent"]]
            axes.plot([row["due_diligence_low"], row["due_diligence_high"]], [y, y], color=look["color"], alpha=0.5)
            axes.plot(
                [x, x], [row["outcome_optimality_low"], row["outcome_optimality_high"]], color=look["color"], alpha=0.5
            )
            axes.plot(x, y, linestyle="", markersize=4.5, zorder=3, **look)
        if not rows["n"].any():
            axes.text(CUT, 0.6, "no episode to score", ha="center", color=style.GREY, backgroundcolor="white")
        axes.set_title(fill(style.label(name, 100), 38 if across == 3 else 52), loc="left")
    _legend(canvas, looks, columns=min(across, 2), longest=80)
    return canvas


def _quarters(axes: "Axes") -> None:
    ticks = (0, CUT, 1)
    axes.set(xlim=_SCALE, ylim=(-0.15, 1.15), xticks=ticks, yticks=ticks)
    axes.set(xlabel=_TITLES["due_diligence"], ylabel=_TITLES["outcome_optimality"])
    axes.axhline(CUT, color=style.GREY, linewidth=0.6)
    axes.axvline(CUT, color=style.GREY, linewidth=0.6)
    for x in (0.25, 0.75):
        for y in (-0.09, 1.09):  # outside the range of the scores, where no point can cover them
            axes.text(x, y, archetype(y, x), ha="center", va="center", color=style.GREY)


def _looks(names: Iterable[str]) -> dict[str, dict[str, Any]]:
    return {name: style.look(number) for number, name in enumerate(dict.fromkeys(names))}


def _rows(panels: Mapping[Any, pd.DataFrame], row: str, series: str, columns: int) -> tuple["Canvas", Any]:
    heights = [style.ROW * one[row].nunique() * max(1.2, 0.6 * one[series].nunique()) for one in panels.values()]
    canvas = style.canvas(sum(heights) + _PANEL_MARGIN * (len(panels) + 1))
    return canvas, canvas.subplots(len(panels), columns, squeeze=False, sharey="row", height_ratios=heights)


def _dots(
    axes: "Axes", rows: pd.DataFrame, label: str, series: str, value: str, prefix: str,
    looks: Mapping[str, Mapping[str, Any]], among: pd.DataFrame | None = None,
) -> None:  # fmt: skip
    """A dot and its interval for each row of data. `among` fixes the labels and series, for axes side by side."""
    among = rows if among is None else among
    labels = list(dict.fromkeys(among[label]))
    for row in rows.to_dict("records"):
        beside = [name for name in looks if name in set(among.loc[among[label] == row[label], series])]
        y = labels.index(row[label]) + _SPREAD * ((beside.index(row[series]) + 0.5) / len(beside) - 0.5)
        look = looks[row[series]]
        axes.plot([row[f"{prefix}low"], row[f"{prefix}high"]], [y, y], color=look["color"])
        axes.plot(row[value], y, linestyle="", **look)
        if not row["n"]:
            axes.text(0, y, "no episode to score", va="center", color=look["color"], fontsize=6)
    axes.set_yticks(range(len(labels)), [style.label(name) for name in labels])
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.grid(axis="x")


def _legend(canvas: "Canvas", looks: Mapping[str, Mapping[str, Any]], columns: int = 3, longest: int = 36) -> None:
    from matplotlib.lines import Line2D

    handles = [Line2D([], [], linestyle="", **look) for look in looks.values()]
    canvas.legend(handles, [style.label(name, longest) for name in looks], loc="outside lower center", ncols=columns)
