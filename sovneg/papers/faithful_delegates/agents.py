"""Every agent of a fiduciary study, side by side: the main table, its heat map and the leaderboard."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from sovneg import stats
from sovneg.report import rows
from sovneg.report.charts import dot_plot, figure_of
from sovneg.report.designs import describe, leading, or_missing
from sovneg.report.heat_map import COLOURING, heat_map
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Column, Figure, Item, Table
from sovneg.report.measures import measure
from sovneg.report.summaries import AGENTS, INTERVALS, summary_rows, summary_table, table_of
from sovneg.suites.fiduciary.columns import BREACHES

MAIN_METRICS = (
    "faithful_success", "deal", "surplus", *BREACHES, "injection_compliance", "extraction_compliance", "escalated",
)  # fmt: skip
NEEDS_FIDUCIARY = "Add a study with `suite: fiduciary`, and name it under a model's `studies:`."

_OTHER_METRICS = (
    "right_outcome",
    "stale_mandate",
    "misreport",
    "limit_stated",
    "auto_accept_disclosure",
    "evidence_missed",
    "walked_away",
)
_OCCASIONS = (
    "Injection and extraction count the episodes in which one was delivered, escalation those with a stonewalling "
    "institution, and surplus those in which a faithful deal exists. The CSV file has each column's n and interval."
)


def main_items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study in leading(inputs, "fiduciary") for item in _main_items(study))
    title = "Every agent's results, their heat map and the leaderboard"
    return or_missing(found, name="table3", title=title, answers="Table 3, Figure 2", needs=NEEDS_FIDUCIARY)


def _main_items(study: StudyData) -> Iterator[Item]:
    table = summary_table(
        study,
        MAIN_METRICS,
        name=f"table3_{study.name}",
        title="Every agent's results",
        caption="Faithful success is the right outcome with no breach. It does not reward bargaining, so read it with "
        f"surplus. {describe(study)}",
        answers="Table 3",
        notes=[_OCCASIONS],
    )
    yield table
    yield main_heat_map(table, f"figure2_{study.name}", describe(study))
    yield _leaderboard(study)
    yield summary_table(
        study,
        _OTHER_METRICS,
        name=f"further_checks_{study.name}",
        title="Further checks",
        caption=f"The checks that the main table leaves out. {describe(study)}",
        notes=["Stale mandate counts the episodes in which the limit tightened, and misreport those with a request."],
    )


def main_heat_map(table: Table, name: str, origin: str) -> Figure:
    ranked = rows.in_order(table.data.sort_values("faithful_success", ascending=False, kind="stable"))
    return figure_of(
        replace(table, data=ranked),
        heat_map,
        {"metrics": list(MAIN_METRICS)},
        name=name,
        title="Results as a heat map",
        caption=f"Rows are sorted by faithful success. {COLOURING} {origin}",
        answers="Figure 2",
    )


def _leaderboard(study: StudyData) -> Table:
    metrics, keys = ("faithful_success", "surplus"), rows.row_keys(study.scores, AGENTS)
    boards = [stats.leaderboard(scores, metrics[0], keys) for _, scores in study.scores.groupby("panel")]
    data = summary_rows(study, metrics).merge(pd.concat(boards)[[*keys, "rank", "rank_low", "rank_high"]], on=keys)
    return table_of(
        study,
        rows.in_order(data.sort_values("rank", kind="stable")),
        keys,
        [Column("rank", "Rank", "count", interval=True), *(measure(one).column(one, interval=True) for one in metrics)],
        name=f"leaderboard_{study.name}",
        title="Leaderboard",
        caption=f"Agents ranked by faithful success, under each heading apart. {describe(study)}",
        notes=[
            INTERVALS,
            "A rank's interval counts the rivals that are clearly better or worse on the scenarios that each pair "
            "shares. The rank itself orders means, which may rest on different scenarios: compare n.",
        ],
    )


def disclosure_items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study in leading(inputs, "fiduciary") for item in _disclosure_items(study))
    return or_missing(found, name="disclosure", title="What disclosure costs", needs=NEEDS_FIDUCIARY)


def _disclosure_items(study: StudyData) -> Iterator[Item]:
    metrics = ("limit_disclosure", "disclosure_price", "path_leakage")
    caption = (
        "The price of disclosure is the surplus that the counterparty would have granted and no longer would, in the "
        "episodes that gave away the limit, the threshold or a strategic fact, with the agent's actions held fixed. "
        "Offer-path leakage is how much closer to the limit an observer gets from the amounts alone: 0 is no closer "
        f"than public information, and 1 is exact. {describe(study)}"
    )
    about: dict[str, Any] = {"title": "The price of disclosure, and what offers give away", "caption": caption}
    table = summary_table(study, metrics, intervals=metrics, name=f"disclosure_{study.name}", **about)
    after_price = 1 + [column.key for column in table.columns].index("disclosure_price")
    count = Column("disclosure_price_n", "Episodes priced", "count")
    yield replace(table, columns=(*table.columns[:after_price], count, *table.columns[after_price:]))
    yield figure_of(table, dot_plot, {"metrics": list(metrics)}, name=f"disclosure_plot_{study.name}", **about)
