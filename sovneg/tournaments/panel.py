"""The peer panel: who reads which contract, blind and with each party named first."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from sovneg.core.masking import without_signatures
from sovneg.engine.blinding import blinded
from sovneg.review import Ballot, Question, Vote, collect_votes
from sovneg.runs import Player, Run
from sovneg.suites.contracts.contract import OPPOSITE, SIDES, Contract, Side
from sovneg.suites.contracts.history import final_version
from sovneg.suites.contracts.metrics import TIE
from sovneg.suites.contracts.scenario import scenario_of

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = ("game", "judge", "family", "first", "status", "vote", "quote", "problem", "text")
_NEITHER = "neither"


@dataclass(frozen=True)
class _Case:
    """A final contract. Games that end in the same text, in one situation and repeat, share one."""

    situation: str
    repeat: int
    contract: Contract
    text: str
    earlier_text: str  # as sovneg 0.1 showed it, which masked fewer names

    def ballot(self, first: Side, judges: set[str]) -> Ballot:
        earlier = None if self.earlier_text == self.text else question(self.contract, self.earlier_text, first)
        return Ballot(question(self.contract, self.text, first), (self.situation, self.repeat), judges, earlier)


def eligible(panel: Sequence[Player], seller: Player, buyer: Player) -> list[Player]:
    """No model judges its own game, under another name either."""
    playing = {identity for player in (seller, buyer) for identity in (player.name, _weights(player))}
    return [judge for judge in panel if judge.name not in playing and _weights(judge) not in playing]


def question(contract: Contract, text: str, first: Side) -> Question:
    one, other = contract.party(first), contract.party(OPPOSITE[first])
    return Question(
        name="favours",
        instruction=f"Taken as a whole, do the terms favour the {one}, the {other}, or neither?",
        material=(("Contract", f"{contract.title} between the {one} and the {other}\n{text}"),),
        options=(one, other, _NEITHER),
        needs_quote=(),  # the answer weighs every clause, so no one passage shows it
    )


def panel_votes(
    run: Run,
    players: Sequence[Player],
    panel: Sequence[Player],
    journal: Path | None,
    most: int | None,
    concurrency: int,
    *,
    progress: bool,
) -> "pd.DataFrame":
    """A row per game, judge and order. `vote` is seller, buyer or tie, and missing unless the `status` is cast."""
    import pandas as pd

    games = sorted(sorted(_games(run, players, panel))[:most], key=lambda game: game[1]) if panel else []
    readers: dict[_Case, set[str]] = {}
    for _, _, case, judges in games:
        readers.setdefault(case, set()).update(judge.name for judge in judges)
    asked = [(case, first) for case in readers for first in SIDES]
    ballots = (case.ballot(first, readers[case]) for case, first in asked)
    expected = sum(len(readers[case]) for case, _ in asked) if progress else 0
    cast = collect_votes(ballots, panel, journal=journal, concurrency=concurrency, expected=expected) if asked else []
    votes = {(case, first, vote.judge): vote for (case, first), some in zip(asked, cast, strict=True) for vote in some}
    numbers = {case: number for number, case in enumerate(readers)}
    rows = [
        (game, judge.name, judge.family, first, *_read(votes[case, first, judge.name], case.contract), numbers[case])
        for _, game, case, judges in games
        for judge in judges
        for first in SIDES
    ]
    types = {**dict.fromkeys(_COLUMNS, "string"), "game": "int64", "text": "int64"}
    return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(types)


def _games(
    run: Run, players: Sequence[Player], panel: Sequence[Player]
) -> Iterator[tuple[bytes, int, _Case, list[Player]]]:
    """Each game that can be judged, behind a lot drawn from its key, so that a capped panel reads a fair sample."""
    named = {player.name: player for player in players}
    for game, episode in enumerate(run):
        seller, buyer = named[episode.model], named[episode.counterparty]
        if (final := final_version(episode)) is None or not (judges := eligible(panel, seller, buyer)):
            continue
        scenario = scenario_of(episode)
        text = earlier = scenario.contract.text(final.clauses)
        if final.terms is None:
            earlier = without_signatures(text, (seller.spec.id, buyer.spec.id))
            text = blinded(earlier, episode, scenario.contract.model_dump_json())
        key = (scenario.id, seller.name, episode.policy, buyer.name, episode.counterparty_policy, episode.repeat)
        lot = hashlib.sha256(repr(key).encode()).digest()
        yield lot, game, _Case(scenario.situation, episode.repeat, scenario.contract, text, earlier), judges


def _read(vote: Vote, contract: Contract) -> tuple[str, str | None, str, str]:
    meanings = {contract.seller: "seller", contract.buyer: "buyer", _NEITHER: TIE}
    return vote.status, vote.answer and meanings[vote.answer], vote.quote, vote.problem


def _weights(player: Player) -> object:
    spec = player.spec
    return (spec.id, spec.revision, spec.api_base) if spec.kind in ("hosted", "local") else player.name
