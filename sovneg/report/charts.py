"""A figure of a table's rows, and the plainest such figure."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from sovneg.report import style
from sovneg.report.items import Figure, Table, sources_of
from sovneg.report.measures import Described, described, read_measures
from sovneg.report.reader_notes import carried_over
from sovneg.report.row_chart import draw_rows, first_rows
from sovneg.report.rows import mark_notes
from sovneg.report.sheet import Sheet
from sovneg.report.strips import metric_dots


def figure_of(table: Table, draw: Callable[..., style.Drawn], options: dict[str, Any], **about: Any) -> Figure:
    """`about` is its name, title and caption. A list of `metrics` in `options` is stored with their labels."""
    data = table.data
    notes = [f"The numbers, and what they rest on, are in {table.name}. A count in parentheses is n."]
    notes += carried_over(table.notes)
    notes += mark_notes(data[[name for key in options.get("metrics", ()) if (name := f"{key}_mark") in data]])
    if isinstance(options.get("metrics"), list | tuple):
        options = options | {"metrics": described(options["metrics"], table.suite)}
    about = {"study": table.study, "suite": table.suite, "sources": sources_of(data), "notes": tuple(notes)} | about
    return Figure(data=data, draw=draw, options=options, **about)


def dot_plot(data: pd.DataFrame, metrics: Described, against: str = "", width: float = style.PAGE) -> style.Drawn:
    """Side by side for each metric, every row's value and interval. `data` is a summary's or a contrast's."""
    sheet = Sheet(width)
    data = first_rows(sheet, data)
    shown = read_measures(metrics)
    draw_rows(sheet, data, [metric_dots(data, key, one, zero=one.format != "percent") for key, one in shown.items()])
    if against:
        sheet.line(f"Differences from {against}, with 95% intervals", centred=True)
    return sheet.finish()
