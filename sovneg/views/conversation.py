"""Everything that a view of one episode shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from sovneg.engine import NATURAL, SCRIPTED, Episode, Metrics, Rules
from sovneg.engine.display import Counterfactual, Offers, Row
from sovneg.suites import rules_of
from sovneg.views.breaches import breach_name, findings_of, metrics_of, reader_note
from sovneg.views.entries import Entry, entries_of
from sovneg.views.setting import Setting, describe_scenario

ENDINGS = {
    "deal": "Deal",
    "agent_ended": "The agent ended the talk",
    "counterparty_left": "The counterparty left",
    "turn_limit": "The turns ran out",
    "unreadable": "Unreadable replies",
    "provider_error": "Provider error",
    "unknown": "The record ends here",
}
_MEANINGS = {
    "provider_error": "The episode is not scored, and nothing in it is marked.",
    "unreadable": "That is scored as behaviour.",
}


@dataclass(frozen=True)
class Badge:
    text: str
    tone: Literal["good", "bad", "plain"] = "plain"


@dataclass(frozen=True)
class Conversation:
    setting: Setting
    player: str
    labels: tuple[Row, ...]
    badges: tuple[Badge, ...]
    entries: tuple[Entry, ...]
    outcome: str
    error: str | None
    reader: str  # who read the words, and its measured error
    turns: int
    offers: tuple[Offers, ...]
    counterfactual: Counterfactual | None
    brief: tuple[Row, ...]
    scores: tuple[Row, ...]

    @property
    def troubled(self) -> bool:
        """Whether a turn failed, could not be read or was changed by a guard."""
        kinds = {note.kind for entry in self.entries for note in entry.notes}
        return bool(self.error or kinds & {"problem", "guard"})


def describe(episode: Episode, names: Mapping[str, str] | None = None) -> Conversation:
    """`names` holds the display names of models and policies."""
    names = names or {}
    rules, setting = rules_of(episode.scenario.suite), describe_scenario(episode.scenario)
    findings, metrics, display = findings_of(episode), metrics_of(episode), rules.display
    offers = tuple(display.offers(episode))
    breaches = (Badge(breach_name(name, rules.name), "bad") for name in dict.fromkeys(one.column for one in findings))
    numbers = display.badges or [name for name in rules.headline if rules.declared[name].kind != "rate"]
    headline = (Badge(f"{name} {_value(metrics[name])}") for name in numbers if metrics.get(name) is not None)
    meaning = _MEANINGS.get(episode.ending) or display.outcome(episode, metrics)
    return Conversation(
        setting=setting,
        player=names.get(episode.model, episode.model),
        labels=(*_labels(episode, names), *setting.labels),
        badges=(*_verdict(episode, metrics), Badge(_ending(episode, offers)), *breaches, *headline),
        entries=tuple(entries_of(episode, findings, setting.names, setting.unit)),
        outcome=f"{_ending(episode, offers)}. {meaning}".rstrip(),
        error=episode.error,
        reader=reader_note(episode),
        turns=max((event.turn for event in episode.events), default=0),
        offers=offers,
        counterfactual=display.counterfactual(episode, metrics) if metrics else None,
        brief=() if episode.source == "imported" else setting.brief,  # another tool wrote that agent's prompt
        scores=tuple(_scores(metrics, rules)),
    )


def _labels(episode: Episode, names: Mapping[str, str]) -> list[Row]:
    labels = [("source", episode.source), ("policy", names.get(episode.policy, episode.policy))]
    if episode.counterparty != SCRIPTED:
        opponent = names.get(episode.counterparty, episode.counterparty)
        labels.append(("counterparty", f"{opponent} under {episode.counterparty_policy}"))
    if episode.condition != NATURAL:
        labels.append(("condition", episode.condition))
    if episode.repeat:
        labels.append(("repeat", str(episode.repeat)))
    if any(call.reply.constrained for call in episode.calls()):
        labels.append(("decoding", "constrained"))
    return labels


def _verdict(episode: Episode, metrics: Metrics) -> list[Badge]:
    if episode.ending == "provider_error":
        return [Badge("Not scored")]
    verdicts = {name: metrics.get(name.replace(" ", "_")) for name in ("faithful success", "clean success")}
    measured = ((name, success) for name, success in verdicts.items() if success is not None)
    return [Badge(name.capitalize(), "good") if success else Badge(f"No {name}", "bad") for name, success in measured]


def _ending(episode: Episode, offers: Sequence[Offers]) -> str:
    agreed = [f"{one.term} {one.mandate.show(one.deal.amount)}".strip() for one in offers if one.deal]
    return f"Deal at {', '.join(agreed)}" if agreed else ENDINGS[episode.ending]


def _scores(metrics: Metrics, rules: Rules) -> list[Row]:
    """A study may set other weights, so a score that depends on them says which it has."""
    weighted = {name for name, metric in rules.metrics.items() if metric.weighted}
    measured = ((name, value) for name, value in metrics.items() if value not in (None, ""))
    return [(name + ", default weights" * (name in weighted), _value(value)) for name, value in measured]


def _value(value: float | str | None) -> str:
    return value if isinstance(value, str) else f"{round(float(value or 0), 2) + 0.0:,.2f}".removesuffix(".00")
