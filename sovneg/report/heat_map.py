"""A table as a grid of cells, each as dark as it is bad."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from sovneg.report import style
from sovneg.report.cells import cell
from sovneg.report.measures import Described, Measure, read_measures
from sovneg.report.row_chart import Strip, draw_rows, first_rows
from sovneg.report.sheet import Sheet
from sovneg.report.strips import cells, metric_dots

COLOURING = "Darker is worse; a measure with no better side is left white, and a dash is not measured."
_MOST_BESIDE_DOTS = 4  # cells across one column


def heat_map(data: pd.DataFrame, metrics: Described, width: float = style.PAGE) -> style.Drawn:
    """A column for each metric and, where there is room, the first one's intervals. `data` is a summary's."""
    sheet, shown = Sheet(width), read_measures(metrics)
    data = first_rows(sheet, data)
    strips = [_shaded(data, key, one.title, one) for key, one in shown.items()]
    if not sheet.narrow or len(shown) <= _MOST_BESIDE_DOTS:
        key, first = next(iter(shown.items()))
        strips.append(metric_dots(data, key, first, title=f"{first.header}, 95% interval"))
    draw_rows(sheet, data, strips)
    return sheet.finish()


def level_map(
    data: pd.DataFrame, metric: Described, levels: Mapping[str, str], width: float = style.PAGE
) -> style.Drawn:
    """One metric, with a column for each level of a factor. `levels` maps the data's columns to their headers."""
    sheet, (shown,) = Sheet(width), read_measures(metric).values()
    data = first_rows(sheet, data)
    draw_rows(sheet, data, [_shaded(data, key, header, shown) for key, header in levels.items()])
    sheet.top += 2
    sheet.line(shown.title, centred=True)
    return sheet.finish()


def _shaded(data: pd.DataFrame, key: str, header: str, shown: Measure) -> Strip:
    own = data[[name for name in (key, f"{key}_mark") if name in data]].to_dict("records")
    return cells(header, [cell(row, shown.column(key)) for row in own], _badness(data[key], shown))


def _badness(values: pd.Series, shown: Measure) -> pd.Series:
    """From 0 to 1. A number without bounds is coloured from 0 to 1, or over its own range if it is a larger one."""
    numbers = values.astype(float)
    least, greatest = shown.range or ((0, numbers.max()) if numbers.max() > 2 else (0, 1))
    place = ((numbers - least) / (greatest - least)).clip(0, 1)
    return {"lower": place, "higher": 1 - place, None: place * np.nan}[shown.better]
