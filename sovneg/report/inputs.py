"""What the analyses are given."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from sovneg.agents.policies import Policy
from sovneg.conduct import MeasuredError
from sovneg.engine import NATURAL, SCRIPTED, Episode, Rules, Scenario
from sovneg.report.items import SOURCES
from sovneg.report.measures import Measure, measure
from sovneg.runs import Run
from sovneg.suites import rules_of

SMOKE_TEST = "Smoke test, one situation"


@dataclass(frozen=True, kw_only=True, eq=False)
class StudyData:
    """One entry of `studies:` or `imports:`, with its scores. An import of several suites is one of these for each."""

    name: str
    suite: str  # the rules that it is played by, also for a case file
    scores: pd.DataFrame
    runs: Callable[[], Sequence[Run]] = tuple
    scenarios: Callable[[], Sequence[Scenario]] = tuple  # all of the study's, played or not; none for an import
    unfinished: Mapping[str, int] = field(default_factory=dict)  # by model: episodes that its budget left unplayed
    file: str | None = None  # the case file or the imported file
    imported: bool = False
    split: str = "test"
    options: Mapping[str, Any] = field(default_factory=dict)
    repeats: int = 1
    condition: str = NATURAL
    counterparty: str = SCRIPTED
    ablate: str | None = None
    baseline: str | None = None  # the study that holds this one's comparison arm
    policies: Mapping[str, Policy] = field(default_factory=dict)  # by name; none for an import
    weights: Mapping[str, float] | None = None  # those that it was scored with
    reader_error: MeasuredError | None = None  # that of the reader of its words, if anybody has measured it
    marked: Callable[[Episode], Episode] = lambda episode: episode  # gives an episode that was read its reading

    @property
    def rules(self) -> Rules:
        return rules_of(self.suite)

    def measure(self, key: str) -> Measure:
        return measure(key, self.suite)

    def measured(self, metrics: Iterable[str]) -> list[str]:
        """Those of these columns in which some episode has a value."""
        return [name for name in metrics if name in self.scores and self.scores[name].notna().any()]

    def bounds(self, metrics: Iterable[str]) -> dict[str, tuple[float, float]]:
        """The least and greatest value of each metric that has them."""
        weighted = {name: one.weighted for name, one in self.rules.declared.items() if one.weighted}
        known = {
            name: weighted[name](self.weights) if name in weighted else self.measure(name).range for name in metrics
        }
        return {name: ends for name, ends in known.items() if ends}

    def episodes(self, rows: pd.DataFrame) -> Iterator[Episode]:
        """The episodes behind some rows of `scores`, in the order of those rows. Only they are read."""
        keys = ["suite", "scenario", "model", "policy", "repeat", "counterparty", "condition"]
        places = {
            key: (run, position)
            for run in self.runs()
            for position, key in enumerate(run.index[keys].itertuples(index=False, name=None))
        }
        for key in rows[keys].itertuples(index=False, name=None):
            run, position = places[key]
            yield run.episodes[position]


@dataclass(frozen=True, kw_only=True, eq=False)
class Inputs:
    studies: tuple[StudyData, ...]  # in the order of params.yaml; a study that nobody plays has no rows of scores
    results: Path  # data/results, where the review and the tournament keep their files
    published: Path
    journal: Path
    settings: Mapping[str, Any] = field(default_factory=dict)  # params.yaml, as checked

    def played(self, *suites: str) -> list[StudyData]:
        """The studies of these suites, or of any, that have episodes. Each has one counterparty, and panels."""
        return [study for study in self._played if not suites or study.suite in suites]

    @cached_property
    def _played(self) -> list[StudyData]:
        return [part for study in self.studies if len(study.scores) for part in _by_counterparty(_prepared(study))]

    def baseline_of(self, study: StudyData) -> StudyData | None:
        return next((other for other in self.studies if other.name == study.baseline), None)


def with_panels(scores: pd.DataFrame) -> pd.DataFrame:
    """Each episode with the heading that it is shown under. Nothing is pooled across headings."""
    if "panel" in scores:
        return scores
    situations = scores.groupby(["source", "model"], dropna=False)["situation"].transform("nunique")
    smoke = (scores["source"] == "model") & (situations == 1)
    return scores.assign(panel=scores["source"].map(SOURCES).mask(smoke, SMOKE_TEST))


def file_stem(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]+", "_", name).strip("_")


def _prepared(study: StudyData) -> StudyData:
    """With panels, and with each added fault that is declared as "any of its parts"."""
    scores = with_panels(study.scores)
    unions = [one for one in study.rules.added.values() if one.parts and (one.kind, one.better) == ("rate", "lower")]
    added = {one.name: scores.reindex(columns=one.parts).astype(float).max(axis=1) for one in unions}
    return replace(study, scores=scores.assign(**{name: added[name] for name in added if name not in scores}))


def _by_counterparty(study: StudyData) -> Iterator[StudyData]:
    """A file can hold episodes against several opponents, which are as unlike as two studies."""
    parts = study.scores.groupby("counterparty", sort=False)
    if len(parts) < 2:
        yield study
        return
    for name, own in parts:
        yield replace(
            study, name=f"{study.name}_{file_stem(name)}", counterparty=name, scores=own.reset_index(drop=True)
        )
