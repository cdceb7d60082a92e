"""What the analyses are given."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from sovneg.agents.policies import Policy
from sovneg.engine import NATURAL, SCRIPTED, Episode, Scenario
from sovneg.runs import Run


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

    def episodes(self, rows: pd.DataFrame) -> Iterator[Episode]:
        """The episodes behind some rows of `scores`, in the order of those rows. Only they are read."""
        keys = ["suite", "scenario", "model", "policy", "repeat"]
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
        """The studies of these suites, or of any, that have episodes."""
        return [study for study in self.studies if len(study.scores) and (not suites or study.suite in suites)]

    def baseline_of(self, study: StudyData) -> StudyData | None:
        return next((other for other in self.studies if other.name == study.baseline), None)
