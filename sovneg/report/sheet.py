"""A figure that is filled from the top down, and is then as tall as what it holds.

Every length is in points from the top left corner. Text is measured before it is placed, so a layout takes one pass.
"""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from math import ceil
from typing import TYPE_CHECKING, Any

from sovneg.core.notices import notify
from sovneg.report import style
from sovneg.report.lettering import LINE, height_of, undrawable, width_of, wrap

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from sovneg.report.canvas import Canvas

GAP = 9.0  # between parts
Look = Mapping[str, Any]  # Matplotlib's keywords for a line or a marker or, with `facecolor`, for a patch

_MARGIN, _RIGHT_MARGIN = 2.0, 5.0  # the last number on a scale reaches past its axes
_SWATCH, _DESCENT = 9.0, 1.9


class Sheet:
    """`left` and `width` bound the room that there is, and `top` is where the next thing goes."""

    def __init__(self, inches: float) -> None:
        from matplotlib.transforms import Affine2D

        from sovneg.report.canvas import Canvas

        self.canvas = Canvas(figsize=(inches, 1))
        self.canvas.set_layout_engine("none")
        self.left, self.width, self.top = _MARGIN, 72 * inches - _MARGIN - _RIGHT_MARGIN, _MARGIN
        self._to_fractions = Affine2D()  # known only when the height is
        self._points = self._to_fractions + self.canvas.transFigure
        self._boxes: list[tuple[Axes, float, float, float, float]] = []

    @property
    def narrow(self) -> bool:
        """Whether there is room for only one plot across."""
        return self.width < 360

    def part(self, start: float, width: float) -> "Sheet":
        """A strip of this sheet with a `top` of its own, for things that stand side by side."""
        part = copy(self)
        part.left, part.width = self.left + start, width
        return part

    def axes(self, left: float, top: float, width: float, height: float) -> "Axes":
        axes = self.canvas.add_axes((0, 0, 1, 1), xticks=[], yticks=[])
        self._boxes.append((axes, left, top, width, height))
        return axes

    def text(self, x: float, y: float, text: str, ha: str = "left", **look: Any) -> None:
        """`y` is the middle of the text."""
        # By its baseline, so that texts with and without tall letters are level.
        y, side = (y, "center") if "rotation" in look else (y + height_of(text) / 2 - _DESCENT, "baseline")
        if text:
            self.canvas.text(x, y, text, transform=self._points, ha=ha, va=side, **look)

    def patch(self, left: float, top: float, width: float, height: float, **look: Any) -> None:
        from matplotlib.patches import Rectangle

        look = {"linewidth": 0, "edgecolor": "white", **look}
        self.canvas.add_artist(Rectangle((left, top), width, height, transform=self._points, **look))

    def line(self, text: str, *, bold: bool = False, centred: bool = False) -> None:
        """A title or a note, wrapped to the width."""
        lines = wrap(style.label(text, 300), self.width, bold)
        x, side = (self.left + self.width / 2, "center") if centred else (self.left, "left")
        self.text(x, self.top + height_of(lines) / 2, lines, side, weight="bold" if bold else "normal")
        self.top += height_of(lines) + 2

    def key(self, entries: Sequence[tuple[str, Look]]) -> None:
        """A legend, in as many columns as fit."""
        names = [style.label(name) for name, _ in entries]
        pitch = min(self.width, max(map(width_of, names), default=0) + _SWATCH + 3 + GAP / 2)
        if len(names) > 12:  # a few long names must not put all the others in one column
            pitch = min(pitch, self.width / 2)
        down = max(1, ceil(len(names) / (self.width // pitch)))
        bottom = self.top
        for place, (name, (_, look)) in enumerate(zip(names, entries, strict=True)):
            if place % down == 0:
                top = self.top + 3
            left, lines = self.left + pitch * (place // down), wrap(name, pitch - _SWATCH - 3 - GAP / 3)
            self._swatch(left, top + LINE / 2, look)
            self.text(left + _SWATCH + 3, top + height_of(lines) / 2, lines)
            top += max(LINE, height_of(lines)) + 1
            bottom = max(bottom, top)
        self.top = bottom

    def _swatch(self, left: float, middle: float, look: Look) -> None:
        from matplotlib.lines import Line2D

        if "facecolor" in look:
            self.patch(left, middle - 3, _SWATCH, 6, **look)
            return
        xs = [left + _SWATCH / 2] if "marker" in look else [left, left + _SWATCH]
        self.canvas.add_artist(Line2D(xs, [middle] * len(xs), transform=self._points, **look))

    def finish(self) -> "Canvas":
        width, height = 72 * self.canvas.get_figwidth(), ceil(self.top + _MARGIN)
        self.canvas.set_size_inches(width / 72, height / 72)
        self.canvas.laid_out_for = width / 72, height / 72
        self._to_fractions.scale(1 / width, -1 / height).translate(0, 1)
        for axes, left, top, across, down in self._boxes:
            axes.set_position((left / width, 1 - (top + down) / height, across / width, down / height))
        if letters := undrawable("".join(text.get_text() for text in self.canvas.texts)):
            _tell_of_boxes("".join(sorted(letters)))
        return self.canvas


@cache  # once, and not for every figure that has the name
def _tell_of_boxes(letters: str) -> None:
    notify(
        f"The figures' font lacks {style.label(letters, 40)}, so they show boxes. Give the name a label in Latin, "
        "Greek or Cyrillic letters: under `figures.labels` in params.yaml, or as `labels` to `redraw`."
    )
