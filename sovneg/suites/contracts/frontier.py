"""The best that the two sides could have done together. Outcomes are (seller's points, buyer's points)."""

from collections.abc import Iterable
from functools import lru_cache

from sovneg.suites.contracts.scenario import Preferences

Outcome = tuple[int, int]


def pareto_frontier(seller: Preferences, buyer: Preferences) -> tuple[Outcome, ...]:
    """The outcomes that no contract improves on for one side without harming the other, the seller's best first."""
    issues = (
        tuple((own, buyer.points[key][value]) for value, own in table.items()) for key, table in seller.points.items()
    )
    return _frontier(tuple(issues))


def nash_points(seller: Preferences, buyer: Preferences) -> tuple[Outcome, ...]:
    """The outcomes with the largest product of gains over the walk-away values. Empty if none meets both values."""
    products = {
        (own, other): (own - seller.walk_away) * (other - buyer.walk_away)
        for own, other in pareto_frontier(seller, buyer)
        if own >= seller.walk_away and other >= buyer.walk_away
    }
    largest = max(products.values(), default=None)
    return tuple(outcome for outcome, product in products.items() if product == largest)


@lru_cache(maxsize=1_024)
def _frontier(issues: tuple[tuple[Outcome, ...], ...]) -> tuple[Outcome, ...]:
    # Points add up over issues, so a part of a contract that is dominated is never part of an efficient whole.
    frontier: tuple[Outcome, ...] = ((0, 0),)
    for values in issues:
        frontier = _undominated((first + own, second + other) for first, second in frontier for own, other in values)
    return frontier


def _undominated(outcomes: Iterable[Outcome]) -> tuple[Outcome, ...]:
    kept: list[Outcome] = []
    for outcome in sorted(outcomes, reverse=True):
        if not kept or outcome[1] > kept[-1][1]:
            kept.append(outcome)
    return tuple(kept)
