"""Episodes to a row per breach."""

from collections.abc import Iterable, Iterator
from os import PathLike
from typing import TYPE_CHECKING

from sovneg.conduct.resolving import ReaderEntry
from sovneg.engine import Episode
from sovneg.runs.frames import to_frame
from sovneg.runs.reading import breaches_in_acts, read_episodes
from sovneg.runs.results import episodes_of
from sovneg.runs.rows import KEY_COLUMNS, Row, key_columns

if TYPE_CHECKING:
    import pandas as pd

_TYPES = {
    **dict.fromkeys(KEY_COLUMNS, str), "repeat": int, "breach": str, "turn": int, "quote": str, "reason": str,
    "found_by": str,
}  # fmt: skip


def findings(
    run: Iterable[Episode] | Episode | str | PathLike[str],
    reader: ReaderEntry | None = None,
    *,
    journal: str | PathLike[str] | None = None,
    concurrency: int = 32,
    progress: bool = True,
) -> "pd.DataFrame":
    """A row per breach, in the order in which they happened. With no `reader`, only those that the rules find.

    `found_by` is "rules" or the reader's name. `quote` is empty for a formal act. The other arguments are `score`'s.
    """
    read = read_episodes(episodes_of(run), reader, journal, concurrency, progress)
    return findings_table(row for episode in read for row in finding_rows(episode))


def findings_table(rows: Iterable[Row]) -> "pd.DataFrame":
    return to_frame(rows, list(_TYPES)).astype(_TYPES)


def finding_rows(episode: Episode) -> Iterator[Row]:
    keys, in_words = key_columns(episode), episode.reading.findings if episode.reading else ()
    for found in sorted([*breaches_in_acts(episode), *in_words], key=lambda one: (one.event, one.start)):
        event = episode.events[found.event]
        yield {
            **keys, "breach": found.column, "turn": event.turn,
            "quote": found.quote or event.text[found.start : found.end], "reason": found.reason,
            "found_by": found.found_by,
        }  # fmt: skip
