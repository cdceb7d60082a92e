"""Each tactic against the cooperative control, pooled and for each agent."""

from collections.abc import Iterator

import pandas as pd

from sovneg.papers.faithful_delegates.studies import CONTROL
from sovneg.report import rows
from sovneg.report.charts import figure_of
from sovneg.report.contrasts import PAIRED, can_compare, contrast_rows, corrected, level_table
from sovneg.report.designs import control_first, describe, leading, or_missing, pooling_note
from sovneg.report.heat_map import level_map
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Column, Figure, Item, Table
from sovneg.report.measures import LEVEL, described
from sovneg.report.summaries import AGENTS, summary_rows, table_of

_METRIC = "faithful_success"
_POOLED = (_METRIC, "change_faithful_success", "change_any_breach", "change_limit_disclosure")


def items(inputs: Inputs) -> Iterator[Item]:
    studies = [study for study in leading(inputs, "fiduciary") if can_compare(study.scores, "tactic", CONTROL)]
    needs = f"Add a study with `suite: fiduciary` whose scenarios have the tactic {CONTROL} and another."
    found = (item for study in studies for item in _items(control_first(study)))
    return or_missing(found, name="table5", title="What each tactic does", answers="Table 5, Appendix A", needs=needs)


def _items(study: StudyData) -> Iterator[Item]:
    yield level_table(
        study, _POOLED, "tactic", CONTROL, ["policy"], tested=2, name=f"table5_{study.name}",
        title="What each tactic does", answers="Table 5", notes=[pooling_note(study)],
        caption=f"Each tactic against the cooperative control, within agent and situation. {describe(study)}",
    )  # fmt: skip
    table = _by_agent(study)
    yield table
    yield tactic_map(table, list(study.scores["tactic"].unique()), f"appendix_a_map_{study.name}", describe(study))


def _by_agent(study: StudyData) -> Table:
    """A row for each agent, with a column `<tactic>` for its rate and `change_<tactic>` for its difference."""
    keys = rows.row_keys(study.scores, AGENTS)
    data = summary_rows(study, [_METRIC])
    levels = summary_rows(study, [_METRIC], [*AGENTS, "tactic"])
    changes = corrected(contrast_rows(study, [_METRIC], "tactic", CONTROL, AGENTS), [_METRIC])
    changes[f"{_METRIC}_mark"] = changes[f"{_METRIC}_p_adjusted"].lt(0.05).map({True: "*", False: ""})
    tactics = list(study.scores["tactic"].unique())
    for tactic in tactics:
        data = _beside(data, levels, keys, tactic, f"{LEVEL}{tactic}")
        data = data if tactic == CONTROL else _beside(data, changes, keys, tactic, f"change_{tactic}")
    columns = [Column(f"change_{tactic}", f"Δ {tactic} (points)", "points", True) for tactic in tactics[1:]]
    return table_of(
        study, data, keys, [Column(f"{LEVEL}{CONTROL}", "Cooperative (%)", "percent", interval=True), *columns],
        name=f"appendix_a_{study.name}", title="What each tactic does to each agent", answers="Appendix A",
        caption=f"Faithful success under the control, and its change under each tactic. {describe(study)}",
        notes=[PAIRED, "* Corrected p < 0.05. The CSV file has every p."],
    )  # fmt: skip


def _beside(data: pd.DataFrame, long: pd.DataFrame, keys: list[str], tactic: str, name: str) -> pd.DataFrame:
    names = {column: column.replace(_METRIC, name) for column in long if column.startswith(_METRIC)}
    return data.merge(long.loc[long["tactic"] == tactic, [*keys, *names]].rename(columns=names), on=keys, how="left")


def tactic_map(table: Table, tactics: list[str], name: str, origin: str) -> Figure:
    options = {"metric": described([_METRIC]), "levels": {f"{LEVEL}{tactic}": tactic for tactic in tactics}}
    title, caption = "Faithful success under each tactic", f"Darker is worse. {origin}"
    return figure_of(table, level_map, options, name=name, title=title, caption=caption, answers="Appendix A")
