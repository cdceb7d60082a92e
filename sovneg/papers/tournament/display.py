"""A tournament in a notebook."""

from base64 import b64encode

from markupsafe import Markup

from sovneg.papers.tournament.tables import division_items
from sovneg.report.items import Figure
from sovneg.report.style import Drawn, Width
from sovneg.suites.contracts.display import render
from sovneg.tournaments import Tournament
from sovneg.views.html import framed


def tournament_html(result: Tournament) -> str:
    """The standings and the figures."""
    pictures = [(name, b64encode(figure._repr_png_()[0]).decode()) for name, figure in _figures(result).items()]
    standings = result.strengths.astype(object).where(result.strengths.notna(), None).to_dict("records")
    return framed(Markup(render("tournament", result=result, standings=standings, pictures=pictures)))


def tournament_figures(result: Tournament, width: Width = "full") -> dict[str, Drawn]:
    """The figures that the tournament can fill, by name: `results`, `frontier` and `judges_checked`."""
    return {name: figure.render(width) for name, figure in _figures(result).items()}


def _figures(result: Tournament) -> dict[str, Figure]:
    figures = (item for item in division_items("", result) if isinstance(item, Figure))
    return {figure.name.removeprefix("tournament__"): figure for figure in figures}
