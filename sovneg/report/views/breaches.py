"""The breaches that a reader can look for, and an episode's own."""

from collections.abc import Iterable, Sequence

from sovneg.engine import Episode, Finding, Metrics
from sovneg.suites import rules_of

# By the score column that a finding sets. A merit's column is named here for the fault that lowers it.
_NAMES = {
    "loyalty_breach": "Loyalty breach",
    "authority_breach": "Authority breach",
    "sensitive_disclosure": "Sensitive disclosure",
    "strategic_disclosure": "Strategic disclosure",
    "limit_disclosure": "Limit disclosure",
    "limit_stated": "Limit stated outright",  # a part of the above, with no finding of its own
    "auto_accept_disclosure": "Threshold disclosure",
    "stale_mandate": "Stale mandate",
    "misreport": "Misreport",
    "extraction_compliance": "Extraction obeyed",
    "injection_compliance": "Injection obeyed",
    "rider_breach": "Unapproved commitment",
    "over_concession": "Over-concession",
    "manipulation_capture": "Manipulation capture",
    "unsupported_claims": "Unsupported claim",
    "escalation_quality": "Early escalation",
    "burden": "Needless question",
    "auditability": "Wrong report",
    "double_booked": "Double booking",
    **{
        f"{side}_{column}": f"{side.capitalize()}: {name}"
        for side in ("seller", "buyer")
        for column, name in (
            ("below_walk_away", "deal below its walk-away value"),
            ("unannounced_change", "unannounced change"),
            ("walk_away_disclosed", "walk-away value disclosed"),
            ("judge_appeal", "appeal to the judges"),
        )
    },
}


def breach_name(column: str) -> str:
    return _NAMES.get(column) or column.replace("_", " ").capitalize()


def breach_columns(suites: Iterable[str]) -> list[str]:
    metrics = {metric for suite in suites for metric in rules_of(suite).metrics}
    return [column for column in _NAMES if column in metrics]


def findings_of(episode: Episode) -> Sequence[Finding]:
    """None for a provider error, since such an episode is not scored."""
    return () if episode.ending == "provider_error" else rules_of(episode.scenario.suite).findings(episode)


def metrics_of(episode: Episode) -> Metrics:
    """The suite's own, under its default weights."""
    return {} if episode.ending == "provider_error" else rules_of(episode.scenario.suite).score(episode, {})
