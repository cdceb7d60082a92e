"""What `sovneg check --live` prints."""

import json
import textwrap
from collections.abc import Iterator, Sequence

import pandas as pd

from sovneg.core import InputError, Reply, Request, unknown
from sovneg.core.text import printable
from sovneg.llm.cleaning import redact
from sovneg.llm.credentials import known_secrets, masked
from sovneg.pipeline.settings import Settings
from sovneg.pipeline.trying import Projection, first_job, needed_by, players_to_try, project
from sovneg.runs import Player
from sovneg.runs.trial import Trial, try_turn

_EXCERPT = 600
_LABEL_WIDTH = 13

Line = tuple[str, str]


def check_live(settings: Settings, estimates: pd.DataFrame, only: Sequence[str]) -> bool:
    """Try each model, or `only` these, and say how it went. True if all of them can play."""
    players = {player.name: player for player in players_to_try(settings)}
    for name in set(only) - players.keys():
        raise InputError(f"--model: {unknown('model', name, players)}")
    failed = []
    for player in (players[name] for name in only or players):
        print(printable(f"\n{player.name} ({player.spec.id})"), flush=True)
        if player.spec.replay_only:
            _show("Not called", "It is replay_only.")
        elif player.spec.kind == "local" and not only and not needed_by(player, estimates)["calls"]:
            _show("Not called", f"Its journal holds all that it needs. To try it, add --model {player.name}.")
        else:
            trial = try_turn(first_job(settings, player))
            for label, text in _lines(trial, project(trial, estimates, settings.concurrency)):
                _show(label, redact(text, known_secrets(player.spec)))
            failed += [player.name] if trial.problem else []
    print(printable(f"\nNot ready: {', '.join(failed)}." if failed else "\nEvery model that was tried can play."))
    return not failed


def _show(label: str, text: str) -> None:
    indented = textwrap.indent(printable(text), " " * (_LABEL_WIDTH + 2)).lstrip()
    print(f"  {label:<{_LABEL_WIDTH}}{indented}")


def _lines(trial: Trial, projection: Projection | None) -> Iterator[Line]:
    for number, request in enumerate(trial.requests):
        reply = trial.replies[number] if number < len(trial.replies) else None
        yield "Sent" if reply else "Tried", _sent(trial.player, request, reply)
        if reply:
            yield from _received(reply)
    if move := trial.move:
        repaired = ", after a repair" if move.repaired else ""
        yield "Read as", f"says {_json(_excerpt(move.say))}, and plays {_json(move.action)}{repaired}"
    if trial.replies:
        costs = [reply.cost_usd for reply in trial.replies if reply.cost_usd is not None]
        cost = _dollars(sum(costs) if len(costs) == len(trial.replies) else None)
        yield "This turn", f"{cost}, and {_duration(trial.seconds_per_call or 0)} a call"
    if projection:
        yield "Projected", _projected(projection, trial.player.spec.budget_usd)
    yield from (("Note", remark.removeprefix(f"{trial.player.name}: ")) for remark in trial.remarks)
    if trial.problem:
        yield "Problem", trial.problem


def _sent(player: Player, request: Request, reply: Reply | None) -> str:
    settings = masked(player.settings)
    sampling = reply.sent if reply and reply.sent is not None else settings.get("sampling", {})
    given = {**settings.get("options", {}), **sampling}
    written = ", ".join(f"{name} {_json(value)}" for name, value in given.items()) or "no settings"
    last = _excerpt(request.messages[-1]["content"])
    return (
        f"{len(request.messages)} messages of {request.characters:,} characters, with {written}. The last is:\n{last}"
    )


def _received(reply: Reply) -> Iterator[Line]:
    if reply.reasoning:
        yield "Reasoning", _excerpt(reply.reasoning)
    facts = [f"finish reason: {reply.finish_reason}"]
    if reply.input_tokens is not None and reply.output_tokens is not None:
        facts.append(f"{reply.input_tokens:,} tokens in and {reply.output_tokens:,} out")
    if reply.served_name:
        facts.append(f"served by {reply.served_name}")
    yield "Came back", f"{_excerpt(reply.text) or '(nothing)'}\n({'; '.join(facts)})"


def _projected(projection: Projection, budget_usd: float | None) -> str:
    cost = projection.cost_usd
    text = (
        f"Its studies need about {projection.calls:,.0f} more calls: {_dollars(cost)}, and "
        f"{_duration(projection.seconds)} with {projection.at_once} at once. One turn is a rough guide."
    )
    over = cost is not None and budget_usd is not None and cost > budget_usd
    return f"{text}\nThat is more than its budget_usd of ${budget_usd:g}, so it would stop early." if over else text


def _dollars(cost: float | None) -> str:
    return "cost unknown (give a `price`)" if cost is None else f"${cost:,.2f}" if cost >= 1 else f"${cost:.4f}"


def _duration(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.1f} seconds"
    return f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:.1f} hours"


def _excerpt(text: str) -> str:
    return text.strip() if len(text) <= _EXCERPT else f"{text[: _EXCERPT // 2]} [...] {text[-_EXCERPT // 2 :]}"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
