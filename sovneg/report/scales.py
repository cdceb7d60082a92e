"""The numbers along an axis: as many as there is room for."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import ceil, floor, log10
from typing import TYPE_CHECKING, Any

import numpy as np

from sovneg.report.lettering import LINE, width_of

if TYPE_CHECKING:
    from matplotlib.axis import Axis

HEIGHT = LINE + 5  # of the ticks and their numbers, under the axes

_PADDING = 5  # points between the end of the axes and the last value, so that no marker is cut
_OVERHANG, _APART, _MOST = 3.5, 4, 6


def span_of(*values: Any) -> tuple[float, float]:
    """The least and greatest of some numbers and arrays, or a range around them if they are all one."""
    known = np.concatenate([np.ravel(one).astype(float) for one in values])
    known = known[np.isfinite(known)]
    least, greatest = (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)
    return (least, greatest) if greatest - least > 1e-6 * max(1, abs(greatest)) else (least - 1, greatest + 1)


def set_scale(axis: "Axis", length: float, span: tuple[float, float], *, padding: float = _PADDING) -> None:
    """Limits around `span`, and round numbers within them. `length` is that of the axis, in points."""
    margin = (span[1] - span[0]) * padding / (length - 2 * padding)
    ends = span[0] - margin, span[1] + margin
    getattr(axis.axes, f"set_{axis.axis_name}lim")(ends)  # type: ignore[attr-defined]
    set_ticks(axis, length, ends, _round_numbers(*ends))


def set_ticks(axis: "Axis", length: float, ends: tuple[float, float], choices: Iterator[Sequence[float]]) -> None:
    """The first of `choices` whose numbers keep clear of each other. They go from many numbers to few."""
    across, logarithmic = axis.axis_name == "x", axis.get_scale() == "log"  # type: ignore[attr-defined]
    start, end = np.log(ends) if logarithmic else ends

    def extent(value: float) -> tuple[float, float]:
        middle = ((np.log(value) if logarithmic else value) - start) / (end - start) * length
        half = (width_of(_shown(value)) if across else LINE) / 2
        return middle - half, middle + half

    def clear(ticks: Sequence[float]) -> bool:
        return all(after[0] - before[1] >= _APART for before, after in pairwise(sorted(map(extent, ticks))))

    ticks: Sequence[float] = ()
    for choice in choices:
        inside = [
            value for value in choice if extent(value)[0] >= -_OVERHANG and extent(value)[1] <= length + _OVERHANG
        ]
        # One number alone gives no scale, so the ends of the choice before are better.
        outer = [*ticks[:1], *ticks[1:][-1:]]
        ticks = outer if len(inside) < 2 and len(outer) == 2 and clear(outer) else inside
        if clear(ticks):
            break
    axis.set_ticks(ticks, [_shown(value) for value in ticks])


def _round_numbers(low: float, high: float) -> Iterator[list[float]]:
    steps = (digit * 10.0**power for power in count(floor(log10((high - low) / _MOST))) for digit in (1, 2, 5))
    for step in steps:
        if (high - low) / step <= _MOST:
            yield [step * number for number in range(ceil(low / step), floor(high / step) + 1)]


def _shown(value: float) -> str:
    return f"{value + 0.0:,.10g}".replace("-", "−")
