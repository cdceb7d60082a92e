"""The fit of a number: a linear mixed model whose random effects all lie within situations."""

from collections.abc import Mapping

import numpy as np

from sovneg.stats import columns
from sovneg.stats.checks import Floats, Integers, rows_of_groups
from sovneg.stats.design import Fit, NoEstimate
from sovneg.stats.reml import RESIDUAL, fit_reml

_NEGLIGIBLE = 1e-8  # of the metric's variance
_SPREAD_RATIO, _SPREAD_P = 1.25, 0.001


def _indicators(codes: Integers) -> Floats:
    return np.asarray(codes[:, None] == np.unique(codes), dtype=float)


def fit_linear(
    values: Floats, matrix: Floats, situations: Integers, random: Mapping[str, Integers], robust: bool
) -> Fit:
    """REML with a random effect for each entry of `random`, whose cells lie within situations; OLS without any.

    With `robust`, no standard error is below its situation-clustered sandwich estimate.
    """
    require_residual(values, matrix, situations, random)
    fit = fit_reml(values, matrix, situations, random)
    clustered = (
        _clustered_errors(values - matrix @ fit.estimates, matrix, situations, random, fit.variances) if robust else 0
    )
    return Fit(fit.estimates, np.maximum(fit.errors, clustered), fit.variances)


def require_residual(values: Floats, matrix: Floats, situations: Integers, random: Mapping[str, Integers]) -> None:
    """The likelihood has no maximum if the fixed and random effects can take up all the variance."""
    values = (values - values.mean()) / values.std()
    if (values - matrix @ np.linalg.solve(matrix.T @ matrix, matrix.T @ values)).var() < _NEGLIGIBLE:
        raise NoEstimate("The fixed effects explain the metric exactly, so no variance is left to estimate.")
    if not random:
        return
    within, freedom = np.column_stack([matrix, values]), len(values)
    for rows in rows_of_groups(situations):
        block = np.hstack([_indicators(codes[rows]) for codes in random.values()])
        explained, _, rank, _ = np.linalg.lstsq(block, within[rows], rcond=1e-10)
        within[rows] -= block @ explained
        freedom -= int(rank)
    gram = within.T @ within
    # The cut-off is absolute, since a column that is constant within situations leaves only rounding here.
    sizes, vectors = np.linalg.eigh(gram[:-1, :-1])
    kept = sizes > _NEGLIGIBLE
    left = gram[-1, -1] - ((gram[-1, :-1] @ vectors[:, kept]) ** 2 / sizes[kept]).sum()
    if freedom > kept.sum() and left < _NEGLIGIBLE * len(values):
        raise NoEstimate(
            f"No residual variance: the {columns.UNIT} and the factors fix every value. Use `compare` instead."
        )


def _clustered_errors(
    residuals: Floats,
    matrix: Floats,
    situations: Integers,
    random: Mapping[str, Integers],
    variances: Mapping[str, float],
) -> Floats:
    """The sandwich estimate of the standard errors, given the variances."""
    weighted, members = matrix.copy(), rows_of_groups(situations)
    for rows in members if random else ():
        block = np.hstack([_indicators(codes[rows]) * np.sqrt(variances[name]) for name, codes in random.items()])
        inner = block.T @ block + variances[RESIDUAL] * np.eye(block.shape[1])
        weighted[rows] -= block @ np.linalg.solve(inner, block.T @ matrix[rows])
    influence = np.array([residuals[rows] @ weighted[rows] for rows in members]) @ np.linalg.inv(weighted.T @ matrix)
    return np.asarray(np.sqrt((influence**2).sum(axis=0) * len(members) / (len(members) - 1)))


def spread_differs(values: Floats, matrix: Floats, cells: Integers, levels: Integers) -> bool:
    """Whether residuals are plainly larger at some levels, by Levene's test on `cells` of one level each."""
    from scipy.special import fdtrc

    residuals = values - matrix @ np.linalg.solve(matrix.T @ matrix, matrix.T @ values)
    sizes = np.bincount(cells, np.abs(residuals)) / np.bincount(cells)
    levels = levels[np.unique(cells, return_index=True)[1]]
    means = np.bincount(levels, sizes) / np.bincount(levels)
    between, within = len(means) - 1, len(sizes) - len(means)
    if within < 1 or means.max() <= _SPREAD_RATIO * means.min():
        return False
    unexplained = max(((sizes - means[levels]) ** 2).sum(), _NEGLIGIBLE * (sizes**2).sum()) / within
    return bool(fdtrc(between, within, ((means[levels] - sizes.mean()) ** 2).sum() / between / unexplained) < _SPREAD_P)
