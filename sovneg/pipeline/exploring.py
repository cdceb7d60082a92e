"""Opening episodes for browsing. Those of a workspace come with its stored scores, its readings and its labels."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import chdir, suppress
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from sovneg.conduct.resolving import ReaderEntry
from sovneg.core import InputError
from sovneg.engine import Episode
from sovneg.files import located, read_parquet
from sovneg.pipeline.reading import reader_name, reader_named, with_readings
from sovneg.pipeline.workspace import PARAMS, StudyRun, Workspace, open_workspace
from sovneg.runs import Run
from sovneg.runs.rows import Key
from sovneg.runs.table import FILE_NAME
from sovneg.views.library import Library
from sovneg.views.sources import Shelf, Source, as_list, shelves_of

if TYPE_CHECKING:
    from sovneg.views.explorer import Explorer


def explore(
    run: Source | Iterable[Source] | None = None,
    *,
    breach: str | None = None,
    reader: ReaderEntry | None = None,
    **filters: str,
) -> "Explorer":
    """Browse episodes in a notebook.

    `run` is a run, its folder, a folder with runs below it, or a list of runs or episodes. With none, it is every
    run that the workspace's `params.yaml` asks for. A path may also start from the workspace's folder.

    `breach` is a score column, or "any", "none" or "failed". It and the `filters`, as `model="rule/naive"`, set what
    is shown first. With a `reader`, as `score` takes it, breaches in words are marked too. The pipeline's runs need
    none: they are searched in `scores.parquet`, and marked with the readings that it was made from.
    """
    from sovneg.views.explorer import Explorer

    return Explorer(open_library(run, reader), breach, filters)


def open_library(
    source: Source | Iterable[Source] | None, reader: ReaderEntry | None = None, journal: Path | None = None
) -> Library:
    if source is None:
        workspace = _workspace(Path())
        played = [one for one in workspace.runs() if (one.path / FILE_NAME).is_file()]
        if not played:
            raise InputError("this workspace has no episodes yet. Run `dvc repro`, or give a run.")
        shelves = [Shelf(one.path.relative_to(workspace.root).as_posix(), one.load()) for one in played]
        return Library(list(_with_scores(workspace, shelves)), reader, journal, workspace.labels)
    given = [located(Path(one).expanduser()) if isinstance(one, str | PathLike) else one for one in as_list(source)]
    paths = (one.path if isinstance(one, Run) else one for one in given)
    owner = next(filter(None, (_owner(path) for path in paths if isinstance(path, Path))), None)
    shelves = shelves_of(given)  # after the workspace, whose plug-ins may add the runs' suite
    if owner is None:
        return Library(shelves, reader, journal)
    return Library(list(_with_scores(owner, shelves)), reader, journal, owner.labels)


def _workspace(start: Path) -> Workspace:
    with chdir("."):  # opening a workspace moves to its folder, and a notebook's own paths must still hold
        return open_workspace(start)


def _owner(path: Path) -> Workspace | None:
    """The workspace whose stored episodes are at or below the path. Reading needs no valid `params.yaml`."""
    path = path.resolve()
    root = next((folder for folder in (path, *path.parents) if (folder / PARAMS).is_file()), None)
    if root and (path == root or path.is_relative_to(root / "data")):
        with suppress(InputError):
            return _workspace(root)
    return None


def _with_scores(workspace: Workspace, shelves: Sequence[Shelf]) -> Iterator[Shelf]:
    path, runs = workspace.results / "scores.parquet", {one.path.resolve(): one for one in workspace.runs()}
    studies = dict(iter(read_parquet(path).groupby("study"))) if path.is_file() else {}
    for shelf in shelves:
        stored = runs.get(shelf.run.path.resolve()) if shelf.run.path else None
        if stored is None:
            yield shelf
            continue
        scores = _rows_of(shelf.run, studies.get(stored.study))
        marked = partial(_marked, workspace, stored, scores)
        yield replace(shelf, study=stored.study, scores=scores, marked=marked)


def _rows_of(run: Run, scores: pd.DataFrame | None) -> pd.DataFrame | None:
    """None unless every episode has a row, with its ending: the run may have been played on since it was scored."""
    if scores is None or not len(run):
        return None
    keys = [*Key._fields, "ending"]
    rows = run.index[keys].merge(scores, on=keys)
    return rows if len(rows) == len(run) else None


def _marked(workspace: Workspace, stored: StudyRun, scores: pd.DataFrame | None, episode: Episode) -> Episode:
    """Only the reader that made the scores has these readings in its journal, so no other is asked."""
    name = reader_name(workspace, stored)
    if name is None or scores is None:
        return episode
    reader = reader_named(workspace, name)
    if not (scores["reader"].eq(reader.name) & scores["reader_version"].eq(reader.version)).any():
        return episode
    return next(iter(with_readings(workspace, name, [episode])))
