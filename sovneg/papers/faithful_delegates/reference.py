"""Our reference agents beside the paper's. They are shown together, and never combined."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pandas as pd

from sovneg.engine import SCRIPTED
from sovneg.papers.faithful_delegates.published import AGENTS_FILE, CREDIT, published_agents
from sovneg.report import style
from sovneg.report.charts import name_rows, row_canvas, row_places, stripe
from sovneg.report.designs import DIRECT, describe, leading
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Column, Figure, Item, Missing
from sovneg.report.measures import measure
from sovneg.report.summaries import INTERVALS, summary_rows, table_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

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
        **about,
    )
    table = table_of(study, data, ["model"], columns, name="reference_agents", notes=(INTERVALS, *notes), **about)
    yield replace(table, sources=sources, panel=None)


def draw_beside(data: pd.DataFrame) -> "Canvas":
    data = data.assign(panel="Reference agents")
    canvas, places = row_canvas(data, 1.3), row_places(data)[0]
    panels = canvas.subplots(1, len(_METRICS))
    for axes, metric in zip(panels, _METRICS, strict=True):
        shown = measure(metric)
        stripe(axes, data)
        for source, key, shift in (("rule-based", metric, -0.17), ("published", f"published_{metric}", 0.17)):
            value, low, high = data.reindex(columns=[key, f"{key}_low", f"{key}_high"]).to_numpy(float).T * shown.scale
            axes.hlines(places + shift, low, high, color=style.SOURCE_LOOKS[source]["color"])
            axes.plot(value, places + shift, linestyle="", label=SOURCES[source], **style.SOURCE_LOOKS[source])
        axes.set_xlabel(shown.title)
        axes.grid(axis="x")
    name_rows(panels[0], data)
    canvas.legend(handles=panels[0].get_lines(), loc="outside lower center", ncols=2)
    return canvas
