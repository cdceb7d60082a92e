"""Plots with two scales, in as many columns as fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING

from sovneg.report import scales, style
from sovneg.report.lettering import height_of, width_of, wrap
from sovneg.report.sheet import GAP, Sheet

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_Y_TITLE = 100.0  # the length at which it wraps


@dataclass(frozen=True)
class Plot:
    axes: "Axes"
    width: float
    height: float

    def scale(self, x: tuple[float, float] | None = None, y: tuple[float, float] | None = None) -> None:
        for axis, length, span in ((self.axes.xaxis, self.width, x), (self.axes.yaxis, self.height, y)):
            if span:
                scales.set_scale(axis, length, span)


def plot_grid(
    sheet: Sheet,
    titles: Sequence[str],
    x_title: str,
    y_title: str = "",
    *,
    least: float,
    most: float = 230,
    height: float | None = None,
    numbers: float = 19,
) -> list[Plot]:
    """A plot for each title, from `least` to `most` points wide, and square unless it has a `height`.

    `numbers` is the room on the left of each for the numbers of its scale.
    """
    y_title = wrap(y_title, _Y_TITLE)
    indent = height_of(y_title) + 2 * bool(y_title)
    room = sheet.width - indent + GAP
    down = ceil(len(titles) / max(1, room // (least + numbers + GAP)))
    across = ceil(len(titles) / down)
    pitch = min(room / across, most + numbers + GAP)
    width, left = pitch - numbers - GAP, sheet.left + (room - across * pitch) / 2
    plots, start = [], sheet.top
    for first in range(0, len(titles), across):
        heads = [wrap(style.label(title), width + numbers) for title in titles[first : first + across]]
        top = sheet.top + max(map(height_of, heads)) + 4
        for place, head in enumerate(heads):
            edge = left + indent + place * pitch
            middle = edge + numbers + width / 2 - max(0, width_of(head) - width) / 2
            sheet.text(middle, top - 4 - height_of(head) / 2, head, "center")
            plots.append(Plot(sheet.axes(edge + numbers, top, width, height or width), width, height or width))
        sheet.top = top + (height or width) + scales.HEIGHT + 2
    sheet.text(left + height_of(y_title) / 2, (start + sheet.top) / 2, y_title, "center", rotation=90)
    below = sheet.part(left - sheet.left + indent + numbers, across * pitch - numbers - GAP)
    below.line(x_title, centred=True)
    sheet.top = below.top
    return plots
