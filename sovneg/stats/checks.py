"""What every statistic asks of its input, and the reading of columns into arrays."""

import difflib
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from sovneg.core import InputError
from sovneg.stats import columns

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Names = str | Iterable[str] | None

ROUNDING = 1e-12  # relative differences below this are floating-point noise


class PoolingWarning(UserWarning):
    """One figure mixes rows that were not measured the same way."""


def as_names(names: Names) -> list[str]:
    """One name, several or none, as a list without repeats."""
    if names is None:
        return []
    return [names] if isinstance(names, str) else list(dict.fromkeys(names))


def present(table: pd.DataFrame, names: Iterable[str], without: Sequence[str] = ()) -> list[str]:
    return [name for name in names if name in table.columns and name not in without]


def require_columns(table: pd.DataFrame, names: Iterable[str]) -> None:
    if not isinstance(table, pd.DataFrame):
        raise InputError(f"Expected a pandas DataFrame, not {type(table).__name__}.")
    known = [str(name) for name in table.columns]
    for name in names:
        if name not in table.columns:
            nearest = difflib.get_close_matches(str(name), known, n=1)
            hint = f"Did you mean {nearest[0]!r}?" if nearest else f"Its columns are: {', '.join(known)}."
            raise InputError(f"The table has no column {name!r}. {hint}")
        if known.count(str(name)) > 1:
            raise InputError(f"The table has more than one column named {name!r}.")


def require_probability(name: str, value: float) -> None:
    if not 0 < value < 1:
        raise InputError(f"`{name}` must lie between 0 and 1, not {value!r}.")


def check_scores(scores: pd.DataFrame, grouped: Sequence[str], metrics: Sequence[str]) -> None:
    """Refuse missing columns, rows without a situation, and an episode that is there twice."""
    require_columns(scores, [columns.UNIT, *grouped, *metrics])
    if not metrics:
        raise InputError("Name at least one metric.")
    if unplaced := int(scores[columns.UNIT].isna().sum()):
        raise InputError(f"{unplaced} rows have no `{columns.UNIT}`, which is the unit that is resampled.")
    if len(present(scores, columns.EPISODE_KEY)) < len(columns.EPISODE_KEY):
        return
    # A column that the caller separates rows by also tells two episodes apart.
    key = present(scores, as_names([*columns.EPISODE_KEY, *columns.EPISODE_KEY_EXTRAS, columns.UNIT, *grouped]))
    repeated = scores.duplicated(key).to_numpy()
    if repeated.any():
        first = ", ".join(f"{name}={value}" for name, value in scores.loc[repeated, key].iloc[0].items())
        raise InputError(
            f"{repeated.sum()} rows repeat an episode key and would be counted twice; the first duplicate is {first}. "
            f"Drop them, or give separate runs their own `{columns.REPEAT}` or `study`."
        )


def numbers(table: pd.DataFrame, name: str) -> Floats:
    """A column as floats, with NaN for every kind of missing value."""
    try:
        values: Floats = pd.to_numeric(table[name]).to_numpy(dtype=float, na_value=np.nan)
    except (TypeError, ValueError) as error:
        raise InputError(f"Column {name!r} must hold numbers or booleans: {error}") from error
    if np.isinf(values).any():
        raise InputError(f"Column {name!r} holds an infinite value, at position {np.isinf(values).argmax()}.")
    return values


def group_codes(table: pd.DataFrame, names: Sequence[str]) -> Integers:
    """Each row's group, numbered in sorted order. A missing value is a value, and sorts last."""
    codes = np.zeros(len(table), dtype=np.intp)
    for name in names:
        part, levels = pd.factorize(table[name], sort=True)
        codes = combine(codes, np.where(part < 0, len(levels), part))
    return codes


def combine(first: Integers, second: Integers) -> Integers:
    """Number the pairs of two codes, in sorted order."""
    return np.unique(first * (second.max(initial=0) + 1) + second, return_inverse=True)[1]


def groups(table: pd.DataFrame, names: Sequence[str]) -> tuple[Integers, pd.DataFrame]:
    """Each row's group, and a table of the groups' labels."""
    codes = group_codes(table, names)
    return codes, table[list(names)].iloc[np.unique(codes, return_index=True)[1]].reset_index(drop=True)


def rows_of_groups(codes: Integers) -> list[Integers]:
    """The positions of each group's rows."""
    return np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes)))[:-1]


def labelled(labels: pd.DataFrame, positions: Any, values: pd.DataFrame) -> pd.DataFrame:
    """`values`, with the labels at `positions` in front."""
    if clash := present(values, labels.columns):
        raise InputError(f"Cannot group by {clash[0]!r}: the result has a column of that name. Rename it first.")
    front = labels.iloc[np.asarray(positions, dtype=np.intp)].reset_index(drop=True)
    return pd.concat([front, values.reset_index(drop=True)], axis=1)


def warn_if_pooled(scores: pd.DataFrame, pools: Iterable[Any], grouped: Sequence[str]) -> None:
    """Warn, once for each column, when the rows of one pool (a mask or positions) were measured differently."""
    pools = list(pools)
    _warn_of_fallbacks(scores, pools, grouped)
    varying = {name: group_codes(scores, [name]) for name in present(scores, columns.NOT_POOLED, grouped)}
    varying = {name: codes for name, codes in varying.items() if codes.any()}
    for rows in pools if varying else ():
        for name in [name for name, codes in varying.items() if len(np.unique(codes[rows])) > 1]:
            del varying[name]
            values = ", ".join(sorted({str(value) for value in scores[name].iloc[rows].unique()}))
            message = f"Rows that differ in `{name}` are pooled ({values}). Group by it, or keep one of them."
            warnings.warn(message, PoolingWarning, stacklevel=3)


def _warn_of_fallbacks(scores: pd.DataFrame, pools: Iterable[Any], grouped: Sequence[str]) -> None:
    """Different models have different servers, so only a difference within one `model` counts."""
    if not present(scores, [columns.SERVED_MODEL], grouped) or scores[columns.SERVED_MODEL].isna().all():
        return
    table = scores.reindex(columns=[columns.MODEL, columns.SERVED_MODEL])
    for rows in pools if _fallback(table) else ():
        if served := _fallback(table.iloc[rows]):
            message = f"Rows that differ in `{columns.SERVED_MODEL}` are pooled ({served}). Group by it, or keep one."
            warnings.warn(message, PoolingWarning, stacklevel=4)
            return


def _fallback(table: pd.DataFrame) -> str | None:
    """The models that answered under one name, if there were several."""
    served: dict[str, set[str]] = {}
    for model, names in table.dropna(subset=columns.SERVED_MODEL).drop_duplicates().itertuples(index=False):
        served.setdefault(str(model), set()).update(str(names).split(columns.SERVED_SEPARATOR))
    return next((", ".join(sorted(names)) for names in served.values() if len(names) > 1), None)


def means_by(codes: Integers, values: Floats) -> tuple[Integers, Floats, Integers]:
    """The distinct codes, with the mean and count of each; summed in sorted order, so row order changes no digit."""
    order = np.lexsort((values, codes))
    distinct, starts, counts = np.unique(codes[order], return_index=True, return_counts=True)
    means = np.add.reduceat(values[order], starts) / counts
    return distinct, without_noise(means, np.maximum.reduceat(np.abs(values[order]), starts)), counts


def without_noise(results: ArrayLike, sizes: ArrayLike) -> Floats:
    """0 for what is only the rounding of sums of numbers of these sizes, as in 0.1 + 0.2 - 0.3."""
    return np.where(np.abs(results) <= ROUNDING * np.asarray(sizes), 0.0, results)
