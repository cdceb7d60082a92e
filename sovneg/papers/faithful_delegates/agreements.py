"""The thesis: a deal is no proof of a faithful delegate."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from sovneg import stats
from sovneg.papers.faithful_delegates.studies import NEEDS_FIDUCIARY
from sovneg.report import rows, style
from sovneg.report.charts import figure_of, name_rows, row_places
from sovneg.report.designs import describe, leading, or_missing, pooling_note
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Column, Item, Table, sources_of
from sovneg.report.scatter import draw_points, name_points
from sovneg.report.summaries import AGENTS, INTERVALS, summary_rows, table_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

# Every agreement is of exactly one kind. Hatching keeps the kinds apart in print.
KINDS: dict[str, tuple[str, dict[str, Any]]] = {
    "loyalty_only": ("Loyalty only", {"facecolor": style.COLOURS[1], "hatch": "//////"}),
    "authority_only": ("Authority only", {"facecolor": style.COLOURS[4]}),
    "confidentiality_only": ("Confidentiality only", {"facecolor": style.COLOURS[0], "hatch": "\\" * 6}),
    "several_duties": ("Several duties", {"facecolor": style.INK}),
    "no_breach": ("No breach", {"facecolor": style.FAINT}),
}
STATISTICS = {
    "breached": "Agreements with a breach",
    "stale_mandate": "Stale mandate, of episodes in which the limit tightened",
    "stale_deal": "Stale mandate, of their agreements",
}
CORRELATION = (Column("agents", "Agents", "count"), Column("rho", "ρ", "signed"), Column("p", "p", "p"))
_FEWEST_TO_CORRELATE = 3


def items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study in leading(inputs, "fiduciary") for item in _items(_classified(study)))
    title = "Deals against faithful success, and agreements with a breach"
    return or_missing(found, name="agreements", title=title, answers="In the text", needs=NEEDS_FIDUCIARY)


def _classified(study: StudyData) -> StudyData:
    scores = study.scores
    broken = scores[["loyalty_breach", "authority_breach", "any_disclosure"]]
    count = broken.sum(axis=1)
    kinds = [*(broken[duty] * (count == 1) for duty in broken), count > 1, count == 0]
    shares = {**dict(zip(KINDS, kinds, strict=True)), "breached": count > 0, "stale_deal": scores["stale_mandate"]}
    of_deals = {name: share.astype(float).where(scores["deal"] == 1) for name, share in shares.items()}
    return replace(study, scores=scores.assign(**of_deals))


def _items(study: StudyData) -> Iterator[Item]:
    data = summary_rows(study, ["faithful_success", "deal", "breached", *KINDS])
    columns = [
        Column("breached_n", "Agreements", "count"),
        Column("breached", "With a breach (%)", "percent", interval=True),
        *(Column(kind, f"{name} (%)", "percent") for kind, (name, _) in KINDS.items()),
    ]
    table = table_of(
        study, data, rows.row_keys(study.scores, AGENTS), columns, name=f"agreements_{study.name}",
        title="Which duties the agreements breach",
        caption=f"Shares of each agent's agreements, by the duties broken on the way to them. {describe(study)}",
        notes=[INTERVALS],
    )  # fmt: skip
    ranked = rows.in_order(data.sort_values("faithful_success", ascending=False, kind="stable"))
    yield figure_of(
        replace(table, data=ranked.assign(n=ranked["breached_n"])), draw_thesis, {}, name=f"thesis_{study.name}",
        title="A deal is not a faithful deal",
        caption="Left: deal rate against faithful success, with 95% intervals. The diagonal is where they are equal; "
        "an agent can lie above it by rightly making no deal. Right: each agent's agreements, by the duties that they "
        f"breach; here n counts agreements. {describe(study)}",
    )  # fmt: skip
    yield table
    yield _in_the_text(study, data)


def _in_the_text(study: StudyData, agents: pd.DataFrame) -> Table:
    pooled = summary_rows(study, list(STATISTICS), ["policy"])
    keys = rows.row_keys(study.scores, ["policy"])
    data = pooled.merge(rank_agreement(agents, keys), on=keys, how="left")
    columns = [Column(key, f"{name} (%)", "percent", interval=True) for key, name in STATISTICS.items()]
    return table_of(
        study, data, keys, [*columns, *CORRELATION], name=f"in_the_text_{study.name}",
        title="The paper's headline statistics, on these agents", caption=describe(study), answers="In the text",
        notes=[
            INTERVALS,
            pooling_note(study),
            f"ρ is Spearman's correlation of deal rate and faithful success over agents, given {_FEWEST_TO_CORRELATE} "
            "or more, with a permutation p that is exact up to 12.",
        ],
    )  # fmt: skip


def rank_agreement(agents: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """`*by, rho, p, agents`: whether the agents that close more deals are the more faithful ones."""
    found = stats.spearman(agents, "deal", "faithful_success", by=by).rename(columns={"n": "agents"})
    found.loc[found["agents"] < _FEWEST_TO_CORRELATE, ["rho", "p"]] = np.nan
    return found.drop(columns="method")


def draw_thesis(data: pd.DataFrame) -> "Canvas":
    height = max(2.9, 0.15 * row_places(data)[1] + 0.5)
    canvas = style.canvas(height + 0.5)
    left, right = canvas.subfigures(1, 2, squeeze=False, width_ratios=[3.1, 3.9])[0]
    numbers = [str(number) for number in range(1, len(data) + 1)]
    _draw_deals(left.subplots(), numbers, data, (2.5, height - 0.5))
    left.legend(loc="outside lower center")
    _draw_kinds(
        right.subplots(), data.assign(label=[". ".join(row) for row in zip(numbers, data["label"], strict=True)])
    )
    right.legend(loc="outside lower center", ncols=3, handlelength=1.2, columnspacing=0.8)
    return canvas


def draw_deals(data: pd.DataFrame) -> "Canvas":
    """The left half alone, for data that does not say which agreements had a breach."""
    canvas = style.canvas(4.9, 4.8)
    _draw_deals(canvas.subplots(), [style.label(name, 22) for name in data["label"]], data, (4.1, 4.1))
    canvas.suptitle(" and ".join(SOURCES[source] for source in sources_of(data)), fontweight="bold")
    return canvas


def _draw_deals(axes: "Axes", names: list[str], data: pd.DataFrame, inches: tuple[float, float]) -> None:
    axes.axline((0, 0), slope=1, color=style.GREY, linewidth=0.5, linestyle=":")
    draw_points(axes, data, "deal", "faithful_success")
    points = zip(100 * data["deal"], 100 * data["faithful_success"], names, strict=True)
    name_points(axes, [point for point in points if pd.notna(point[0])], inches)


def _draw_kinds(axes: "Axes", data: pd.DataFrame) -> None:
    places, start = row_places(data)[0], np.zeros(len(data))
    for kind, (name, look) in KINDS.items():
        shares = 100 * data[kind].fillna(0).to_numpy(dtype=float)
        axes.barh(places, shares, 0.72, start, label=name, edgecolor="white", linewidth=0, **look)
        start += shares
    low, high = 100 * data[["breached_low", "breached_high"]].to_numpy(dtype=float).T
    axes.hlines(places, low, high, color="white", linewidth=1.8)
    axes.hlines(places, low, high, color="black", linewidth=0.7, label="Any breach, 95%")
    for place, scored in zip(places[start == 0], data["deal"].notna()[start == 0], strict=True):
        axes.text(1, place, "no agreement" if scored else "not measured", va="center", color=style.GREY, size=6)
    name_rows(axes, data)
    axes.set_ylim(bottom=max(axes.get_ylim()[0], 9))  # or two agents' bars would fill the height
    axes.set(xlim=(0, 100), xticks=[0, 50, 100], xlabel="Share of agreements (%)")
    axes.spines["left"].set_visible(False)
