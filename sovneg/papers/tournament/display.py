"""A tournament in a notebook."""

from base64 import b64encode
from io import BytesIO
from typing import TYPE_CHECKING

from markupsafe import Markup

from sovneg.suites.contracts.display import render
from sovneg.tournaments import Tournament
from sovneg.views.html import framed

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas


def tournament_html(result: Tournament) -> str:
    """The standings and the figures."""
    pictures = [(title, b64encode(_png(figure)).decode()) for title, figure in tournament_figures(result).items()]
    standings = result.strengths.astype(object).where(result.strengths.notna(), None).to_dict("records")
    return framed(Markup(render("tournament", result=result, standings=standings, pictures=pictures)))


def tournament_figures(result: Tournament) -> dict[str, "Canvas"]:
    """The figures that the tournament can fill, by name: `results`, `frontier` and `judges_checked`."""
    from sovneg.papers.tournament.tables import division_items
    from sovneg.report.items import Figure
    from sovneg.report.style import house_style

    figures = [item for item in division_items("", result) if isinstance(item, Figure)]
    with house_style():
        return {item.name.removeprefix("tournament__"): item.draw(item.data, **item.options) for item in figures}


def _png(figure: "Canvas") -> bytes:
    from sovneg.report.style import house_style

    with house_style(), BytesIO() as file:
        figure.savefig(file, format="png", dpi=130)
        return file.getvalue()
