"""One look for every figure: a paper's column widths, the bundled font, and colours that stay apart for all eyes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

from sovneg.core import InputError
from sovneg.report import fonts

if TYPE_CHECKING:
    from matplotlib.figure import Figure

COLUMN, PAGE = 3.3, 7.0  # widths in inches
WIDTHS = {"column": COLUMN, "full": PAGE}
WIDEST = 20.0
SIZE = 7  # of all text, in points: the least that publishers accept

Width = str | float  # a key of WIDTHS, or inches
Drawn: TypeAlias = "Figure"  # what a drawing returns, under a name that does not import Matplotlib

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

SAVING: dict[Any, Any] = {
    "text.hinting": "none",  # so that text is as wide as it was measured to be, at any resolution
    "pdf.fonttype": 42,  # publishers refuse Type 3
    "ps.fonttype": 42,
}

_LONGEST_LABEL = 120
_SETTINGS: dict[Any, Any] = {
    "font.family": [fonts.COMMON, fonts.WHOLE],
    "font.size": SIZE,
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
    "xtick.major.pad": 2,
    "ytick.major.pad": 2,
    "lines.linewidth": 1,
    "lines.markersize": 3.5,
    "lines.markeredgewidth": 0.8,
    "legend.frameon": False,
    **SAVING,
}


@contextmanager
def house_style() -> Iterator[None]:
    """Figures are drawn and saved inside this, whatever the user's own matplotlibrc says."""
    from matplotlib import cycler, style  # type: ignore[attr-defined]

    fonts.load_common_letters()
    with style.context(["default", {**_SETTINGS, "axes.prop_cycle": cycler(color=COLOURS)}]):
        yield


def inches(width: Width) -> float:
    found = WIDTHS.get(width) if isinstance(width, str) else width
    if not isinstance(found, int | float) or not 3 <= found <= WIDEST:
        raise InputError(f'width: give "column", "full", or from 3 to {WIDEST:g} inches, not {width!r}')
    return found


def look(number: int) -> dict[str, Any]:
    """The colour and marker of a series. No two of the first 49 are alike."""
    turn, place = divmod(number, len(COLOURS))
    return {"color": COLOURS[place], "marker": MARKERS[(place + turn) % len(MARKERS)]}


def label(text: object, longest: int = _LONGEST_LABEL) -> str:
    """A name on one line. A long one loses its middle, since names tend to differ at their ends."""
    name = " ".join(str(text).split())
    half = (longest - 1) // 2
    return name if len(name) <= longest else f"{name[:half]}…{name[-half:]}"
