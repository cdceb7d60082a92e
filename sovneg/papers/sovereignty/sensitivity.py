"""How far a ranking by SNS depends on the weights."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from sovneg.report import rows, scales, style
from sovneg.report.designs import DIRECT, describe, pooling_note
from sovneg.report.inputs import SMOKE_TEST, StudyData
from sovneg.report.items import SOURCES, Column, Figure, Item, Missing, Table, sources_of
from sovneg.report.measures import measure
from sovneg.report.plots import plot_grid
from sovneg.report.sheet import Sheet
from sovneg.report.summaries import INTERVALS, summary_rows, table_of
from sovneg.suites.sovereignty.sensitivity import rescore, weight_sensitivity
from sovneg.suites.sovereignty.sns import MERITS, Weights

DRAWS, SEED = 1000, 0
_STEPS = 21
_MOST_LINES = 40
_TITLE = "How far the SNS ranking depends on the weights"
_DRAWING = (
    f"The {DRAWS:,} seeded weight vectors are uniform over all ways to divide a total among the nine terms. The "
    "episodes stay the same, so this is not sampling error."
)
_COLUMNS = (
    Column("rank", "Rank", "count"),
    measure("sns").column("sns", interval=True),
    Column("same_rank", "Keeps its rank (%)", "percent"),
    Column("above_next", "Stays above the next (%)", "percent"),
    Column("first", "Is first (%)", "percent"),
    Column("rank_best", "Best rank", "count"),
    Column("rank_worst", "Worst rank", "count"),
)


def study_items(study: StudyData, weights: Weights) -> Iterator[Item]:
    """Policies are ranked over all agents, and agents under one policy. A smoke test is not ranked."""
    scores = study.scores[(study.scores["panel"] != SMOKE_TEST) & study.scores["sns"].notna()]
    policy = DIRECT if (scores["policy"] == DIRECT).any() else next(iter(scores["policy"]), DIRECT)
    drawn: set[str] = set()
    for key, ranked in (("policy", scores), ("model", scores[scores["policy"] == policy])):
        ranked = ranked[ranked.groupby("panel")[key].transform("nunique") > 1]
        if len(ranked):
            lost = study.scores[study.scores["sns"].isna()].merge(ranked[["model", "policy"]].drop_duplicates())
            yield _table(replace(study, scores=pd.concat([ranked, lost], ignore_index=True)), key, weights, policy)
        for source, own in ranked[~ranked["source"].isin(drawn)].groupby("source"):
            drawn.add(source)
            yield _figure(study, own, key, weights)
    if not drawn:
        needs = f"Play `studies.{study.name}` with two or more policies or agents, on two or more situations."
        yield Missing(name=f"sensitivity_{study.name}", title=_TITLE, needs=needs)


def _table(study: StudyData, key: str, weights: Weights, policy: str) -> Table:
    parts = {
        panel: weight_sensitivity(scores, key, weights, draws=DRAWS, seed=SEED).drop(columns="sns").assign(panel=panel)
        for panel, scores in study.scores.groupby("panel")
    }
    notes = [
        f"{panel}: the whole ranking holds under {part['whole_ranking'].iloc[0]:.1%} of the vectors."
        for panel, part in parts.items()
    ]
    by = [key] if key == "policy" else [key, "policy"]
    data = summary_rows(study, ["sns"], by).merge(pd.concat(parts.values()), on=["panel", key])
    what = "Policies" if key == "policy" else f"Agents under {policy}"
    return table_of(
        study, rows.in_order(data.sort_values("rank", kind="stable")), by, _COLUMNS,
        name=f"sensitivity_{'policies' if key == 'policy' else 'agents'}_{study.name}", title=_TITLE,
        caption=f"{what}, ranked under the weights of params.yaml and under random ones. {describe(study)}",
        notes=[*notes, _DRAWING, INTERVALS, *[pooling_note(study)] * (key == "policy")],
    )  # fmt: skip


def _figure(study: StudyData, scores: pd.DataFrame, key: str, weights: Weights) -> Figure:
    # Not quite from 0, where a weight could be the last merit left.
    values = np.linspace(0, max(1, *weights.values()), _STEPS).clip(1e-6).round(6).tolist()
    varied = [(term, value) for term in weights for value in values]
    vectors = [weights, *({**weights, term: value} for term, value in varied)]
    terms = scores[[*MERITS, "burden", "breaches"]]
    means = pd.concat([rescore(terms, vector) for vector in vectors], axis=1, ignore_index=True).groupby(scores[key])
    ranks = means.mean().round(9).rank(method="min", ascending=False)  # rounded, so that equal behaviour ties
    best = ranks.sort_values(0, kind="stable").drop(columns=0).head(_MOST_LINES)
    records = [(name, *varied[at], rank) for name, row in best.iterrows() for at, rank in enumerate(row)]
    source = scores["source"].iloc[0]
    options: dict[str, Any] = {"weights": dict(weights), "heading": SOURCES[source]}
    return Figure(
        name=f"sensitivity_plot_{source}_{study.name}",
        title="SNS rank against each weight",
        study=study.name,
        caption="One weight is varied while the others stay as in params.yaml; the grey line marks its own value "
        f"there. Lines that tie are drawn slightly apart. {describe(study)}",
        sources=sources_of(scores),
        notes=(f"Only the first {len(best)} of {len(ranks)} are drawn.",) * (len(best) < len(ranks)),
        data=pd.DataFrame(records, columns=["label", "term", "weight", "rank"]),
        draw=draw_ranks,
        options=options,
    )


def draw_ranks(data: pd.DataFrame, weights: Weights, heading: str, width: float = style.PAGE) -> style.Drawn:
    sheet, last = Sheet(width), int(data["rank"].max())
    looks = {name: style.look(number) for number, name in enumerate(data["label"].unique())}
    tied = data.groupby(["term", "weight", "rank"])
    data = data.assign(place=data["rank"] + 0.6 * ((tied.cumcount() + 0.5) / tied["label"].transform("size") - 0.5))
    sheet.line(heading, bold=True)
    titles = [measure(term).header + (" (merit)" if term in MERITS else " (penalty)") for term in weights]
    least, height = 45 if sheet.narrow else 120, 36 + 2 * min(last, _MOST_LINES)
    plots = plot_grid(sheet, titles, "Weight", "Rank by SNS", least=least, height=height, numbers=14)
    for plot, term in zip(plots, weights, strict=True):
        plot.axes.axvline(weights[term], color=style.GREY, linewidth=0.6)
        for number, (name, line) in enumerate(data[data["term"] == term].groupby("label", sort=False)):
            thin: dict[str, Any] = {"markevery": (number % 4, 4), "markersize": 2.5, "linewidth": 0.8}
            plot.axes.plot(line["weight"], line["place"], **looks[name] | thin)
        plot.scale(x=(0, data["weight"].max()))
        plot.axes.set_ylim(ends := (last + 0.6, 0.4))
        ranks = (range(1, last + 1, apart) for apart in range(1 + last // 7, last + 1))
        scales.set_ticks(plot.axes.yaxis, plot.height, ends, ranks)
    sheet.key(list(looks.items()))
    return sheet.finish()
