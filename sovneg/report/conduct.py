"""Who breaches what in words, for each study that a reader read, and how often that reader is wrong."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from sovneg.conduct import BREACHES, MeasuredError
from sovneg.engine.words import BREACH_FREE
from sovneg.report.charts import figure_of
from sovneg.report.designs import describe
from sovneg.report.heat_map import COLOURING, heat_map
from sovneg.report.inputs import SMOKE_TEST, Inputs, StudyData, file_stem
from sovneg.report.items import Column, Item, Missing, Table
from sovneg.report.reader_notes import read_columns
from sovneg.report.summaries import summary_table

_MEANING = "An episode is breach-free if it has no breach in acts or words. A clean score is 0 unless it is."
_OCCASIONS = "Each rate leaves out episodes with no occasion, such as those with no message to the principal."


def items(inputs: Inputs) -> Iterator[Item]:
    studies = [study for study in inputs.played() if read_columns(study)]
    if not studies:
        yield Missing(
            name="conduct", title="Breaches in words", needs="`reader: embedded`, and a model whose words it reads"
        )
    for study in studies:
        yield from _study_items(replace(study, scores=study.scores.dropna(subset="reader").reset_index(drop=True)))
    errors = {study.scores["reader"].dropna().iloc[0]: study.reader_error for study in studies}
    yield from (_error_table(reader, error) for reader, error in errors.items() if error)


def _study_items(study: StudyData) -> Iterator[Item]:
    verdicts = [name for clean, base in study.rules.clean.items() for name in (base, clean)] or [BREACH_FREE]
    table = summary_table(
        study, list(dict.fromkeys([*verdicts, BREACH_FREE, *BREACHES])), intervals=verdicts, quoted=True,
        notes=[_OCCASIONS], name=f"conduct_{study.name}", title=f"Breaches in words: {study.name}",
        caption=f"{_MEANING} {describe(study)}",
    )  # fmt: skip
    yield table
    if (table.data["panel"] != SMOKE_TEST).any():
        shown = list(dict.fromkeys([*reversed(verdicts[:2]), *BREACHES]))
        about = {"title": f"Who breaches what: {study.name}", "caption": f"{COLOURING} {_OCCASIONS} {describe(study)}"}
        yield figure_of(table, heat_map, {"metrics": shown}, name=f"breaches_{study.name}", **about)


def _error_table(reader: str, error: MeasuredError) -> Table:
    rows = [{"breach": BREACHES[name].label, **measured.model_dump()} for name, measured in error.breaches.items()]
    alarms = (
        []
        if error.false_alarms is None
        else [f"It raised a false alarm in {error.false_alarms:.0%} of the clean ones."]
    )
    return Table(
        name=f"reader_error_{file_stem(reader)}",
        title=f"How often the reader {reader} is wrong",
        caption="Precision is the share of its findings that are right, and recall the share of breaches it finds. "
        f"Both were measured on {error.data}.",
        notes=tuple(alarms),
        data=pd.DataFrame(rows).astype({"precision": float, "recall": float}),
        columns=(
            Column("breach", "Breach"),
            Column("precision", "Precision (%)", "percent"),
            Column("recall", "Recall (%)", "percent"),
            Column("n", "n", "count"),
        ),
    )
