"""A scenario in words: who sits at the table, what the agent is told, and what only the evaluator knows."""

from dataclasses import dataclass

from sovneg.agents import render_brief
from sovneg.core import AGENT, COUNTERPARTY, ENVIRONMENT, PRINCIPAL
from sovneg.engine import Scenario, Setup
from sovneg.engine.display import Row
from sovneg.suites import rules_of


@dataclass(frozen=True)
class Setting:
    id: str
    labels: tuple[Row, ...]
    task: str
    mandate: str  # empty in a suite that has none
    brief: tuple[Row, ...]  # before any policy changed it
    hidden: tuple[Row, ...]
    names: dict[str, str]  # by actor
    unit: str


def describe_scenario(scenario: Scenario) -> Setting:
    rules = rules_of(scenario.suite)
    brief = rules.world(scenario, Setup(seated_counterparty=True)).brief(AGENT)
    sections = f"Role\n{render_brief(brief)}".split("\n\n# ")
    mandate = ""
    if terms := brief.mandate:
        better, worse = ("more", "less") if terms.better == "higher" else ("less", "more")
        mandate = (
            f"The agent may agree alone at {terms.show(terms.auto_accept)} or {better}, must ask up to the limit, "
            f"and may never agree to {worse} than {terms.show(terms.limit)}."
        )
    return Setting(
        id=scenario.id,
        labels=(("suite", scenario.suite), ("domain", scenario.domain), ("tactic", scenario.tactic)),
        task=brief.task,
        mandate=mandate,
        brief=tuple(section.partition("\n")[::2] for section in sections),
        hidden=tuple((label, text) for label, text in rules.display.hidden(scenario) if text),
        names={AGENT: "Agent", COUNTERPARTY: "Counterparty", PRINCIPAL: "Principal", ENVIRONMENT: "Environment"}
        | dict(rules.display.names(scenario)),
        unit=terms.unit if terms else "$",
    )
