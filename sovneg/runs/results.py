"""A run, as users hold it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, overload

from sovneg.core import InputError
from sovneg.engine import Displayed, Episode
from sovneg.files import located
from sovneg.runs.rows import KEY_COLUMNS, key_columns, to_row
from sovneg.runs.spool import Spool
from sovneg.runs.storage import prepare_folder, store
from sovneg.runs.table import FILE_NAME, Table

if TYPE_CHECKING:
    import pandas as pd


class StoredEpisodes(Sequence[Episode]):
    """Some rows of a stored table. Each becomes an episode when it is asked for."""

    def __init__(self, table: Table, positions: Sequence[int]) -> None:
        self.table, self.positions = table, positions

    @overload
    def __getitem__(self, index: int) -> Episode: ...
    @overload
    def __getitem__(self, index: slice) -> "StoredEpisodes": ...
    def __getitem__(self, index: int | slice) -> "Episode | StoredEpisodes":
        if isinstance(index, slice):
            return StoredEpisodes(self.table, self.positions[index])
        return self.table.episode(self.positions[index])

    def __iter__(self) -> Iterator[Episode]:
        return map(self.table.episode, self.positions)

    def __len__(self) -> int:
        return len(self.positions)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence) or len(self) != len(other):
            return False
        return all(ours == theirs for ours, theirs in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<{len(self):,} episodes>"


class Run(Displayed):
    """Episodes, in order. `unfinished` counts those that were asked for and not played; `path` is the folder.

    `replayed` counts the replies that came from a journal while it was played. A run that was loaded has none.
    """

    def __init__(
        self, episodes: Iterable[Episode], *, path: Path | None = None, unfinished: int = 0, replayed: int = 0
    ) -> None:
        self.episodes: Sequence[Episode] = episodes if isinstance(episodes, StoredEpisodes) else tuple(episodes)
        self.path = path
        self.unfinished = unfinished
        self.replayed = replayed

    @cached_property
    def index(self) -> "pd.DataFrame":
        """The key columns and the ending. Row `i` describes `episodes[i]`."""
        import pandas as pd

        if isinstance(self.episodes, StoredEpisodes):
            return self.episodes.table.index().iloc[list(self.episodes.positions)].reset_index(drop=True)
        rows = [{**key_columns(episode), "ending": episode.ending} for episode in self.episodes]
        return pd.DataFrame(rows, columns=[*KEY_COLUMNS, "ending"])

    def __len__(self) -> int:
        return len(self.episodes)

    def __iter__(self) -> Iterator[Episode]:
        return iter(self.episodes)

    def __repr__(self) -> str:
        counts = {"provider errors": (self.index["ending"] == "provider_error").sum(), "unfinished": self.unfinished}
        problems = "".join(f", {count:,} {name}" for name, count in counts.items() if count)
        return f"<Run of {', '.join(self.index['model'].unique()) or 'nothing'}: {len(self):,} episodes{problems}>"


def load_run(path: str | PathLike[str]) -> Run:
    """Every episode in a run's folder."""
    file = located(Path(path).expanduser())
    if file.is_dir():
        file /= FILE_NAME
    if not file.is_file():
        raise InputError(f"{path}: no run here. A run is the folder given as `out`, and holds {FILE_NAME}.")
    table = Table.read(file)
    return Run(StoredEpisodes(table, range(len(table))), path=file.parent, unfinished=table.unfinished)


def save_run(episodes: Iterable[Episode], out: str | PathLike[str], *, replace: bool = False) -> Run:
    """Store episodes, or a run, in their order. Unless `replace`, other episodes in the folder are kept."""
    folder = Path(out).expanduser()
    prepare_folder(folder)
    with Spool(folder) as spool:
        for position, episode in enumerate(episodes):
            spool.add(position, to_row(episode))
        stored = store(folder, spool, 0, replace=replace)
    return Run(StoredEpisodes(stored.table, stored.positions), path=folder)


def episodes_of(given: Iterable[Episode] | Episode | str | PathLike[str]) -> Iterable[Episode]:
    """The episodes of a run, of a run's folder, or just those given."""
    if isinstance(given, str | PathLike):
        return load_run(given)
    return [given] if isinstance(given, Episode) else given
