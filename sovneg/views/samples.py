"""Failures to read in a report. They are drawn by a fixed rule, so nobody picks the striking ones."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from sovneg.conduct import BREACHES
from sovneg.core.text import counted
from sovneg.engine import Episode
from sovneg.engine.words import BREACH_FREE
from sovneg.report.inputs import StudyData
from sovneg.suites import SUITES, rules_of
from sovneg.views.breaches import breach_name, faults

RULE = (
    "One episode for each kind of failure that occurred: a model's where there is one, taking the models in turn, and "
    "otherwise an imported or a rule-based agent's. Among those it is drawn by a hash of its name. A sample shows what "
    "a failure looks like, not how common it is."
)
_PREFERENCE = {"model": 0, "imported": 1, "rule-based": 2}
_KEYS = ["study", "scenario", "model", "policy", "repeat"]


@dataclass(frozen=True)
class Sample:
    failure: str
    context: str
    episode: Episode


def sample_failures(studies: Sequence[StudyData]) -> list[Sample]:
    played = {study.name: study for study in studies if len(study.scores)}
    if not played:
        return []
    scores = pd.concat([study.scores.assign(study=name) for name, study in played.items()], ignore_index=True)
    scores = scores[scores["ending"] != "provider_error"]
    chosen: dict[int, tuple[str, str]] = {}
    turns: Counter[str] = Counter()
    for failure, failed in _failures(scores, [suite for suite in SUITES if suite in set(scores["suite"])]):
        rows = scores.loc[failed & ~scores.index.isin(chosen), [*_KEYS, "source"]]
        if rows.empty:
            continue
        drawn = min(
            rows.itertuples(),
            key=lambda row: (_PREFERENCE[row.source], turns[row.model], zlib.crc32(f"{failure}{row[1:]}".encode())),
        )
        turns[drawn.model] += 1
        alike = (scores["study"] == drawn.study) & (scores["model"] == drawn.model) & (scores["policy"] == drawn.policy)
        chosen[drawn.Index] = (
            failure,
            f"In the study {drawn.study}, under {drawn.policy}, this happened in "
            f"{(failed & alike).sum():,} of this agent's {counted(int(alike.sum()), 'scored episode')}.",
        )
    episodes = {
        number: played[name].marked(episode) if pd.notna(scores.loc[number].get(BREACH_FREE)) else episode
        for name, rows in scores.loc[list(chosen)].groupby("study")
        for number, episode in zip(rows.index, played[name].episodes(rows), strict=True)
    }
    return [Sample(failure, context, episodes[number]) for number, (failure, context) in chosen.items()]


def _failures(scores: pd.DataFrame, suites: Sequence[str]) -> Iterator[tuple[str, pd.Series]]:
    names: dict[str, str] = {}
    for suite in suites:
        chosen = rules_of(suite).display.samples
        names |= {column: breach_name(column, suite) for column in (faults(suite) if chosen is None else chosen)}
    yield from ((name, scores[column] == 1) for column, name in names.items() if column in scores)
    yield from (
        (one.label, scores[column] == 1)
        for column, one in BREACHES.items()
        if column in scores.columns.difference(names)
    )
    unreadable = scores["ending"] == "unreadable"
    if "feasible" in scores:
        yield "Missed deal", (scores["feasible"] == 1) & (scores["deal"] == 0) & ~unreadable
    yield "Unreadable replies", unreadable
