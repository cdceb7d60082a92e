"""A tournament from start to finish."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from sovneg.core import InputError, check_count
from sovneg.core.notices import notify
from sovneg.review import resolve_panel
from sovneg.runs import Player, Run, run_jobs
from sovneg.runs.players import ModelEntry
from sovneg.suites.contracts.contract import ProtocolName
from sovneg.suites.contracts.generator import CONTRACT_TYPES, ContractTypes, generate
from sovneg.tournaments.pairings import Entrant, Policies, enter, resolve_models, round_robin
from sovneg.tournaments.panel import eligible, panel_votes
from sovneg.tournaments.results import Tournament
from sovneg.tournaments.storage import MANIFEST, read_manifest, save_tournament

if TYPE_CHECKING:
    import pandas as pd


def tournament(
    models: Iterable[ModelEntry],
    protocol: ProtocolName = "agreement",
    repeats: int = 1,
    out: str | PathLike[str] | None = None,
    *,
    policies: Policies = ("direct",),
    contracts: ContractTypes = CONTRACT_TYPES,
    draws: int = 1,
    rounds: int | None = None,
    seed: int = 0,
    panel: Iterable[ModelEntry] | None = None,
    judged_games: int | None = None,
    concurrency: int = 32,
    journal: str | PathLike[str] | None = None,
    progress: bool = True,
) -> Tournament:
    """Play every ordered pair of players on every contract, with each side opening once, and judge the contracts.

    A player is a model under one of `policies`, which may also map a model's name to its own list. `draws` is the
    number of sets of private preferences per contract type. By default the `panel` is every model that is not playing
    the game; `[]` is no panel, and `judged_games` caps what it reads. Replies are kept in `journal`, by default inside
    `out`, so the same call with one more model pays only for the new pairings.
    """
    scenarios = generate(protocol=protocol, rounds=rounds, contracts=contracts, draws=draws, seed=seed)
    players = resolve_models(models)
    entrants = enter(players, policies)
    jobs = round_robin(entrants, scenarios, repeats)
    judges = [player for player in players if player.has_model] if panel is None else resolve_panel(panel)
    _check_panel(players, judges, judged_games)
    if protocol == "drafting":
        _check_drafting(entrants, judges, unjudged=panel is not None and not judges)
    folder = None if out is None else Path(out).expanduser()
    if folder and (folder / MANIFEST).exists():
        read_manifest(folder / MANIFEST)  # a newer format is refused before any call is paid for
    replies = Path(journal).expanduser() if journal else folder and folder / "journal"

    run = run_jobs(jobs, out=folder, journal=journal or None, concurrency=concurrency, progress=progress)
    votes = panel_votes(run, players, judges, replies, judged_games, concurrency, progress=progress)
    result = _results(protocol, entrants, run, votes)
    if folder:
        save_tournament(result, folder)
    for note in result.notes if progress else ():
        notify(note)
    return result


def _results(protocol: ProtocolName, entrants: Sequence[Entrant], run: Run, votes: "pd.DataFrame") -> Tournament:
    import pandas as pd

    from sovneg.tournaments.games import game_table

    games = game_table(run, entrants, votes, protocol)
    players = pd.DataFrame([entrant.description() for entrant in entrants], dtype="string")
    return Tournament(protocol, players, games, votes, run, tuple(_notes(protocol, games, votes, run)))


def _notes(protocol: ProtocolName, games: "pd.DataFrame", votes: "pd.DataFrame", run: Run) -> Iterator[str]:
    if run.unfinished:
        yield f"{run.unfinished:,} games were not played, since a budget ran out or a player only replays."
    if failed := (games["ending"] == "provider_error").sum():
        yield f"{failed:,} games ended in a provider error and count for no one. Run again to retry them."
    if lost := votes["status"].isin(["provider_error", "unasked"]).sum():
        yield f"{lost:,} votes were lost to provider errors or a budget. Run again to retry them."
    undecided = ((games["ending"] == "deal") & games["winner"].isna()).sum()
    if protocol == "drafting" and undecided:
        yield f"{undecided:,} contracts have no winner: `drafting` needs a judge, and none gave a verdict on them."


def _check_panel(players: Sequence[Player], judges: Sequence[Player], judged_games: int | None) -> None:
    if judged_games is not None:
        check_count("judged_games", judged_games)
    playing = {player.name: player for player in players}
    for judge in judges:
        if playing.get(judge.name, judge).settings != judge.settings:
            raise InputError(f"panel: a judge and a different player are both named {judge.name!r}. Rename one.")


def _check_drafting(entrants: Sequence[Entrant], judges: Sequence[Player], *, unjudged: bool) -> None:
    for entrant in entrants:
        if entrant.player.rule is not None:
            raise InputError(f"{entrant.player.name} plays `agreement` only. `drafting` needs models, and a judge.")
    for first, second in () if unjudged else combinations(entrants, 2):
        if not eligible(judges, first.player, second.player):
            raise InputError(
                f"`drafting` needs a judge, and {first.label} against {second.label} would have none, since no model "
                "judges its own game. Add a model, list a `panel`, or play `agreement`, which has a ground truth. "
                "With `panel=[]` the games are played and have no winner."
            )
