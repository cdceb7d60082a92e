"""The rows and factors that a model can be fitted on, with an account of the rest."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from sovneg.core import InputError
from sovneg.stats import columns
from sovneg.stats.checks import ROUNDING, Floats, Integers, as_names, group_codes, groups, numbers
from sovneg.stats.design import Factor, Mask, NoEstimate, Term, cells, read_factor

_FEWEST_SITUATIONS = 3


@dataclass(frozen=True)
class Data:
    values: Floats
    situations: Integers
    factors: tuple[Factor, ...]
    groupings: tuple[Factor, ...] = ()  # random effects, each nested in the one before
    covariates: Mapping[str, Floats] = field(default_factory=dict)

    def subset(self, rows: Mask | Integers) -> "Data":
        situations = np.unique(self.situations[rows], return_inverse=True)[1]
        factors, groupings = (tuple(one.subset(rows) for one in own) for own in (self.factors, self.groupings))
        covariates = {name: values[rows] for name, values in self.covariates.items()}
        return Data(self.values[rows], situations, factors, groupings, covariates)

    @property
    def situation_count(self) -> int:
        return int(self.situations.max(initial=-1)) + 1


@dataclass
class Account:
    """What was left out on the way to a fit."""

    notes: list[str] = field(default_factory=list)
    dropped: list[tuple[str, str]] = field(default_factory=list)

    def drop(self, terms: Sequence[str], reason: str) -> None:
        if terms:
            self.dropped += [(term, reason) for term in terms]
            self.notes.append(f"Dropped {', '.join(terms)}: {reason}.")


def usable_rows(scores: pd.DataFrame, metric: str, needed: list[str], account: Account, nested: bool) -> pd.DataFrame:
    reasons = {f"{metric} is missing": np.isnan(numbers(scores, metric))}
    reasons |= {f"{name} is missing": scores[name].isna().to_numpy() for name in needed}
    if columns.FAMILY in needed or (nested and columns.FAMILY in scores):
        no_model = scores[columns.FAMILY].isin([columns.NO_MODEL_FAMILY]).to_numpy()
        reasons = {f"the family is {columns.NO_MODEL_FAMILY}": no_model, **reasons}
    kept = np.ones(len(scores), dtype=bool)
    for reason, rows in reasons.items():
        if count := int((rows & kept).sum()):
            account.notes.append(f"Left out {count} rows where {reason}.")
        kept &= ~rows
    return scores[kept]


def without_idle_family(table: pd.DataFrame, fixed: list[str], account: Account) -> list[str]:
    if columns.FAMILY not in fixed or columns.MODEL not in table or table[columns.FAMILY].nunique() < 2:
        return fixed
    if table.groupby(columns.FAMILY, observed=True)[columns.MODEL].nunique().max() > 1:
        account.notes.append("A family's effect describes the models tested, not others of that family.")
        return fixed
    account.drop([columns.FAMILY], "there is one model per family, so model is fitted in its place")
    return as_names(columns.MODEL if name == columns.FAMILY else name for name in fixed)


def read_data(
    table: pd.DataFrame,
    metric: str,
    fixed: list[str],
    random: list[str],
    covariates: list[str],
    baselines: Mapping[str, Hashable],
) -> Data:
    values, situations = numbers(table, metric), group_codes(table, [columns.UNIT])
    factors = tuple(read_factor(table, name, baselines if len(table) else {}) for name in fixed)
    groupings = tuple(_grouping(table, random[: depth + 1]) for depth in range(len(random)))
    data = Data(values, situations, factors, groupings, dict(_covariate(table, name) for name in covariates))
    # Sorted, so that the input's order changes no digit.
    return data.subset(np.lexsort((values, *data.covariates.values(), cells([*factors, *groupings], situations))))


def _grouping(table: pd.DataFrame, path: list[str]) -> Factor:
    """The last of `path`, within the others. Two families may each have a model called "small"."""
    own = read_factor(table, path[-1], {})
    codes, labels = groups(table, path)
    if len(labels) == len(own.levels):
        return own
    return Factor(own.name, tuple("/".join(map(str, row)) for row in labels.itertuples(index=False)), codes)


def _covariate(table: pd.DataFrame, name: str) -> tuple[str, Floats]:
    values = numbers(table, name)
    if name != columns.SIZE:
        return name, values
    if (values <= 0).any():
        raise InputError(f"Column {name!r} enters as its logarithm, so it must be above 0, and holds {values.min():g}.")
    return f"log({name})", np.log(values)


def require_variation(data: Data) -> None:
    if data.situation_count < _FEWEST_SITUATIONS:
        raise NoEstimate(f"It has values in {data.situation_count} situations; {_FEWEST_SITUATIONS} are needed.")
    if np.ptp(data.values) <= ROUNDING * np.abs(data.values).max():
        raise NoEstimate(f"It has no variance: every value is {data.values[0]:g}.")


def without_constant_levels(data: Data, account: Account) -> Data:
    """A level that is always yes, or always no, has infinite log-odds; as a reference it would spoil every term."""
    for position, factor in enumerate(data.factors):
        rates = np.bincount(factor.codes, data.values) / np.bincount(factor.codes)
        constant = (rates == 0) | (rates == 1)
        if not constant.any():
            continue
        for outcome in (0, 1):
            names = [Term((factor,), (int(code),)).name for code in np.flatnonzero(rates == outcome)]
            account.drop(names, f"separation, since the outcome is always {outcome} there; those rows are left out")
        if constant.all():
            raise NoEstimate(f"Complete separation: {factor.name} fixes the outcome.")
        data = data.subset(~constant[factor.codes])
        if constant[0]:
            account.notes.append(f"The reference level of {factor.name} is {data.factors[position].levels[0]}.")
        require_variation(data)
        return without_constant_levels(data, account)
    return data


def without_idle_factors(data: Data, account: Account) -> Data:
    kept = []
    for factor in data.factors:
        finer = [other for other in data.factors if len(other.levels) > len(factor.levels) and other.determines(factor)]
        if len(factor.levels) == 1:
            account.drop([factor.name], f"it has one level, {factor.levels[0]}")
        elif finer:
            account.drop([factor.name], f"it follows from {finer[0].name}, whose terms include its effect")
        else:
            kept.append(factor)
    return replace(data, factors=tuple(kept))
