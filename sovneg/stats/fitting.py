"""The two fits behind `mixed_model`, both by statsmodels: REML for numbers, GEE for yes/no outcomes."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from sovneg.stats import columns
from sovneg.stats.checks import Floats, Integers
from sovneg.stats.design import Mask
from sovneg.stats.summary import rows_of_groups

RESIDUAL = "residual"
_NEGLIGIBLE = 1e-8  # of the metric's variance
_MOST_ITERATIONS = 200


class NoEstimate(Exception):
    """The data give no estimate that could be trusted; the message says why."""


@dataclass(frozen=True)
class Fit:
    estimates: Floats
    errors: Floats
    variances: Mapping[str, float] = field(default_factory=dict)


def _indicators(codes: Integers) -> Floats:
    return np.asarray(codes[:, None] == np.unique(codes), dtype=float)


def fit_linear(
    values: Floats, matrix: Floats, situations: Integers, random: Mapping[str, Integers], robust: bool
) -> Fit:
    """REML with a random effect for each entry of `random`, whose cells lie within situations; OLS without any.

    With `robust`, no standard error is below its situation-clustered sandwich estimate.
    """
    from statsmodels.regression.mixed_linear_model import MixedLM, MixedLMParams, VCSpec

    # The optimiser's tolerances are absolute, so it sees the metric in standard units.
    spread = float(values.std())

    centred, values = (values - values.mean()) / spread, values / spread
    residuals = centred - matrix @ np.linalg.solve(matrix.T @ matrix, matrix.T @ centred)
    if residuals.var() < _NEGLIGIBLE:
        raise NoEstimate("The fixed effects explain the metric exactly, so no variance is left to estimate.")
    members = rows_of_groups(situations)
    blocks = {name: [_indicators(codes[rows]) for rows in members] for name, codes in random.items()}
    if not random:
        variances = {RESIDUAL: float(residuals @ residuals) / (len(values) - matrix.shape[1])}
    else:
        _require_residual_variance(centred, matrix, members, blocks)
        start = _moment_variances(residuals, members, blocks)
        names = list(blocks)
        labels = [[[str(column) for column in range(block.shape[1])] for block in blocks[name]] for name in names]
        model = MixedLM(centred, matrix, situations, exog_vc=VCSpec(names, labels, [blocks[name] for name in names]))
        parameters = MixedLMParams.from_components(np.zeros(matrix.shape[1]), np.empty((0, 0)), vcomp=start)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # convergence and variances at 0 are reported in the result
            result = model.fit(start_params=parameters, method=["lbfgs", "powell"], maxiter=_MOST_ITERATIONS)
        if not result.converged or not np.isfinite(result.vcomp).all():
            raise NoEstimate("The fit did not converge.")
        variances = {**dict(zip(names, map(float, result.vcomp), strict=True)), RESIDUAL: float(result.scale)}
    estimates, errors = _least_squares(values, matrix, members, blocks, variances, robust)
    return Fit(estimates * spread, errors * spread, {name: value * spread**2 for name, value in variances.items()})


def _require_residual_variance(
    values: Floats, matrix: Floats, members: list[Integers], blocks: Mapping[str, list[Floats]]
) -> None:
    """The likelihood has no maximum when the fixed and random effects together reproduce every value."""
    within, freedom = np.column_stack([matrix, values]), len(values)
    for position, rows in enumerate(members):
        random = np.hstack([block[position] for block in blocks.values()])
        explained, _, rank, _ = np.linalg.lstsq(random, within[rows], rcond=1e-10)
        within[rows] -= random @ explained
        freedom -= int(rank)
    gram = within.T @ within
    left = gram[-1, -1] - gram[-1, :-1] @ np.linalg.pinv(gram[:-1, :-1], rcond=1e-10) @ gram[:-1, -1]
    if freedom > 0 and left < _NEGLIGIBLE * len(values):
        raise NoEstimate(
            f"No residual variance: the {columns.UNIT} and the factors fix every value. Use `compare` instead."
        )


def _moment_variances(residuals: Floats, members: list[Integers], blocks: Mapping[str, list[Floats]]) -> Floats:
    """Variances relative to the residual's, from products of residuals. Starting here saves most iterations."""
    size = len(blocks) + 1
    overlaps, products = np.zeros((size, size)), np.zeros(size)
    for position, rows in enumerate(members):
        parts = [block[position] for block in blocks.values()]
        overlaps[:-1, :-1] += [[((first.T @ second) ** 2).sum() for second in parts] for first in parts]
        products[:-1] += [((residuals[rows] @ part) ** 2).sum() for part in parts]
    overlaps[-1, :] = overlaps[:, -1] = len(residuals)
    products[-1] = residuals @ residuals
    # A start at 0 would stay there: statsmodels searches over square roots, whose slope at 0 is 0.
    variances = np.maximum(np.linalg.lstsq(overlaps, products)[0], 0.01 * residuals.var())
    return np.asarray(variances[:-1] / variances[-1])


def _least_squares(
    values: Floats,
    matrix: Floats,
    members: list[Integers],
    blocks: Mapping[str, list[Floats]],
    variances: Mapping[str, float],
    robust: bool,
) -> tuple[Floats, Floats]:
    """Estimates and standard errors given the variances, as lme4 defines them.

    The standard errors of statsmodels invert the Hessian of all parameters, which fails when a variance is 0.
    """
    weighted = matrix.copy()
    for position, rows in enumerate(members if blocks else ()):
        random = np.hstack([blocks[name][position] * np.sqrt(variances[name]) for name in blocks])
        inner = random.T @ random + variances[RESIDUAL] * np.eye(random.shape[1])
        weighted[rows] -= random @ np.linalg.solve(inner, random.T @ matrix[rows])
    inverse = np.linalg.inv(weighted.T @ matrix)
    estimates = inverse @ weighted.T @ values
    squared_errors = np.diag(inverse) * variances[RESIDUAL]
    if robust:
        residuals = values - matrix @ estimates
        influence = np.array([residuals[rows] @ weighted[rows] for rows in members]) @ inverse
        squared_errors = np.maximum(squared_errors, (influence**2).sum(axis=0) * len(members) / (len(members) - 1))
    return estimates, np.sqrt(squared_errors)


def separated_rows(values: Floats, matrix: Floats, cells: Integers) -> Mask:
    """The rows whose yes or no some combination of coefficients predicts perfectly, by growing without limit."""
    from scipy import sparse
    from scipy.optimize import linprog

    patterns = matrix[np.unique(cells, return_index=True)[1]]
    rates = np.bincount(cells, values) / np.bincount(cells)
    pure = (rates == 0) | (rates == 1)
    count, width = int(pure.sum()), matrix.shape[1]
    if count:
        # Move as many pure cells as possible toward their outcome, none away from it, and no mixed cell at all.
        toward = patterns[pure] * (2 * rates[pure] - 1)[:, None]
        result = linprog(
            np.r_[np.zeros(width), -np.ones(count)],
            A_ub=sparse.hstack([sparse.csr_array(-toward), sparse.eye_array(count)]),
            b_ub=np.zeros(count),
            A_eq=sparse.hstack([sparse.csr_array(patterns[~pure]), sparse.csr_array((len(pure) - count, count))]),
            b_eq=np.zeros(len(pure) - count),
            bounds=[(None, None)] * width + [(0, 1)] * count,
        )
        pure[pure.copy()] = result.x[width:] > 0.5
    return pure[cells]


def fit_yes_no(values: Floats, matrix: Floats, situations: Integers) -> Fit:
    """A logistic GEE with independent working correlation, and errors clustered by situation."""
    from statsmodels.genmod.families import Binomial
    from statsmodels.genmod.generalized_estimating_equations import GEE

    # The usual start, a GLM on the full matrix, costs more than the fit.
    start = np.linalg.solve(matrix.T @ matrix, matrix.T @ (4 * values - 2))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # convergence is reported in the result
        model = GEE(values, matrix, situations, family=Binomial())
        result = model.fit(start_params=start, maxiter=_MOST_ITERATIONS)
    if result is None or not result.converged or not np.isfinite(result.params).all():
        raise NoEstimate("The fit did not converge.")
    # Mancl and DeRouen's correction: each situation's influence is measured against the information in the others.
    # That of statsmodels stops when one situation alone informs a term; here only that term is affected.
    rates = result.fittedvalues
    weighted = matrix * (rates * (1 - rates))[:, None]
    information = weighted.T @ matrix
    ridge = 1e-9 * np.diag(np.diag(information))
    influence, alone = [], np.zeros(matrix.shape[1], dtype=bool)
    for rows in rows_of_groups(situations):
        others = np.linalg.inv(information - weighted[rows].T @ matrix[rows] + ridge)
        influence.append(others @ matrix[rows].T @ (values[rows] - rates[rows]))
        alone |= np.diag(others) * np.diag(information) > 1e7
    errors = np.sqrt((np.array(influence) ** 2).sum(axis=0) * (len(influence) - 1) / len(influence))
    return Fit(result.params, np.where(alone, np.nan, errors))
