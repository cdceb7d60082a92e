"""Many jobs, played side by side in one process."""

import asyncio
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sovneg.core import Ask
from sovneg.core.notices import notify
from sovneg.engine import Episode
from sovneg.llm import Client, LeftOut, ModelSpec, journal_path
from sovneg.runs.jobs import Job
from sovneg.runs.players import Player
from sovneg.runs.playing import Scope, play_job
from sovneg.runs.renames import former_name
from sovneg.runs.rows import Row, is_outage, scenario_columns, to_row
from sovneg.runs.workers import opened, side_by_side


@dataclass(frozen=True)
class Outcome:
    """What came of the job at `position`. With no `row` it was not played, and `problem` says why."""

    position: int
    row: Row | None
    problem: str | None
    spend: float | None  # on live calls since the last outcome; None while no price is known
    outage: bool = False  # whether playing it again could go better


# How many replies a model gave, by its name and "replayed", "new" or "redone", or "served" and who answered.
Replies = Counter[tuple[str, ...]]


def players_with_models(jobs: Sequence[Job]) -> dict[str, Player]:
    seated = (player for job in jobs for player in (job.player, job.counterparty))
    return {player.name: player for player in seated if player and player.has_model}


def former_names(journal: Path, players: Mapping[str, Player]) -> dict[str, str]:
    return {name: former_name(journal, player.spec) for name, player in players.items() if player.is_journaled}


async def collect(
    jobs: Sequence[Job],
    journal: Path,
    concurrency: int,
    deliver: Callable[[Outcome], None],
    shares: int = 1,
    rounds: Iterable[range] | None = None,
) -> Replies:
    """Play every job, with at most `concurrency` in flight, and hand each outcome over as it comes.

    `shares` is the number of processes among which each model's own limits are divided. With `rounds`, only the jobs at
    those positions are played, and each round ends before the next is asked for.
    """
    places = asyncio.Semaphore(concurrency)
    clients: dict[str, Client]
    scenarios: dict[int, Row] = {}
    reported = 0.0
    players = players_with_models(jobs)
    former = former_names(journal, players)

    def ask_for(player: Player, scope: Scope) -> Ask:
        return clients[player.name].ask(*scope)

    def row_of(episode: Episode) -> Row:
        if (identity := id(episode.scenario)) not in scenarios:  # the jobs keep every scenario alive
            scenarios[identity] = scenario_columns(episode.scenario)
        return to_row(episode, scenarios[identity])

    def new_spend() -> float | None:
        nonlocal reported
        known = [spend for client in clients.values() if (spend := client.usage.spend_usd) is not None]
        before, reported = reported, sum(known)
        return reported - before if known else None

    async def work(positions: Iterator[int]) -> None:
        for position in positions:
            async with places:
                try:
                    episode = await play_job(jobs[position], ask_for, former_names=former)
                except LeftOut as reached:  # later jobs are still tried, since the journal may hold them whole
                    deliver(Outcome(position, None, str(reached), new_spend()))
                else:
                    deliver(Outcome(position, row_of(episode), episode.error, new_spend(), is_outage(episode)))
            await asyncio.sleep(0)  # an episode that never waits would otherwise shut out Ctrl-C and other models

    def client_for(player: Player) -> Client:
        path = None if player.function else journal_path(journal, player.spec)
        spec = _share(player.spec, shares)
        return Client(spec, path, function=player.function, replay=not player.afresh, tell=notify)

    async with opened((name, client_for(player)) for name, player in players.items()) as clients:
        for positions in [range(len(jobs))] if rounds is None else rounds:
            await side_by_side(map(work, _queues(jobs, positions, concurrency)))
    replies: Replies = Counter()
    for name in former:
        usage = clients[name].usage
        replies[name, "replayed"], replies[name, "new"] = usage.replayed_calls, usage.live_calls
        replies[name, "redone"] = usage.outages_redone
        replies.update({(name, "served", model): count for model, count in usage.served.items()})
    return replies


def _share(spec: ModelSpec, shares: int) -> ModelSpec:
    return spec.model_copy(
        update={
            "concurrency": spec.concurrency and max(spec.concurrency // shares, 1),
            "requests_per_minute": spec.requests_per_minute and spec.requests_per_minute / shares,
        }
    )


def _queues(jobs: Sequence[Job], due: range, concurrency: int) -> Iterator[Iterator[int]]:
    """A queue for each worker. Each model has its own, so that a slow one cannot take every place."""
    lanes: dict[str, array[int]] = defaultdict(lambda: array("q"))
    widths: dict[str, int] = defaultdict(int)
    for position in due:
        job = jobs[position]
        name = job.player.name
        lanes[name].append(position)
        for player in (job.player, job.counterparty):
            if player:
                width = 1 if player.rule is not None else player.spec.concurrency or concurrency
                widths[name] = max(widths[name], width)
    for name, positions in lanes.items():
        yield from [iter(positions)] * min(widths[name], concurrency, len(positions))
