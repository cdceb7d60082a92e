"""A leaderboard that shows which ranks the data cannot tell apart."""

from itertools import combinations

import numpy as np
import pandas as pd

from sovneg.core import InputError
from sovneg.stats import columns
from sovneg.stats.checks import Names, as_names, group_codes, rows_of_groups, warn_if_pooled
from sovneg.stats.intervals import RESAMPLES, Resampling
from sovneg.stats.pairing import Matcher, difference_intervals
from sovneg.stats.summary import summarize


def leaderboard(
    scores: pd.DataFrame,
    metric: str,
    by: Names = columns.MODEL,
    *,
    higher_is_better: bool = True,
    confidence: float = 0.95,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> pd.DataFrame:
    """Rank the groups of `by`, best first: `*by, rank, rank_low, rank_high, mean, low, high, n, situations`.

    The mean and its interval are those of `summarize`, on all of the row's own scenarios; `rank` orders the means,
    and ties share the better rank. `rank_low` is 1 plus the number of rivals that are clearly better, and
    `rank_high` the number of rows less those clearly worse, each pair judged on the scenarios that it shares, with
    a Bonferroni correction over the row's rivals. The interval always includes `rank`. A row without any value of
    the metric comes last, with missing ranks.
    """
    by = as_names(by)
    if not by:
        raise InputError("`by` must name the column whose values are ranked, such as 'model'.")
    table = summarize(scores, by, metric, confidence=confidence, resamples=resamples, seed=seed).drop(columns="metric")
    warn_if_pooled(scores, [slice(None)], by)
    members = rows_of_groups(group_codes(scores, by))
    ranked = np.flatnonzero(table["n"] > 0)
    pairs = list(combinations(ranked, 2))
    matcher = Matcher(scores, metric, by)
    contrasts = [matcher.contrast(members[first], members[second]) for first, second in pairs]
    strict = Resampling(1 - (1 - confidence) / max(1, len(ranked) - 1), resamples, seed)
    beats = np.zeros((len(table), len(table)), dtype=bool)
    for (first, second), (low, high) in zip(pairs, difference_intervals(contrasts, strict), strict=True):
        beats[first, second], beats[second, first] = low > 0, high < 0
    if not higher_is_better:
        beats = beats.T
    # Equal rates can differ in their last bit when they are summed over different situations.
    rank = table["mean"].map(lambda mean: float(f"{mean:.12g}")).rank(method="min", ascending=not higher_is_better)
    ranks = {
        "rank": rank,
        "rank_low": np.minimum(rank, 1 + beats.sum(axis=0)),
        "rank_high": np.maximum(rank, len(ranked) - beats.sum(axis=1)),
    }
    for offset, (name, values) in enumerate(ranks.items()):
        table.insert(len(by) + offset, name, values.astype("Int64"))
    return table.sort_values("rank", kind="stable", ignore_index=True)
