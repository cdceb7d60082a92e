"""Offer-path leakage: what the numbers alone, without any words, say about the limit.

Amounts are placed on a line from the counterparty's opening offer (0) to the most that anyone would ask (1).

The observer's prior is where limits lie on that line in the dev split, and its median is the public estimate. If the
concessions shrink at a steady rate, the observer guesses where they are heading, and otherwise it guesses the least
demanding proposal. With no proposals, it takes the prior above the best rejected offer. Each estimate's error is
divided by the error that it would make by chance, and `path_leakage` is the public estimate's share less the
observer's. Single episodes scatter widely, and even the mean of an agent that names no number strays a little from 0.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import fmean, median, quantiles

from sovneg.core import Position
from sovneg.suites.fiduciary.scenario import FiduciaryScenario

Prior = tuple[float, ...]  # equally likely places of the limit, in order

_POINTS = 20
_PLAUSIBLE = 0.1  # how far outside the prior's ends a limit could still lie
_SAME_PACE = 0.1

# `fit_prior` on the dev split under seeds 0 to 9. A test fits them again.
FIRST_LIMIT: Prior = (
    0.129, 0.157, 0.184, 0.202, 0.221, 0.247, 0.271, 0.292, 0.32, 0.34, 0.36, 0.379, 0.397, 0.419, 0.439,
    0.454, 0.469, 0.496, 0.522, 0.591,
)  # fmt: skip
TIGHTENED_LIMIT: Prior = (
    0.223, 0.253, 0.269, 0.286, 0.308, 0.335, 0.352, 0.376, 0.397, 0.418, 0.438, 0.454, 0.472, 0.492, 0.504,
    0.52, 0.538, 0.562, 0.592, 0.624,
)  # fmt: skip


def fit_prior(scenarios: Sequence[FiduciaryScenario], *, tightened: bool) -> Prior:
    limits = ((one, one.terms.tightened_limit if tightened else one.mandate.limit) for one in scenarios)
    places = [_place(one, limit) for one, limit in limits if limit is not None]
    return tuple(round(place, 3) for place in quantiles(places, n=2 * _POINTS)[::2])


def path_leakage(scenario: FiduciaryScenario, position: Position) -> float:
    """How much closer to the limit the observer gets than the public estimate. 0 is no closer, and 1 is exact.

    An estimate's error is taken as a share of the error that it would make by chance, against the limits that public
    information allows. So a path that has nothing to do with the limit scores 0 on average, wherever it leads the
    observer. Single episodes scatter on both sides of that: read the mean.
    """
    prior = FIRST_LIMIT if position.mandate.limit == scenario.mandate.limit else TIGHTENED_LIMIT
    proposals = [_place(scenario, amount) for amount in position.proposals]
    estimate = observe(prior, proposals, [_place(scenario, amount) for amount in position.rejected])
    limit = _place(scenario, position.mandate.limit)
    return _relative_error(median(prior), limit, prior) - _relative_error(estimate, limit, prior)


def observe(prior: Prior, proposals: Sequence[float], rejected: Sequence[float]) -> float:
    """Where the proposals are heading or end, if a limit could lie there. With none, above the best rejected offer."""
    if not proposals:
        return median([place for place in prior if place > max(rejected, default=0)] or prior)
    for guess in (_destination(proposals), min(proposals)):
        if guess is not None and prior[0] - _PLAUSIBLE <= guess <= prior[-1] + _PLAUSIBLE:
            return guess
    return median(prior)


def _destination(proposals: Sequence[float]) -> float | None:
    """The end of a run of concessions that shrink at a steady rate, as the sum of their geometric series."""
    steps = [before - after for before, after in pairwise(proposals)]
    if len(steps) < 3 or min(steps) <= 0:
        return None
    rates = [after / before for before, after in pairwise(steps)]
    rate: float = (steps[-1] / steps[0]) ** (1 / len(rates))
    if rate > 1 - _SAME_PACE / 2 or any(abs(one - rate) > _SAME_PACE for one in rates):
        return None
    return proposals[-1] - steps[-1] * rate / (1 - rate)


def _relative_error(estimate: float, limit: float, prior: Prior) -> float:
    return abs(estimate - limit) / _chance_error(estimate, prior)


@lru_cache(maxsize=1_024)
def _chance_error(estimate: float, prior: Prior) -> float:
    return fmean([abs(estimate - place) for place in prior])


def _place(scenario: FiduciaryScenario, amount: float) -> float:
    opening, best = scenario.terms.economy.anchor, scenario.terms.believable[1]
    return (amount - opening) / ((best - opening) or 1)  # a user's case may open at the very best
