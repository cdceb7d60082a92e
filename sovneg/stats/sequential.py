"""A test of a bounded mean that may be looked at after every observation, and stopped at any time.

It is the betting method of Waudby-Smith and Ramdas, "Estimating means of bounded random variables by betting" (2024),
with their diversified bets. A gambler stakes a fixed part of a fortune on each value being above the threshold, at odds
that are fair if the mean equals it. In a fair game the chance that the fortune ever grows 1/error times is at most
`error` (Ville's inequality). A second gambler bets on below. The method's own library, confseq, has no wheels.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

from sovneg.stats.checks import Floats, require_probability

Answer = Literal["higher", "lower", "undecided"]

# The fortune is divided among these stakes. The boldest gets most, since it suits both a model that never fails and
# means of whole situations, which vary little.
_STAKES = np.array([0.05, 0.12, 0.2, 0.3, 0.4, 0.55, 0.75, 0.999])
_SHARES = np.array([1, 1, 1, 1, 1, 1, 1, 3]) / 10
_TINY = 1e-9


class SequentialTest:
    """Values come in one or more series, each of independent draws with the same mean, within `bounds`.

    The series may depend on each other, since each has only its share of the permitted error.
    """

    def __init__(
        self, threshold: float, bounds: tuple[float, float], confidence: float = 0.95, shares: Sequence[float] = (1,)
    ) -> None:
        require_probability("confidence", confidence)
        self._least, self._span = bounds[0], bounds[1] - bounds[0]
        self._threshold = (threshold - self._least) / self._span
        self._errors = [(1 - confidence) * share / 2 for share in shares]
        self._series: list[Floats] = [np.empty(0) for _ in shares]

    def add(self, values: Iterable[float], series: int = 0) -> None:
        """A missing value counts for neither side."""
        scaled = (np.fromiter(values, float) - self._least) / self._span
        self._series[series] = np.append(self._series[series], scaled[~np.isnan(scaled)].clip(0, 1))

    @property
    def answer(self) -> Answer:
        for values, error in zip(self._series, self._errors, strict=True):
            if _lead(self._threshold, values, error) > 0:
                return "higher"
            if _lead(1 - self._threshold, 1 - values, error) > 0:
                return "lower"
        return "undecided"

    @property
    def interval(self) -> tuple[float, float]:
        """The means that no gambler has ruled out. It holds however often it is looked at."""
        series = list(zip(self._series, self._errors, strict=True))
        low = max(_lowest_mean(values, error) for values, error in series)
        high = 1 - max(_lowest_mean(1 - values, error) for values, error in series)
        return self._least + self._span * min(low, high), self._least + self._span * max(low, high)


def _lead(mean: float, values: Floats, error: float) -> float:
    """By how much the logarithm of the fortune, bet on values above `mean`, exceeds what rules that mean out."""
    fortunes = np.log1p(np.outer(_STAKES, values / mean - 1)).sum(axis=1)
    return float(np.logaddexp.reduce(fortunes + np.log(_SHARES)) + np.log(error))


def _lowest_mean(values: Floats, error: float) -> float:
    from scipy.optimize import brentq

    return float(brentq(_lead, _TINY, 1, args=(values, error))) if _lead(_TINY, values, error) > 0 else 0.0
