"""The forest plot of a mixed model, over its variance components."""

from collections.abc import Mapping
from dataclasses import replace

import pandas as pd

from sovneg.report import style
from sovneg.report.measures import Described, Measure, read_measures
from sovneg.report.row_chart import draw_rows, first_rows
from sovneg.report.sheet import GAP, Sheet
from sovneg.report.strips import bars, metric_dots

Variances = Mapping[str, Mapping[str, float]]  # for each fit, each component's share

# Not the first two colours, which mark models and rule-based agents in the same figure.
_COLOURS = {
    "situation": style.COLOURS[5],
    "situation:model": style.COLOURS[4],
    "situation:family": "#F0E442",
    "situation:policy": style.COLOURS[2],
    "situation:tactic": style.COLOURS[3],
}


def effect_scale(shown: Measure) -> Measure:
    if shown.format == "percent":
        return Measure(f"{shown.header} (log-odds)", "signed")
    return replace(shown, format="signed_precise")


def draw_forest(data: pd.DataFrame, metrics: Described, variances: Variances, width: float = style.PAGE) -> style.Drawn:
    sheet, scales = Sheet(width), {key: effect_scale(one) for key, one in read_measures(metrics).items()}
    data = first_rows(sheet, data)
    strips = [metric_dots(data, key, one, title=f"Effect on {one.title}", zero=True) for key, one in scales.items()]
    draw_rows(sheet, data, strips)
    if variances:
        sheet.top += GAP / 2
        _draw_variances(sheet, 100 * pd.DataFrame(variances).T.fillna(0))
    return sheet.finish()


def _draw_variances(sheet: Sheet, shares: pd.DataFrame) -> None:
    components = sorted(shares, key=lambda name: name not in _COLOURS)
    looks = {name: {"facecolor": _COLOURS.get(name, style.FAINT)} for name in components}
    parts = [(shares[name].to_numpy(), look) for name, look in looks.items()]
    strip = bars("Share of the remaining variance (%)", parts, numbered=True)
    draw_rows(sheet, pd.DataFrame({"label": shares.index}), [strip])
    sheet.key([(name.replace(":model", ":agent").replace(":", " × "), look) for name, look in looks.items()])
