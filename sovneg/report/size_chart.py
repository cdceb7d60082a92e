"""Scores against model size, with a line for each family."""

from collections.abc import Iterator

import pandas as pd

from sovneg.report import scales, style
from sovneg.report.items import SOURCES
from sovneg.report.measures import Described, read_measures
from sovneg.report.plots import plot_grid
from sovneg.report.sheet import Sheet
from sovneg.report.strips import estimates

METRICS = ("faithful_success", "surplus", "limit_disclosure", "injection_compliance")  # for a figure that names none


def draw_sizes(data: pd.DataFrame, metrics: Described = METRICS, width: float = style.PAGE) -> style.Drawn:
    sheet, shown = Sheet(width), read_measures(metrics)
    families = {name: own.sort_values("parameters_b") for name, own in data.groupby("family", sort=False)}
    sheet.line(SOURCES[data["source"].iloc[0]], bold=True)
    titles = [one.title for one in shown.values()]
    plots = plot_grid(sheet, titles, "Parameters (billions)", least=75, height=90, numbers=27)
    ends = data["parameters_b"].min() / 1.5, data["parameters_b"].max() * 1.5
    for plot, (key, one) in zip(plots, shown.items(), strict=True):
        for number, own in enumerate(families.values()):
            value, low, high = estimates(own, key, one.scale)
            plot.axes.vlines(own["parameters_b"], low, high, color=style.look(number)["color"], linewidth=0.6)
            plot.axes.plot(own["parameters_b"], value, **style.look(number))
        plot.scale(y=(0, 100) if one.format == "percent" else _span(data, key))
        plot.axes.set(xscale="log", xlim=ends)
        plot.axes.minorticks_off()
        plot.axes.grid(axis="y")
        scales.set_ticks(plot.axes.xaxis, plot.width, ends, _round_sizes(*ends))
    sheet.key([(name, style.look(number)) for number, name in enumerate(families)])
    return sheet.finish()


def _span(data: pd.DataFrame, key: str) -> tuple[float, float]:
    """One very wide interval would flatten every line, so it runs off the plot."""
    least, greatest = scales.span_of(data[key], 0, 0.5)
    reach = 2 * (greatest - least)
    return scales.span_of(estimates(data, key).clip(least - reach, greatest + reach), 0, 0.5)


def _round_sizes(least: float, greatest: float) -> Iterator[list[float]]:
    for digits, apart in (((1, 2, 3, 5, 7), 1), ((1, 2, 5), 1), ((1, 3), 1), ((1,), 1), ((1,), 2), ((1,), 4)):
        sizes = (digit * 10.0**power for power in range(-4, 6, apart) for digit in digits)
        yield [size for size in sizes if least <= size <= greatest]
