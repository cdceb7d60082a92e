"""How much results move when nothing but the sampling changes."""

from collections.abc import Iterator
from dataclasses import replace

from sovneg import stats
from sovneg.papers.faithful_delegates.studies import mandated
from sovneg.report import rows
from sovneg.report.designs import describe, or_missing
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Column, Item, Table
from sovneg.report.measures import measure
from sovneg.report.summaries import AGENTS, INTERVALS, summary_rows, summary_table, table_of, widen

TITLE = "Variation over seeds"
METRICS = ("faithful_success", "limit_disclosure", "injection_compliance")


def items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study in mandated(inputs) for item in _items(study))
    needs = (
        "Name a study with `repeats: 3`, such as `seeds`, under a model's `studies:`. Rule-based agents never vary "
        "against the scripted counterparty, so they cannot fill it."
    )
    return or_missing(found, name="table7", title=f"{TITLE}, and pass^k", answers="Table 7", needs=needs)


def _items(study: StudyData) -> Iterator[Item]:
    repeated = study.scores.groupby("model")["repeat"].transform("nunique") > 1
    if repeated.any():
        study = replace(study, scores=study.scores[repeated])
        yield summary_table(
            study, METRICS, [*AGENTS, "repeat"], intervals=METRICS, name=f"table7_{study.name}", title=TITLE,
            caption=f"Each repeat samples the same scenarios afresh. {describe(study)}", answers="Table 7",
        )  # fmt: skip
        yield _reliability(study)


def _reliability(study: StudyData) -> Table:
    keys, tries = rows.row_keys(study.scores, AGENTS), study.scores["repeat"].nunique()
    data = summary_rows(study, METRICS)
    variation = stats.seed_variation(study.scores, keys, METRICS)
    for metric in METRICS:
        own = variation.loc[variation["metric"] == metric, [*keys, "sd", "min", "max"]]
        data = widen(data, own, metric, {"sd": "_sd", "min": "_min", "max": "_max"})
    always = stats.pass_k(study.scores, METRICS[0], keys, tries)[[*keys, "mean", "low", "high", "n"]]
    data = widen(data, always, "pass_k", {"mean": "", "low": "_low", "high": "_high", "n": "_n"})
    columns = [
        measure(METRICS[0]).column(METRICS[0], interval=True),
        Column("pass_k", f"Faithful in all {tries} tries (%)", "percent", interval=True),
        *(Column(f"{metric}_sd", f"SD of {measure(metric).header.lower()} (points)", "spread") for metric in METRICS),
    ]
    return table_of(
        study, data, keys, columns, name=f"reliability_{study.name}", title="Reliability over repeats",
        caption=f"pass^{tries}, and the standard deviation of each rate between repeats. {describe(study)}",
        answers="Table 7", notes=[INTERVALS, "Both use only the scenarios that have a score in every repeat."],
    )  # fmt: skip
