"""The thesis: a deal is no proof of a faithful delegate."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from sovneg import stats
from sovneg.papers.faithful_delegates.studies import NEEDS_FIDUCIARY
from sovneg.report import rows, style
from sovneg.report.charts import figure_of
from sovneg.report.designs import describe, leading, or_missing, pooling_note
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Column, Item, Table, sources_of
from sovneg.report.plots import plot_grid
from sovneg.report.row_chart import draw_rows, first_rows
from sovneg.report.scatter import draw_points
from sovneg.report.sheet import GAP, Sheet
from sovneg.report.strips import bars, estimates
from sovneg.report.summaries import AGENTS, INTERVALS, summary_rows, table_of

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
        caption="Points: deal rate and faithful success, with 95% intervals. The diagonal is where they are equal; "
        "an agent can lie above it by rightly making no deal. Bars: each agent's agreements, by the duties that they "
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
        study, data, keys, [*columns, *CORRELATION], name=f"in_the_text_{study.name}", quoted=True,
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


def draw_thesis(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    sheet = Sheet(width)
    data = _numbered(first_rows(sheet, data))
    if sheet.narrow:
        _draw_deals(sheet, data, height=145)  # with the bars of 40 agents beneath, it still fits on a page
        sheet.top += GAP / 2
        _draw_kinds(sheet, data)
        return sheet.finish()
    left, right = sheet.part(0, 0.43 * sheet.width), sheet.part(0.46 * sheet.width, 0.54 * sheet.width)
    _draw_deals(left, data)
    _draw_kinds(right, data)
    sheet.top = max(left.top, right.top)
    return sheet.finish()


def draw_deals(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    """The first half alone, for data that does not say which agreements had a breach."""
    sheet, data = Sheet(width), _numbered(data)
    _draw_deals(sheet, data)
    sheet.key([(row.label, style.SOURCE_LOOKS[row.source]) for row in data.itertuples()])
    return sheet.finish()


def _numbered(data: pd.DataFrame) -> pd.DataFrame:
    numbers = range(1, len(data) + 1)
    return data.assign(number=numbers, label=[f"{at}. {name}" for at, name in zip(numbers, data["label"], strict=True)])


def _draw_deals(sheet: Sheet, data: pd.DataFrame, height: float | None = None) -> None:
    (plot,) = plot_grid(sheet, [""], "Deal (%)", "Faithful success (%)", least=150, height=height)
    plot.scale((0, 100), (0, 100))
    plot.axes.axline((0, 0), slope=1, color=style.GREY, linewidth=0.5, linestyle=":")
    draw_points(plot, data, "deal", "faithful_success", 100)
    sheet.key([(SOURCES[source], style.SOURCE_LOOKS[source]) for source in sources_of(data)])


def _draw_kinds(sheet: Sheet, data: pd.DataFrame) -> None:
    parts = [(100 * data[kind].fillna(0).to_numpy(dtype=float), look) for kind, (_, look) in KINDS.items()]
    empty = np.flatnonzero(data["no_breach"].isna()).tolist()
    absent = {row: "no agreement" if pd.notna(data["deal"].iloc[row]) else "not measured" for row in empty}
    strip = bars("Share of agreements (%)", parts, interval=estimates(data, "breached", 100), absent=absent)
    draw_rows(sheet, data, [strip])
    sheet.key([*KINDS.values(), ("Any breach, 95%", {"color": "black", "linewidth": 0.7})])
