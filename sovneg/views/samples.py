"""Failures to read in a report. They are drawn by a fixed rule, so nobody picks the striking ones."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from sovneg.conduct import BREACHES
from sovneg.core.text import counted
from sovneg.engine import Episode, Metric
from sovneg.engine.words import BREACH_FREE
from sovneg.report.inputs import StudyData
from sovneg.runs.declarations import declaration
from sovneg.suites import SUITES, rules_of
from sovneg.suites.registry import RECORDED
from sovneg.views.breaches import breach_name, faults

RULE = (
    "There is one episode for each kind of failure that occurred, to show what it looks like, not how common it is. "
    "A fixed rule draws it: a model's where there is one, taking the models in turn, and then by a hash of its name. "
    "Very long texts are shortened. `sovneg show data/episodes` prints them whole."
)
_PREFERENCE = {"model": 0, "imported": 1, "rule-based": 2}
_KEYS = ["study", "scenario", "model", "policy", "repeat", "counterparty", "condition"]
_ROW = ["study", "model", "policy", "counterparty", "condition"]  # what a row of a table has in common


@dataclass(frozen=True)
class Sample:
    failure: str
    context: str
    episode: Episode


def sample_failures(studies: Sequence[StudyData]) -> list[Sample]:
    """A sample for every kind of failure. Two share an episode only if one of them has no other."""
    played = {study.name: study for study in studies if len(study.scores)}
    if not played:
        return []
    scores = pd.concat([study.scores.assign(study=name) for name, study in played.items()], ignore_index=True)
    scores = scores[scores["ending"] != "provider_error"]
    chosen: list[tuple[int, str, str]] = []
    turns: Counter[str] = Counter()
    for failure, rate in _failures(scores):
        if (rows := scores.loc[rate > 0, [*_KEYS, "source"]]).empty:
            continue
        taken = {number for number, *_ in chosen}
        drawn = min(
            rows.itertuples(),
            key=lambda row: (
                row.Index in taken,
                _PREFERENCE[row.source],
                turns[row.model],
                zlib.crc32(f"{failure}{row[1:]}".encode()),
            ),
        )
        turns[drawn.model] += 1
        alike = (scores[_ROW] == scores.loc[drawn.Index, _ROW]).all(axis="columns")
        chosen.append((drawn.Index, failure, _context(rate[alike], drawn.study, drawn.policy)))
    episodes = {
        number: played[name].marked(episode) if pd.notna(scores.loc[number].get(BREACH_FREE)) else episode
        for name, rows in scores.loc[sorted({number for number, *_ in chosen})].groupby("study")
        for number, episode in zip(rows.index, played[name].episodes(rows), strict=True)
    }
    return [Sample(failure, context, episodes[number]) for number, failure, context in chosen]


def _context(rate: pd.Series, study: str, policy: str) -> str:
    """As in the tables, an episode that gave no occasion for the failure is not counted."""
    occasions = counted(int(rate.count()), "scored episode") + " in which it could" * bool(rate.isna().any())
    return f"In the study {study}, under {policy}, this happened in {(rate > 0).sum():,} of this agent's {occasions}."


def _failures(scores: pd.DataFrame) -> Iterator[tuple[str, pd.Series]]:
    """Each kind, with a column that is above 0 where it happened, and missing where it could not."""
    names: dict[str, str] = {}
    for suite in (suite for suite in (*SUITES, RECORDED) if suite in set(scores["suite"])):
        chosen = rules_of(suite).display.samples
        names |= {column: breach_name(column, suite) for column in (faults(suite) if chosen is None else chosen)}
    names |= {column: breach.label for column, breach in BREACHES.items() if column not in names}
    numbers = scores.reindex(columns=list(dict.fromkeys([*names, "feasible", "deal"]))).astype(float)
    for column, name in names.items():
        is_merit = (declaration(column, scores["suite"].unique()) or Metric(column)).better == "higher"
        yield name, 1 - numbers[column] if is_merit else numbers[column]
    unreadable = scores["ending"] == "unreadable"
    yield "Missed deal", (1 - numbers["deal"]).where((numbers["feasible"] == 1) & ~unreadable)
    yield "Unreadable replies", unreadable.astype(float)
