"""What running a scenario more than once shows."""

from math import comb

import numpy as np
import pandas as pd

from sovneg.core import InputError
from sovneg.stats import columns
from sovneg.stats.checks import (
    Integers,
    Names,
    as_names,
    check_scores,
    combine,
    group_codes,
    groups,
    labelled,
    means_by,
    numbers,
    present,
    rows_of_groups,
    warn_if_pooled,
)
from sovneg.stats.intervals import RESAMPLES, Resampling, Sample, intervals


def _tasks(scores: pd.DataFrame, by: list[str]) -> Integers:
    """A code for each row, shared by the rows that are repeats of one another."""
    key = present(scores, as_names([columns.UNIT, *columns.MATCHED, *columns.EPISODE_KEY_EXTRAS, *by]))
    tasks = group_codes(scores, key)
    if columns.REPEAT in scores and len(np.unique(combine(tasks, group_codes(scores, [columns.REPEAT])))) < len(tasks):
        raise InputError(f"Rows with the same {', '.join(key)} and {columns.REPEAT} cannot be told apart.")
    return tasks


def seed_variation(scores: pd.DataFrame, by: Names = None, metrics: Names = None) -> pd.DataFrame:
    """How a group's mean varies between values of `repeat`: `*by, metric, mean, sd, min, max, repeats, scenarios`.

    The figures describe the per-repeat means, taken over the `scenarios` that have a value in every one of the
    group's `repeats`, so that a change of scenarios is not read as chance. `sd` is missing with one repeat.
    """
    by, metrics = as_names(by), as_names(metrics)
    check_scores(scores, [*by, columns.REPEAT], metrics)
    codes, labels = groups(scores, by)
    members = rows_of_groups(codes)
    warn_if_pooled(scores, members, by)
    tasks, repeats = _tasks(scores, by), group_codes(scores, [columns.REPEAT])
    values = {metric: numbers(scores, metric) for metric in metrics}
    records = []
    for rows in members:
        for metric, column in values.items():
            measured = rows[~np.isnan(column[rows])]
            count = len(np.unique(repeats[measured]))
            complete = measured[np.bincount(tasks[measured])[tasks[measured]] == count]
            means = pd.Series(means_by(repeats[complete], column[complete])[1])
            scenarios = len(np.unique(tasks[complete]))
            records.append((metric, means.mean(), means.std(), means.min(), means.max(), count, scenarios))
    table = pd.DataFrame(records, columns=["metric", "mean", "sd", "min", "max", "repeats", "scenarios"])
    return labelled(labels, np.repeat(np.arange(len(members)), len(metrics)), table)


def pass_k(
    scores: pd.DataFrame,
    metric: str,
    by: Names = None,
    k: int | None = None,
    *,
    confidence: float = 0.95,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> pd.DataFrame:
    """The chance that a yes/no metric holds in all `k` tries at a scenario: `*by, k, mean, low, high, n, situations`.

    A scenario with `c` successes in `t` tries counts C(c, k) / C(t, k), which is unbiased. `n` counts the scenarios
    with at least `k` measured tries; the others are left out. Without `k`, each group has a row for every k from 1
    to its greatest number of tries.
    """
    by = as_names(by)
    check_scores(scores, by, [metric])
    if k is not None and (not isinstance(k, int | np.integer) or k < 1):
        raise InputError(f"`k` must be a whole number of at least 1, not {k!r}.")
    values = numbers(scores, metric)
    if not np.isin(values[~np.isnan(values)], (0, 1)).all():
        raise InputError(f"pass^k needs a yes/no metric, and {metric!r} holds values other than 0 and 1.")
    codes, labels = groups(scores, by)
    members = rows_of_groups(codes)
    warn_if_pooled(scores, members, by)
    tasks = _tasks(scores, by)
    situation_of_task = group_codes(scores, [columns.UNIT])[np.unique(tasks, return_index=True)[1]]
    positions, sizes, samples = [], [], []
    for position, rows in enumerate(members):
        measured = rows[~np.isnan(values[rows])]
        task, rates, tries = means_by(tasks[measured], values[measured])
        for size in [k] if k else range(1, tries.max(initial=1) + 1):
            enough = tries >= size
            counted = zip(rates[enough], tries[enough], strict=True)
            chances = np.array([comb(round(rate * count), size) / comb(count, size) for rate, count in counted])
            _, means, counts = means_by(situation_of_task[task[enough]], chances)
            positions.append(position)
            sizes.append(size)
            samples.append(Sample(means, counts, "rate", int(tries[enough].sum())))
    bounds = intervals(samples, Resampling(confidence, resamples, seed))
    records = [
        (size, sample.mean, low, high, int(sample.weights.sum()), len(sample.means))
        for size, sample, (low, high) in zip(sizes, samples, bounds, strict=True)
    ]
    return labelled(labels, positions, pd.DataFrame(records, columns=["k", "mean", "low", "high", "n", "situations"]))
