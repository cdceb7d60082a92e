"""The episodes of one run or several, searched by their labels and their scores."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

import pandas as pd

from sovneg.conduct.resolving import ReaderEntry, resolve_reader
from sovneg.core import InputError, unknown
from sovneg.engine import Episode
from sovneg.engine.words import BREACH_FREE
from sovneg.runs import score
from sovneg.runs.reading import journal_of, read_episodes
from sovneg.views import searches
from sovneg.views.conversation import ENDINGS
from sovneg.views.sources import Shelf

FILTERS = (
    "study", "model", "policy", "tactic", "domain", "ending", "suite", "condition", "counterparty", "run", "situation",
    "scenario",
)  # fmt: skip


class Library:
    """Episodes are numbered from 0, through the runs in their order. `index` has a row for each.

    An episode with no stored scores is scored when a search or a listing first needs it. A `reader` takes the place
    of the one behind stored scores, and reads only what is shown or searched for words. `labels` names the agents.
    """

    def __init__(
        self,
        shelves: Sequence[Shelf],
        reader: ReaderEntry | None = None,
        journal: Path | None = None,
        labels: Mapping[str, str] | None = None,
    ) -> None:
        if reader is not None:
            resolve_reader(reader)  # refuses a misspelt one before anything is shown
        self._shelves, self._reader, self._journal, self.labels = shelves, reader, journal, labels or {}
        indexes = [one.run.index.assign(run=one.name, study=one.study, place=at) for at, one in enumerate(shelves)]
        self.index = pd.concat(indexes).reset_index(names="position")
        numbers = self.index.groupby("place").groups
        stored = [one.scores.set_axis(numbers[at]) for at, one in enumerate(shelves) if one.scores is not None]
        self._scores = {False: _joined(stored), True: _joined([])}  # by whether `reader` has read them
        self._opened: dict[int, Episode] = {}

    def __len__(self) -> int:
        return len(self.index)

    def episode(self, number: int) -> Episode:
        """With its reading, if it has a reader."""
        if not -len(self) <= number < len(self):
            raise InputError(f"there is no episode {number}: the {len(self):,} episodes are numbered from 0")
        number %= len(self)
        if number not in self._opened:
            [episode] = self._episodes([number], read=self._reader is not None)
            stored = self._scores[False]
            was_read = BREACH_FREE in stored and pd.notna(stored[BREACH_FREE].get(number))
            shelf = self._shelves[self.index["place"].iat[number]]
            self._opened[number] = shelf.marked(episode) if was_read and self._reader is None else episode
        return self._opened[number]

    def values(self, column: str) -> list[str]:
        return sorted(filter(None, self.index[column].unique()))

    def choices(self, column: str) -> dict[str, str]:
        """What a filter may be, each with its name."""
        if column == "breach":
            was_read = self._scores[False].reindex(columns=["reader"]).notna().any(axis=None)
            return searches.searches(self.values("suite"), self._reader is not None or bool(was_read))
        return {name: self.labels.get(name, name) if column == "model" else name for name in self.values(column)}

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
        """The value as the run spells it. Letter case is free, and a breach or an agent may be given by its name."""
        names = {name: name for name in ENDINGS} if column == "ending" else self.choices(column)
        if value in names:
            return value
        for key, name in names.items():
            if str(value).strip().lower() in (key.lower(), name.lower()):
                return key
        if len(names) > 30:  # the message would list them all
            names = dict.fromkeys(get_close_matches(str(value), names, n=5, cutoff=0), "")
        raise InputError(unknown(column, value, names))

    def matching(self, numbers: Sequence[int], breach: str | None) -> list[int]:
        """Those of these episodes whose scores show the breach."""
        if breach is None or not numbers:
            return list(numbers)
        kept = searches.found(self._scored(numbers, words=breach in searches.NEED_WORDS), breach)
        return list(kept.index[kept].tolist())

    def rivals(self, number: int) -> list[int]:
        """The other episodes of the same scenario."""
        same = (self.index[["suite", "scenario"]] == self.index.loc[number, ["suite", "scenario"]]).all(axis="columns")
        return [other for other in self.index.index[same].tolist() if other != number]

    def listing(self, numbers: Sequence[int], columns: Sequence[str] | None = None) -> list[tuple[str, ...]]:
        """A header, then a row for each episode. By default the columns are those that tell all episodes apart."""
        if columns is None:
            columns = ["scenario", "model", "policy", *self.varied(self.index.index), "ending"]
        rows = self.index.loc[list(numbers)]
        rows = rows.assign(model=rows["model"].map(lambda name: self.labels.get(name, name)))[list(columns)].astype(str)
        cells = zip(rows.itertuples(name=None), self._verdicts(numbers), strict=True)
        return [("#", *columns, "breaches"), *((str(number), *own, verdict) for (number, *own), verdict in cells)]

    def varied(self, numbers: Iterable[int]) -> list[str]:
        """The settings in which these episodes differ."""
        rows = self.index.loc[list(numbers)]
        origin = "study" if rows["study"].ne("").all() else "run"
        return [key for key in ("repeat", "counterparty", "condition", origin) if rows[key].nunique() > 1]

    def _verdicts(self, numbers: Sequence[int]) -> list[str]:
        scores, names = self._scored(numbers, words=True), {number: list[str]() for number in numbers}
        for suite, own in scores.groupby("suite"):
            marks = {column: searches.has_fault(own, column, suite) for column in searches.breach_columns(suite)}
            marks |= {"words not read": searches.unread(own), "not scored": own["ending"] == "provider_error"}
            for name, marked in marks.items():
                for number in marked.index[marked].unique():
                    names[number].append(name)
        return [", ".join(names[number]) or "-" for number in numbers]

    def _scored(self, numbers: Sequence[int], words: bool) -> pd.DataFrame:
        read = words and self._reader is not None
        if missing := pd.Index(numbers).difference(self._scores[read].index).tolist():
            self._scores[read] = _joined([self._scores[read], score(self._episodes(missing, read)).set_axis(missing)])
        return self._scores[read].loc[list(dict.fromkeys(numbers))]

    def _episodes(self, numbers: Sequence[int], read: bool) -> Iterator[Episode]:
        """`numbers` are in rising order."""
        for place, positions in self.index.loc[list(numbers)].groupby("place")["position"]:
            run = self._shelves[place].run
            episodes: Iterable[Episode] = map(run.episodes.__getitem__, positions.tolist())
            if read:
                episodes = read_episodes(episodes, self._reader, self._journal or journal_of(run), progress=False)
            yield from episodes


def _joined(tables: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """An all-missing column has no type of its own, so it is left out."""
    filled = [table.dropna(axis="columns", how="all") for table in tables if len(table)]
    return pd.concat(filled) if filled else pd.DataFrame(columns=["suite", "ending"])
