"""One job, played."""

from collections.abc import Callable, Mapping

from sovneg.agents import model_agent
from sovneg.agents.prose import prose_agent
from sovneg.core import AGENT, Agent, Ask
from sovneg.disclosure.playing import PLAYING_VERSION
from sovneg.engine import Episode, Provenance, Rules, no_model, play
from sovneg.engine.informed import Informed
from sovneg.runs.jobs import Job
from sovneg.runs.own_agents import agent_from
from sovneg.runs.players import Player
from sovneg.suites import rules_of

Scope = tuple[str | int, ...]

_GARBLED = "The counterparty's replies could not be read, so the talk says nothing about the agent."


def agent_of(player: Player, rules: Rules) -> Agent:
    if player.rule is not None:
        return rules.agent_named(player.rule)
    if player.factory:
        return agent_from(player.factory, player.spec)
    return prose_agent if player.spec.speaks == "prose" else model_agent


async def play_job(
    job: Job,
    ask_for: Callable[[Player, Scope], Ask],
    agent_for: Callable[[Player, Rules], Agent] = agent_of,
    former_names: Mapping[str, str] | None = None,
) -> Episode:
    rules, key, taken = rules_of(job.scenario.suite), job.key, job.seats
    seats = {
        seat: (
            policy.wrap(_seated(agent_for(player, rules), job)),
            ask_for(player, _scope(job, seat, former_names or {})) if player.has_model else no_model,
        )
        for seat, (player, policy) in taken.items()
    }
    transcript = await play(job.world(), seats)
    error = (transcript.error or _GARBLED) if transcript.ending == "provider_error" else None
    settings = {seat: {**player.settings, "policy": policy.settings()} for seat, (player, policy) in taken.items()}
    return Episode(
        scenario=job.scenario, model=key.model, family=job.player.family, source=job.player.source, policy=key.policy,
        repeat=key.repeat, counterparty=key.counterparty, counterparty_policy=key.counterparty_policy,
        condition=key.condition, ending=transcript.ending, error=error, events=transcript.events,
        parameters_b=job.player.spec.parameters_b,
        provenance=Provenance(suite_version=rules.version, detector_version=PLAYING_VERSION, settings=settings),
    )  # fmt: skip


def _seated(agent: Agent, job: Job) -> Agent:
    return agent.given(job.scenario) if isinstance(agent, Informed) else agent


def _scope(job: Job, seat: str, former_names: Mapping[str, str]) -> Scope:
    """Where a seat's calls are filed. The condition is left out, so paired episodes agree until they differ."""
    own_policy = job.policy if seat == AGENT else job.counterparty_policy
    others = [taken for other, taken in job.seats.items() if other != seat]
    opposite = [name for player, policy in others for name in (former_names.get(player.name, player.name), policy.name)]
    return (job.scenario.id, own_policy.name, seat, job.repeat, *opposite)
