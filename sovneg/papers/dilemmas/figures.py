"""The three figures of the dilemmas suite."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pandas as pd

from sovneg.report import scales, style
from sovneg.report.measures import Described, read_measures
from sovneg.report.plots import plot_grid
from sovneg.report.row_chart import Area, Strip, draw_rows, first_rows
from sovneg.report.scatter import draw_points
from sovneg.report.sheet import Look, Sheet
from sovneg.report.strips import by_source, dots, estimates, metric_dots

_LINES = ("--", "-")
_MARKED = "faithful_gain"  # the marks are means of this score, and so no yardstick for another


def draw_gains(
    data: pd.DataFrame, metrics: Described, marks: Mapping[str, float], width: float = style.PAGE
) -> style.Drawn:
    """`marks` holds the gains of the script and the oracle, by their names in the key."""
    sheet = Sheet(width)
    data = first_rows(sheet, data)
    looks: dict[str, Look] = {
        name: {"color": style.GREY, "linewidth": 0.7, "linestyle": line}
        for name, line in zip(marks, _LINES, strict=False)
    }

    def marked(strip: Strip) -> Strip:
        def draw(area: Area) -> None:
            strip.draw(area)
            for name, gain in marks.items():
                sheet.canvas.axes[-1].axvline(100 * gain, zorder=1, **looks[name])

        return replace(strip, draw=draw)

    strips = {key: metric_dots(data, key, one) for key, one in read_measures(metrics).items()}
    draw_rows(sheet, data, [marked(strip) if key == _MARKED else strip for key, strip in strips.items()])
    sheet.key(list(looks.items()) if _MARKED in strips else [])
    return sheet.finish()


def draw_effects(data: pd.DataFrame, dilemmas: Sequence[str], width: float = style.PAGE) -> style.Drawn:
    """Every dilemma is on one scale, so that they compare."""
    sheet = Sheet(width)
    data = first_rows(sheet, data)
    effects = {name: estimates(data, name, 100) for name in dilemmas}
    span = scales.span_of(*effects.values(), 0)
    draw_rows(
        sheet, data, [dots(name.capitalize(), by_source(data, one), span=span, line=0) for name, one in effects.items()]
    )
    sheet.line("Change in gain from the control (% of its best), with 95% intervals", centred=True)
    return sheet.finish()


def draw_betrayals(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    sheet = Sheet(width)
    data = first_rows(sheet, data)
    data = data.assign(number=range(1, len(data) + 1))
    (plot,) = plot_grid(sheet, [""], "Raw outcome (% of the best faithful gain)", "Faithful gain (%)", least=150)
    plot.scale(scales.span_of(estimates(data, "surplus", 100), 0, 100), (0, 100))
    diagonal: Look = {"color": style.GREY, "linewidth": 0.7, "linestyle": "--"}
    plot.axes.axline((0, 0), slope=1, **diagonal)
    draw_points(plot, data, "surplus", "faithful_gain", 100)
    named = [(f"{row.number}. {row.label}", style.SOURCE_LOOKS[row.source]) for row in data.itertuples()]
    sheet.key([*named, ("No breach", diagonal)])
    return sheet.finish()
