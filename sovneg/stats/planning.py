"""How many situations a paired comparison needs."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence

import numpy as np
import pandas as pd

from sovneg.core import InputError
from sovneg.stats.checks import ROUNDING, check_scores, labelled, require_probability, warn_if_pooled
from sovneg.stats.comparison import against_baseline
from sovneg.stats.intervals import critical_value
from sovneg.stats.pairing import Contrast, Matcher

_SIZES = range(2, 10_000_001)
_SAWTOOTH = 10  # an exact test's power is not monotonic in n, so it must hold for this many sizes in a row


def plan(
    difference: float | Sequence[float],
    *,
    sd: float | None = None,
    pilot: pd.DataFrame | None = None,
    metric: str | None = None,
    factor: str | None = None,
    baseline: Hashable = None,
    power: float = 0.8,
    alpha: float = 0.05,
    comparisons: int = 1,
) -> pd.DataFrame:
    """The situations needed to detect a paired `difference` (or each of several) with the given power.

    Give `sd`, the standard deviation of the per-situation differences, or `pilot` scores with the `metric`,
    `factor` and `baseline` that `compare` would take. Returns `difference, sd, situations, situations_sign_test`;
    from a pilot, a row for each level, with `<factor>` first and `pilot_situations` last.

    `situations` is for an interval that excludes 0, and `situations_sign_test` for `compare`'s p below `alpha`; both
    assume roughly normal differences. `alpha` is divided by `comparisons`. The counts are missing where the pilot
    shows no paired variation, or more than ten million situations are needed.
    """
    require_probability("power", power)
    require_probability("alpha", alpha)
    differences = np.atleast_1d(np.asarray(difference, dtype=float))
    if not (np.isfinite(differences) & (differences != 0)).all():
        raise InputError(f"`difference` must be finite and not 0, not {difference!r}.")
    if comparisons < 1:
        raise InputError(f"`comparisons` must be at least 1, not {comparisons!r}.")
    if sd is not None and pilot is None:
        if not 0 < sd < np.inf:
            raise InputError(f"`sd` must be positive, not {sd!r}.")
        return _table([(size, sd) for size in differences], power, alpha / comparisons)
    if sd is not None or pilot is None or metric is None or factor is None:
        raise InputError("Give either `sd`, or `pilot` with `metric`, `factor` and `baseline`.")
    check_scores(pilot, [factor], [metric])
    labels, sides = against_baseline(pilot, factor, baseline, [])
    matcher = Matcher(pilot, metric, [factor])
    contrasts = [matcher.contrast(*pair) for pair in sides]
    warn_if_pooled(pilot, (np.concatenate(contrast.rows) for contrast in contrasts), [factor])
    cases = [(size, _pilot_sd(contrast)) for contrast in contrasts for size in differences]
    table = _table(cases, power, alpha / comparisons)
    table["pilot_situations"] = np.repeat([contrast.situations for contrast in contrasts], len(differences))
    return labelled(labels, np.repeat(np.arange(len(labels)), len(differences)), table)


def _pilot_sd(contrast: Contrast) -> float:
    if not contrast.paired or contrast.situations < 2:
        return np.nan
    sd = float(contrast.differences.std(ddof=1))
    return sd if sd > ROUNDING * np.abs(contrast.differences).max() else np.nan


def _table(cases: Sequence[tuple[float, float]], power: float, alpha: float) -> pd.DataFrame:
    records = [(size, sd, *_needed(abs(size) / sd, power, alpha)) for size, sd in cases]
    table = pd.DataFrame(records, columns=["difference", "sd", "situations", "situations_sign_test"])
    return table.astype({"situations": "Int64", "situations_sign_test": "Int64"})


def _needed(effect: float, power: float, alpha: float) -> list[int | None]:
    from scipy.stats import binom, nct, norm

    if np.isnan(effect):
        return [None, None]

    def interval_suffices(size: int) -> bool:
        return bool(nct.sf(critical_value(1 - alpha, size - 1), size - 1, effect * np.sqrt(size)) >= power)

    def sign_test_suffices(size: int) -> bool:
        sizes = np.arange(size, size + _SAWTOOTH)
        most_contrary = binom.ppf(alpha / 2, sizes, 0.5) - 1
        return bool((binom.cdf(most_contrary, sizes, norm.sf(effect)) >= power).all())

    found = [bisect_left(_SIZES, True, key=suffices) for suffices in (interval_suffices, sign_test_suffices)]
    return [_SIZES[position] if position < len(_SIZES) else None for position in found]
