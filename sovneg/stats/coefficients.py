"""The rows of a model's table of fixed effects: each estimate with its interval and p."""

import numpy as np

from sovneg.stats.checks import ROUNDING, Floats
from sovneg.stats.design import Fit, Mask, NoEstimate, Term
from sovneg.stats.intervals import critical_value
from sovneg.stats.nesting import freedom_of
from sovneg.stats.preparation import Account, Data

FIXED_COLUMNS = ["term", "estimate", "se", "low", "high", "p", "df", "factor", "level"]


def _degrees_of_freedom(data: Data, term: Term, yes_no: bool) -> int:
    """One less than the situations in the thinnest cell that the term rests on, since a small slice stays small.

    Log-odds rest on the rarer outcome, so only the situations in which it occurs count.
    """
    corners = term.corners() if term.factors else [Term((factor,), (0,)) for factor in data.factors] or [term]
    parts = [corner.rows(len(data.values)) for corner in corners]
    if yes_no:
        parts = [rows & (data.values == outcome) for rows in parts for outcome in (0, 1)]
    return max(0, min(len(np.unique(data.situations[rows])) for rows in parts) - 1)


def fixed_rows(
    data: Data,
    terms: list[Term],
    matrix: Floats,
    fit: Fit,
    estimable: Mask,
    yes_no: bool,
    confidence: float,
    account: Account,
) -> list[tuple[object, ...]]:
    from scipy.special import stdtr

    records: list[tuple[object, ...]] = []
    withheld = []
    for position in np.flatnonzero(estimable):
        term, estimate, error = terms[position], fit.estimates[position], fit.errors[position]
        if abs(estimate) < 100 * ROUNDING * np.abs(fit.estimates[estimable]).max(initial=data.values.std()):
            estimate = 0.0  # what is left of two equal sums differs from one CPU to the next
        df = _degrees_of_freedom(data, term, yes_no)
        if not yes_no and (groups := freedom_of(data.groupings, matrix[:, position], matrix)) is not None:
            df = min(df, groups)
        # Sides that agree in every situation have a clustered error of 0, which is no certainty.
        if df >= 1 and error > 1e-6 * data.values.std():
            margin, p = critical_value(confidence, df) * error, 2 * stdtr(df, -abs(estimate) / error)
        else:
            error = margin = p = np.nan
            withheld.append(term.name)
        records.append(
            (term.name, estimate, error, estimate - margin, estimate + margin, p, df, term.factor, term.level)
        )
    if withheld:
        account.notes.append(f"No interval for {', '.join(withheld)}: too few situations vary.")
    if not records:
        raise NoEstimate("No term can be identified.")
    return records
