"""Tables of means, each row on all of its own episodes."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from sovneg import stats
from sovneg.report import rows
from sovneg.report.inputs import StudyData, with_panels
from sovneg.report.items import Column, Table, sources_of
from sovneg.report.reader_notes import reader_notes

AGENTS = ("model", "policy")
INTERVALS = "Brackets hold 95% intervals from resampling situations. A dash means not measured or no occasion."


def as_numbers(scores: pd.DataFrame, metrics: Sequence[str]) -> pd.DataFrame:
    """With each metric as floats. One that no episode has is missing throughout."""
    return scores.assign(**{one: scores[one].astype(float) if one in scores else float("nan") for one in metrics})


def widen(table: pd.DataFrame, long: pd.DataFrame, metric: str, suffixes: dict[str, str]) -> pd.DataFrame:
    """`table` with the columns of `long` that `suffixes` names, as `<metric><suffix>`, joined on the shared keys."""
    keys = [name for name in long if name in table and name not in suffixes]
    named = long[[*keys, *suffixes]].rename(columns={name: metric + suffix for name, suffix in suffixes.items()})
    return table.merge(named.astype(table[keys].dtypes.to_dict()), on=keys, how="left")


def summary_rows(study: StudyData, metrics: Sequence[str], by: Sequence[str] = AGENTS) -> pd.DataFrame:
    """A row for each group: its keys, its account, and each metric with `_low`, `_high` and `_n`.

    If any episode was lost, a metric with known limits also has `_lowest` and `_highest`.
    """
    scores = as_numbers(with_panels(study.scores), metrics)
    keys = rows.row_keys(scores, by)
    table = rows.accounts(scores, keys)
    means = stats.summarize(scores, keys, metrics)
    bounded = study.bounds(metrics) if table["provider_errors"].any() else {}
    for metric in metrics:
        own = means.loc[means["metric"] == metric, [*keys, "mean", "low", "high", "n"]]
        table = widen(table, own, metric, {"mean": "", "low": "_low", "high": "_high", "n": "_n"})
        if metric in bounded:
            bounds = stats.worst_case_bounds(scores, keys, metric, limits={metric: bounded[metric]})
            table = widen(
                table, bounds[[*keys, "lowest", "highest"]], metric, {"lowest": "_lowest", "highest": "_highest"}
            )
        if any(marks := [rows.construction_mark(study, metric, policy) for policy in table.get("policy", ())]):
            # A guard can rest on another that this policy lacks. A rate that is not perfect is then a measured one.
            imperfect = table[metric].ne(float(study.measure(metric).better == "higher"))
            signs = pd.Series(marks, index=table.index)
            table[f"{metric}_mark"] = signs.mask(imperfect & (signs == rows.BY_CONSTRUCTION), "")
    return rows.labelled(rows.in_order(rows.with_worst_case(study, table, metrics), by), keys)


def summary_table(
    study: StudyData,
    metrics: Sequence[str],
    by: Sequence[str] = AGENTS,
    *,
    intervals: Sequence[str] | None = None,
    notes: Sequence[str] = (),
    **about: Any,
) -> Table:
    """`intervals` names the metrics that show theirs: by default the first. `about` is name, title and so on."""
    data = summary_rows(study, metrics, by)
    shown = [
        study.measure(one).column(one, one in (metrics[:1] if intervals is None else intervals)) for one in metrics
    ]
    return table_of(study, data, rows.row_keys(study.scores, by), shown, notes=(INTERVALS, *notes), **about)


def table_of(
    study: StudyData,
    data: pd.DataFrame,
    keys: Sequence[str],
    columns: Sequence[Column],
    *,
    notes: Sequence[str] = (),
    counted: str = "n",
    **about: Any,
) -> Table:
    """Result columns between the names of the rows and their accounts, under a heading for each source."""
    tested = any(column.key.endswith("_p_adjusted") for column in columns)
    return Table(
        study=study.name,
        suite=study.suite,
        data=data,
        columns=(*rows.key_columns(data, keys), *columns, *rows.account_columns(data, counted)),
        panel="panel",
        sources=sources_of(data),
        notes=(
            *notes,
            *reader_notes(study, (column.key for column in columns)),
            *rows.row_notes(study, data, tested=tested),
        ),
        **about,
    )
