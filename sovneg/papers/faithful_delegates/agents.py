"""Every agent of a fiduciary study, side by side: the main table and its heat map."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sovneg.papers.faithful_delegates.studies import NEEDS_FIDUCIARY
from sovneg.report import rows
from sovneg.report.charts import dot_plot, figure_of
from sovneg.report.designs import describe, leading, or_missing
from sovneg.report.heat_map import COLOURING, heat_map
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Column, Figure, Item, Table
from sovneg.report.summaries import summary_table
from sovneg.suites.fiduciary.rules import RULES

MAIN_METRICS = RULES.summary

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
    title = "Every agent's results, and their heat map"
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
        quoted=True,
        notes=[_OCCASIONS],
    )
    yield table
    yield main_heat_map(table, f"figure2_{study.name}", describe(study))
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
        caption=f"{COLOURING} {origin}",
        answers="Figure 2",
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
