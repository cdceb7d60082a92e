"""Means with intervals, and how far rows without an outcome could move them."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from sovneg.core import InputError
from sovneg.stats import columns
from sovneg.stats.checks import (
    Names,
    as_names,
    check_scores,
    group_codes,
    groups,
    labelled,
    means_by,
    numbers,
    require_columns,
    rows_of_groups,
    warn_if_pooled,
)
from sovneg.stats.intervals import RESAMPLES, Resampling, Sample, intervals
from sovneg.stats.scales import scale_of


def summarize(
    scores: pd.DataFrame,
    by: Names = None,
    metrics: Names = None,
    *,
    confidence: float = 0.95,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> pd.DataFrame:
    """The mean of each metric in each group, with an interval from resampling situations.

    Returns a row for each group (sorted; a missing label is a group) and metric (in the order given):
    `*by, metric, mean, low, high, n, situations`. `n` counts the rows where the metric is not missing, and
    `situations` the situations among them. With `n` 0 the mean is missing. The interval is missing with one
    situation, and when a metric that is not yes/no has the same mean in every situation. A metric's
    declared kind and bounds say whether it is yes/no; for any other column, its values do.
    """
    by, metrics = as_names(by), as_names(metrics)
    check_scores(scores, by, metrics)
    resampling = Resampling(confidence, resamples, seed)
    codes, labels = groups(scores, by)
    members = rows_of_groups(codes)
    warn_if_pooled(scores, members, by)
    situations = group_codes(scores, [columns.UNIT])
    values = [numbers(scores, metric) for metric in metrics]
    scales = [scale_of(scores, metric) for metric in metrics]
    samples = []
    for rows in members:
        for column, scale in zip(values, scales, strict=True):
            measured = rows[~np.isnan(column[rows])]
            _, means, counts = means_by(situations[measured], column[measured])
            rate = scale.is_rate(column[measured])
            samples.append(Sample(means, counts, "rate" if rate else "continuous", len(measured)))
    bounds = intervals(samples, resampling)
    bounds = np.clip(bounds, *np.tile([scale.ends for scale in scales], (len(members), 1)).T[:, :, None])
    table = {
        "metric": metrics * len(members),
        "mean": np.array([sample.mean for sample in samples], dtype=float),
        "low": bounds[:, 0],
        "high": bounds[:, 1],
        "n": np.array([sample.observations for sample in samples], dtype=int),
        "situations": np.array([len(sample.means) for sample in samples], dtype=int),
    }
    return labelled(labels, np.repeat(np.arange(len(members)), len(metrics)), pd.DataFrame(table))


def worst_case_bounds(
    scores: pd.DataFrame,
    by: Names = None,
    metrics: Names = None,
    *,
    left_out: str | None = None,
    limits: Mapping[str, tuple[float, float]] | None = None,
) -> pd.DataFrame:
    """How low and how high each mean could be, whatever the rows that were left out would have scored.

    `left_out` names a boolean column that marks those rows; by default they have the `ending` "provider_error".
    `limits` gives a metric's least and greatest possible value; a yes/no metric needs none. Returns
    `*by, metric, mean, lowest, highest, n, left_out`. Bounds that need unknown limits are missing. They bound the
    mean of these rows, and are no confidence interval.
    """
    by, metrics, limits = as_names(by), as_names(metrics), limits or {}
    check_scores(scores, by, metrics)
    require_columns(scores, [left_out or columns.ENDING, *limits])
    lost = numbers(scores, left_out) == 1 if left_out else scores[columns.ENDING].isin([columns.LEFT_OUT_ENDING]).values
    codes, labels = groups(scores, by)
    members = rows_of_groups(codes)
    warn_if_pooled(scores, members, by)
    values = {metric: np.where(lost, np.nan, numbers(scores, metric)) for metric in metrics}
    ranges = {}
    for metric, column in values.items():
        seen = column[~np.isnan(column)]
        yes_no = len(seen) > 0 and scale_of(scores, metric).is_rate(seen)
        least, greatest = ranges[metric] = limits.get(metric, (0, 1) if yes_no else (np.nan, np.nan))
        if least > greatest or (seen < least).any() or (seen > greatest).any():
            raise InputError(f"Column {metric!r} holds values outside its limits, {least} to {greatest}.")
    records = []
    for rows in members:
        missing = int(lost[rows].sum())
        for metric, column in values.items():
            seen = np.sort(column[rows][~np.isnan(column[rows])])
            mean = seen.mean() if len(seen) else np.nan
            ends = [(seen.sum() + missing * end) / (len(seen) + missing) if missing else mean for end in ranges[metric]]
            records.append((metric, mean, *ends, len(seen), missing))
    table = pd.DataFrame(records, columns=["metric", "mean", "lowest", "highest", "n", "left_out"])
    return labelled(labels, np.repeat(np.arange(len(members)), len(metrics)), table)
