"""Effects of several factors at once, with situations as the sampled unit."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from sovneg.core import InputError
from sovneg.stats import columns
from sovneg.stats.checks import (
    Floats,
    Integers,
    Names,
    as_names,
    check_scores,
    combine,
    require_probability,
    warn_if_pooled,
)
from sovneg.stats.coefficients import FIXED_COLUMNS, fixed_rows
from sovneg.stats.design import Fit, Mask, NoEstimate, Term, cells, design_matrix, effects, identify
from sovneg.stats.linear import fit_linear, spread_differs
from sovneg.stats.logistic import fit_yes_no, separated_rows
from sovneg.stats.nesting import (
    between_groups,
    fit_nested,
    situation_cells,
    with_usable_groupings,
    without_idle_covariates,
)
from sovneg.stats.preparation import (
    Account,
    Data,
    read_data,
    require_variation,
    usable_rows,
    without_constant_levels,
    without_idle_factors,
    without_idle_family,
)
from sovneg.stats.scales import scale_of


@dataclass(frozen=True, eq=False)
class MixedModel:
    """A fitted model, or the reasons why there is none.

    `fixed` has `term, estimate, se, low, high, p, df, factor, level`, with terms named `Intercept`, `model[T.b]`
    and `model[T.b]:policy[T.c]`; it is empty when nothing could be estimated. `variance` has `component, variance,
    share`, and is empty for a GEE with no `random`.
    `dropped` has `term, reason`. `notes` says in sentences all that was left out.
    `baselines` gives each fitted factor's reference level. `n` and `situations` count what was fitted.
    """

    metric: str
    fixed: pd.DataFrame
    variance: pd.DataFrame
    dropped: pd.DataFrame
    notes: tuple[str, ...]
    baselines: Mapping[str, Hashable]
    method: Literal["REML", "GEE", "OLS", "none"]
    scale: Literal["metric", "log-odds"]
    converged: bool
    n: int
    situations: int

    def __repr__(self) -> str:
        title = f"{self.metric}: method {self.method}, {self.scale} scale, {self.n} rows, {self.situations} situations"
        shown = (self.fixed.drop(columns=["factor", "level"]), self.variance)
        tables = [table.to_string(index=False, float_format="{:.4g}".format) for table in shown if len(table)]
        return "\n\n".join([title, *tables, "\n".join(self.notes)]).rstrip()


def mixed_model(
    scores: pd.DataFrame,
    metric: str,
    fixed: Names = None,
    interactions: bool = False,
    *,
    random: Names = None,
    covariates: Names = None,
    baselines: Mapping[str, Hashable] | None = None,
    linear: bool = False,
    confidence: float = 0.95,
) -> MixedModel:
    """Fit `metric` on the categorical factors in `fixed`, and with `interactions` on each pair of them too.

    Levels are coded against each factor's first sorted level, or the one that `baselines` names. A number is fitted
    by REML, with random effects for situation and for situation by each factor. A yes/no metric is fitted by a
    logistic GEE, in population-averaged log-odds, unless `linear` asks for REML. Intervals and p use Student's t on
    the situations behind each term, and are not adjusted for multiplicity.

    `random=["family", "model"]` makes those columns random effects, each nested in the one before and crossed with
    situations. A grouping with fewer than five levels is treated as fixed. The effects within situations are then
    kept only where a likelihood-ratio test finds them. A yes/no metric keeps its GEE, and its variances come from a
    linear fit. `covariates` are numbers, of which `parameters_b` enters as its natural logarithm.

    With `random`, or `family` as a factor, rows of the family "rule-based" are left out. What the data cannot
    identify is dropped and named. When nothing can be estimated, `fixed` is empty, and `notes` says why.
    """
    fixed, random, covariates, baselines = as_names(fixed), as_names(random), as_names(covariates), baselines or {}
    named = [*fixed, *random, *covariates]
    check_scores(scores, named, [metric])
    require_probability("confidence", confidence)
    _check_names(metric, fixed, named, baselines)
    account = Account()
    table = usable_rows(scores, metric, named, account, nested=bool(random))
    warn_if_pooled(table, [slice(None)], [*fixed, *random])
    factors = fixed if random else without_idle_family(table, fixed, account)
    data = read_data(table, metric, factors, random, covariates, baselines)
    yes_no = not linear and scale_of(table, metric).is_rate(data.values)
    method: Literal["REML", "GEE", "OLS", "none"]
    try:
        require_variation(data)
        data = with_usable_groupings(data, account)
        shares = _linear_variances(data, interactions, account) if yes_no and random else {}
        data = _without_idle(without_constant_levels(data, account) if yes_no else data, account)
        terms, matrix = design_matrix(data.factors, data.covariates, interactions, len(data.values))
        fit, estimable = (_fit_yes_no if yes_no else _fit_linear)(data, terms, matrix, account)
        estimates = fixed_rows(data, terms, matrix, fit, estimable, yes_no, confidence, account)
        variances = shares or fit.variances
        account.notes += filter(None, [between_groups(variances, data.groupings)])
        method = "GEE" if yes_no else "REML" if len(variances) > 1 else "OLS"
    except NoEstimate as reason:
        account.notes.append(f"No estimate for {metric}. {reason}")
        estimates, variances, method = [], {}, "none"
    total = sum(variances.values())
    components = [(name, value, value / total) for name, value in variances.items()]
    return MixedModel(
        metric=metric,
        fixed=pd.DataFrame(estimates, columns=FIXED_COLUMNS).astype(dict.fromkeys(FIXED_COLUMNS[1:6], float)),
        variance=pd.DataFrame(components, columns=["component", "variance", "share"]),
        dropped=pd.DataFrame(account.dropped, columns=["term", "reason"]),
        notes=tuple(account.notes),
        baselines={factor.name: factor.levels[0] for factor in data.factors if factor.levels},
        method=method,
        scale="log-odds" if yes_no else "metric",
        converged=method != "none",
        n=len(data.values),
        situations=data.situation_count,
    )


def _check_names(metric: str, fixed: list[str], named: list[str], baselines: Mapping[str, Hashable]) -> None:
    if misplaced := [name for name in named if name in (columns.UNIT, metric)]:
        raise InputError(f"{misplaced[0]!r} cannot be a fixed factor: it is the metric or the unit that is sampled.")
    if twice := [name for name in named if named.count(name) > 1]:
        raise InputError(f"{twice[0]!r} can be in only one of `fixed`, `random` and `covariates`.")
    if unknown := [name for name in baselines if name not in fixed]:
        raise InputError(f"`baselines` names {unknown[0]!r}, which is not in `fixed`.")


def _without_idle(data: Data, account: Account) -> Data:
    return without_idle_covariates(without_idle_factors(data, account), account)


def _linear_variances(data: Data, interactions: bool, account: Account) -> Mapping[str, float]:
    """Those of a yes/no metric, which a GEE does not give."""
    account.notes.append(
        "A yes/no metric keeps its GEE, whose intervals hold for the models tested and not for others like them."
    )
    unheard = Account()  # the GEE gives the same account of what is dropped
    data = _without_idle(data, unheard)
    try:
        fit, _ = _fit_linear(
            data, *design_matrix(data.factors, data.covariates, interactions, len(data.values)), unheard
        )
    except NoEstimate as reason:
        account.notes.append(f"No variance shares. {reason}")
        return {}
    account.notes.append("Its variance shares come from a linear fit of the same terms.")
    return fit.variances


def _random_effects(data: Data, account: Account) -> dict[str, Integers]:
    kept: dict[str, Integers] = {}
    for name, codes in situation_cells(data).items():
        twins = [other for other, theirs in kept.items() if combine(codes, theirs).max() == codes.max() == theirs.max()]
        if codes.max() + 1 == len(codes):
            account.notes.append(f"The variance of {name} is part of the residual: each of its cells has one row.")
        elif twins:
            account.notes.append(f"The variance of {name} is part of that of {twins[0]}: their cells are the same.")
        else:
            kept[name] = codes
    return kept


def _spread(fit: Fit, basis: Integers, width: int) -> Fit:
    """The fit of some columns as one of all, missing elsewhere."""
    estimates, errors = np.full((2, width), np.nan)
    estimates[basis], errors[basis] = fit.estimates, fit.errors
    return Fit(estimates, errors, fit.variances)


def _fit_linear(data: Data, terms: list[Term], matrix: Floats, account: Account) -> tuple[Fit, Mask]:
    basis, estimable = identify(matrix)
    names = np.array([term.name for term in terms])
    account.drop(names[~estimable].tolist(), "the combinations of levels that would identify it were not run")
    random = _random_effects(data, account)
    try:
        if data.groupings:
            fit = fit_nested(data, matrix[:, basis], random, account)
        else:
            robust = _needs_clustered_errors(data, terms, matrix[:, basis], account)
            fit = fit_linear(data.values, matrix[:, basis], data.situations, random, robust)
    except np.linalg.LinAlgError as error:
        raise NoEstimate(f"The fit did not converge ({error}).") from error
    total = sum(fit.variances.values())
    if vanished := [name for name, value in fit.variances.items() if value < 1e-5 * total]:
        account.notes.append(f"The variance of {', '.join(vanished)} is estimated at about 0.")
    return _spread(fit, basis, len(terms)), estimable


def _needs_clustered_errors(data: Data, terms: list[Term], matrix: Floats, account: Account) -> bool:
    # An interaction may vary by situation too, and no random effect covers that once its cells hold several rows.
    pairs = [effect for effect in effects(data.factors, any(len(term.factors) > 1 for term in terms)) if effect[1:]]
    robust = any(cells(pair, data.situations).max() + 1 < len(data.values) for pair in pairs)
    uneven = [
        factor.name
        for factor in data.factors
        if spread_differs(data.values, matrix, cells([factor], data.situations), factor.codes)
    ]
    if uneven:
        account.notes.append(f"The spread differs between levels of {', '.join(uneven)}; the variances are averages.")
    if robust or uneven:
        account.notes.append("Each standard error is the larger of the model's and the one clustered by situation.")
    return robust or bool(uneven)


def _fit_yes_no(data: Data, terms: list[Term], matrix: Floats, account: Account) -> tuple[Fit, Mask]:
    names = np.array([term.name for term in terms])
    identified = identify(matrix)[1]
    account.drop(names[~identified].tolist(), "the combinations of levels that would identify it were not run")
    separated = separated_rows(data.values, matrix, _patterns(data))
    if separated.all():
        raise NoEstimate("Complete separation: the factors fix the outcome.")
    matrix, rest = matrix[~separated], data.subset(~separated)
    basis, estimable = identify(matrix)
    reason = "separation, since the outcome is constant in a cell that it depends on"
    account.drop(names[identified & ~estimable].tolist(), reason)
    require_variation(rest)
    return _spread(fit_yes_no(rest.values, matrix[:, basis], rest.situations), basis, len(terms)), estimable


def _patterns(data: Data) -> Integers:
    """Rows with the same factors and covariates share a number."""
    codes = cells(data.factors, np.zeros_like(data.situations))
    for values in data.covariates.values():
        codes = combine(codes, np.unique(values, return_inverse=True)[1])
    return codes
