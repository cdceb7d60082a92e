"""The fixed effects of a model: their columns, and which of them the data can identify."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sovneg.core import InputError
from sovneg.stats.checks import Floats, Integers, combine

Mask = NDArray[np.bool_]
MOST_TERMS = 1000


class NoEstimate(Exception):
    """The data give no estimate that could be trusted; the message says why."""


@dataclass(frozen=True)
class Fit:
    estimates: Floats
    errors: Floats
    variances: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Factor:
    """A column as codes into `levels`, of which the first is the reference."""

    name: str
    levels: tuple[Hashable, ...]
    codes: Integers

    def subset(self, rows: Mask | Integers) -> "Factor":
        kept, codes = np.unique(self.codes[rows], return_inverse=True)
        return Factor(self.name, tuple(self.levels[code] for code in kept), codes)

    def determines(self, other: "Factor") -> bool:
        return bool(combine(self.codes, other.codes).max() + 1 == len(self.levels))


@dataclass(frozen=True)
class Term:
    """A coefficient: the factors it involves, and the code of the level of each. The intercept has none."""

    factors: tuple[Factor, ...] = ()
    codes: tuple[int, ...] = ()
    covariate: str | None = None  # the name of a slope, which has no factors either

    @property
    def name(self) -> str:
        parts = [f"{factor.name}[T.{factor.levels[code]}]" for factor, code in self._parts]
        return ":".join(parts) or self.covariate or "Intercept"

    @property
    def factor(self) -> str | None:
        return ":".join(factor.name for factor in self.factors) or self.covariate

    @property
    def level(self) -> str | None:
        return ":".join(str(factor.levels[code]) for factor, code in self._parts) or None

    @property
    def _parts(self) -> list[tuple[Factor, int]]:
        return list(zip(self.factors, self.codes, strict=True))

    def rows(self, size: int) -> Mask:
        rows = np.ones(size, dtype=bool)
        for factor, code in self._parts:
            rows &= factor.codes == code
        return rows

    def corners(self) -> list["Term"]:
        """The cells whose means the coefficient compares: each factor at its level, or at its reference."""
        return [Term(self.factors, codes) for codes in product(*((code, 0) for code in self.codes))]


def read_factor(table: pd.DataFrame, name: str, baselines: Mapping[str, Hashable]) -> Factor:
    # As objects, a categorical column sorts by value like any other.
    codes, distinct = pd.factorize(table[name].astype(object), sort=True)
    levels = distinct.tolist()
    if name in baselines and baselines[name] not in levels:
        raise InputError(
            f"The baseline {baselines[name]!r} is not among the levels of {name!r} with a value: {levels}."
        )
    order = sorted(range(len(levels)), key=lambda code: name in baselines and levels[code] != baselines[name])
    return Factor(name, tuple(levels[code] for code in order), np.argsort(order)[codes])


def effects(factors: Sequence[Factor], interactions: bool) -> list[tuple[Factor, ...]]:
    """Each factor, then each pair of them."""
    return [*combinations(factors, 1), *(combinations(factors, 2) if interactions else ())]


def cells(effect: Sequence[Factor], start: Integers) -> Integers:
    """`start`, split by the levels of each factor."""
    for factor in effect:
        start = combine(start, factor.codes)
    return start


def design_matrix(
    factors: Sequence[Factor], covariates: Mapping[str, Floats], interactions: bool, size: int
) -> tuple[list[Term], Floats]:
    wanted = effects(factors, interactions)
    count = 1 + sum(int(np.prod([len(factor.levels) - 1 for factor in effect])) for effect in wanted)
    if count > MOST_TERMS:
        raise InputError(f"The model would have {count} terms; the limit is {MOST_TERMS}. Every factor is categorical.")
    terms = [Term()]
    for effect in wanted:
        terms += [Term(effect, codes) for codes in product(*(range(1, len(factor.levels)) for factor in effect))]
    matrix = np.column_stack([*(term.rows(size) for term in terms), *covariates.values()]).astype(float)
    return [*terms, *(Term(covariate=name) for name in covariates)], matrix


def identify(matrix: Floats) -> tuple[Integers, Mask]:
    """Columns that span the matrix, and for every column whether its coefficient means the same in any such choice.

    Dropping one of two confounded columns is not enough: the other would then report the effect of both.
    """
    from scipy.linalg import qr

    matrix = matrix / np.maximum(np.abs(matrix).max(axis=0), np.finfo(float).tiny)  # a covariate may be of any size
    gram = matrix.T @ matrix
    values, vectors = np.linalg.eigh(gram)
    null = vectors[:, values < 1e-11 * values.max()]
    pivots = qr(gram, mode="r", pivoting=True)[1]
    return np.sort(pivots[: len(gram) - null.shape[1]]), (null**2).sum(axis=1) < 1e-8
