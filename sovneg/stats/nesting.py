"""Groupings of agents, such as models in families, as random effects that are crossed with situations."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from sovneg.stats import columns
from sovneg.stats.checks import Floats, Integers
from sovneg.stats.design import Factor, Fit, cells, identify
from sovneg.stats.linear import require_residual
from sovneg.stats.preparation import Account, Data
from sovneg.stats.reml import fit_reml

FEWEST_LEVELS = 5  # below this, an estimated variance is mostly noise, and often exactly 0
_CLEAR_GAIN = 3.84  # in deviance: a likelihood-ratio test at 5%


def with_usable_groupings(data: Data, account: Account) -> Data:
    """A grouping with too few levels becomes a fixed factor, and one that adds nothing is dropped."""
    factors, kept = list(data.factors), list[Factor]()
    for grouping in data.groupings:
        count = len(grouping.levels)
        same = next((other for other in (*kept, *factors) if other.determines(grouping)), None)
        if same and count > 1:
            account.drop([grouping.name], f"it cannot be told apart from {same.name}, which stands for both")
        elif count < FEWEST_LEVELS:
            factors.append(grouping)
            account.notes.append(
                f"Too few levels of {grouping.name} to estimate a variance ({count}; {FEWEST_LEVELS} are needed), "
                "so it is treated as fixed."
            )
        else:
            kept.append(grouping)
    return replace(data, factors=tuple(factors), groupings=tuple(kept))


def without_idle_covariates(data: Data, account: Account) -> Data:
    kept = {}
    for name, values in data.covariates.items():
        holder = next((factor for factor in data.factors if _is_constant_within(values, factor.codes)), None)
        if not np.ptp(values):
            account.drop([name], "it has one value")
        elif holder:
            account.drop([name], f"it follows from {holder.name}, whose terms include its effect")
        else:
            kept[name] = values
    return replace(data, covariates=kept)


def fit_nested(data: Data, matrix: Floats, within: Mapping[str, Integers], account: Account) -> Fit:
    """Random intercepts for situation and for each grouping, and each other entry of `within` that the data show.

    An effect that varies by situation must be in the model, or its standard error is too small. One that does not
    would only cost power, which is scarce when a handful of families carry a term.
    """
    crossed = {grouping.name: grouping.codes for grouping in data.groupings if _free_levels(grouping, matrix) > 0}
    spanned = [grouping.name for grouping in data.groupings if grouping.name not in crossed]
    account.drop(spanned, "the fixed effects account for every level, so no variance is left")
    chosen = {name: codes for name, codes in within.items() if name == columns.UNIT}
    require_residual(data.values, matrix, data.situations, {})
    best = fit_reml(data.values, matrix, data.situations, chosen, crossed)
    left = {name: codes for name, codes in within.items() if name not in chosen}
    for name, codes in left.items():
        require_residual(data.values, matrix, data.situations, {**chosen, name: codes})
        wider = fit_reml(data.values, matrix, data.situations, {**chosen, name: codes}, crossed)
        if best.deviance - wider.deviance > _CLEAR_GAIN:
            best, chosen[name] = wider, codes
    if unused := [name for name in left if name not in chosen]:
        account.notes.append(f"The data show no variance of {', '.join(unused)}, so it is part of the residual.")
    return Fit(best.estimates, best.errors, best.variances)


def freedom_of(groupings: Sequence[Factor], column: Floats, matrix: Floats) -> int | None:
    """A term that is the same throughout each family rests on the families, however many episodes they played."""
    holder = next((one for one in groupings if _is_constant_within(column, one.codes)), None)
    return _free_levels(holder, matrix) if holder else None


def between_groups(variances: Mapping[str, float], groupings: Sequence[Factor]) -> str | None:
    """A sentence on how much of the variance lies between the outermost groups."""
    names = [grouping.name for grouping in groupings if grouping.name in variances]
    if not names:
        return None
    outer, agents = variances[names[0]], sum(variances[name] for name in names)
    sentence = f"{outer / sum(variances.values()):.0%} of the variance lies between the levels of {names[0]}"
    return sentence + (
        f", which is {outer / agents:.0%} of that between those of {names[-1]}." if names[1:] and agents else "."
    )


def situation_cells(data: Data) -> dict[str, Integers]:
    """The candidates for random effects within situations: the situation itself, and it by each factor and grouping."""
    split = {
        f"{columns.UNIT}:{one.name}": cells([one], data.situations) for one in (*data.factors, *data.groupings[::-1])
    }
    return {columns.UNIT: data.situations, **split}


def _free_levels(grouping: Factor, matrix: Floats) -> int:
    own = matrix[:, [_is_constant_within(column, grouping.codes) for column in matrix.T]]
    return len(grouping.levels) - len(identify(own)[0])


def _is_constant_within(values: Floats, codes: Integers) -> bool:
    return bool((values == values[np.unique(codes, return_index=True)[1]][codes]).all())
