"""What becomes of a folder's episodes when a run is stored in it."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from sovneg.engine import Episode
from sovneg.runs.rows import Key, Row, is_outage, key_of, meanings, read_episode
from sovneg.runs.spool import Spool
from sovneg.runs.table import Table


class Fate(IntEnum):
    UNTOUCHED = 0  # the new run did not play it
    REPEATED = 1  # it went the same way again, or had failed before
    DIFFERENT = 2  # it went another way this time
    SPARED = 3  # this time it met an outage, which never replaces a finished episode
    OUTDATED = 4  # one of its names now stands for something else


@dataclass
class Fates:
    each: bytearray = field(default_factory=bytearray)  # a Fate for each earlier episode
    changed: dict[str, None] = field(default_factory=dict)  # the names that now stand for something else
    spared: dict[int, int] = field(default_factory=dict)  # an earlier episode's position, to that of its outage


def fates_of(earlier: Table, spool: Spool) -> Fates:
    positions: dict[Key, int] = {}
    current: dict[tuple[str, ...], Any] = {}
    for position, row in spool:
        positions[key_of(row)] = position
        current.update(meanings(row))
    fates = Fates()
    for number, row in enumerate(earlier.rows()):
        stale = [f"{name[0]} {name[-1]}" for name, meaning in meanings(row) if current.get(name, meaning) != meaning]
        fates.changed.update(dict.fromkeys(stale))
        again = positions.get(key_of(row))
        if stale or again is None:
            fates.each.append(Fate.OUTDATED if stale else Fate.UNTOUCHED)
            continue
        fates.each.append(_played_again(earlier, number, row, spool[again]))
        if fates.each[-1] == Fate.SPARED:
            fates.spared[number] = again
    return fates


def _played_again(earlier: Table, number: int, old: Row, new: Row) -> Fate:
    if old["record"] == new["record"] or old["ending"] == "provider_error":
        return Fate.REPEATED
    before = earlier.episode(number)
    now = read_episode(new["record"], before.scenario)
    if is_outage(now):
        return Fate.SPARED
    return Fate.REPEATED if _course(before) == _course(now) else Fate.DIFFERENT


def _course(episode: Episode) -> list[Any]:
    """What happened, without dates, costs and the wording of complaints about an unreadable reply."""
    events = [
        event.model_dump(exclude={"calls", "summary"} if event.kind == "move" else {"calls"})
        for event in episode.events
    ]
    return [episode.ending, *events]
