"""Finding what a score column declares about itself."""

from collections.abc import Iterable

from sovneg.engine import Metric
from sovneg.runs.plugins import METRICS
from sovneg.suites import SUITES, rules_of
from sovneg.suites.registry import RECORDED


def declaration(column: str, suites: Iterable[str] = ()) -> Metric | None:
    """From the first of `suites` that has it, or else from a user's metric. With no suites, a built-in one."""
    named = [suite for suite in suites if suite in SUITES or suite == RECORDED]
    for suite in named:
        if column in rules_of(suite).declared:
            return rules_of(suite).declared[column]
    if column in METRICS:
        return METRICS[column].declared
    built_in = () if named else (SUITES[name] for name in SUITES if SUITES.entries[name].built_in)
    return next((rules.declared[column] for rules in built_in if column in rules.declared), None)
