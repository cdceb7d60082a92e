"""Reduce two sets of rows to what they share, and estimate the difference between them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from sovneg.stats import columns
from sovneg.stats.checks import (
    ROUNDING,
    Floats,
    Integers,
    combine,
    group_codes,
    means_by,
    numbers,
    present,
    without_noise,
)
from sovneg.stats.intervals import Resampling, Sample, critical_value, intervals
from sovneg.stats.scales import scale_of


@dataclass(frozen=True)
class Contrast:
    """Two sides as means per situation. When `paired`, both hold the same situations in the same order."""

    first: Floats
    second: Floats
    paired: bool
    rate: bool
    rows: tuple[Integers, Integers]
    cells: int
    matched: tuple[str, ...]
    unshared: tuple[str, ...]
    widest: float  # no two means of the metric can differ by more
    sizes: Floats  # the largest value in each situation, which says how much of a difference can be rounding

    @property
    def differences(self) -> Floats:
        """For each situation of a paired contrast, first minus second. What is only rounding is a tie."""
        return without_noise(self.first - self.second, self.sizes)

    @property
    def difference(self) -> float:
        if not self.cells:
            return np.nan
        difference = self.differences.mean() if self.paired else self.first.mean() - self.second.mean()
        return float(without_noise(difference, np.abs(self.differences).max() if self.paired else self.sizes.max()))

    @property
    def situations(self) -> int:
        return len(self.first) if self.paired else len(self.first) + len(self.second)


class Matcher:
    """Builds contrasts between rows of one table, reading its columns once."""

    def __init__(self, scores: pd.DataFrame, metric: str, varied: Sequence[str]) -> None:
        self.values = numbers(scores, metric)
        self.scale = scale_of(scores, metric)
        keys = present(scores, [columns.UNIT, *columns.MATCHED, columns.REPEAT], without=varied)
        self.situations = group_codes(scores, [columns.UNIT])
        self.codes = {name: group_codes(scores, [name]) for name in keys}

    def contrast(self, first: Integers, second: Integers, *, same_repeats: bool = False) -> Contrast:
        """Match on each key column in which the two sides have a value in common."""
        keys = [name for name in self.codes if same_repeats or name != columns.REPEAT]
        # Rows without a value still show the design: an outage must not turn a paired contrast into an unpaired one.
        matched = [name for name in keys if np.isin(self.codes[name][first], self.codes[name][second]).any()]
        unshared = tuple(name for name in keys if name not in matched)
        paired = columns.UNIT in matched
        if not paired and columns.SCENARIO in matched:
            matched.remove(columns.SCENARIO)
        first, second = (side[~np.isnan(self.values[side])] for side in (first, second))
        rows = np.concatenate([first, second])
        cells = np.zeros(len(rows), dtype=np.intp)
        for name in matched:
            if (codes := self.codes[name][rows]).any():
                cells = combine(cells, codes)
        shared = np.intersect1d(cells[: len(first)], cells[len(first) :])
        means, used = [], []
        for side, side_cells in zip((first, second), np.split(cells, [len(first)]), strict=True):
            kept = np.isin(side_cells, shared)
            used.append(side[kept])
            means.append(self._situation_means(side[kept], side_cells[kept]))
        rate = self.scale.is_rate(self.values[rows])
        both = np.concatenate(used)
        sizes = np.zeros(self.situations.max(initial=0) + 1)
        np.maximum.at(sizes, self.situations[both], np.abs(self.values[both]))
        sizes = sizes[np.unique(self.situations[both])]
        widest = self.scale.ends[1] - self.scale.ends[0]
        return Contrast(
            means[0], means[1], paired, rate, (used[0], used[1]), len(shared), tuple(matched), unshared, widest, sizes
        )

    def _situation_means(self, rows: Integers, cells: Integers) -> Floats:
        """Cells are averaged first, so that extra repeats on one side do not change its mix of cells."""
        width = cells.max(initial=0) + 1
        codes, cell_means, _ = means_by(self.situations[rows] * width + cells, self.values[rows])
        return means_by(codes // width, cell_means)[1]


def difference_intervals(contrasts: Sequence[Contrast], resampling: Resampling) -> Floats:
    """A (low, high) row for each contrast; every situation weighs the same."""
    result = np.full((len(contrasts), 2), np.nan)
    paired = {
        position: Sample(
            contrast.differences,
            np.ones(contrast.situations, dtype=np.intp),
            "rate difference" if contrast.rate else "continuous",
            contrast.cells,
        )
        for position, contrast in enumerate(contrasts)
        if contrast.paired
    }
    result[list(paired)] = intervals(list(paired.values()), resampling)
    for position, contrast in enumerate(contrasts):
        if not contrast.paired and min(len(contrast.first), len(contrast.second)) > 1:
            result[position] = _newcombe(contrast, resampling) if contrast.rate else _welch(contrast, resampling)
        result[position] = result[position].clip(-contrast.widest, contrast.widest)
    return result


def _newcombe(contrast: Contrast, resampling: Resampling) -> tuple[float, float]:
    sides = [
        Sample(means, np.ones(len(means), dtype=np.intp), "rate", len(rows))
        for means, rows in zip((contrast.first, contrast.second), contrast.rows, strict=True)
    ]
    first, second = np.abs(intervals(sides, resampling) - [[side.mean] for side in sides])
    return contrast.difference - np.hypot(first[0], second[1]), contrast.difference + np.hypot(first[1], second[0])


def _welch(contrast: Contrast, resampling: Resampling) -> tuple[float, float]:
    sides = (contrast.first, contrast.second)
    sizes = np.array([len(side) for side in sides])
    variances = np.array([side.var(ddof=1) for side in sides]) / sizes
    error = float(np.sqrt(variances.sum()))
    if error <= ROUNDING * np.abs(np.concatenate(sides)).max():
        return np.nan, np.nan
    half_width = error * critical_value(resampling.confidence, error**4 / (variances**2 / (sizes - 1)).sum())
    return contrast.difference - half_width, contrast.difference + half_width
