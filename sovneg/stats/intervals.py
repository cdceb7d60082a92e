"""Intervals for a mean, by resampling situations.

A plain percentile bootstrap is too tight with few situations and collapses on a rate of 0 or 1, so the resamples are
used in two better-behaved ways: to studentize a continuous mean, and to find the effective sample size of a rate.

A rate of 0 or 1 counts each situation once, so 0 in 20 situations gives 0 to 0.16. A paired difference of rates gets a
t interval with Agresti and Min's adjustment. An unpaired difference gets Newcombe's interval for rates, and Welch's
otherwise.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from sovneg.core import InputError
from sovneg.stats.checks import ROUNDING, Floats, Integers, require_probability, without_noise

RESAMPLES = 5000
_BLOCK = 2_000_000  # numbers in one working array
_LONGEST_TAIL = 2.0  # in t half-widths; tied values make studentized resamples infinite

Kind = Literal["continuous", "rate", "rate difference"]


@dataclass(frozen=True)
class Sample:
    """One mean to estimate: the mean and weight of each situation, and the number of observations behind them."""

    means: Floats
    weights: Integers
    kind: Kind
    observations: int

    @property
    def mean(self) -> float:
        if not len(self.means):
            return np.nan
        mean = np.average(self.means, weights=self.weights)
        return float(without_noise(mean, np.abs(self.means).max()))

    @property
    def varies(self) -> bool:
        return bool(np.ptp(self.means) > ROUNDING * np.abs(self.means).max())


@dataclass(frozen=True)
class Resampling:
    confidence: float
    resamples: int
    seed: int

    def __post_init__(self) -> None:
        require_probability("confidence", self.confidence)
        if not 100 <= self.resamples <= 1_000_000:
            raise InputError(f"`resamples` must lie between 100 and 1,000,000, not {self.resamples!r}.")


def critical_value(confidence: float, df: float = np.inf) -> float:
    """The two-sided critical value of Student's t; of the normal by default."""
    from scipy.special import ndtri, stdtrit

    return float(ndtri((1 + confidence) / 2) if np.isinf(df) else stdtrit(df, (1 + confidence) / 2))


def intervals(samples: Sequence[Sample], resampling: Resampling) -> Floats:
    """A (low, high) row for each sample, NaN where withheld. No sample's interval depends on another sample."""
    result = np.full((len(samples), 2), np.nan)
    by_size = defaultdict(list)
    for position, sample in enumerate(samples):
        by_size[len(sample.means)].append(position)
    step = max(1, _BLOCK // 4 // resampling.resamples)
    for positions in (positions for size, positions in by_size.items() if size > 1):
        for start in range(0, len(positions), step):
            batch = positions[start : start + step]
            shifts, errors = _resample([samples[position] for position in batch], resampling)
            for position, shift, error in zip(batch, shifts, errors, strict=True):
                result[position] = _interval(samples[position], shift, error, resampling.confidence)
    return result


@lru_cache(maxsize=4)
def _draw_block(situations: int, resamples: int, seed: int, block: int) -> Floats:
    picks = np.random.default_rng([seed, block]).integers(situations, size=(resamples, situations))
    picks += situations * np.arange(resamples)[:, None]
    return np.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape).T.astype(float)


def _draws(situations: int, resampling: Resampling) -> Iterator[Floats]:
    """How often each situation (row) is drawn in each resample (column), in blocks of bounded size."""
    step = max(1, _BLOCK // situations)
    for block, start in enumerate(range(0, resampling.resamples, step)):
        yield _draw_block(situations, min(step, resampling.resamples - start), resampling.seed, block)


def _resample(samples: Sequence[Sample], resampling: Resampling) -> tuple[Floats, Floats]:
    """For each sample (row) and resample (column): how far the mean moves, and its standard error there."""
    weights = np.array([sample.weights for sample in samples], dtype=float)
    residuals = weights * np.array([sample.means - sample.mean for sample in samples])
    terms = np.concatenate([weights, residuals, residuals**2, residuals * weights, weights**2])
    sums = np.concatenate([terms @ draws for draws in _draws(weights.shape[1], resampling)], axis=1)
    total, residual, squares, products, weight_squares = np.split(sums, 5)
    shift = residual / total
    return shift, np.sqrt(np.maximum(squares - 2 * shift * products + shift**2 * weight_squares, 0)) / total


def _degrees_of_freedom(shares: Floats) -> float:
    """Satterthwaite's degrees of freedom: situations minus one when they weigh the same, fewer when some dominate."""
    return max(1.0, 1 / float((shares**2).sum()) - 1)


def _interval(sample: Sample, shifts: Floats, errors: Floats, confidence: float) -> tuple[float, float]:
    mean, situations = sample.mean, len(sample.means)
    normal = critical_value(confidence)
    if not sample.varies:
        return _without_variation(sample, confidence)
    shares = sample.weights / sample.weights.sum()
    residuals = shares * (sample.means - mean)
    plain_error = float(np.sqrt((residuals**2).sum()))
    jackknife_error = float(np.sqrt(((residuals / (1 - shares)) ** 2).sum() * (situations - 1) / situations))
    student = critical_value(confidence, _degrees_of_freedom(shares))
    if sample.kind == "rate":
        half_width = student * float(shifts.std()) * jackknife_error / plain_error
        return _wilson(mean, min(mean * (1 - mean) * (normal / half_width) ** 2, sample.observations), confidence)
    if sample.kind == "rate difference":
        # Agresti and Min's half pair in each cell keeps a few discordant pairs from giving a tight interval.
        # A situation counts as many pairs as its typical difference is small: one when each is -1, 0 or 1.
        pairs = situations * float(np.abs(sample.means).sum() / (sample.means**2).sum())
        shrink = pairs / (pairs + 2)
        error = float(shifts.std()) * jackknife_error / plain_error
        half_width = shrink * float(np.hypot(student * error, normal / pairs))
        return max(-1.0, min(mean, shrink * mean - half_width)), min(1.0, max(mean, shrink * mean + half_width))
    studentized = shifts / np.maximum(errors, ROUNDING * plain_error)
    lower, upper = np.quantile(studentized, [(1 - confidence) / 2, (1 + confidence) / 2]) * plain_error
    half_width = student * jackknife_error
    below, above = np.clip([upper, -lower], half_width, _LONGEST_TAIL * half_width)
    return mean - below, mean + above


def _without_variation(sample: Sample, confidence: float) -> tuple[float, float]:
    """Situations that all agree say nothing about spread, but bound how many others could differ."""
    mean, situations = sample.mean, len(sample.means)
    if sample.kind == "rate":
        return _wilson(mean, situations, confidence)
    if sample.kind == "rate difference":
        unseen = _wilson(0, situations, confidence)[1]
        return mean - unseen * (1 + mean), mean + unseen * (1 - mean)
    return np.nan, np.nan


def _wilson(rate: float, size: float, confidence: float) -> tuple[float, float]:
    return _lowest_rate(rate, size, confidence), 1 - _lowest_rate(1 - rate, size, confidence)


def _lowest_rate(rate: float, size: float, confidence: float) -> float:
    """Wilson's lower bound. It is too high after one or two events, where the exact one-sided bound takes over."""
    from scipy.special import betaincinv

    if rate <= 0:
        return 0.0
    pull = critical_value(confidence) ** 2 / size
    wilson = (rate + pull / 2 - np.sqrt(pull * rate * (1 - rate) + pull**2 / 4)) / (1 + pull)
    return float(max(0, min(wilson, betaincinv(rate * size, (1 - rate) * size + 1, 1 - confidence))))
