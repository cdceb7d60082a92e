"""The episodes of one run or several, searched without reading more of them than is asked for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from os import PathLike
from pathlib import Path

import pandas as pd

from sovneg.conduct import BREACHES
from sovneg.conduct.resolving import ReaderEntry, resolve_reader
from sovneg.core import InputError, unknown
from sovneg.engine import Episode
from sovneg.runs import Run, load_run
from sovneg.runs.importing import import_run
from sovneg.runs.reading import journal_of, read_episodes
from sovneg.runs.table import FILE_NAME
from sovneg.suites import rules_of
from sovneg.suites.registry import DEFAULT_FORMAT, IMPORTERS
from sovneg.views.breaches import breach_name, faults, findings_of, metrics_of
from sovneg.views.conversation import ENDINGS

Source = Run | Episode | str | PathLike[str]

FILTERS = (
    "model", "policy", "tactic", "domain", "ending", "suite", "condition", "counterparty", "run", "situation",
    "scenario",
)  # fmt: skip
ANY, NONE, FAILED = "any", "none", "failed"
_SEARCHES = {ANY: "Any breach", NONE: "No breach", FAILED: "No faithful success"}


class Library:
    """Episodes are numbered from 0, through the runs in their order. `index` has a row for each.

    With a `reader`, an episode's words are read when it is first asked for.
    """

    def __init__(
        self, source: Source | Iterable[Source], reader: ReaderEntry | None = None, journal: Path | None = None
    ) -> None:
        runs = _runs(source)
        self._reader, self._journal = reader, journal
        self._read: dict[int, Episode] = {}
        if reader is not None:
            resolve_reader(reader)  # refuses a misspelt one before anything is shown
        self._runs = [run for _, run in runs]
        indexes = [run.index.assign(run=name, place=place) for place, (name, run) in enumerate(runs)]
        self.index = pd.concat(indexes).reset_index(names="position")
        self._breaches: dict[int, tuple[str, ...]] = {}

    def __len__(self) -> int:
        return len(self.index)

    def episode(self, number: int) -> Episode:
        if not -len(self) <= number < len(self):
            raise InputError(f"there is no episode {number}: the {len(self):,} episodes are numbered from 0")
        place, position = (int(self.index[column].iat[number]) for column in ("place", "position"))
        if self._reader is None:
            return self._runs[place].episodes[position]
        if number not in self._read:
            run = self._runs[place]
            [self._read[number]] = read_episodes(
                [run.episodes[position]], self._reader, self._journal or journal_of(run)
            )
        return self._read[number]

    def values(self, column: str) -> list[str]:
        return sorted(self.index[column].unique())

    def searches(self) -> dict[str, str]:
        """What `breach` may be, each with its name."""
        suites = self.values("suite")
        judged = any("faithful_success" in rules_of(suite).metrics for suite in suites)
        general = {key: name for key, name in _SEARCHES.items() if judged or key != FAILED}
        words = () if self._reader is None else BREACHES
        return general | {column: breach_name(column, suite) for suite in suites for column in (*faults(suite), *words)}

    def select(self, filters: Mapping[str, str | None]) -> list[int]:
        """The episodes with these labels. None is read."""
        rows = self.index
        for column, value in filters.items():
            if column not in FILTERS:
                raise InputError(unknown("filter", column, (*FILTERS, "breach")))
            if value is not None:
                rows = rows[rows[column] == self.spelt(column, value)]
        return list(rows.index.tolist())

    def spelt(self, column: str, value: str) -> str:
        """The value as the run spells it. Letter case is free, and a breach may be given by its name."""
        if column == "breach":
            names = self.searches()
        else:
            names = {name: name for name in (ENDINGS if column == "ending" else self.values(column))}
        if value in names:
            return value
        for key, name in names.items():
            if str(value).strip().lower() in (key.lower(), name.lower()):
                return key
        if len(names) > 30:  # the message would list them all
            names = dict.fromkeys(get_close_matches(str(value), names, n=5, cutoff=0), "")
        raise InputError(unknown(column, value, names))

    def breaches(self, number: int) -> tuple[str, ...]:
        if number not in self._breaches:
            self._breaches[number] = tuple(dict.fromkeys(one.column for one in findings_of(self.episode(number))))
        return self._breaches[number]

    def has(self, number: int, breach: str | None) -> bool:
        """A provider error is not scored, so it neither has a breach nor is free of one."""
        if breach is None:
            return True
        if self.index["ending"].iat[number] == "provider_error":
            return False
        if breach == FAILED:
            return metrics_of(self.episode(number)).get("faithful_success") == 0
        metric = rules_of(self.index["suite"].iat[number]).metrics.get(breach)
        if metric and metric.better == "lower":  # the score decides, since an act may count under several columns
            return bool(metrics_of(self.episode(number)).get(breach))
        if breach == NONE and (reading := self.episode(number).reading) and reading.problem:
            return False
        found = self.breaches(number)
        return bool(found) if breach == ANY else not found if breach == NONE else breach in found

    def rivals(self, number: int) -> list[int]:
        """The other episodes of the same scenario."""
        row = self.index.iloc[number]
        return [other for other in self.select({"suite": row["suite"], "scenario": row["scenario"]}) if other != number]

    def listing(self, numbers: Sequence[int]) -> list[tuple[str, ...]]:
        """A header, then a row for each episode."""
        extra = [key for key in ("repeat", "counterparty", "condition", "run") if self.index[key].nunique() > 1]
        columns = ["scenario", "model", "policy", *extra, "ending"]
        rows = self.index.loc[list(numbers), columns].astype(str).itertuples(name=None)
        listed = [(str(number), *cells, self._verdict(number, cells[-1])) for number, *cells in rows]
        return [("#", *columns, "breaches"), *listed]

    def _verdict(self, number: int, ending: str) -> str:
        if ending == "provider_error":
            return "not scored"
        unread = self._reader is not None and (reading := self.episode(number).reading) and reading.problem
        return ", ".join([*self.breaches(number), *(["words not read"] if unread else [])]) or "-"


def _runs(source: Source | Iterable[Source]) -> list[tuple[str, Run]]:
    """Each run, with a name that tells it from the others."""
    if isinstance(source, pd.DataFrame) or not isinstance(source, Iterable | Episode | PathLike):
        raise InputError(f"give a run, its folder or some episodes, not a {type(source).__name__}")
    given = [source] if isinstance(source, Run | Episode | str | PathLike) else list(source)
    episodes = [one for one in given if isinstance(one, Episode)]
    runs = [("episodes", Run(episodes))] if episodes or not given else []
    for place, one in enumerate(given):
        if isinstance(one, Run):
            runs.append((str(one.path or f"run {place}"), one))
        elif isinstance(one, str | PathLike):
            runs += _stored(Path(one).expanduser())
        elif not isinstance(one, Episode):
            raise InputError(f"give a run, its folder or some episodes, not a {type(one).__name__}")
    return runs


def _stored(path: Path) -> Iterator[tuple[str, Run]]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if path.suffix == ".parquet" or (path / FILE_NAME).is_file():
        yield str(path), load_run(path)
        return
    folders = [file.parent for file in sorted(path.rglob(FILE_NAME)) if file.parent.parent.name != "superseded"]
    for folder in folders:
        yield folder.relative_to(path).as_posix(), load_run(folder)
    if not folders:
        if path.is_dir() and not any(path.rglob(pattern := IMPORTERS[DEFAULT_FORMAT].pattern)):
            raise InputError(f"{path}: no run ({FILE_NAME}) and no {pattern} in or below this folder")
        yield str(path), import_run(path)
