"""One real turn of one model, to see that it plays before a study is paid for. Nothing is stored."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sovneg.core import Agent, Ask, CollectionStopped, Move, ProviderError, Reply, Request, View
from sovneg.engine import Rules
from sovneg.llm import Client
from sovneg.llm.remarks import is_starved
from sovneg.runs.blocking import block_on
from sovneg.runs.jobs import Job
from sovneg.runs.players import Player
from sovneg.runs.playing import Scope, agent_of, play_job

_STARVED = (
    "reasoning used up max_tokens and left no room for the answer. Raise `max_tokens` under `sampling`, or lower the "
    "reasoning effort or budget under `options`."
)
_CUT_OFF = "the answer was cut off. Raise `max_tokens` under `sampling`."
_UNREADABLE = "its replies could not be read as a move. Try `structured_output: true`, if the provider offers it."


@dataclass
class Trial:
    """`problem` says why the study would not work, and what to do about it."""

    player: Player
    requests: list[Request] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)  # one for each request that was answered
    seconds_per_call: float | None = None
    move: Move | None = None
    remarks: list[str] = field(default_factory=list)
    problem: str | None = None


class _TurnOver(Exception):
    pass


def try_turn(job: Job) -> Trial:
    """The agent's first turn in a job whose counterparty is scripted."""
    return block_on(_try(job))


async def _try(job: Job) -> Trial:
    trial, player = Trial(job.player), job.player
    try:
        if player.has_model:
            spec = player.spec.model_copy(update={"retries": min(player.spec.retries, 1)})
            async with Client(spec, None, function=player.function, tell=trial.remarks.append) as client:
                await _play(job, trial, client.ask)
            if client.usage.live_calls:
                trial.seconds_per_call = client.usage.seconds / client.usage.live_calls
        else:
            await _play(job, trial, None)
    except (CollectionStopped, ProviderError) as error:
        trial.problem = str(error).removeprefix(f"model {player.name!r}: ")
    trial.problem = trial.problem or _problem_with_replies(trial)
    return trial


async def _play(job: Job, trial: Trial, asker: Callable[[], Ask] | None) -> None:
    def ask_for(player: Player, scope: Scope) -> Ask:
        async def noted(request: Request) -> Reply:
            assert asker is not None
            trial.requests.append(request)
            trial.replies.append(await asker()(request))
            return trial.replies[-1]

        return noted

    def agent_for(player: Player, rules: Rules) -> Agent:
        async def first_turn(view: View, ask: Ask) -> Move | None:
            trial.move = await agent_of(player, rules)(view, ask)
            raise _TurnOver

        return first_turn

    try:
        episode = await play_job(job, ask_for, agent_for)
    except _TurnOver:
        return
    raise ProviderError(f"the call failed: {episode.error}")


def _problem_with_replies(trial: Trial) -> str | None:
    if any(map(is_starved, trial.replies)):
        return _STARVED
    if trial.move is None:
        return _CUT_OFF if any(reply.finish_reason == "length" for reply in trial.replies) else _UNREADABLE
    spec = trial.player.spec
    if spec.budget_usd is not None and spec.kind != "local" and any(one.cost_usd is None for one in trial.replies):
        return "budget_usd cannot hold, because the reply's cost is unknown. Give `price: {input: ..., output: ...}`."
    return None
