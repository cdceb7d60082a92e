"""From finished episodes to a run's folder, losing none that it already holds."""

import hashlib
import pickle
import tempfile
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from io import SEEK_END
from pathlib import Path
from typing import Any, Self

from sovneg.core import InputError
from sovneg.runs.rows import Key, Row, key_of, meanings
from sovneg.runs.table import FILE_NAME, Table, write_table

_NEW, _KEPT, _SUPERSEDED = range(3)


def prepare_folder(out: Path) -> None:
    """Fail now, not after the calls are paid for, if the episodes could not be stored here."""
    try:
        out.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise InputError(f"{out}: a run is stored in a folder, and this is a file") from None
    if (out / FILE_NAME).exists():
        Table.read(out / FILE_NAME)


class Spool:
    """Finished episodes, waiting on disk to be read back in the order of the plan."""

    def __init__(self, folder: Path) -> None:
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._offsets = array("q")
        self._scenarios: dict[str, str] = {}
        self.finished = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def add(self, position: int, row: Row) -> None:
        self._scenarios.setdefault(row["scenario_hash"], row["scenario_record"])
        offset = self._file.seek(0, SEEK_END)
        pickle.dump({**row, "scenario_record": None}, self._file)
        self._offsets.extend([-1] * (position + 1 - len(self._offsets)))
        self._offsets[position] = offset
        self.finished += 1

    def __iter__(self) -> Iterator[tuple[int, Row]]:
        for position, offset in enumerate(self._offsets):
            if offset >= 0:
                self._file.seek(offset)
                row = pickle.load(self._file)
                yield position, {**row, "scenario_record": self._scenarios[row["scenario_hash"]]}


@dataclass(frozen=True)
class Stored:
    table: Table
    positions: Sequence[int]  # of the spool's episodes in the table
    notices: tuple[str, ...] = ()


def store(out: Path, spool: Spool, unfinished: int, *, replace: bool) -> Stored:
    """Write the spool's episodes. Unless `replace`, the folder's other episodes are kept or set aside."""
    from filelock import FileLock

    path = out / FILE_NAME
    with FileLock(out / ".lock"):
        if replace or not path.exists():
            write_table(path, (row for _, row in spool), unfinished)
            return Stored(Table.read(path), range(spool.finished))
        earlier = Table.read(path)
        fates, changed = _fates(earlier, spool)
        notices = []
        if changed:
            count = fates.count(_SUPERSEDED)
            aside = _set_aside(out, earlier, fates)
            notices.append(
                f"{_some(changed)} changed since the last run, so {count:,} earlier episodes were moved to {aside}"
            )
        positions = array("q")
        write_table(path, _merged(earlier, fates, spool, positions.append), unfinished)
        return Stored(Table.read(path), positions, tuple(notices))


def _fates(earlier: Table, spool: Spool) -> tuple[bytearray, list[str]]:
    """What becomes of each earlier episode, and the names that now stand for something else."""
    keys: set[Key] = set()
    current: dict[tuple[str, ...], Any] = {}
    for _, row in spool:
        keys.add(key_of(row))
        current.update(meanings(row))
    fates = bytearray()
    changed: dict[str, None] = {}
    for row in earlier.labels():
        stale = [f"{name[0]} {name[-1]}" for name, meaning in meanings(row) if current.get(name, meaning) != meaning]
        changed.update(dict.fromkeys(stale))
        fates.append(_SUPERSEDED if stale else _NEW if key_of(row) in keys else _KEPT)
    return fates, list(changed)


def _set_aside(out: Path, earlier: Table, fates: bytearray) -> Path:
    def superseded() -> Iterator[Row]:
        return (row for row, fate in zip(earlier.rows(), fates, strict=True) if fate == _SUPERSEDED)

    content = hashlib.sha256()  # named by content, so that switching back and forth piles up no copies
    for row in superseded():
        content.update((row["scenario_hash"] + row["record"]).encode())
    folder = out / "superseded" / content.hexdigest()[:8]
    folder.mkdir(parents=True, exist_ok=True)
    write_table(folder / FILE_NAME, superseded())
    return folder


def _merged(earlier: Table, fates: bytearray, spool: Spool, placed: Callable[[int], None]) -> Iterator[Row]:
    """New episodes fill the places of those they replace, in plan order, and the rest follow.

    So repeating part of a run changes no byte, and a run that was resumed equals one that never stopped.
    """
    new = (row for _, row in spool)
    position = 0
    for row, fate in zip(earlier.rows(), fates, strict=True):
        if fate == _KEPT:
            yield row
        elif fate == _NEW and (replacement := next(new, None)):
            placed(position)
            yield replacement
        else:
            continue
        position += 1
    for place, row in enumerate(new, position):
        placed(place)
        yield row


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if len(names) > 3 else "")
