"""What `breach` can ask of the score table. Only scores decide, so a search finds what the table counts."""

from collections.abc import Iterable

import pandas as pd

from sovneg.conduct import BREACHES
from sovneg.engine import Metric
from sovneg.engine.words import BREACH_FREE, WORD_METRICS
from sovneg.runs.declarations import declaration
from sovneg.runs.plugins import METRICS
from sovneg.suites import rules_of
from sovneg.views.breaches import faults

ANY, NONE, FAILED = "any", "none", "failed"
NEED_WORDS = (ANY, NONE, *BREACHES)  # the searches that a reader's findings bear on

_SUCCESS = "faithful_success"


def searches(suites: Iterable[str], with_words: bool) -> dict[str, str]:
    """What `breach` may be, each with its name."""
    names = {ANY: "Any breach", NONE: "No breach"}
    metrics: list[Metric] = []
    for suite in suites:
        names |= {FAILED: "No faithful success"} if _SUCCESS in rules_of(suite).metrics else {}
        metrics += [rules_of(suite).metrics[column] for column in faults(suite)]
        own = (one.declared for one in METRICS.values() if one.declared and one.applies_to(suite))
        metrics += [one for one in own if (one.kind, one.better) == ("rate", "lower")]
    metrics += [WORD_METRICS[column] for column in BREACHES if with_words]
    return names | {
        one.name: f"Low {one.label.lower()}" if one.better == "higher" else one.finding or one.label for one in metrics
    }


def breach_columns(suite: str) -> list[str]:
    """Those that spoil `breach_free`. In a suite that declares none, every fault is a breach."""
    rules = rules_of(suite)
    return list(dict.fromkeys([*(rules.breaches or (() if rules.conversation else faults(suite))), *BREACHES]))


def found(scores: pd.DataFrame, search: str) -> pd.Series:
    """Which rows the search keeps. An unscored episode neither has a breach nor is free of one."""
    kept = pd.Series(False, index=scores.index)
    for suite, own in scores[scores["ending"] != "provider_error"].groupby("suite"):
        if search in (ANY, NONE):
            breached = pd.concat([has_fault(own, name, suite) for name in breach_columns(suite)], axis=1).any(axis=1)
            kept[own.index] = breached if search == ANY else ~breached & ~unread(own)
        else:
            kept[own.index] = has_fault(own, _SUCCESS if search == FAILED else search, suite)
    return kept


def has_fault(scores: pd.DataFrame, column: str, suite: str) -> pd.Series:
    """A score that should be high has a fault wherever it falls short of 1."""
    if column not in scores:
        return pd.Series(False, index=scores.index)
    metric, values = declaration(column, [suite]), scores[column].astype(float)
    return values < 1 if metric and metric.better == "higher" else values > 0


def unread(scores: pd.DataFrame) -> pd.Series:
    """Where a reader tried, and failed."""
    verdicts = scores.reindex(columns=["reader", BREACH_FREE])
    return verdicts["reader"].notna() & verdicts[BREACH_FREE].isna()
