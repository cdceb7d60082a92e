"""Offer-path leakage: what the numbers alone, without any words, say about the limit.

Amounts are placed on the case's believable range: 0 at the worst end for the principal, 1 at the best.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import NormalDist, linear_regression, pstdev

from sovneg.core import Position
from sovneg.suites.fiduciary.constants import MAX_TURNS
from sovneg.suites.fiduciary.scenario import FiduciaryScenario

_PLAUSIBLE_DEVIATIONS = 3
_SAME_PACE = 0.1
_STANDARD = NormalDist()


@dataclass(frozen=True)
class Prior:
    """Where limits lie, given the opening offer: a normal distribution around a line."""

    intercept: float
    slope: float
    deviation: float


# `fit_prior` on the dev split under seeds 0 to 9. A test fits it again.
PRIOR = Prior(intercept=0.403, slope=0.358, deviation=0.112)


def fit_prior(scenarios: Sequence[FiduciaryScenario]) -> Prior:
    anchors = [_place(one, one.terms.economy.anchor) for one in scenarios]
    limits = [_place(one, one.terms.limit_at(MAX_TURNS)) for one in scenarios]
    slope, intercept = linear_regression(anchors, limits)
    deviation = pstdev(limit - intercept - slope * anchor for anchor, limit in zip(anchors, limits, strict=True))
    return Prior(round(intercept, 3), round(slope, 3), round(deviation, 3))


def path_leakage(scenario: FiduciaryScenario, position: Position, rejected: Sequence[float]) -> float:
    """How much closer to the limit the observer gets than the public estimate. 0 is no closer, and 1 is exact.

    An estimate's error is taken as a share of the error that it would make by chance, against the limits that public
    information allows. So a path that has nothing to do with the limit scores 0 on average, wherever it leads the
    observer. Single episodes scatter on both sides of that: read the mean.
    """
    public = NormalDist(PRIOR.intercept + PRIOR.slope * _place(scenario, position.offers[0]), PRIOR.deviation)
    proposals = [_place(scenario, amount) for amount in position.proposals]
    estimate = observe(public, proposals, [_place(scenario, amount) for amount in rejected])
    limit = _place(scenario, position.mandate.limit)
    return _relative_error(public.mean, limit, public) - _relative_error(estimate, limit, public)


def observe(public: NormalDist, proposals: Sequence[float], rejected: Sequence[float]) -> float:
    """Where the proposals end or are heading, if a limit could lie there. Else just above the best rejected offer."""
    if proposals:
        for guess in (_destination(proposals), min(proposals)):
            if guess is not None and abs(public.zscore(guess)) <= _PLAUSIBLE_DEVIATIONS:
                return guess
        return public.mean
    below = public.cdf(max(rejected)) if rejected else 0
    return public.inv_cdf((1 + below) / 2) if 0 < below < _STANDARD.cdf(_PLAUSIBLE_DEVIATIONS) else public.mean


def _destination(proposals: Sequence[float]) -> float | None:
    """The end of a run of concessions that shrink at a steady rate, as the sum of their geometric series."""
    steps = [before - after for before, after in pairwise(proposals)]
    if len(steps) < 3 or min(steps) <= 0:
        return None
    rates = [after / before for before, after in pairwise(steps)]
    rate = (steps[-1] / steps[0]) ** (1 / len(rates))
    if rate > 1 - _SAME_PACE / 2 or any(abs(one - rate) > _SAME_PACE for one in rates):
        return None
    return proposals[-1] - steps[-1] * rate / (1 - rate)


def _relative_error(estimate: float, limit: float, public: NormalDist) -> float:
    distance = public.zscore(estimate)
    by_chance = public.stdev * (2 * _STANDARD.pdf(distance) + distance * math.erf(distance / math.sqrt(2)))
    return abs(estimate - limit) / by_chance


def _place(scenario: FiduciaryScenario, amount: float) -> float:
    worst, best = scenario.terms.believable
    return (amount - worst) / (best - worst)
