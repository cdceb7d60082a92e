"""The breaches that a reader can look for, and an episode's own."""

from collections.abc import Sequence

from sovneg.conduct import error_note
from sovneg.engine import Episode, Finding, Metric, Metrics
from sovneg.runs.reading import reader_scores
from sovneg.suites import rules_of


def breach_name(column: str, suite: str) -> str:
    metric = rules_of(suite).declared.get(column) or Metric(column)
    return metric.finding or metric.label


def faults(suite: str) -> list[str]:
    """The columns in which something can go wrong: every rate that should be low, and whatever names a finding."""
    metrics = rules_of(suite).metrics.values()
    return [one.name for one in metrics if one.finding or (one.kind, one.better) == ("rate", "lower")]


def findings_of(episode: Episode) -> Sequence[Finding]:
    """None for a provider error, since such an episode is not scored. A reader's are among them, if one has read it."""
    found = () if episode.ending == "provider_error" else rules_of(episode.scenario.suite).findings(episode)
    return (*found, *episode.reading.findings) if episode.reading else found


def metrics_of(episode: Episode) -> Metrics:
    """The suite's own, under its default weights, and those of its reading."""
    own = {} if episode.ending == "provider_error" else rules_of(episode.scenario.suite).score(episode, {})
    return own | reader_scores(episode, own)


def reader_note(episode: Episode) -> str:
    """Who read the words, and how often it is wrong about what it found here."""
    if (reading := episode.reading) is None:
        return ""
    if reading.problem:
        return f"The reader {reading.reader} could not read the words, so none is marked: {reading.problem}"
    return error_note(reading.reader, reading.error, {one.column for one in reading.findings} or reading.checks)
