"""How far raters agree. `ratings` has a row per item and a column per rater; a missing rating is NaN."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

RESAMPLES = 1_000
_FEWEST_CLUSTERS = 5

Counts = NDArray[np.int64]  # a row per item, a column per category


def fleiss_kappa(ratings: pd.DataFrame) -> float:
    """Over the items that every rater rated. Missing if only one category was used: chance explains that."""
    return _kappa(_counts(ratings), ratings.shape[1])


def krippendorff_alpha(ratings: pd.DataFrame) -> float:
    """Nominal alpha, over the items with two ratings or more."""
    return _alpha(_counts(ratings))


def agreement(ratings: pd.DataFrame, clusters: Sequence[Any], seed: int = 0) -> dict[str, float]:
    """Kappa and alpha with 95% intervals from resampling the items' clusters, and the share of pairs that agree."""
    counts, raters = _counts(ratings), ratings.shape[1]
    rated = counts.sum(axis=1)
    pairs = (rated * (rated - 1)).sum()
    result = {
        "raters": raters,
        "items": int((rated > 1).sum()),
        "complete_items": int((rated == raters).sum()) if raters > 1 else 0,
        "observed": (counts * (counts - 1)).sum() / pairs if pairs else np.nan,
    }
    codes = pd.factorize(pd.Series(clusters))[0]
    measures: dict[str, Callable[[Counts], float]] = {"kappa": lambda some: _kappa(some, raters), "alpha": _alpha}
    for name, measure in measures.items():
        value = measure(counts)
        # Perfect agreement is perfect in every resample, which would claim a certainty that is not there.
        known = value < 1 and len(set(codes[rated > 1])) >= _FEWEST_CLUSTERS
        low, high = _interval(measure, counts, codes, seed) if known else (np.nan, np.nan)
        result |= {name: value, f"{name}_low": low, f"{name}_high": high}
    return result


def pairwise(ratings: pd.DataFrame) -> list[dict[str, Any]]:
    """For each pair of raters: the items that both rated, the share on which they agree, and Cohen's kappa."""
    rows = []
    for first, second in combinations(sorted(ratings.columns), 2):
        both = ratings[[first, second]].dropna()
        observed = (both[first] == both[second]).mean() if len(both) else np.nan
        chance = (both[first].value_counts(normalize=True) * both[second].value_counts(normalize=True)).sum()
        kappa = (observed - chance) / (1 - chance) if chance < 1 else np.nan
        rows.append({"first": first, "second": second, "items": len(both), "observed": observed, "kappa": kappa})
    return rows


def _counts(ratings: pd.DataFrame) -> Counts:
    codes, categories = pd.factorize(ratings.to_numpy(dtype=object).ravel())
    counts: Counts = (codes.reshape(*ratings.shape, 1) == np.arange(len(categories))).sum(axis=1)
    return counts


def _varied(counts: Counts) -> bool:
    return bool((counts.sum(axis=0) > 0).sum() > 1)


def _kappa(counts: Counts, raters: int) -> float:
    from statsmodels.stats.inter_rater import fleiss_kappa as kappa_of

    complete = counts[counts.sum(axis=1) == raters]
    return float(kappa_of(complete)) if raters > 1 and _varied(complete) else np.nan


def _alpha(counts: Counts) -> float:
    import krippendorff

    paired = counts[counts.sum(axis=1) > 1]
    return float(krippendorff.alpha(value_counts=paired, level_of_measurement="nominal")) if _varied(paired) else np.nan


def _interval(
    measure: Callable[[Counts], float], counts: Counts, codes: NDArray[Any], seed: int
) -> tuple[float, float]:
    clusters = codes.max() + 1
    draws = np.random.default_rng(seed).multinomial(clusters, np.full(clusters, 1 / clusters), RESAMPLES)
    low, high = np.nanquantile([measure(counts.repeat(draw[codes], axis=0)) for draw in draws], [0.025, 0.975])
    return float(low), float(high)
