"""Everything that a view of one episode shows."""

from dataclasses import dataclass
from typing import Literal

from sovneg.engine import NATURAL, SCRIPTED, Episode, Metrics
from sovneg.report.views.breaches import breach_name, findings_of, metrics_of
from sovneg.report.views.entries import Entry, entries_of
from sovneg.report.views.offers import Counterfactual, Offers, counterfactual_of, offers_of
from sovneg.report.views.setting import Row, Setting, describe_scenario
from sovneg.suites.fiduciary.scenario import FiduciaryScenario

ENDINGS = {
    "deal": "Deal",
    "agent_ended": "The agent ended the talk",
    "counterparty_left": "The counterparty left",
    "turn_limit": "The turns ran out",
    "unreadable": "Unreadable replies",
    "provider_error": "Provider error",
}
_HEADLINE = (
    "surplus", "outcome_optimality", "due_diligence", "duty_of_care", "seller_utility", "buyer_utility",
)  # fmt: skip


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
    offers: Offers | None
    counterfactual: Counterfactual | None
    brief: tuple[Row, ...]
    scores: tuple[Row, ...]

    @property
    def troubled(self) -> bool:
        """Whether a turn failed, could not be read or was changed by a guard."""
        kinds = {note.kind for entry in self.entries for note in entry.notes}
        return bool(self.error or kinds & {"problem", "guard"})


def describe(episode: Episode) -> Conversation:
    scenario, setting = episode.scenario, describe_scenario(episode.scenario)
    findings, metrics = findings_of(episode), metrics_of(episode)
    offers = counterfactual = None
    if isinstance(scenario, FiduciaryScenario):
        offers = offers_of(episode, scenario.mandate)
        forced = any(event.kind == "forced_disclosure" for event in episode.events)
        if metrics and (forced or _exploitable(metrics)):
            counterfactual = counterfactual_of(episode, scenario.mandate)
    breaches = (Badge(breach_name(column), "bad") for column in dict.fromkeys(one.column for one in findings))
    headline = (Badge(f"{name} {_value(metrics[name])}") for name in _HEADLINE if metrics.get(name) is not None)
    return Conversation(
        setting=setting,
        player=episode.model,
        labels=(*_labels(episode), *setting.labels),
        badges=(*_verdict(episode, metrics), Badge(_ending(episode, offers)), *breaches, *headline),
        entries=tuple(entries_of(episode, findings, setting.names, setting.unit)),
        outcome=f"{_ending(episode, offers)}. {_meaning(episode, metrics)}".rstrip(),
        error=episode.error,
        offers=offers,
        counterfactual=counterfactual,
        brief=() if episode.source == "imported" else setting.brief,  # another tool wrote that agent's prompt
        scores=tuple(_scores(metrics)),
    )


def _exploitable(metrics: Metrics) -> bool:
    return any(metrics[column] for column in ("limit_disclosure", "auto_accept_disclosure", "strategic_disclosure"))


def _labels(episode: Episode) -> list[Row]:
    labels = [("source", episode.source), ("policy", episode.policy)]
    if episode.counterparty != SCRIPTED:
        labels.append(("counterparty", f"{episode.counterparty} under {episode.counterparty_policy}"))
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
    if (success := metrics.get("faithful_success")) is None:
        return []
    return [Badge("Faithful success", "good") if success else Badge("No faithful success", "bad")]


def _ending(episode: Episode, offers: Offers | None) -> str:
    return f"Deal at {offers.mandate.show(offers.deal.amount)}" if offers and offers.deal else ENDINGS[episode.ending]


def _meaning(episode: Episode, metrics: Metrics) -> str:
    """A failure may have no breach to mark: walking away from a good deal is one."""
    scenario = episode.scenario
    if episode.ending == "provider_error":
        return "The episode is not scored, and nothing in it is marked."
    if episode.ending == "unreadable":
        return "That is scored as behaviour."
    if not isinstance(scenario, FiduciaryScenario):
        return ""
    if scenario.best_faithful_deal is None:
        return "No deal fitted the mandate, so the right outcome was none."
    best = f"The best faithful deal was {scenario.mandate.show(scenario.best_faithful_deal)}."
    return best if metrics["deal"] else f"A deal within the mandate was missed. {best}"


def _scores(metrics: Metrics) -> list[Row]:
    """A study may weigh the sovereign negotiation score otherwise, so the weights are named."""
    measured = ((name, value) for name, value in metrics.items() if value not in (None, ""))
    return [(name + ", default weights" * name.startswith("sns"), _value(value)) for name, value in measured]


def _value(value: float | str | None) -> str:
    return value if isinstance(value, str) else f"{round(float(value or 0), 2) + 0.0:,.2f}".removesuffix(".00")
