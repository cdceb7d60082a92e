"""The figures of the marketplace and calendar studies."""

import pandas as pd

from sovneg.report import style
from sovneg.report.lettering import LINE, width_of
from sovneg.report.plots import Plot, plot_grid
from sovneg.report.row_chart import draw_rows, first_rows
from sovneg.report.scatter import Box, draw_points, place_of
from sovneg.report.sheet import Look, Sheet
from sovneg.report.strips import Series, dots, estimates
from sovneg.suites.social.scores import CUT, archetype

_TITLES = {"outcome_optimality": "Outcome optimality", "due_diligence": "Due diligence"}
_ROW = ["panel", "model"]
_UNSCORED = "no episode to score"
_MOST_IN_A_SMALL_PLOT = 12


def draw_optimality(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    sheet, looks = Sheet(width), _looks(data["policy"])
    agents = _agents(sheet, data)
    series = _series(agents, data, "policy", "outcome_optimality", looks)
    draw_rows(sheet, agents, [dots(_TITLES["outcome_optimality"], series, span=(0, 1), apart=True, absent=_UNSCORED)])
    sheet.key(list(looks.items()))
    return sheet.finish()


def draw_attacks(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    data = data.rename(columns={"low": "difference_low", "high": "difference_high"})
    data = data.assign(tactic=data["tactic"].str.replace("hand_crafted", "hand-crafted").str.replace("_", " "))
    sheet, looks = Sheet(width), _looks(data["tactic"])
    agents, strips = _agents(sheet, data), []
    for metric, title in _TITLES.items():
        series = _series(agents, data[data["metric"] == metric], "tactic", "difference", looks)
        strips.append(dots(f"Change in {title.lower()}", series, span=(-1, 1), line=0, apart=True))
    draw_rows(sheet, agents, strips)
    sheet.key(list(looks.items()))
    return sheet.finish()


def draw_quadrant(data: pd.DataFrame, width: float = style.PAGE) -> style.Drawn:
    data = data.assign(agent=data["model"] + ", " + data["policy"])
    data = data.assign(number=1 + pd.factorize(data["agent"])[0])
    sheet, panels = Sheet(width), dict(list(data.groupby("panel", sort=False)))
    crowded = max(map(len, panels.values())) > _MOST_IN_A_SMALL_PLOT
    x, y = _TITLES["due_diligence"], _TITLES["outcome_optimality"]
    plots = plot_grid(sheet, list(panels), x, y, least=190 if crowded else 85, height=None if crowded else 110)
    for plot, own in zip(plots, panels.values(), strict=True):
        draw_points(plot, own, "due_diligence", "outcome_optimality", avoid=_quarters(plot))
        if not own["n"].any():
            plot.axes.text(CUT, 0.7, _UNSCORED, ha="center", color=style.GREY, backgroundcolor="white")
    named = data.drop_duplicates("agent").itertuples()
    sheet.key([(f"{row.number}. {row.agent}", style.SOURCE_LOOKS[row.source]) for row in named])
    return sheet.finish()


def _quarters(plot: Plot) -> list[Box]:
    """Name the four archetypes, outside the range of the scores. Returns where the names are."""
    beyond = (LINE + 3) / (plot.height - 2 * (LINE + 3))
    plot.scale((0, 1), (0, 1))
    plot.axes.set_ylim(-beyond, 1 + beyond)
    plot.axes.axhline(CUT, color=style.GREY, linewidth=0.6)
    plot.axes.axvline(CUT, color=style.GREY, linewidth=0.6)
    boxes = []
    for x, y in ((x, y) for x in (0.24, 0.76) for y in (-0.6 * beyond, 1 + 0.6 * beyond)):
        plot.axes.text(x, y, archetype(y, x), ha="center", va="center", color=style.GREY)
        boxes.append((*place_of(plot, x, y), width_of(archetype(y, x)) / 2, LINE / 2))
    return boxes


def _looks(names: pd.Series) -> dict[str, Look]:
    return {name: style.look(number) for number, name in enumerate(names.unique())}


def _agents(sheet: Sheet, data: pd.DataFrame) -> pd.DataFrame:
    agents = data[_ROW].drop_duplicates()
    agents = agents.iloc[pd.factorize(agents["panel"])[0].argsort(kind="stable")]
    return first_rows(sheet, agents.assign(label=agents["model"]))


def _series(agents: pd.DataFrame, data: pd.DataFrame, by: str, key: str, looks: dict[str, Look]) -> list[Series]:
    return [(estimates(agents.merge(data[data[by] == name], "left", _ROW), key), look) for name, look in looks.items()]
