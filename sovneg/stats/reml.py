"""Variance components by restricted maximum likelihood (REML), for random intercepts.

An effect either lies `within` situations, or is `crossed` with them and has few levels. The first kind is solved
situation by situation, and the second is carried beside the fixed effects, so no matrix is as large as the data.
statsmodels fits crossed effects only as one dense group, which took 28 seconds and 520 MB on 13,440 rows, and it stops
too early for its digits to be the same on every CPU.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from sovneg.stats.checks import Floats, Integers
from sovneg.stats.design import NoEstimate

RESIDUAL = "residual"
_LARGEST = 25.0  # of the searched log(1 + ratio x rows in a cell); beyond it, no residual variance is left
_FLAT = 1e-3  # the slope of the deviance at which a search has arrived


@dataclass(frozen=True)
class Reml:
    """`deviance` is -2 log-likelihood, less a constant that is the same for any random effects."""

    variances: dict[str, float]
    estimates: Floats
    errors: Floats
    deviance: float


@dataclass(frozen=True)
class _Sums:
    """All that the likelihood needs, for the columns A = [crossed, fixed, y].

    The indicators of a situation's cells are Z = QR, where Q has orthonormal columns.
    """

    r: Floats  # situations x cells x cells
    qa: Floats  # Q'A: situations x cells x columns
    outside: Floats  # A'A, less the part of it that lies within any Q
    within: Integers  # the component of each cell
    crossed: Integers  # the component of each crossed column
    freedom: int  # rows less fixed effects


def fit_reml(
    values: Floats,
    matrix: Floats,
    situations: Integers,
    within: Mapping[str, Integers],
    crossed: Mapping[str, Integers] | None = None,
) -> Reml:
    """`matrix` must have full rank. Each entry of `within` and `crossed` numbers the cells of one random effect."""
    effects = {**within, **(crossed or {})}
    # Taking the least-squares fit out first changes no variance, and keeps a large mean from costing digits.
    plain = np.linalg.solve(matrix.T @ matrix, matrix.T @ values)
    sums = _sums(values - matrix @ plain, matrix, situations, list(within.values()), list((crossed or {}).values()))
    rows_in_cell = np.array([len(codes) / (codes.max() + 1) for codes in effects.values()])
    ratios = _search(sums, rows_in_cell) if effects else np.empty(0)
    deviance, _, residual, coefficients, covariance = _evaluate(sums, ratios)
    fixed = slice(len(sums.crossed), None)
    return Reml(
        {**{name: float(ratio * residual) for name, ratio in zip(effects, ratios, strict=True)}, RESIDUAL: residual},
        plain + coefficients[fixed],
        np.sqrt(np.diag(covariance)[fixed] * residual),
        deviance,
    )


def _sums(
    values: Floats, matrix: Floats, situations: Integers, within: list[Integers], crossed: list[Integers]
) -> _Sums:
    from scipy import sparse

    indicators = [codes[:, None] == np.arange(codes.max() + 1) for codes in crossed]
    columns = np.column_stack([*indicators, matrix, values]).astype(float)
    places = [_place_in_situation(codes, situations) for codes in within]
    widths = [int(place.max()) + 1 for place in places]
    count, width, starts = int(situations.max()) + 1, sum(widths), np.cumsum([0, *widths])
    zz, za = np.zeros((count, width, width)), np.zeros((count * width, columns.shape[1]))
    for place, start in zip(places, starts, strict=False):
        cell = situations * width + start + place
        za += sparse.csr_array((np.ones(len(cell)), (cell, np.arange(len(cell)))), (len(za), len(cell))) @ columns
        for other, other_start in zip(places, starts, strict=False):
            np.add.at(zz, (situations, start + place, other_start + other), 1)
    sizes, directions = np.linalg.eigh(zz)
    lengths = np.sqrt(np.where(sizes > 1e-8, sizes, 0))[:, :, None]
    qa = directions.mT @ za.reshape(count, width, columns.shape[1]) / np.where(lengths > 0, lengths, np.inf)
    return _Sums(
        lengths * directions.mT,
        qa,
        columns.T @ columns - np.tensordot(qa, qa, ([0, 1], [0, 1])),
        np.repeat(np.arange(len(within)), widths),
        np.repeat(len(within) + np.arange(len(crossed)), [one.shape[1] for one in indicators]),
        len(values) - matrix.shape[1],
    )


def _place_in_situation(codes: Integers, situations: Integers) -> Integers:
    """Each row's cell, numbered from 0 within its situation."""
    cells = np.unique(situations * (codes.max() + 1) + codes, return_inverse=True)[1]
    first = np.full(situations.max() + 1, len(cells))
    np.minimum.at(first, situations, cells)
    return np.asarray(cells - first[situations])


def _evaluate(sums: _Sums, ratios: Floats) -> tuple[float, Floats, float, Floats, Floats]:
    """The deviance at these ratios to the residual variance, and its slope in each.

    Also the residual variance, and the coefficients of [crossed, fixed] with their covariance in units of it.
    """
    own, crossed = ratios[sums.within], len(sums.crossed)
    # W is the inverse covariance under the effects within situations. It is 1 outside Q, and inner's inverse inside.
    inner = np.eye(len(own)) + sums.r * own @ sums.r.mT
    inverse = np.linalg.inv(inner)
    qwa = inverse @ sums.qa
    zwa = (sums.r.mT @ qwa).reshape(-1, len(sums.outside))
    awa = sums.outside + np.tensordot(sums.qa, qwa, ([0, 1], [0, 1]))
    # Henderson's equations, in which a crossed effect is a fixed one with a ridge.
    scale = np.concatenate([np.sqrt(ratios[sums.crossed]), np.ones(len(awa) - 1 - crossed)])
    equations = awa[:-1, :-1] * np.outer(scale, scale) + np.diag(np.arange(len(scale)) < crossed)
    covariance = np.linalg.inv(equations) * np.outer(scale, scale)
    coefficients = covariance @ awa[:-1, -1]
    residual = max(float(awa[-1, -1] - awa[-1, :-1] @ coefficients), np.finfo(float).tiny) / sums.freedom
    deviance = np.linalg.slogdet(inner)[1].sum() + np.linalg.slogdet(equations)[1] + sums.freedom * np.log(residual)
    # For each random column z, the slope is z'Pz - (z'Py)^2 / residual, where P also projects the coefficients out.
    rows = np.vstack([zwa, awa[:crossed]])
    zwz = np.concatenate([(inverse @ sums.r * sums.r).sum(axis=1).ravel(), np.diag(awa)[:crossed]])
    zpz = zwz - ((rows[:, :-1] @ covariance) * rows[:, :-1]).sum(axis=1)
    zpy = rows[:, -1] - rows[:, :-1] @ coefficients
    components = np.concatenate([np.tile(sums.within, len(sums.r)), sums.crossed])
    slopes = np.bincount(components, zpz - zpy**2 / residual, len(ratios)).astype(float)
    return float(deviance), slopes, residual, coefficients, covariance


def _search(sums: _Sums, rows_in_cell: Floats) -> Floats:
    """The ratios with the least deviance. On the scale that is searched, every effect has a similar curvature."""
    from scipy.optimize import minimize, root

    def objective(point: Floats) -> tuple[float, Floats]:
        deviance, slopes, *_ = _evaluate(sums, np.expm1(point) / rows_in_cell)
        return deviance, slopes * np.exp(point) / rows_in_cell

    bounds = [(0, _LARGEST)] * len(rows_in_cell)
    point = minimize(objective, np.ones(len(bounds)), jac=True, bounds=bounds, options={"ftol": 1e-14}).x
    # The deviance is flat at its minimum, so the last digits are found where the slope is 0.
    if (free := point > 1e-8).any():
        placed = np.eye(len(point))[free]
        polished = root(lambda part: objective(np.clip(part, 0, _LARGEST) @ placed)[1][free], point[free], tol=1e-13).x
        if np.abs(polished - point[free]).max() < 0.01:
            point[free] = np.maximum(polished, 0)
    point[~free] = 0
    slopes = objective(point)[1]
    if not (np.abs(np.where(point > 0, slopes, np.minimum(slopes, 0))) < _FLAT).all():
        raise NoEstimate("The fit did not converge.")
    return np.asarray(np.expm1(point) / rows_in_cell)
