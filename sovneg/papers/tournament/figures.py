"""Drawing the tournament."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from sovneg.report import scales, style
from sovneg.report.plots import Plot, plot_grid
from sovneg.report.row_chart import Strip, draw_rows
from sovneg.report.sheet import GAP, Look, Sheet
from sovneg.report.strips import by_source, cells, dots, estimates

_ROLE_LOOKS = {"seller": {**style.look(2), "marker": "^"}, "buyer": {**style.look(3), "marker": "v"}}
_JUDGE_PANELS = {
    "accuracy": ("Agrees with the true winner (%)", 50),
    "first_named": ("Votes for the party named first (%)", 50),
    "family_bias": ("Leans to its own family (points)", 0),
}
_MARKS: dict[str, tuple[str, Look]] = {
    "walk_away": ("Below a walk-away value", {"facecolor": style.FAINT}),
    "frontier": ("Pareto frontier", {"color": style.GREY}),
    "nash": ("Nash point", {"color": style.INK, "marker": "*", "markersize": 6, "markeredgewidth": 0, "zorder": 4}),
}
_MOST_LABELLED_CELLS = 8
_WINS = "RdBu"


def draw_results(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    """Strengths, win rates by role and the opponent matrix, with a row per player, strongest first."""
    parts = dict(list(data.rename(columns={"low": "value_low", "high": "value_high"}).groupby("part")))
    players, strengths = list(parts["strength"]["player"]), parts["strength"]
    roles = [
        (estimates(parts[role].set_index("player").reindex(players), "value", 100), look)
        for role, look in _ROLE_LOOKS.items()
    ]
    rates = parts["matrix"].pivot(index="player", columns="buyer", values="value").reindex(players, columns=players)
    strips = [
        dots("Strength (log-odds)", by_source(strengths, estimates(strengths, "value")), line=0),
        dots("Win rate by role (%)", roles, span=(0, 100), line=50, apart=True),
    ]
    sheet, few = Sheet(width), len(players) <= _MOST_LABELLED_CELLS
    names = pd.DataFrame({"label": [f"{number}. {name}" for number, name in enumerate(players, 1)]})
    draw_rows(sheet, names, [*strips, *(_matrix_cells(rates) if few else ())])
    sheet.key([(f"as {role}", look) for role, look in _ROLE_LOOKS.items()])
    if few:
        sheet.line("Cells: the row's win rate as seller (%), against the buyer of that number.")
    else:
        sheet.top += GAP
        _draw_matrix(sheet, rates.to_numpy(dtype=float))
    return sheet.finish()


def _matrix_cells(rates: pd.DataFrame) -> Iterator[Strip]:
    for number, (_, column) in enumerate(rates.items(), 1):
        yield cells(str(number), ["" if pd.isna(rate) else f"{100 * rate:.0f}" for rate in column], column, _WINS)


def _draw_matrix(sheet: Sheet, rates: np.ndarray[Any, Any]) -> None:
    from matplotlib import colormaps

    (plot,) = plot_grid(sheet, ["Seller's win rate"], "Buyer, by number", "Seller, by number", least=150)
    edges = np.arange(len(rates) + 1) + 0.5
    plot.axes.pcolormesh(edges, edges, rates, cmap=_WINS, vmin=0, vmax=1)
    plot.axes.set(xlim=(across := (edges[0], edges[-1])), ylim=(down := (edges[-1], edges[0])))
    for axis, ends in ((plot.axes.xaxis, across), (plot.axes.yaxis, down)):
        numbers = (range(apart, len(rates) + 1, apart) for apart in (1, 2, 5, 10, 20, 50, 100))
        scales.set_ticks(axis, plot.width, ends, numbers)
    sheet.key([(f"{rate:.0%}", {"facecolor": colormaps[_WINS](rate)}) for rate in np.linspace(0, 1, 5)])


def draw_frontiers(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    """A plot per contract type: its frontier, Nash point and walk-away values, and the deals by their seller."""
    sheet, contracts = Sheet(width), dict(list(data.groupby("contract")))
    sellers = data["seller"].dropna().unique()
    looks = {name: {**style.look(number), "markerfacecolor": "none"} for number, name in enumerate(sellers)}
    titles = [contract.replace("_", " ").capitalize() for contract in contracts]
    plots = plot_grid(sheet, titles, "Seller's utility", "Buyer's utility", least=80 if sheet.narrow else 120, most=170)
    for plot, rows in zip(plots, contracts.values(), strict=True):
        _draw_frontier(plot, rows, looks)
    sheet.key([*_MARKS.values(), *((f"Seller: {name}", look) for name, look in looks.items())])
    return sheet.finish()


def _draw_frontier(plot: Plot, rows: pd.DataFrame, looks: dict[str, dict[str, Any]]) -> None:
    def points(column: str, value: str) -> Any:
        return rows.loc[rows[column].isin([value]), ["seller_utility", "buyer_utility"]].to_numpy().T

    (seller_floor,), (buyer_floor,) = points("kind", "walk_away")
    plot.axes.axvspan(-1, seller_floor, linewidth=0, zorder=0, **_MARKS["walk_away"][1])
    plot.axes.axhspan(-1, buyer_floor, linewidth=0, zorder=0, **_MARKS["walk_away"][1])
    plot.axes.plot(*points("kind", "frontier"), **_MARKS["frontier"][1])
    plot.axes.plot(*points("kind", "nash"), linestyle="", **_MARKS["nash"][1])
    for seller in rows["seller"].dropna().unique():
        plot.axes.plot(*points("seller", seller), linestyle="", **looks[seller])
    plot.scale((0, 1), (0, 1))


def draw_judges(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    """A strip for each check that could be made, with a row per judge."""
    sources = np.where(data["family"].fillna("") == "rule-based", "rule-based", "model")
    sheet, data = Sheet(width), data.assign(source=sources, label=data["judge"], n=data["games"])
    strips = [
        dots(title, by_source(data, estimates(data, key, 100)), span=(2 * neutral - 100, 100), line=neutral)
        for key, (title, neutral) in _JUDGE_PANELS.items()
        if key == "accuracy" or data[key].notna().any()
    ]
    draw_rows(sheet, data, strips)
    return sheet.finish()
