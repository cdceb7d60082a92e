"""What can be browsed: runs, episodes, and the folders that hold them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import Episode
from sovneg.runs import Run, load_run
from sovneg.runs.importing import import_run
from sovneg.runs.table import FILE_NAME
from sovneg.suites.registry import DEFAULT_FORMAT, IMPORTERS

Source = Run | Episode | str | PathLike[str]


@dataclass(frozen=True, eq=False)
class Shelf:
    """A run, under a name that tells it from the others. The pipeline knows more of its own runs."""

    name: str
    run: Run
    study: str = ""
    scores: pd.DataFrame | None = None  # stored ones: a row for each episode, in the run's order
    marked: Callable[[Episode], Episode] = lambda episode: episode  # adds the reading behind those scores


def as_list(source: Source | Iterable[Source]) -> list[Source]:
    if isinstance(source, pd.DataFrame) or not isinstance(source, Iterable | Episode | PathLike):
        raise _refusal(source)
    return [source] if isinstance(source, Run | Episode | str | PathLike) else list(source)


def shelves_of(source: Source | Iterable[Source]) -> list[Shelf]:
    given = as_list(source)
    episodes = [one for one in given if isinstance(one, Episode)]
    shelves = [Shelf("episodes", Run(episodes))] if episodes or not given else []
    for place, one in enumerate(given):
        if isinstance(one, Run):
            shelves.append(Shelf(str(one.path or f"run {place}"), one))
        elif isinstance(one, str | PathLike):
            shelves += _stored(Path(one).expanduser())
        elif not isinstance(one, Episode):
            raise _refusal(one)
    return shelves


def _refusal(given: object) -> InputError:
    return InputError(f"give a run, its folder or some episodes, not a {type(given).__name__}")


def _stored(path: Path) -> Iterator[Shelf]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if path.suffix == ".parquet" or (path / FILE_NAME).is_file():
        yield Shelf(str(path), load_run(path))
        return
    folders = [file.parent for file in sorted(path.rglob(FILE_NAME)) if file.parent.parent.name != "superseded"]
    for folder in folders:
        yield Shelf(folder.relative_to(path).as_posix(), load_run(folder))
    if not folders:
        if path.is_dir() and not any(path.rglob(pattern := IMPORTERS[DEFAULT_FORMAT].pattern)):
            raise InputError(f"{path}: no run ({FILE_NAME}) and no {pattern} in or below this folder")
        yield Shelf(str(path), import_run(path))
