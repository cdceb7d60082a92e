"""The fit of a number: a linear mixed model by REML, from statsmodels."""

import warnings
from collections.abc import Mapping

import numpy as np

from sovneg.stats import columns
from sovneg.stats.checks import Floats, Integers, rows_of_groups
from sovneg.stats.design import Fit, NoEstimate

RESIDUAL = "residual"
_NEGLIGIBLE = 1e-8  # of the metric's variance
_MOST_ITERATIONS = 200
_SPREAD_RATIO, _SPREAD_P = 1.25, 0.001
_STEP, _NO_GAIN = 1.25, 0.01  # at a maximum, a variance changed by this factor adds less log-likelihood than this


def _indicators(codes: Integers) -> Floats:
    return np.asarray(codes[:, None] == np.unique(codes), dtype=float)


def fit_linear(
    values: Floats, matrix: Floats, situations: Integers, random: Mapping[str, Integers], robust: bool
) -> Fit:
    """REML with a random effect for each entry of `random`, whose cells lie within situations; OLS without any.

    With `robust`, no standard error is below its situation-clustered sandwich estimate.
    """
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
        start = _starting_ratios(residuals, members, blocks, _within_variance(centred, matrix, members, blocks))
        variances = _reml(centred, matrix, situations, blocks, start)
    estimates, errors = _least_squares(values, matrix, members, blocks, variances, robust)
    return Fit(estimates * spread, errors * spread, {name: value * spread**2 for name, value in variances.items()})


def _reml(
    values: Floats, matrix: Floats, situations: Integers, blocks: Mapping[str, list[Floats]], ratios: Floats
) -> dict[str, float]:
    """The variances, searched for from their `ratios` to the residual's."""
    from statsmodels.regression.mixed_linear_model import MixedLM, MixedLMParams, VCSpec

    def parameters(ratios: Floats) -> MixedLMParams:
        return MixedLMParams.from_components(np.zeros(matrix.shape[1]), np.empty((0, 0)), vcomp=ratios)

    labels = [[[str(column) for column in range(block.shape[1])] for block in part] for part in blocks.values()]
    model = MixedLM(values, matrix, situations, exog_vc=VCSpec(list(blocks), labels, list(blocks.values())))
    directions = np.unique(np.vstack([np.eye(len(blocks)), np.ones(len(blocks))]), axis=0)
    steps = _STEP ** np.vstack([directions, -directions])
    for method in ("lbfgs", "lbfgs", "powell"):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # convergence and variances at 0 are reported in the result
            result = model.fit(start_params=parameters(ratios), method=[method], maxiter=_MOST_ITERATIONS)
            if not np.isfinite([*result.vcomp, result.llf]).all():
                continue
            # The optimiser also reports success on a flat slope, so the points around its answer are tried.
            nearby = np.maximum(result.vcomp / result.scale, _NEGLIGIBLE) * steps
            gains = np.array([model.loglike(parameters(point)) for point in nearby]) - result.llf
        if result.converged and gains.max() < _NO_GAIN:
            return {**dict(zip(blocks, map(float, result.vcomp), strict=True)), RESIDUAL: float(result.scale)}
        ratios = nearby[gains.argmax()]
    raise NoEstimate("The fit did not converge.")


def _within_variance(
    values: Floats, matrix: Floats, members: list[Integers], blocks: Mapping[str, list[Floats]]
) -> float | None:
    """The variance that no fixed or random effect can take up, if they leave room for any.

    The likelihood has no maximum when it is 0.
    """
    within, freedom = np.column_stack([matrix, values]), len(values)
    for position, rows in enumerate(members):
        random = np.hstack([block[position] for block in blocks.values()])
        explained, _, rank, _ = np.linalg.lstsq(random, within[rows], rcond=1e-10)
        within[rows] -= random @ explained
        freedom -= int(rank)
    gram = within.T @ within
    # The cut-off is absolute, since a column that is constant within situations leaves only rounding here.
    sizes, vectors = np.linalg.eigh(gram[:-1, :-1])
    kept = sizes > _NEGLIGIBLE
    left = gram[-1, -1] - ((gram[-1, :-1] @ vectors[:, kept]) ** 2 / sizes[kept]).sum()
    freedom -= int(kept.sum())
    if freedom <= 0:
        return None
    if left < _NEGLIGIBLE * len(values):
        raise NoEstimate(
            f"No residual variance: the {columns.UNIT} and the factors fix every value. Use `compare` instead."
        )
    return float(left / freedom)


def _starting_ratios(
    residuals: Floats, members: list[Integers], blocks: Mapping[str, list[Floats]], within: float | None
) -> Floats:
    """Variances relative to the residual's, from products of residuals. Starting here saves most iterations."""
    size = len(blocks) + 1
    overlaps, products = np.zeros((size, size)), np.zeros(size)
    for position, rows in enumerate(members):
        parts = [block[position] for block in blocks.values()]
        overlaps[:-1, :-1] += [[((first.T @ second) ** 2).sum() for second in parts] for first in parts]
        products[:-1] += [((residuals[rows] @ part) ** 2).sum() for part in parts]
    overlaps[-1, :] = overlaps[:, -1] = len(residuals)
    products[-1] = residuals @ residuals
    variances = np.linalg.lstsq(overlaps, products)[0]
    # A start at 0 would stay there: statsmodels searches over square roots, whose slope at 0 is 0.
    return np.asarray(np.maximum(variances[:-1] / (within or max(variances[-1], 0.01 * residuals.var())), 0.01))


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
