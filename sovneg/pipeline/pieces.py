"""The pieces of a stage's work, such as the scores of one model in one study, kept in `data/kept/results`.

A piece is filed under a hash of its inputs, the notebook's code, all of sovneg and every plug-in, so that one which is
found is never stale. A notebook that is run by hand neither uses nor keeps any: its kernel may hold code that no
file shows.
"""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sovneg.cores import Result, in_forks
from sovneg.files import replacing_folder
from sovneg.pipeline.digests import code_digest, digest, files_digest, files_in
from sovneg.pipeline.forcing import is_forced
from sovneg.pipeline.keeping import kept_folder
from sovneg.pipeline.plugin_stamps import every_plugin_file
from sovneg.pipeline.workspace import Workspace
from sovneg.runs.progress import Bar

FORMAT = 1
_RECEIPT = "receipt.json"

_notebook: list[str] | None = None  # the code of the notebook that is being run as a stage


@dataclass(frozen=True)
class Piece:
    """`make` writes the result into an empty folder. It returns False if another try could give a better one."""

    inputs: Any  # as plain data, all that the result depends on apart from code and `journals`
    make: Callable[[Path], bool | None]
    journals: tuple[Path, ...] = ()  # the result holds while these only grow
    size: int = 0  # larger pieces are started first
    alone: bool = False  # whether it must be made in this process. So must one that has journals


@contextmanager
def as_stage(notebook: list[str]) -> Iterator[None]:
    """Inside, pieces are kept and work is spread over the cores."""
    global _notebook
    _notebook = notebook
    try:
        yield
    finally:
        _notebook = None


def _spread(tasks: Sequence[Callable[[], Result]]) -> AbstractContextManager[Iterator[Result]]:
    """The tasks' results in order. By hand they run in the kernel itself, where a user can debug them."""
    return nullcontext(task() for task in tasks) if _notebook is None else in_forks(tasks)


@contextmanager
def made(workspace: Workspace, stage: str, pieces: Sequence[Piece]) -> Iterator[list[Path]]:
    """A folder with the result of each piece. What the stage kept earlier and no longer needs is deleted."""
    with TemporaryDirectory() if _notebook is None else nullcontext(kept_folder(workspace) / "results" / stage) as home:
        code = digest(FORMAT, code_digest(), _notebook, files_digest(every_plugin_file(workspace)))
        folders = [Path(home, digest(code, piece.inputs)) for piece in pieces]
        forced = _notebook is not None and is_forced()
        due = {one: piece for one, piece in zip(folders, pieces, strict=True) if forced or not _holds(one, piece)}
        for unused in set(Path(home).glob("*")) - set(folders):
            shutil.rmtree(unused, ignore_errors=True)
        here = [one for one, piece in due.items() if piece.alone or piece.journals]
        anywhere = sorted((one for one in due if one not in here), key=lambda one: -due[one].size)
        with _spread([partial(_make, one, due[one]) for one in anywhere]) as results:
            for one in here:
                _make(one, due[one])
            _await(results, len(anywhere))
        yield folders


def do_all(tasks: Sequence[Callable[[], None]]) -> None:
    with _spread(tasks) as results:
        _await(results, len(tasks))


def _await(results: Iterator[None], count: int) -> None:
    with Bar(count, "parts", show=count > 1) as bar:
        for _ in results:
            bar.advance()


def _make(folder: Path, piece: Piece) -> None:
    with replacing_folder(folder) as draft:
        if piece.make(draft) is not False:
            lengths = [journal.stat().st_size if journal.exists() else 0 for journal in piece.journals]
            (draft / _RECEIPT).write_text(json.dumps(_receipt(draft, piece, lengths)))


def _holds(folder: Path, piece: Piece) -> bool:
    with suppress(OSError, ValueError, LookupError, TypeError):
        receipt = json.loads((folder / _RECEIPT).read_bytes())
        return bool(receipt == _receipt(folder, piece, receipt["lengths"]))
    return False


def _receipt(folder: Path, piece: Piece, lengths: list[int]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "files": files_digest(file for file in files_in(folder) if file.name != _RECEIPT),
        "lengths": lengths,
        "journals": [_start_of(journal, length) for journal, length in zip(piece.journals, lengths, strict=True)],
    }


def _start_of(journal: Path, length: int) -> str:
    if not length:
        return ""
    with journal.open("rb") as file:
        return hashlib.sha256(file.read(length)).hexdigest()
