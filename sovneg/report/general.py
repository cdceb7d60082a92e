"""A summary of whatever the other analyses leave out: users' own studies, and their own metrics."""

from collections.abc import Iterator

from sovneg.papers.faithful_delegates.agents import MAIN_METRICS
from sovneg.papers.sovereignty.policies import METRICS, sns_limits
from sovneg.report.designs import MANDATED, describe, leading
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Item
from sovneg.report.summaries import summary_table
from sovneg.runs import KEY_COLUMNS
from sovneg.runs.usage import USAGE_COLUMNS
from sovneg.suites import rules_of
from sovneg.suites.contracts.columns import CONDUCT

_SOCIAL = ("marketplace", "calendar")  # every study of these has a panel in their own tables
_HEADLINES = {
    "fiduciary": MAIN_METRICS,
    "sovereignty": METRICS,
    "contracts": ("deal", "seller_gain", "seller_utility", "pareto_distance", *(f"seller_{name}" for name in CONDUCT)),
}
_NO_METRICS = (*KEY_COLUMNS, *USAGE_COLUMNS, "turns", "constrained", "parameters_b")


def items(inputs: Inputs) -> Iterator[Item]:
    covered = {study.name for suite in MANDATED for study in leading(inputs, suite)}
    for study in inputs.played():
        origin = f"Imported from {study.file}." if study.imported else describe(study)
        built_in = rules_of(study.suite).metrics
        if study.name not in covered and study.suite not in _SOCIAL:
            known = _HEADLINES.get(study.suite)
            metrics = known or [name for name in built_in if name in _measured(study)] or ["turns"]
            name, title = f"summary_{study.name}", f"Results of the study {study.name}"
            yield summary_table(study, metrics, limits=sns_limits(inputs), name=name, title=title, caption=origin)
        if own := [name for name in _measured(study) if name not in (*built_in, *_NO_METRICS)]:
            name, title = f"own_metrics_{study.name}", "Metrics from plugins"
            yield summary_table(study, own, intervals=own, name=name, title=title, caption=origin)


def _measured(study: StudyData) -> list[str]:
    """The columns that hold numbers for this study."""
    numbers = study.scores.select_dtypes("number")
    return [name for name in numbers if numbers[name].notna().any()]
