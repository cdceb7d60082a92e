"""Each level of a factor against a baseline."""

import warnings
from collections.abc import Hashable, Sequence

import numpy as np
import pandas as pd

from sovneg.core import InputError
from sovneg.stats import columns
from sovneg.stats.checks import (
    Integers,
    Names,
    PoolingWarning,
    as_names,
    check_scores,
    group_codes,
    groups,
    labelled,
    rows_of_groups,
    warn_if_pooled,
)
from sovneg.stats.intervals import RESAMPLES, Resampling
from sovneg.stats.pairing import Contrast, Matcher, difference_intervals
from sovneg.stats.significance import holm, permutation_test, sign_test


def compare(
    scores: pd.DataFrame,
    metric: str,
    factor: str,
    baseline: Hashable,
    *,
    by: Names = None,
    confidence: float = 0.95,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> pd.DataFrame:
    """Each other level of `factor` minus `baseline`, on what that pair shares.

    Returns a row for each group and level (sorted; no row for the baseline):
    `*by, <factor>, difference, low, high, p, p_adjusted, n, situations, paired, matched_on`.

    Rows are matched on `situation` and on each key column (`scenario`, `model`, `policy`, `tactic`, ...) in which
    the two levels have a value in common; `matched_on` lists them. `difference` is the mean of the per-situation
    differences, `p` their exact sign test, and `p_adjusted` Holm's correction over the whole table. The interval is
    not adjusted. `n` counts the level's rows that found a match, and `situations` the situations used.

    When the two levels share no situation, `paired` is False and `p` comes from a permutation test of situations.
    A level with nothing to compare has `n` 0 and missing figures.
    """
    by = as_names(by)
    check_scores(scores, [*by, factor], [metric])
    resampling = Resampling(confidence, resamples, seed)
    labels, sides = against_baseline(scores, factor, baseline, by)
    matcher = Matcher(scores, metric, [factor])
    contrasts = [matcher.contrast(*pair) for pair in sides]
    warn_if_pooled(scores, (np.concatenate(contrast.rows) for contrast in contrasts), [*by, factor])
    _warn_if_confounded(contrasts, factor)
    bounds = difference_intervals(contrasts, resampling)
    p = np.array([_p(matcher, contrast, seed) for contrast in contrasts], dtype=float)
    table = {
        "difference": np.array([contrast.difference for contrast in contrasts], dtype=float),
        "low": bounds[:, 0],
        "high": bounds[:, 1],
        "p": p,
        "p_adjusted": holm(p),
        "n": np.array([len(contrast.rows[0]) for contrast in contrasts], dtype=int),
        "situations": np.array([contrast.situations for contrast in contrasts], dtype=int),
        "paired": np.array([contrast.paired for contrast in contrasts], dtype=bool),
        "matched_on": [", ".join(contrast.matched) for contrast in contrasts],
    }
    return labelled(labels, range(len(labels)), pd.DataFrame(table))


def against_baseline(
    scores: pd.DataFrame, factor: str, baseline: Hashable, by: Sequence[str]
) -> tuple[pd.DataFrame, list[tuple[Integers, Integers]]]:
    """For each group and other level: its labels, then its rows with those of the group's baseline."""
    if factor in by:
        raise InputError(f"{factor!r} is the factor, so it cannot also be in `by`.")
    is_baseline = scores[factor].isin([baseline]).to_numpy()
    if not is_baseline.any():
        levels = ", ".join(sorted(map(repr, scores[factor].dropna().drop_duplicates().tolist()))) or "none"
        raise InputError(f"The baseline {baseline!r} is not a level of {factor!r}. Its levels are: {levels}.")
    others = np.flatnonzero(~is_baseline & scores[factor].notna().to_numpy())
    codes, labels = groups(scores.iloc[others], [*by, factor])
    group = group_codes(scores, by)
    baseline_rows = [rows[is_baseline[rows]] for rows in rows_of_groups(group)]
    return labels, [(others[rows], baseline_rows[group[others[rows[0]]]]) for rows in rows_of_groups(codes)]


def _p(matcher: Matcher, contrast: Contrast, seed: int) -> float:
    if not contrast.paired:
        return permutation_test(contrast.first, contrast.second, seed)
    # One try against the mean of three is lopsided even when nothing differs, which a sign test would call an effect.
    if columns.REPEAT in matcher.codes:
        contrast = matcher.contrast(*contrast.rows, same_repeats=True)
    return sign_test(contrast.differences)


def _warn_if_confounded(contrasts: Sequence[Contrast], factor: str) -> None:
    for name in columns.TREATMENTS if factor in columns.TREATMENTS else ():
        if any(contrast.cells and name in contrast.unshared for contrast in contrasts):
            message = f"A level of `{factor}` shares no `{name}` with the baseline, so its difference is due to both."
            warnings.warn(message, PoolingWarning, stacklevel=3)
