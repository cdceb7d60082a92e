"""The forest plot of a mixed model, over its variance components."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import pandas as pd

from sovneg.report import style
from sovneg.report.charts import draw_dots, name_rows, row_places
from sovneg.report.measures import Described, Measure, read_measures

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

Variances = Mapping[str, Mapping[str, float]]  # for each fit, each component's share

# Not the first two colours, which mark models and rule-based agents in the same figure.
_COLOURS = {
    "situation": style.COLOURS[5],
    "situation:model": style.COLOURS[4],
    "situation:family": "#F0E442",
    "situation:policy": style.COLOURS[2],
    "situation:tactic": style.COLOURS[3],
}


def effect_scale(shown: Measure) -> Measure:
    if shown.format == "percent":
        return Measure(f"{shown.header} (log-odds)", "signed")
    return replace(shown, format="signed_precise")


def draw_forest(data: pd.DataFrame, metrics: Described, variances: Variances) -> "Canvas":
    heights = [style.ROW * row_places(data)[1], 0.2 * len(variances)]
    canvas = style.canvas(sum(heights) + (1.3 if variances else 0.6))
    grid = canvas.add_gridspec(1 + bool(variances), len(metrics), height_ratios=heights[: 1 + bool(variances)])
    for position, (metric, shown) in enumerate(read_measures(metrics).items()):
        axes = canvas.add_subplot(grid[0, position])
        draw_dots(axes, data, metric, effect_scale(shown), zero=True)
        axes.set_xlabel(f"Effect on {effect_scale(shown).title}")
        if position == 0:
            name_rows(axes, data)
    if variances:
        _draw_variances(canvas.add_subplot(grid[1, :]), variances)
        canvas.legend(loc="outside lower center", ncols=6, handlelength=1.2)
    return canvas


def _draw_variances(axes: "Axes", variances: Variances) -> None:
    shares = 100 * pd.DataFrame(variances).T.fillna(0)
    shares = shares[sorted(shares, key=lambda name: name not in _COLOURS)]
    for component, start in (shares.cumsum(axis=1) - shares).items():
        colour = _COLOURS.get(component, style.FAINT)
        name = component.replace(":model", ":agent").replace(":", " × ")
        bars = axes.barh(shares.index, shares[component], 0.8, start, color=colour, edgecolor="white", label=name)
        texts = [f"{share:.0f}" if share >= 4 else "" for share in shares[component]]
        axes.bar_label(bars, texts, label_type="center", size=6, color="black")
    axes.set(xlim=(0, 100), ylim=(len(shares) - 0.5, -0.5), xlabel="Share of the remaining variance (%)")
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
