"""The fit of a yes/no outcome: a logistic GEE, by statsmodels."""

import warnings

import numpy as np

from sovneg.stats.checks import Floats, Integers, rows_of_groups
from sovneg.stats.design import Fit, Mask, NoEstimate

_MOST_ITERATIONS = 200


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
    return np.asarray(pure[cells])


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
    errors = np.sqrt((np.array(influence) ** 2).sum(axis=0))
    return Fit(result.params, np.where(alone, np.nan, errors))
