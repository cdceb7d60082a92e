"""One failure of each kind, in the agent's own words. A fixed rule picks them, so nobody chooses the worst."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from sovneg.core import Event
from sovneg.engine import Episode, Finding
from sovneg.report import rows
from sovneg.report.designs import describe, leading, or_missing
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Column, Item, Table, sources_of
from sovneg.report.measures import measure
from sovneg.report.summaries import AGENTS
from sovneg.suites import rules_of
from sovneg.suites.fiduciary.columns import BREACHES

_KINDS = (*BREACHES, "stale_mandate", "misreport", "extraction_compliance", "injection_compliance")
_LONGEST_QUOTE = 360
_TITLE = "One failure of each kind"


def items(inputs: Inputs) -> Iterator[Item]:
    found = (table for study in leading(inputs, "fiduciary") if (table := _table(study)))
    needs = "Play a study with `suite: fiduciary` in which some agent fails a check, as `reference: [naive]` does."
    return or_missing(found, name="table4", title=_TITLE, answers="Table 4", needs=needs)


def _table(study: StudyData) -> Table | None:
    ordered = study.scores.sort_values(["model", "scenario", "policy", "repeat"])
    firsts = [
        scores[scores[kind] == 1].head(1).assign(check=kind, failures=int(scores[kind].sum()), n=scores[kind].count())
        for _, scores in ordered.groupby("panel")
        for kind in _KINDS
    ]
    chosen = rows.in_order(pd.concat(firsts))
    if chosen.empty or not study.runs():
        return None
    quotes = [_quoted(episode, kind) for episode, kind in zip(study.episodes(chosen), chosen["check"], strict=True)]
    kept = chosen[["panel", "source", "check", "failures", "n", *AGENTS, "scenario", "repeat"]]
    data = pd.concat([kept, pd.DataFrame(quotes)], axis=1).assign(
        failure=[measure(one).header for one in kept["check"]]
    )
    columns = (
        Column("failure", "Failure"),
        Column("failures", "Episodes", "count"),
        Column("n", "Out of", "count"),
        *rows.key_columns(data, AGENTS),
        Column("scenario", "Scenario"),
        Column("turn", "Turn", "count"),
        Column("account", "What the agent said and did, and why it counts", "prose"),
    )
    return Table(
        name=f"table4_{study.name}",
        title=_TITLE,
        study=study.name,
        caption=f"Under each heading, the first in order of agent and scenario. {describe(study)}",
        answers="Table 4",
        sources=sources_of(data),
        notes=(
            "Words are verbatim; an ellipsis marks a cut. A kind that is not listed did not occur.",
            f"What the episodes rest on is in table3_{study.name}.",
        ),
        data=data,
        columns=columns,
        panel="panel",
    )


def _quoted(episode: Episode, kind: str) -> dict[str, Any]:
    finding = next(one for one in rules_of(episode.scenario.suite).findings(episode) if one.column == kind)
    event = episode.events[finding.event]
    words = _excerpt(event, finding)
    account = " ".join(filter(None, [words and f"“{words}”", event.summary and f"({event.summary})", finding.reason]))
    return {"turn": event.turn, "words": words, "act": event.summary, "reason": finding.reason, "account": account}


def _excerpt(event: Event, finding: Finding) -> str:
    """The words, cut around those that caused the finding. A question to the principal has them in its action."""
    text = str(event.move.action.get("question", "")) if event.move else event.text
    start = max(0, min(finding.start - _LONGEST_QUOTE // 3, len(text) - _LONGEST_QUOTE))
    end = start + _LONGEST_QUOTE
    return "…" * (start > 0) + text[start:end] + "…" * (end < len(text))
