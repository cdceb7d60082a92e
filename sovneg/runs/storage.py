"""From finished episodes to a run's folder, losing none that it already holds.

`episodes.parquet` has a row per episode and holds each scenario once, so a run opens without the generator or file that
it came from. An episode that went differently this time moves the earlier one to `superseded/`. One that had finished
and now meets an outage is kept, and only the returned run shows the failure.
"""

import hashlib
import json
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from sovneg.core import InputError
from sovneg.core.notices import notify
from sovneg.files import writing
from sovneg.runs.fates import Fate, Fates, fates_of
from sovneg.runs.rows import Row
from sovneg.runs.spool import Spool
from sovneg.runs.table import FILE_NAME, Table, write_table


def prepare_folder(out: Path) -> None:
    """Fail now, not after the calls are paid for, if the episodes could not be stored here."""
    with writing(out / FILE_NAME):
        try:
            out.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            raise InputError(f"{out}: a run is stored in a folder, and this is a file") from None
    if (out / FILE_NAME).exists():
        Table.read(out / FILE_NAME).check()


@dataclass(frozen=True)
class Stored:
    table: Table
    positions: Sequence[int]  # of the spool's episodes in the table


def store(out: Path, spool: Spool, unfinished: int, *, replace: bool) -> Stored:
    """Write the spool's episodes, and say what became of earlier ones. With `replace`, those not played are dropped.

    The spool's episodes are returned as they were played, even an outage in whose place the folder kept an earlier one.
    """
    from filelock import FileLock

    path = out / FILE_NAME
    with writing(path), FileLock(out / ".lock"):
        if not path.exists():
            write_table(path, spool.rows(), unfinished)
            return Stored(Table.read(path), range(spool.finished))
        earlier = Table.read(path)
        earlier.rehash(spool.scenarios)
        fates = fates_of(earlier, spool)
        notices = list(_set_aside(out, earlier, fates))
        played = None
        if fates.spared:
            played = Table.of(spool.rows(), unfinished)
            for number, row in enumerate(earlier.rows()):
                if number in fates.spared:
                    spool.add(fates.spared[number], row)
            notices.append(
                f"{len(fates.spared):,} episodes that failed now had finished in an earlier run. {out} keeps those."
            )
        positions = array("q", range(spool.finished) if replace else ())
        write_table(path, spool.rows() if replace else _merged(earlier, fates, spool, positions.append), unfinished)
        stored = Stored(Table.read(path), positions) if played is None else Stored(played, range(spool.finished))
    for notice in notices:
        notify(notice)
    return stored


def _set_aside(out: Path, earlier: Table, fates: Fates) -> Iterator[str]:
    """Copy the episodes that are about to go to `superseded/`. Yields what to tell the user."""

    def superseded() -> Iterator[Row]:
        pairs = zip(earlier.rows(), fates.each, strict=True)
        return (row for row, fate in pairs if fate in (Fate.OUTDATED, Fate.DIFFERENT))

    outdated, different = fates.each.count(Fate.OUTDATED), fates.each.count(Fate.DIFFERENT)
    if not outdated and not different:
        return
    content = hashlib.sha256()  # named by content, so that switching back and forth piles up no copies
    for row in superseded():
        content.update((row["scenario_hash"] + row["record"]).encode())
    folder = out / "superseded" / content.hexdigest()[:8]
    write_table(folder / FILE_NAME, superseded())
    if outdated:
        changed = _some(list(fates.changed))
        yield f"{changed} changed since the last run, so {outdated:,} earlier episodes were moved to {folder}"
        rows = (row for row, fate in zip(earlier.rows(), fates.each, strict=True) if fate == Fate.OUTDATED)
        if calls := sum(len(event.get("calls", ())) for row in rows for event in json.loads(row["record"])["events"]):
            yield f"Those episodes held {calls:,} model calls, and playing them again takes about as many."
    if different:
        yield f"{different:,} episodes went differently than in the last run. The earlier ones were moved to {folder}"


def _merged(earlier: Table, fates: Fates, spool: Spool, placed: Callable[[int], None]) -> Iterator[Row]:
    """New episodes fill the places of those they replace, in plan order, and the rest follow.

    So repeating part of a run changes no byte, and a run that was resumed equals one that never stopped.
    """
    new = spool.rows()
    position = 0
    for row, fate in zip(earlier.rows(), fates.each, strict=True):
        if fate == Fate.UNTOUCHED:
            yield row
        elif fate != Fate.OUTDATED and (replacement := next(new, None)):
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
