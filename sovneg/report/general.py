"""The results of any suite, overall and by tactic, unless its paper has its own; and users' own metrics."""

from collections.abc import Iterator
from dataclasses import replace

from sovneg.report import rows
from sovneg.report.charts import figure_of
from sovneg.report.contrasts import can_compare, level_table
from sovneg.report.designs import control_first, describe, leading
from sovneg.report.heat_map import COLOURING, level_map
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Item
from sovneg.report.measures import CHANGE, LEVEL, described
from sovneg.report.summaries import AGENTS, summary_rows, summary_table
from sovneg.runs.plugins import METRICS


def items(inputs: Inputs) -> Iterator[Item]:
    leaders = {study.name for study in leading(inputs)}
    for study in inputs.played():
        if not (study.rules.paper and study.name in leaders):
            name, title = f"summary_{study.name}", f"Results of the study {study.name}"
            metrics = study.rules.summary or ["turns"]
            yield summary_table(study, metrics, quoted=True, name=name, title=title, caption=describe(study))
        if not study.rules.paper and study.scores["tactic"].nunique() > 1 and study.measured(study.rules.headline):
            yield from _tactic_items(control_first(study))
        if own := [name for name in study.measured(METRICS) if name in study.scores.select_dtypes("number")]:
            name, title = f"own_metrics_{study.name}", "Metrics from plugins"
            yield summary_table(study, own, intervals=own, name=name, title=title, caption=describe(study))


def _tactic_items(study: StudyData) -> Iterator[Item]:
    first, *others = headline = study.measured(study.rules.headline)
    name, title, control = f"tactics_{study.name}", "What each tactic does", study.rules.control
    if control and can_compare(study.scores, "tactic", control):
        caption = f"Each tactic against {control}, for each agent. {describe(study)}"
        shown = [first, CHANGE + first, *others]
        table = level_table(study, shown, "tactic", control, AGENTS, name=name, title=title, caption=caption)
    else:
        by = [*AGENTS, "tactic"]
        table = summary_table(study, headline, by, name=name, title=title, caption=describe(study))
    yield table
    keys, levels = rows.row_keys(study.scores, AGENTS), study.scores["tactic"].unique()
    wide = table.data.pivot(index=keys, columns="tactic", values=first).add_prefix(LEVEL)
    yield figure_of(
        replace(table, data=summary_rows(study, [first]).join(wide, on=keys)),
        level_map,
        {"metric": described([first], study.suite), "levels": {f"{LEVEL}{tactic}": tactic for tactic in levels}},
        name=f"tactics_plot_{study.name}",
        title=f"{study.measure(first).header} under each tactic",
        caption=f"{COLOURING} {describe(study)}",
    )
