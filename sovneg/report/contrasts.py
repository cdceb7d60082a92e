"""Tables of differences from a baseline, each on the scenarios that its pair shares."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from sovneg import stats
from sovneg.report import rows
from sovneg.report.inputs import StudyData, with_panels
from sovneg.report.items import Column, Table
from sovneg.report.measures import CHANGE
from sovneg.report.summaries import as_numbers, summary_rows, table_of, widen

PAIRED = (
    "Δ is the mean of the per-situation differences on the scenarios that both sides played, with a 95% interval. "
    "p is their exact sign test, with Holm's correction over this table; the intervals are not corrected."
)
_UNPAIRED = "Where the two sides share no situation, they are compared unpaired, and p comes from a permutation test."
_SUFFIXES = {"difference": "", "low": "_low", "high": "_high", "p": "_p", "n": "_n", "situations": "_situations"}


def contrast_rows(
    study: StudyData,
    metrics: Sequence[str],
    factor: str,
    baseline: str,
    by: Sequence[str] = ("model",),
) -> pd.DataFrame:
    """A row for each group and level but the baseline: each metric's difference, with `_low`, `_high`, `_p`, `_n`.

    `n` and `situations` are those of the first metric's pairs, `unreadable` is the level's own rate, and
    `provider_errors` counts both sides. A difference that is true by construction has no p.
    """
    scores = as_numbers(with_panels(study.scores), metrics)
    groups = [key for key in rows.row_keys(scores, by) if key != factor]
    keys = [*groups, factor]
    sides = rows.accounts(scores, keys)
    table = sides[sides[factor] != baseline].reset_index(drop=True)
    lost = table[groups].merge(sides[sides[factor] == baseline], on=groups, how="left")["provider_errors"]
    table["provider_errors"] += lost.fillna(0).astype(int)
    bounded = study.bounds(metrics) if table["provider_errors"].any() else {}
    for metric in metrics:
        found = stats.compare(scores, metric, factor, baseline, by=groups)
        table = widen(table, found[[*keys, *_SUFFIXES]], metric, _SUFFIXES)
        table[f"{metric}_p"] = table[f"{metric}_p"].where(table[f"{metric}_situations"] > 1)
        if metric == metrics[0]:
            table = widen(table, found[[*keys, "paired"]], "", {"paired": "paired"})
        if metric in bounded:
            table = _with_bounds(table, scores, metric, keys, baseline, bounded[metric])
        against = [baseline] if factor == "policy" else []
        if any(marks := [rows.construction_mark(study, metric, one, *against) for one in table.get("policy", ())]):
            table[f"{metric}_mark"] = marks
            table.loc[table[f"{metric}_mark"] == rows.BY_CONSTRUCTION, f"{metric}_p"] = float("nan")
    table = table.assign(n=table[f"{metrics[0]}_n"], situations=table[f"{metrics[0]}_situations"])
    return rows.labelled(rows.in_order(rows.with_worst_case(study, table, metrics, changes=True), [*by, factor]), keys)


def _with_bounds(
    table: pd.DataFrame, scores: pd.DataFrame, metric: str, keys: list[str], baseline: str, ends: tuple[float, float]
) -> pd.DataFrame:
    """The difference if every lost episode went against the level, and if every one went for it."""
    *groups, factor = keys
    lost, in_baseline = scores["ending"] == "provider_error", scores[factor] == baseline
    for suffix, (own, other) in (("_lowest", ends), ("_highest", ends[::-1])):
        filled = scores[metric].mask(lost & ~in_baseline, own).mask(lost & in_baseline, other)
        found = stats.compare(scores.assign(**{metric: filled}), metric, factor, baseline, by=groups, resamples=200)
        table = widen(table, found[[*keys, "difference"]], metric, {"difference": suffix})
    return table


def corrected(data: pd.DataFrame, tested: Sequence[str]) -> pd.DataFrame:
    """With `<metric>_p_adjusted`, corrected over every test that the table shows. Other metrics lose their p."""
    names = [f"{metric}_p" for metric in tested]
    adjusted = stats.holm(data[names].to_numpy(dtype=float).ravel()).reshape(len(data), len(names))
    untested = [name for name in data if name.endswith("_p") and name not in names]
    return data.drop(columns=untested).assign(**{f"{name}_adjusted": adjusted[:, at] for at, name in enumerate(names)})


def change_columns(
    study: StudyData, metrics: Sequence[str], tested: Sequence[str], intervals: Sequence[str] = ()
) -> list[Column]:
    columns = []
    for metric in metrics:
        change = study.measure(metric.removeprefix(CHANGE)).change()
        columns.append(change.column(metric, interval=metric in (*tested, *intervals)))
        columns += [Column(f"{metric}_p_adjusted", "p", "p")] * (metric in tested)
    return columns


def pairing_notes(data: pd.DataFrame) -> tuple[str, ...]:
    notes = [PAIRED]
    if (data["paired"].eq(False) & (data["n"] > 0)).any():
        notes.append(_UNPAIRED)
    if (data["n"] == 0).any():
        notes.append("A row with no pairs has no scored episode in common with its baseline.")
    return tuple(notes)


def contrast_table(
    study: StudyData,
    metrics: Sequence[str],
    factor: str,
    baseline: str,
    by: Sequence[str] = ("model",),
    *,
    tested: Sequence[str] | None = None,
    intervals: Sequence[str] = (),
    notes: Sequence[str] = (),
    **about: Any,
) -> Table:
    """`tested` names the metrics that show an interval and p: by default the first. Check `can_compare` first."""
    tested = metrics[:1] if tested is None else tested
    data = corrected(contrast_rows(study, metrics, factor, baseline, by), tested)
    keys = [*(key for key in rows.row_keys(study.scores, by) if key != factor), factor]
    columns = change_columns(study, metrics, tested, intervals)
    return table_of(study, data, keys, columns, notes=(*pairing_notes(data), *notes), counted="Pairs", **about)


def level_table(
    study: StudyData,
    shown: Sequence[str],
    factor: str,
    baseline: str,
    by: Sequence[str] = ("model",),
    *,
    tested: int = 1,
    notes: Sequence[str] = (),
    **about: Any,
) -> Table:
    """Each level's own means beside its differences from the baseline, which has a row too.

    `shown` lists the columns in order: a metric for its mean, and `change_<metric>` for its difference. The first
    `tested` differences show an interval and p, and the first mean its interval.
    """
    levels = [key for key in shown if not key.startswith(CHANGE)]
    changed = [key.removeprefix(CHANGE) for key in shown if key.startswith(CHANGE)]
    keys = rows.row_keys(study.scores, [*by, factor])
    changes = corrected(contrast_rows(study, changed, factor, baseline, by), changed[:tested])
    results = [name for name in changes if name.startswith((*changed, "worst_case")) and name != "worst_case_of"]
    beside = changes[[*keys, "n", *results]].rename(columns={"n": "pairs", **{one: CHANGE + one for one in results}})
    data = summary_rows(study, levels, [*by, factor]).merge(beside, on=keys, how="left")
    columns = []
    for key in shown:
        if key in levels:
            columns.append(study.measure(key).column(key, interval=key == levels[0]))
        else:
            columns += change_columns(study, [key], [CHANGE + metric for metric in changed[:tested]])
    columns.append(Column("pairs", "Pairs" if changes["paired"].any() else "Compared", "count"))
    notes = ("A mean uses all of its row's episodes.", *pairing_notes(changes), *notes)
    return table_of(study, data, keys, columns, notes=notes, **about)


def can_compare(scores: pd.DataFrame, factor: str, baseline: str) -> bool:
    """Whether there are episodes of the baseline, and of some other level."""
    levels = set(scores[factor].dropna())
    return baseline in levels and len(levels) > 1


def baseline_among(scores: pd.DataFrame, factor: str, *preferred: str | None) -> str | None:
    """The first of `preferred` that was played, or else the first level. None if there is nothing to compare."""
    return next(
        (one for one in (*preferred, *scores[factor].unique()) if one and can_compare(scores, factor, one)), None
    )
