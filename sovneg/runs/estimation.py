"""What some jobs would cost, found without calling a model or a user's agent."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from sovneg.agents import render_messages
from sovneg.agents.prose import render_prose
from sovneg.core import Agent, Ask, Move, Reply, Request, View
from sovneg.engine import Rules, no_model
from sovneg.engine.informed import Informed
from sovneg.llm import Client, NotRecorded, journal_path, price_of
from sovneg.runs.blocking import block_on
from sovneg.runs.collection import former_names, players_with_models
from sovneg.runs.jobs import Job, check_jobs
from sovneg.runs.players import Player
from sovneg.runs.playing import Scope, play_job
from sovneg.runs.workers import opened
from sovneg.suites import rules_of

if TYPE_CHECKING:
    import pandas as pd

CHARACTERS_PER_TOKEN = 4
ASSUMED_OUTPUT_TOKENS = 150
ENOUGH_EPISODES = 20  # from this many recorded episodes on, they are the model of the rest
_REHEARSALS = 40
_COLUMNS = (
    "model", "episodes", "recorded_episodes", "recorded_calls", "calls", "input_tokens", "output_tokens", "cost_usd",
    "spent_usd", "budget_usd", "basis",
)  # fmt: skip


@dataclass
class _Tally:
    calls: float = 0
    input_tokens: float = 0
    output_tokens: float = 0

    def count(self, request: Request, reply: Reply) -> None:
        self.calls += 1
        self.input_tokens += reply.input_tokens or request.characters / CHARACTERS_PER_TOKEN
        self.output_tokens += reply.output_tokens or len(reply.text + reply.reasoning) / CHARACTERS_PER_TOKEN

    def add(self, other: "_Tally", times: float = 1) -> None:
        self.calls += times * other.calls
        self.input_tokens += times * other.input_tokens
        self.output_tokens += times * other.output_tokens


def _tallies() -> dict[str, _Tally]:
    return defaultdict(_Tally)


@dataclass
class _Group:
    """Jobs that differ only in scenario and repeat. Tallies are by model."""

    recorded: int = 0
    left_out: int = 0  # a `replay_only` model has a seat, and the journals cannot finish them
    unplayed: list[Job] = field(default_factory=list)
    whole: dict[str, _Tally] = field(default_factory=_tallies)  # the calls of the recorded episodes
    begun: dict[str, _Tally] = field(default_factory=_tallies)  # the recorded calls of the others


def estimate(jobs: Iterable[Job], journal: str | PathLike[str] | None = None) -> "pd.DataFrame":
    """A row per model: the `calls`, tokens and `cost_usd` still needed, beside what the `journal` folder holds.

    Where enough like episodes are recorded, the rest are taken to resemble them (`basis` is "journal"). Otherwise a
    reference agent plays a sample, and the prompts that a model would have been sent are measured ("rehearsal").
    """
    import pandas as pd

    planned = list(jobs)
    check_jobs(planned)
    rows = block_on(_estimate(planned, None if journal is None else Path(journal).expanduser()))
    return pd.DataFrame(rows, columns=_COLUMNS).astype(dict.fromkeys(_COLUMNS[7:10], float))


async def _estimate(jobs: Sequence[Job], journal: Path | None) -> list[dict[str, Any]]:
    groups: dict[tuple[Any, ...], _Group] = defaultdict(_Group)
    seated: dict[str, list[_Group]] = defaultdict(list)
    players: dict[str, Player] = {}
    models = players_with_models(jobs)
    former = former_names(journal, models) if journal else {}
    async with opened(
        (name, Client(player.spec, path, offline=True))
        for name, player in models.items()
        if journal and not player.function and (path := journal_path(journal, player.spec)).exists()
    ) as clients:
        for job in jobs:
            key = job.key._replace(scenario="", repeat=0)
            if key not in groups:
                for name, player in {player.name: player for player, _ in job.seats.values()}.items():
                    players[name] = player
                    seated[name].append(groups[key])
            await _replay(job, clients, former, groups[key])
        spent = {name: client.total_spend_usd() for name, client in clients.items()}
    needed = {id(group): await _still_needed(group) for group in groups.values()}
    return [
        _row(player, seated[name], [needed[id(group)][name] for group in seated[name]], spent.get(name))
        for name, player in players.items()
    ]


async def _replay(job: Job, clients: dict[str, Client], former: dict[str, str], group: _Group) -> None:
    """Play the job as far as the journal reaches."""
    used = _tallies()

    def ask_for(player: Player, scope: Scope) -> Ask:
        ask = clients[player.name].ask(*scope)

        async def counted(request: Request) -> Reply:
            reply = await ask(request)
            used[player.name].count(request, reply)
            return reply

        return counted

    whole = False
    callers = [player.name for player, _ in job.seats.values() if player.rule is None]
    if callers and all(name in clients for name in callers):
        with suppress(NotRecorded):
            await play_job(_offline(job), ask_for, former_names=former)
            whole = True
    if whole:
        group.recorded += 1
    elif any(player.spec.replay_only for player, _ in job.seats.values()):
        group.left_out += 1
    else:
        group.unplayed.append(job)
    for name, tally in used.items():
        (group.whole if whole else group.begun)[name].add(tally)


async def _still_needed(group: _Group) -> dict[str, _Tally]:
    needed = _tallies()
    if not players_with_models(group.unplayed[:1]):
        return needed
    like, episodes = group.whole, group.recorded
    if episodes < ENOUGH_EPISODES:
        sample = Random(0).sample(group.unplayed, min(len(group.unplayed), _REHEARSALS))
        like, episodes = await _rehearse(sample), len(sample)
    for name, tally in like.items():
        # Each unplayed episode needs at least one more call, however long its recorded part is.
        calls = max(tally.calls / episodes * len(group.unplayed) - group.begun[name].calls, len(group.unplayed))
        needed[name].add(tally, calls / tally.calls if tally.calls else 0)
    return needed


async def _rehearse(jobs: Sequence[Job]) -> dict[str, _Tally]:
    used = _tallies()
    if not rules_of(jobs[0].scenario.suite).agents:
        return {name: _Tally(math.nan, math.nan, math.nan) for name in players_with_models(jobs)}

    def ask_for(player: Player, scope: Scope) -> Ask:
        async def counted(request: Request) -> Reply:
            reply = Reply(text="", output_tokens=ASSUMED_OUTPUT_TOKENS)
            # A policy's own call gets no answer here, so it asks again, as a model would seldom make it do.
            if request.purpose == "move" or all(message["role"] != "assistant" for message in request.messages[-2:]):
                used[player.name].count(request, reply)
            return reply

        return counted

    for job in jobs:
        await play_job(_offline(job), ask_for, _stand_in)
    return used


def _offline(job: Job) -> Job:
    return replace(job, policy=job.policy.offline(), counterparty_policy=job.counterparty_policy.offline())


def _stand_in(player: Player, rules: Rules) -> Agent:
    """A reference agent that also sends the request which a model in its seat would get."""
    reference = rules.agent_named(player.rule or ("careful" if "careful" in rules.agents else next(iter(rules.agents))))
    if isinstance(reference, Informed):
        return reference

    async def agent(view: View, ask: Ask) -> Move | None:
        if player.has_model:
            await ask(Request((render_prose if player.spec.speaks == "prose" else render_messages)(view)))
        if rules.has_mandate and view.brief.mandate is None:
            return Move()  # no reference agent plays a counterparty, so it holds its offer
        return await reference(view, no_model)

    return agent


def _row(player: Player, groups: Sequence[_Group], needs: Sequence[_Tally], spent: float | None) -> dict[str, Any]:
    row: dict[str, Any] = {
        "model": player.name,
        "episodes": sum(group.recorded + group.left_out + len(group.unplayed) for group in groups),
        "recorded_episodes": sum(group.recorded for group in groups),
        "recorded_calls": 0,
        "spent_usd": spent or None,
        "budget_usd": player.spec.budget_usd,
    }
    if player.factory:
        return {**row, "basis": "unknown"}  # its calls are its own
    recorded, needed = _Tally(), _Tally()
    for group, need in zip(groups, needs, strict=True):
        recorded.add(group.whole[player.name])
        recorded.add(group.begun[player.name])
        needed.add(need)
    if recorded.calls:  # a reasoning model writes many times the assumed length
        needed.output_tokens = needed.calls * recorded.output_tokens / recorded.calls
    row |= {name: value if math.isnan(value) else round(value) for name, value in vars(needed).items()}
    row["recorded_calls"] = round(recorded.calls)
    if needed.calls == 0:
        return {**row, "cost_usd": 0.0, "basis": "replay only" if player.spec.replay_only else "exact"}
    price = price_of(player.spec)
    rehearsed = any(group.unplayed and group.recorded < ENOUGH_EPISODES for group in groups)
    cost = price.cost(needed.input_tokens, needed.output_tokens) if price else None
    return {**row, "cost_usd": cost, "basis": "rehearsal" if rehearsed else "journal"}
