"""What a reader could not read in a figure, as Matplotlib itself measures its text."""

import warnings

import numpy as np
from matplotlib import rc_context
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from sovneg.report.style import SAVING

LEAST_POINTS = 7


def flaws(figure):
    """Each text that is too small, runs off the figure, or prints over another."""
    figure.set_dpi(144)
    renderer = FigureCanvasAgg(figure).get_renderer()
    ticks = [label for axes in figure.axes for label in (*axes.get_xticklabels(), *axes.get_yticklabels())]
    written = [*figure.texts, *(text for axes in figure.axes for text in (*axes.texts, axes.title)), *ticks]
    written += [axis.label for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)]
    written += [text for legend in figure.legends for text in legend.findobj(Text)]
    texts = [text for text in written if text.get_visible() and text.get_text().strip()]
    with rc_context(SAVING), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        boxes = np.array([text.get_window_extent(renderer).extents for text in texts])
    words = [text.get_text() for text in texts]
    found = [f"small: {text.get_text()!r}" for text in texts if text.get_fontsize() < LEAST_POINTS]
    outside = (boxes[:, :2] < 0).any(axis=1) | (boxes[:, 2:] > figure.bbox.size).any(axis=1)
    found += [f"cut: {words[at]!r}" for at in np.flatnonzero(outside)]
    shared = np.minimum(boxes[:, None, 2:], boxes[:, 2:]) - np.maximum(boxes[:, None, :2], boxes[:, :2])
    return found + [f"over: {words[a]!r}, {words[b]!r}" for a, b in np.argwhere(np.triu((shared > 0).all(axis=2), 1))]
