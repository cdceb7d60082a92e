"""One look for every figure: a paper's column widths, the bundled font, and colours that stay apart for all eyes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

COLUMN, PAGE = 3.4, 7.0  # widths in inches
ROW = 0.17  # the height of one labelled row

# Okabe and Ito's colours, without the yellow, which is faint on white. A marker always goes with its colour.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = ("o", "s", "^", "D", "v", "P", "X")
INK, GREY, FAINT = "#222222", "#6B6B6B", "#E4E4E4"
SOURCE_LOOKS: dict[str, dict[str, Any]] = {
    "model": {"color": COLOURS[0], "marker": "o"},
    "rule-based": {"color": COLOURS[1], "marker": "s"},
    "imported": {"color": COLOURS[2], "marker": "^"},
    "published": {"color": GREY, "marker": "D", "markerfacecolor": "white"},
}

_LONGEST_LABEL = 36
_SETTINGS: dict[Any, Any] = {
    "font.family": "DejaVu Sans",
    "font.size": 7,
    "axes.titlesize": 7.5,
    "figure.titlesize": 8,
    "figure.labelsize": 7,
    "text.parse_math": False,  # names may hold dollar signs
    "text.color": INK,
    "axes.edgecolor": GREY,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": FAINT,
    "grid.linewidth": 0.5,
    "xtick.major.width": 0.6,
    "ytick.major.width": 0.6,
    "xtick.major.size": 2.5,
    "ytick.major.size": 2.5,
    "lines.linewidth": 1,
    "lines.markersize": 3.5,
    "lines.markeredgewidth": 0.8,
    "legend.frameon": False,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.2,
    "pdf.fonttype": 42,  # publishers refuse Type 3
}


@contextmanager
def house_style() -> Iterator[None]:
    """Figures are drawn and saved inside this, whatever the user's own matplotlibrc says."""
    from matplotlib import cycler, style  # type: ignore[attr-defined]

    with style.context(["default", {**_SETTINGS, "axes.prop_cycle": cycler(color=COLOURS)}]):
        yield


def canvas(height: float, width: float = PAGE) -> "Canvas":
    """An empty figure that pyplot does not know of, so it needs no closing."""
    from matplotlib.figure import Figure as Canvas

    return Canvas(figsize=(width, height), layout="constrained")


def look(number: int) -> dict[str, Any]:
    """The colour and marker of a series. No two of the first 49 are alike."""
    turn, place = divmod(number, len(COLOURS))
    return {"color": COLOURS[place], "marker": MARKERS[(place + turn) % len(MARKERS)]}


def label(text: object, longest: int = _LONGEST_LABEL) -> str:
    """A name on one line. A long one loses its middle, since names tend to differ at their ends."""
    name = " ".join(str(text).split())
    half = (longest - 1) // 2
    return name if len(name) <= longest else f"{name[:half]}…{name[-half:]}"
