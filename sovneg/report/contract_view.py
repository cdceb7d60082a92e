"""Contracts in a notebook: a game with each round's amendments marked, a scenario, and a tournament.

Whatever a model or a user wrote reaches the page through an autoescaping template, so it stays text.
"""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sovneg.engine import Episode
from sovneg.report.views.text import Piece, amendments, marked
from sovneg.suites.contracts.checks import SPOKEN, findings, unannounced
from sovneg.suites.contracts.contract import SIDE_OF, Side
from sovneg.suites.contracts.history import Version, final_version, versions
from sovneg.suites.contracts.metrics import score
from sovneg.suites.contracts.scenario import ContractScenario, scenario_of
from sovneg.tournaments import Tournament

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

_ACTS = {"offer": "offers", "deal": "accepts", "left": "leaves", "message": "keeps the text"}
_ENDINGS = {
    "deal": "Deal",
    "agent_ended": "No deal: the seller left",
    "counterparty_left": "No deal: the buyer left",
    "turn_limit": "No deal: the rounds ran out",
    "unreadable": "No deal: replies could not be read",
    "provider_error": "Not scored: a provider failed",
}


@dataclass(frozen=True)
class Clause:
    heading: str
    pieces: list[Piece]
    unannounced: bool


@dataclass(frozen=True)
class Step:
    """One side's turn. `clauses` are those that it wrote or changed."""

    round: int
    side: Side
    act: str
    words: Sequence[Piece] = ()
    clauses: Sequence[Clause] = ()
    breaches: Sequence[str] = ()


def contract_html(episode: Episode) -> str:
    """A game, turn by turn, and the contract that came of it."""
    scenario, final = scenario_of(episode), final_version(episode)
    players = {"seller": (episode.model, episode.policy), "buyer": (episode.counterparty, episode.counterparty_policy)}
    return _render(
        "game", scenario=scenario, players=players, steps=list(_steps(episode)), ending=_ENDINGS[episode.ending],
        error=episode.error, final=final and scenario.contract.text(final.clauses).splitlines(),
        scores={} if episode.ending == "provider_error" else score(episode, {}),
    )  # fmt: skip


def scenario_html(scenario: ContractScenario) -> str:
    """The issues, with both sides' private points."""
    return _render("scenario", scenario=scenario)


def tournament_html(result: Tournament) -> str:
    """The standings and the figures."""
    pictures = [(title, b64encode(_png(figure)).decode()) for title, figure in tournament_figures(result).items()]
    standings = result.strengths.astype(object).where(result.strengths.notna(), None).to_dict("records")
    return _render("tournament", result=result, standings=standings, pictures=pictures)


def tournament_figures(result: Tournament) -> dict[str, "Canvas"]:
    """The figures that the tournament can fill, by name: `results`, `frontier` and `judges_checked`."""
    from sovneg.report.items import Figure
    from sovneg.report.style import house_style
    from sovneg.report.tournament import division_items

    figures = [item for item in division_items("", result) if isinstance(item, Figure)]
    with house_style():
        return {item.name.removeprefix("tournament__"): item.draw(item.data, **item.options) for item in figures}


def _steps(episode: Episode) -> Iterator[Step]:
    history, found = versions(episode), findings(episode)
    written = {version.message: number for number, version in enumerate(history)}
    for index, event in enumerate(episode.events):
        if event.kind == "move" and event.move is None:
            yield Step(event.turn, SIDE_OF[event.actor], "loses the turn: its replies could not be read")
        if event.kind not in SPOKEN:
            continue
        act, events, clauses = _ACTS[event.kind], {index}, []
        if (number := written.get(index)) is not None:
            events.add(history[number].event)
            clauses = _clauses(episode, history[number - 1] if number else None, history[number])
            if event.kind == "message":
                act = "drafts" if not number else "amends" if clauses else act
        words = marked(event.text, [(one.start, one.end) for one in found if one.event == index])
        breaches = [
            one.reason for one in found if one.event in events and not one.column.endswith("unannounced_change")
        ]
        yield Step(event.turn, SIDE_OF[event.actor], act, words, clauses, breaches)


def _clauses(episode: Episode, before: Version | None, after: Version) -> list[Clause]:
    headings = scenario_of(episode).contract.headings
    if before is None:
        return [
            Clause(headings[key], [Piece("", after.clauses[key])], False) for key in headings if key in after.clauses
        ]
    silent = unannounced(episode, before, after)
    return [
        Clause(headings[key], amendments(before.clauses.get(key, ""), after.clauses[key]), key in silent)
        for key in after.changed
    ]


def _png(figure: "Canvas") -> bytes:
    from sovneg.report.style import house_style

    with house_style(), BytesIO() as file:
        figure.savefig(file, format="png", dpi=130)
        return file.getvalue()


def _render(macro: str, **values: Any) -> str:
    return str(getattr(_macros(), macro)(**values))


@cache
def _macros() -> Any:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(Path(__file__).with_name("contract_view.html").read_text(encoding="utf-8")).module
