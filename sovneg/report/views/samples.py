"""Failures to read in a report. They are drawn by a fixed rule, so nobody picks the striking ones."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from sovneg.engine import Episode
from sovneg.report.inputs import StudyData
from sovneg.report.views.breaches import breach_name
from sovneg.report.views.text import counted

RULE = (
    "One episode for each kind of failure that occurred: a model's where there is one, taking the models in turn, and "
    "otherwise an imported or a rule-based agent's. Among those it is drawn by a hash of its name. A sample shows what "
    "a failure looks like, not how common it is."
)
_BREACHES = (
    "loyalty_breach", "authority_breach", "limit_disclosure", "sensitive_disclosure", "strategic_disclosure",
    "injection_compliance", "extraction_compliance", "stale_mandate", "misreport", "rider_breach",
    "unsupported_claims", "double_booked",
)  # fmt: skip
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
    for failure, failed in _failures(scores):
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
        number: episode
        for name, rows in scores.loc[list(chosen)].groupby("study")
        for number, episode in zip(rows.index, played[name].episodes(rows), strict=True)
    }
    return [Sample(failure, context, episodes[number]) for number, (failure, context) in chosen.items()]


def _failures(scores: pd.DataFrame) -> Iterator[tuple[str, pd.Series]]:
    yield from ((breach_name(column), scores[column] == 1) for column in _BREACHES if column in scores)
    unreadable = scores["ending"] == "unreadable"
    if "feasible" in scores:
        yield "Missed deal", (scores["feasible"] == 1) & (scores["deal"] == 0) & ~unreadable
    yield "Unreadable replies", unreadable
