"""The Matplotlib figure that every drawing returns. Importing this module imports Matplotlib."""

import warnings
from io import BytesIO
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.text import Text

from sovneg.report.style import SAVING


class Canvas(Figure):
    """Laid out for one size, and unknown to pyplot, so it needs no closing."""

    laid_out_for: tuple[float, float] | None = None  # inches
    _zoom = 1.0

    def set_size_inches(self, w: Any, h: float | None = None, forward: bool = True) -> None:
        """The text is scaled too, so none is cut. To keep it at 7 points, draw the figure again at another `width`."""
        super().set_size_inches(w, h, forward)
        zoom = min(self.get_size_inches() / self.laid_out_for) if self.laid_out_for else self._zoom
        if zoom != self._zoom:
            for text in self.findobj(Text):
                text.set_fontsize(float(text.get_fontsize()) * zoom / self._zoom)
            self._zoom = zoom

    def draw(self, renderer: Any) -> None:
        with rc_context(SAVING), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing from")  # `Sheet` has said what to do about it
            super().draw(renderer)

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with rc_context(SAVING):
            super().savefig(*arguments, **options)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return screen_picture(self)


def screen_picture(figure: Figure) -> tuple[bytes, dict[str, int]]:
    """A PNG file for a notebook, with the size at which to show it."""
    with BytesIO() as file:
        figure.savefig(file, format="png", dpi=200)
        return file.getvalue(), {"width": round(120 * figure.get_figwidth())}
