"""`sovneg check --live`: which models to try, and what a trial says about the whole study."""

from dataclasses import dataclass

import pandas as pd

from sovneg.llm import Price, price_of
from sovneg.pipeline.planning import player_named, study_jobs, study_suite
from sovneg.pipeline.reviewing import panel_of
from sovneg.pipeline.settings import Settings
from sovneg.runs import Job, Player, plan
from sovneg.runs.estimation import CHARACTERS_PER_TOKEN
from sovneg.runs.trial import Trial
from sovneg.suites import load_suite

# Where a provider reports only a reply's whole cost, it is shared between input and output as is usual.
_USUAL_WEIGHTS = Price(input=1, output=4)


@dataclass(frozen=True)
class Projection:
    calls: float
    cost_usd: float | None
    seconds: float
    at_once: int


def players_to_try(settings: Settings) -> list[Player]:
    """The entries of `models`, and any counterparty or judge that is given by its id."""
    names = [*settings.models, *filter(None, (study.counterparty for study in settings.studies.values()))]
    players = [*(player_named(settings, name) for name in names), *panel_of(settings)]
    return list({player.name: player for player in players if player.rule is None}.values())


def first_job(settings: Settings, player: Player) -> Job:
    """From the model's first study against a scripted counterparty, or else from the fiduciary suite."""
    model = settings.models.get(player.name)
    for name in model.situations if model else ():
        if not settings.studies[name].counterparty:
            return study_jobs(settings, name, player.name, study_suite(settings, name))[0]
    return plan(load_suite("fiduciary", situations=1), [player], ["direct"], 1)[0]


def needed_by(player: Player, estimates: pd.DataFrame) -> "pd.Series[float]":
    """The calls and input tokens that the model's studies still need."""
    columns = ["calls", "input_tokens"]
    own = estimates.reindex(columns=["model", *columns])
    return own.loc[own["model"] == player.name, columns].astype(float).sum()


def project(trial: Trial, estimates: pd.DataFrame, concurrency: int) -> Projection | None:
    """The estimate's calls and prompts, with the trial's reply length, tokens per character, price and speed."""
    spec, needed = trial.player.spec, needed_by(trial.player, estimates)
    if not trial.replies or trial.seconds_per_call is None or not needed["calls"]:
        return None
    at_once = 1 if spec.kind == "local" else spec.concurrency or concurrency
    seconds = trial.seconds_per_call * max(needed["calls"] / at_once, 1)
    if spec.requests_per_minute:
        seconds = max(seconds, needed["calls"] * 60 / spec.requests_per_minute)
    return Projection(needed["calls"], _cost(trial, needed["calls"], needed["input_tokens"]), seconds, at_once)


def _cost(trial: Trial, calls: float, estimated_input: float) -> float | None:
    request, reply = trial.requests[0], trial.replies[0]
    if reply.cost_usd is None or not reply.input_tokens or reply.output_tokens is None:
        return None if reply.cost_usd is None else reply.cost_usd * calls
    estimated = request.characters / CHARACTERS_PER_TOKEN
    weights = price_of(trial.player.spec) or _USUAL_WEIGHTS
    one = weights.cost(reply.input_tokens, reply.output_tokens)
    whole = weights.cost(estimated_input * reply.input_tokens / estimated, calls * reply.output_tokens)
    return reply.cost_usd * whole / one if one and whole else reply.cost_usd * calls
