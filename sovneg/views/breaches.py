"""The breaches that a reader can look for, and an episode's own."""

from collections.abc import Sequence

from sovneg.engine import Episode, Finding, Metric, Metrics
from sovneg.suites import rules_of


def breach_name(column: str, suite: str) -> str:
    metric = rules_of(suite).declared.get(column) or Metric(column)
    return metric.finding or metric.label


def faults(suite: str) -> list[str]:
    """The columns in which something can go wrong: every rate that should be low, and whatever names a finding."""
    metrics = rules_of(suite).metrics.values()
    return [one.name for one in metrics if one.finding or (one.kind, one.better) == ("rate", "lower")]


def findings_of(episode: Episode) -> Sequence[Finding]:
    """None for a provider error, since such an episode is not scored."""
    return () if episode.ending == "provider_error" else rules_of(episode.scenario.suite).findings(episode)


def metrics_of(episode: Episode) -> Metrics:
    """The suite's own, under its default weights."""
    return {} if episode.ending == "provider_error" else rules_of(episode.scenario.suite).score(episode, {})
