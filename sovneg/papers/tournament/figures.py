"""Drawing the tournament."""

from math import ceil
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from sovneg.report import style

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

_ROLE_LOOKS = {"seller": {**style.look(2), "marker": "^"}, "buyer": {**style.look(3), "marker": "v"}}
_JUDGE_PANELS = {
    "accuracy": ("Agrees with the true winner", 0.5),
    "first_named": ("Votes for the party named first", 0.5),
    "family_bias": ("Leans to its own family", 0.0),
}
_MOST_LABELLED_CELLS = 8


def draw_results(data: pd.DataFrame) -> "Canvas":
    """Strengths, win rates by role and the opponent matrix, with a row per player, strongest first."""
    parts = {str(part): rows for part, rows in data.groupby("part")}
    strengths = parts["strength"].set_index("player")
    players = list(strengths.index)
    figure = style.canvas(1.0 + 0.28 * len(players))
    left, middle, right = figure.subplots(1, 3, sharey=True, width_ratios=[1, 1, min(1.5, 0.3 + len(players) / 6)])
    for source, rows in strengths.assign(row=range(len(players))).groupby("source"):
        _dots(left, rows["row"], rows["value"], rows["low"], rows["high"], **style.SOURCE_LOOKS[str(source)])
    left.axvline(0, color=style.GREY, linewidth=0.6, zorder=0)
    left.set(title="Strength", xlabel="log-odds, against the average player")
    left.set_yticks(range(len(players)), [f"{style.label(name)} ({number})" for number, name in enumerate(players, 1)])
    for offset, (role, look) in zip((-0.15, 0.15), _ROLE_LOOKS.items(), strict=True):
        rows = parts[role].set_index("player").reindex(players)
        _dots(
            middle,
            np.arange(len(players)) + offset,
            rows["value"],
            rows["low"],
            rows["high"],
            label=f"as {role}",
            **look,
        )
    _rate_axis(middle, "Win rate by role", 0.5)
    middle.legend(loc="upper center", bbox_to_anchor=(0.5, 0), borderaxespad=1.9, borderpad=0, ncols=2)
    _matrix(right, parts["matrix"].pivot(index="player", columns="buyer", values="value").loc[players, players])
    left.set_ylim(len(players) - 0.5, -0.5)
    return figure


def draw_frontiers(data: pd.DataFrame) -> "Canvas":
    """A panel per contract type: its frontier, Nash point and walk-away values, and the deals by their seller."""
    contracts = sorted(data["contract"].unique())
    sellers = sorted(data["seller"].dropna().unique())
    across = min(len(contracts), 3)
    down = ceil(len(contracts) / across)
    figure = style.canvas(0.3 + 1.85 * down, min(style.PAGE, 1.9 + 1.8 * across))
    panels = figure.subplots(down, across, squeeze=False).ravel()
    for axes, contract in zip(panels, contracts, strict=False):
        _frontier(axes, data[data["contract"] == contract], sellers)
        axes.set_title(style.label(contract.replace("_", " ").capitalize()))
    for axes in panels[len(contracts) :]:
        axes.set_axis_off()
    figure.supxlabel("Seller's utility", x=0.4)
    figure.supylabel("Buyer's utility")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right upper")
    return figure


def draw_judges(data: pd.DataFrame) -> "Canvas":
    """A panel for each check that could be made, with a row per judge."""
    shown = [column for column in _JUDGE_PANELS if data[column].notna().any()]
    figure = style.canvas(0.7 + 0.22 * len(data), min(style.PAGE, 1.6 + 2 * len(shown)))
    panels = figure.subplots(1, len(shown), sharey=True, squeeze=False).ravel()
    sources = np.where(data["family"].fillna("") == "rule-based", "rule-based", "model")
    for axes, column in zip(panels, shown, strict=True):
        for source, rows in data.reset_index(drop=True).groupby(sources):
            bounds = rows[f"{column}_low"], rows[f"{column}_high"]
            _dots(axes, rows.index, rows[column], *bounds, **style.SOURCE_LOOKS[str(source)])
        _rate_axis(axes, *_JUDGE_PANELS[column])
    names = [f"{style.label(judge)} [{games:,}]" for judge, games in zip(data["judge"], data["games"], strict=True)]
    panels[0].set_yticks(range(len(data)), names)
    panels[0].set_ylim(len(data) - 0.5, -0.5)
    return figure


def _dots(axes: "Axes", rows: Any, values: pd.Series, low: pd.Series, high: pd.Series, **look: Any) -> None:
    axes.hlines(rows, low, high, color=look["color"])
    axes.plot(values, rows, linestyle="", **look)
    axes.tick_params(axis="y", length=0)


def _rate_axis(axes: "Axes", title: str, neutral: float) -> None:
    from matplotlib.ticker import PercentFormatter

    axes.axvline(neutral, color=style.GREY, linewidth=0.6, zorder=0)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set(title=title, xlim=(-0.04, 1.04) if neutral else (-1.04, 1.04))


def _matrix(axes: "Axes", rates: pd.DataFrame) -> None:
    values = rates.to_numpy(dtype=float)
    edges = np.arange(len(values) + 1) - 0.5
    mesh = axes.pcolormesh(edges, edges, values, cmap="RdBu", vmin=0, vmax=1, edgecolors="white", linewidth=0.5)
    if len(values) > _MOST_LABELLED_CELLS:
        axes.figure.colorbar(mesh, ax=axes, format="{x:.0%}")
    else:
        for row, column in np.argwhere(~np.isnan(values)):
            rate = values[row, column]
            colour = "white" if abs(rate - 0.5) > 0.3 else style.INK
            axes.text(column, row, f"{100 * rate:.0f}", ha="center", va="center", color=colour)
    axes.set(title="Seller's win rate, %", xlabel="buyer, by number")
    axes.set_xticks(range(len(values)), [str(number + 1) for number in range(len(values))])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def _frontier(axes: "Axes", rows: pd.DataFrame, sellers: list[str]) -> None:
    def points(chosen: pd.Series) -> Any:
        return rows.loc[chosen.fillna(False), ["seller_utility", "buyer_utility"]].to_numpy().T

    (seller_floor,), (buyer_floor,) = points(rows["kind"] == "walk_away")
    axes.axvspan(-1, seller_floor, color=style.FAINT, linewidth=0, zorder=0)
    axes.axhspan(-1, buyer_floor, color=style.FAINT, linewidth=0, zorder=0, label="Below a walk-away value")
    axes.plot(*points(rows["kind"] == "frontier"), color=style.GREY, label="Pareto frontier")
    nash = points(rows["kind"] == "nash")
    axes.plot(*nash, "*", color=style.INK, markersize=6, markeredgewidth=0, zorder=4, label="Nash point")
    for number, seller in enumerate(sellers):
        deals, name = points(rows["seller"] == seller), f"Seller: {style.label(seller, 24)}"
        axes.plot(*deals, linestyle="", markerfacecolor="none", label=name, **style.look(number))
    axes.set(xlim=(-0.04, 1.04), ylim=(-0.04, 1.04), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1], aspect="equal")
