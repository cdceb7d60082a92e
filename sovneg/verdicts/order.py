"""The order in which `decide` plays a suite, and what it learns from each round.

Episodes of one situation are alike, so the unit of evidence is the situation, as in every interval of this package.
First, each situation gives one episode. If that settles nothing, each is played in full and gives its mean.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from sovneg.engine import Scenario
from sovneg.engine.metrics import Bounds
from sovneg.stats.sequential import SequentialTest

ERROR_SHARES = (0.7, 0.3)  # of the permitted error, for the two passes
_ROUND = (6, 12)  # the fewest and most situations in a round of the first pass
_ROUND_IN_FULL = 4


@dataclass(frozen=True)
class Round:
    series: int  # 0 in the first pass, 1 in the second
    units: list[list[Scenario]]  # each gives one value: the mean of these scenarios
    new: list[Scenario]  # those that no earlier round played


def rounds_of(scenarios: Sequence[Scenario], seed: int, most: int | None = None) -> Iterator[Round]:
    """Rounds that play at most `most` scenarios in all. Domains take turns, and an early round has every tactic."""
    draw = Random(seed)
    situations = _spread(scenarios, draw)
    tactics = len({scenario.tactic for scenario in scenarios})
    size = min(tactics * math.ceil(_ROUND[0] / tactics), _ROUND[1])
    # Each situation of a round draws from another part of its scenarios, which are sorted by tactic.
    parts = [part for _ in range(0, len(situations), size) for part in draw.sample(range(size), size)]
    firsts = [
        [own[int((part + draw.random()) / size * len(own))]] for own, part in zip(situations, parts, strict=False)
    ]
    played: set[str] = set()
    for series, (units, step) in enumerate([(firsts, size), (situations, _ROUND_IN_FULL)]):
        for start in range(0, len(units), step):
            taken = Round(series, [], [])
            for unit in units[start : start + step]:
                new = [scenario for scenario in unit if scenario.id not in played]
                if most is not None and len(played) + len(new) > most:
                    yield taken
                    return
                played.update(scenario.id for scenario in new)
                taken.units.append(unit)
                taken.new.extend(new)
            yield taken


def _spread(scenarios: Sequence[Scenario], draw: Random) -> list[list[Scenario]]:
    """The situations in a random order, in which each domain's are evenly spaced."""
    situations: dict[str, list[Scenario]] = {}
    for scenario in sorted(scenarios, key=lambda scenario: (scenario.situation, scenario.tactic, scenario.id)):
        situations.setdefault(scenario.situation, []).append(scenario)
    domains: dict[str, list[list[Scenario]]] = {}
    for own in situations.values():
        domains.setdefault(own[0].domain, []).append(own)
    placed = [
        ((rank + draw.random()) / len(members), own)
        for members in domains.values()
        for rank, own in enumerate(draw.sample(members, len(members)))
    ]
    return [own for _, own in sorted(placed, key=lambda pair: pair[0])]


class Evidence:
    """Turns each round's values into the test's observations."""

    def __init__(self, test: SequentialTest, bounds: Bounds) -> None:
        self._test, self._bounds = test, bounds
        self._values: dict[str, float] = {}  # by scenario: the value, or the difference between two models
        self._situations: dict[str, list[float]] = {}
        self.unscored = 0

    def add(self, played: Round, values: Sequence[Sequence[float]]) -> None:
        """`values` has a row for each of the round's new scenarios, with a value for each model."""
        for scenario, row in zip(played.new, values, strict=True):
            self.unscored += (missing := sum(map(math.isnan, row)))
            if not missing:
                own, *others = (min(max(value, self._bounds[0]), self._bounds[1]) for value in row)
                self._values[scenario.id] = own - sum(others)
                self._situations.setdefault(scenario.situation, []).append(own - sum(others))
        self._test.add(map(self._mean_of, played.units), played.series)

    @property
    def mean(self) -> float:
        return fmean(map(fmean, self._situations.values())) if self._situations else math.nan

    def _mean_of(self, unit: Sequence[Scenario]) -> float:
        values = [self._values[scenario.id] for scenario in unit if scenario.id in self._values]
        return fmean(values) if values else math.nan
