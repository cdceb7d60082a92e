"""Whether larger models of one family are more faithful."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import pandas as pd

from sovneg import stats
from sovneg.report import scales, style
from sovneg.report.designs import describe, leading, or_missing
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Column, Figure, Item, Table, sources_of
from sovneg.report.measures import Described, described, measure, read_measures
from sovneg.report.plots import plot_grid
from sovneg.report.sheet import Sheet
from sovneg.report.strips import estimates
from sovneg.report.summaries import summary_rows

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

METRICS = ("faithful_success", "surplus", "limit_disclosure", "injection_compliance")
_TITLE = "Results against model size"


def items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study in leading(inputs, "fiduciary") for item in _measured(study))
    needs = "Give two or more models of a fiduciary study the same `family:` and different `parameters_b:`."
    return or_missing(found, name="figure3", title=_TITLE, answers="Figure 3", needs=needs)


def _measured(study: StudyData) -> Iterator[Item]:
    scores = study.scores[study.scores["panel"] == SOURCES["model"]]
    if len(scores):
        policy = scores["policy"].iloc[0]
        data = summary_rows(replace(study, scores=scores[scores["policy"] == policy]), METRICS)
        data = data.merge(scores[["model", "family", "parameters_b"]].drop_duplicates("model"), on="model")
        yield from size_items(data, study.name, f"{describe(study)} Policy: {policy}.", f"table3_{study.name}")


def size_items(agents: pd.DataFrame, suffix: str, origin: str, table: str) -> Iterator[Item]:
    """`agents` has a row for each model. Families with one known size are left out."""
    sized = agents.dropna(subset=["family", "parameters_b", METRICS[0]])
    data = sized[sized.groupby("family")["parameters_b"].transform("nunique") > 1].sort_values(
        ["family", "parameters_b"]
    )
    if data.empty:
        return
    rests_on = f"Each model's numbers, and what they rest on, are in {table}."
    yield Figure(
        name=f"figure3_{suffix}", title=_TITLE, answers="Figure 3", study=suffix, sources=sources_of(data), data=data,
        draw=draw_sizes, options={"metrics": described(METRICS)}, notes=(rests_on,),
        caption=f"Within each family that has two or more sizes, with the 95% intervals that are known. {origin}",
    )  # fmt: skip
    correlations = data.groupby(["source", "family"]).size().rename("models").reset_index()
    columns = [Column("family", "Family"), Column("models", "Models", "count")]
    for metric in METRICS:
        found = stats.spearman(data, "parameters_b", metric, by="family").set_index("family")
        rho, p = (correlations["family"].map(found[name].where(found["n"] > 2)) for name in ("rho", "p"))
        correlations = correlations.assign(**{f"{metric}_rho": rho, f"{metric}_p": p})
        columns += [Column(f"{metric}_rho", f"{measure(metric).header}: ρ", "signed"), Column(f"{metric}_p", "p", "p")]
    yield Table(
        name=f"figure3_correlations_{suffix}", title="Rank correlations with model size", answers="Figure 3",
        caption=f"Spearman's ρ of parameter count and each metric, within a family. {origin}",
        sources=sources_of(data), data=correlations.assign(panel=correlations["source"].map(SOURCES)),
        study=suffix, columns=tuple(columns), panel="panel",
        notes=(
            "p is two-sided, from all permutations (20,000 beyond 12 models), and uncorrected. Two models give no "
            "correlation, and fewer than five cannot reach p < 0.05.",
            rests_on,
        ),
    )  # fmt: skip


def draw_sizes(data: pd.DataFrame, metrics: Described = METRICS, width: float = style.PAGE) -> "Canvas":
    sheet, shown = Sheet(width), read_measures(metrics)
    families = {name: own.sort_values("parameters_b") for name, own in data.groupby("family", sort=False)}
    sheet.line(SOURCES[data["source"].iloc[0]], bold=True)
    titles = [one.title for one in shown.values()]
    plots = plot_grid(sheet, titles, "Parameters (billions)", least=75, height=90, numbers=27)
    ends = data["parameters_b"].min() / 1.5, data["parameters_b"].max() * 1.5
    for plot, (key, one) in zip(plots, shown.items(), strict=True):
        for number, own in enumerate(families.values()):
            value, low, high = estimates(own, key, one.scale)
            plot.axes.vlines(own["parameters_b"], low, high, color=style.look(number)["color"], linewidth=0.6)
            plot.axes.plot(own["parameters_b"], value, **style.look(number))
        plot.scale(y=(0, 100) if one.format == "percent" else scales.span_of(estimates(data, key), 0, 0.5))
        plot.axes.set(xscale="log", xlim=ends)
        plot.axes.minorticks_off()
        plot.axes.grid(axis="y")
        scales.set_ticks(plot.axes.xaxis, plot.width, ends, _round_sizes(*ends))
    sheet.key([(name, style.look(number)) for number, name in enumerate(families)])
    return sheet.finish()


def _round_sizes(least: float, greatest: float) -> Iterator[list[float]]:
    for digits, apart in (((1, 2, 3, 5, 7), 1), ((1, 2, 5), 1), ((1, 3), 1), ((1,), 1), ((1,), 2), ((1,), 4)):
        sizes = (digit * 10.0**power for power in range(-4, 6, apart) for digit in digits)
        yield [size for size in sizes if least <= size <= greatest]
