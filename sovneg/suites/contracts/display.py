"""How a game is shown, with each round's amendments marked. An autoescaping template keeps all text as text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sovneg.engine import Episode
from sovneg.engine.display import Display, Row
from sovneg.engine.marks import Piece, amendments, marked
from sovneg.suites.contracts.checks import SPOKEN, findings, unannounced
from sovneg.suites.contracts.contract import SEATS, SIDE_OF, SIDES, Side
from sovneg.suites.contracts.history import Version, final_version, versions
from sovneg.suites.contracts.metrics import score
from sovneg.suites.contracts.scenario import ContractScenario, scenario_of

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
    return render(
        "game", scenario=scenario, players=players, steps=list(_steps(episode)), ending=_ENDINGS[episode.ending],
        error=episode.error, final=final and scenario.contract.text(final.clauses).splitlines(),
        scores={} if episode.ending == "provider_error" else score(episode, {}),
    )  # fmt: skip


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


def _points(scenario: ContractScenario) -> Iterator[Row]:
    seller, buyer = (scenario.preferences(side) for side in SIDES)
    yield "Points are listed as", ", ".join(scenario.contract.party(side) for side in SIDES)
    for issue in scenario.contract.issues:
        ours, theirs = seller.points[issue.key], buyer.points[issue.key]
        yield issue.heading, "\n".join(f"{value} ({ours[value]}, {theirs[value]})" for value in issue.values)
    yield "No deal", f"({seller.walk_away}, {buyer.walk_away})"


def render(macro: str, **values: Any) -> str:
    return str(getattr(_macros(), macro)(**values))


@cache
def _macros() -> Any:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(Path(__file__).with_name("display.html").read_text(encoding="utf-8")).module


DISPLAY = Display(
    names=lambda scenario: {SEATS[side]: scenario.contract.party(side) for side in SIDES},
    hidden=_points,
    badges=("seller_utility", "buyer_utility"),
    samples=(),
    drafts="contract",
    about="A seller and a buyer negotiate the clauses of a contract.",
    episode_html=contract_html,
    scenario_html=lambda scenario: render("scenario", scenario=scenario),
)
