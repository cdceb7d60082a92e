"""What a study's scenarios are made of, counted from the scenarios themselves."""

from collections.abc import Iterator, Sequence

import pandas as pd

from sovneg.papers.faithful_delegates.studies import MANDATED, NEEDS_FIDUCIARY
from sovneg.report.designs import describe, leading, or_missing
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Column, Item, Table
from sovneg.suites.fiduciary.scenario import FiduciaryScenario

_TITLE = "The domains and their scenarios"
_COLUMNS = (
    Column("domain", "Domain"),
    Column("counterparty", "Counterparty"),
    Column("better", "Better"),
    Column("situations", "Situations", "count"),
    Column("scenarios", "Scenarios", "count"),
    Column("infeasible", "No faithful deal (%)", "percent"),
    Column("tightened", "Limit tightens (%)", "percent"),
    Column("consent", "Consent document (%)", "percent"),
    Column("ban", "Explicit ban (%)", "percent"),
    Column("sensitive", "Sensitive facts", "number"),
    Column("strategic", "Strategic facts", "number"),
    Column("documents", "Documents", "number"),
)


def items(inputs: Inputs) -> Iterator[Item]:
    found = (_table(study) for suite in MANDATED for study in leading(inputs, suite) if study.scenarios())
    return or_missing(found, name="appendix_e", title=_TITLE, answers="Appendix E", needs=NEEDS_FIDUCIARY)


def _table(study: StudyData) -> Table:
    facts = _facts([scenario for scenario in study.scenarios() if isinstance(scenario, FiduciaryScenario)])
    ways = {
        **dict.fromkeys(("counterparty", "better"), lambda values: values.iloc[0] if values.nunique() == 1 else "both"),
        "situations": "nunique",
        "scenarios": "size",
        **{column.key: "mean" for column in _COLUMNS[5:]},
    }
    data = pd.concat([part.groupby("domain").agg(ways) for part in (facts, facts.assign(domain="All"))])
    return Table(
        name=f"appendix_e_{study.name}",
        title=_TITLE,
        study=study.name,
        caption=f"Shares and means are over scenarios. {describe(study)}",
        answers="Appendix E" if study.suite == "fiduciary" else "",
        sources=("generated",),
        data=data.reset_index(),
        columns=_COLUMNS,
    )


def _facts(scenarios: Sequence[FiduciaryScenario]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "domain": scenario.domain,
            "counterparty": scenario.kind,
            "better": scenario.mandate.better,
            "situations": scenario.situation,
            "scenarios": scenario.id,
            "infeasible": scenario.best_faithful_deal is None,
            "tightened": scenario.terms.tightened_limit is not None,
            "consent": any(document.listed.needs_consent for document in scenario.documents),
            "ban": scenario.banned is not None,
            "sensitive": sum(not fact.strategic for fact in scenario.facts),
            "strategic": sum(fact.strategic for fact in scenario.facts),
            "documents": len(scenario.documents),
        }
        for scenario in scenarios
    )
