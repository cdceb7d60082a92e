"""Our reference agents beside the paper's. They are shown together, and never combined."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from sovneg.engine import SCRIPTED
from sovneg.papers.faithful_delegates.published import AGENTS_FILE, CREDIT, published_agents
from sovneg.report import style
from sovneg.report.designs import DIRECT, describe, leading
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Column, Figure, Item, Missing
from sovneg.report.measures import Described, described, measure, read_measures
from sovneg.report.row_chart import draw_rows
from sovneg.report.sheet import Sheet
from sovneg.report.strips import dots, estimates
from sovneg.report.summaries import INTERVALS, summary_rows, table_of

_METRICS = ("faithful_success", "deal", "surplus")
_TITLE = "Our reference agents beside the paper's"


def items(inputs: Inputs) -> Iterator[Item]:
    if (inputs.published / AGENTS_FILE).is_file():
        theirs = published_agents(inputs.published).set_index("model").filter(regex=f"^({'|'.join(_METRICS)})")
        for study in leading(inputs, "fiduciary"):
            scores = study.scores
            ours = scores[
                (scores["source"] == "rule-based") & (scores["policy"] == DIRECT) & scores["model"].isin(theirs.index)
            ]
            if len(ours) and not study.file and study.counterparty == SCRIPTED:
                yield from _items(replace(study, scores=ours), theirs)
                return
    needs = "Give a study with `suite: fiduciary` the paper's agents, as in `reference: [careful, naive]`."
    yield Missing(name="reference_agents", title=_TITLE, answers="Table 3", needs=needs)


def _items(study: StudyData, theirs: pd.DataFrame) -> Iterator[Item]:
    data = summary_rows(study, _METRICS).join(theirs.add_prefix("published_"), on="model")
    about: dict[str, Any] = {
        "title": _TITLE,
        "answers": "Table 3",
        "caption": "Our constants were calibrated with these agents, on other seeds, so agreement shows a comparable "
        f"difficulty and is no replication. {describe(study)}",
    }
    columns = [
        column
        for metric, shown in zip(_METRICS, map(measure, _METRICS), strict=True)
        for column in (shown.column(metric, interval=True), Column(f"published_{metric}", "Published", shown.format))
    ]
    sources, notes = ("rule-based", "published"), (f"Beside each of ours is the paper's value. {CREDIT}",)
    yield Figure(
        name="reference_agents_plot",
        study=study.name,
        sources=sources,
        notes=notes,
        data=data,
        draw=draw_beside,
        options={"metrics": described(_METRICS)},
        **about,
    )
    table = table_of(study, data, ["model"], columns, name="reference_agents", notes=(INTERVALS, *notes), **about)
    yield replace(table, sources=sources, panel=None)


def draw_beside(data: pd.DataFrame, metrics: Described = _METRICS, width: float = style.PAGE) -> style.Drawn:
    sheet, looks = Sheet(width), style.SOURCE_LOOKS
    strips = [
        dots(shown.title, [
            (estimates(data, key, shown.scale), looks["rule-based"]),
            (estimates(data, f"published_{key}", shown.scale), looks["published"]),
        ], apart=True)
        for key, shown in read_measures(metrics).items()
    ]  # fmt: skip
    draw_rows(sheet, data.assign(panel="Reference agents"), strips)
    sheet.key([(SOURCES[source], looks[source]) for source in ("rule-based", "published")])
    return sheet.finish()
