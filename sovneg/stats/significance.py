"""Exact and permutation tests, and the correction for making several."""

import gc
from collections import defaultdict

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from sovneg.core import InputError
from sovneg.stats.checks import (
    ROUNDING,
    Floats,
    Integers,
    Names,
    as_names,
    groups,
    labelled,
    numbers,
    require_columns,
    without_noise,
)

EXACT_SPEARMAN_LIMIT = 12
_PERMUTATION_BLOCKS, _PERMUTATIONS_IN_BLOCK = 100, 200


def _as_floats(values: ArrayLike, name: str) -> Floats:
    return numbers(pd.Series(values).to_frame(name), name)


def sign_test(differences: ArrayLike) -> float:
    """The exact two-sided p that positive and negative differences are equally likely.

    Zeros and missing values are left out. All zeros give 1; no values at all give NaN.
    """
    from scipy.special import bdtr

    values = _as_floats(differences, "differences")
    if np.isnan(values).all():
        return np.nan
    positive, negative = int((values > 0).sum()), int((values < 0).sum())
    return 1.0 if positive == negative else min(1.0, 2 * float(bdtr(min(positive, negative), positive + negative, 0.5)))


def holm(p: ArrayLike) -> Floats:
    """Holm-adjusted p-values, in the order given. A missing p stays missing and does not count as a test."""
    from statsmodels.stats.multitest import multipletests

    values = _as_floats(p, "p")
    if ((values < 0) | (values > 1)).any():
        raise InputError("A p-value must lie between 0 and 1.")
    adjusted, tested = values.copy(), ~np.isnan(values)
    if tested.sum() > 1:
        gc.freeze()  # statsmodels collects all garbage on every call, which takes a thousand times as long as this
        try:
            adjusted[tested] = multipletests(values[tested], method="holm")[1]
        finally:
            gc.unfreeze()
    return adjusted


def _permutation_blocks(values: Floats, generator: np.random.Generator) -> Floats:
    return generator.permuted(np.tile(values, (_PERMUTATIONS_IN_BLOCK, 1)), axis=1)


def permutation_test(first: Floats, second: Floats, seed: int) -> float:
    """A two-sided Monte Carlo p for equal means of independent samples, studentized since their spreads may differ."""
    pooled, size = np.concatenate([np.sort(first), np.sort(second)]), len(first)
    if min(size, len(second)) < 2:
        return np.nan
    if np.ptp(pooled) <= ROUNDING * np.abs(pooled).max():
        return 1.0
    pooled = (pooled - pooled.mean()) / pooled.std()

    def statistic(rows: Floats) -> Floats:
        left, right = rows[:, :size], rows[:, size:]
        variance = left.var(axis=1, ddof=1) / size + right.var(axis=1, ddof=1) / len(second)
        result: Floats = np.abs(left.mean(axis=1) - right.mean(axis=1)) / np.sqrt(variance + ROUNDING)
        return result

    observed = statistic(pooled[None])[0] * (1 - 1e-9) - 1e-9
    generator = np.random.default_rng(seed)
    blocks = range(_PERMUTATION_BLOCKS)
    extreme = sum(int((statistic(_permutation_blocks(pooled, generator)) >= observed).sum()) for _ in blocks)
    return (extreme + 1) / (_PERMUTATION_BLOCKS * _PERMUTATIONS_IN_BLOCK + 1)


def spearman(table: pd.DataFrame, x: str, y: str, *, by: Names = None, seed: int = 0) -> pd.DataFrame:
    """Spearman's rank correlation of two columns, with a two-sided permutation p.

    Rows must be independent, such as one for each model; a row that misses either value is left out. Returns a row
    for each group: `*by, rho, p, n, method`. `method` is "exact" up to 12 rows (ties included), "monte carlo"
    (20,000 permutations) beyond, and "undefined", with `rho` and `p` missing, when a column does not vary.
    """
    by = as_names(by)
    require_columns(table, [x, y, *by])
    codes, labels = groups(table, by)
    pairs = np.column_stack([numbers(table, x), numbers(table, y)])
    complete = ~np.isnan(pairs).any(axis=1)
    records = [_spearman(pairs[complete & (codes == code)], seed) for code in range(len(labels))]
    return labelled(labels, range(len(labels)), pd.DataFrame(records, columns=["rho", "p", "n", "method"]))


def _spearman(pairs: Floats, seed: int) -> tuple[float, float, int, str]:
    size = len(pairs)
    # Doubled, tied ranks are whole numbers, so permutations are compared without rounding.
    pairs = np.column_stack([_steps(column) for column in pairs.T])
    first, second = 2 * pd.DataFrame(pairs[np.lexsort(pairs.T)]).rank().to_numpy().T
    left, right = first - (size + 1), second - (size + 1)
    if not (left.any() and right.any()):
        return np.nan, np.nan, size, "undefined"
    observed = float(left @ right)
    rho = observed / float(np.sqrt((left @ left) * (right @ right)))
    if size <= EXACT_SPEARMAN_LIMIT:
        counts = _count_products(first.astype(np.intp), second.astype(np.intp))
        as_extreme = np.abs(np.arange(len(counts)) - size * (size + 1) ** 2) >= abs(observed)
        return rho, float(counts[as_extreme].sum() / counts.sum()), size, "exact"
    generator = np.random.default_rng(seed)
    blocks = range(_PERMUTATION_BLOCKS)
    extreme = sum(int((np.abs(_permutation_blocks(right, generator) @ left) >= abs(observed)).sum()) for _ in blocks)
    return rho, (extreme + 1) / (_PERMUTATION_BLOCKS * _PERMUTATIONS_IN_BLOCK + 1), size, "monte carlo"


def _steps(values: Floats) -> Floats:
    """The values as their places in order. Two that differ only by rounding, as 0.1 + 0.2 and 0.3 do, share one."""
    order = np.argsort(values)
    ordered, steps = values[order], np.zeros(len(values))
    steps[order[1:]] = np.cumsum(without_noise(np.diff(ordered), np.abs(values).max(initial=0)) > 0)
    return steps


def _count_products(first: Integers, second: Integers) -> Integers:
    """How many orderings of `second` give each dot product with `first`, built up over subsets instead of listed."""
    length = int(np.sort(first) @ np.sort(second)) + 1
    layer: dict[int, Integers] = {0: np.eye(1, length, dtype=np.intp)[0]}
    for value in first:
        following: dict[int, Integers] = defaultdict(lambda: np.zeros(length, dtype=np.intp))
        for used, counts in layer.items():
            for position, product in enumerate(value * second):
                if not used >> position & 1:
                    following[used | 1 << position][product:] += counts[: length - product]
        layer = following
    return layer[(1 << len(second)) - 1]
