"""Many rows to a DataFrame, without holding them all as Python objects."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from sovneg.cores import in_a_fork, in_forks
from sovneg.engine import Episode
from sovneg.runs.results import Run, StoredEpisodes

if TYPE_CHECKING:
    import pandas as pd

_CHUNK_ROWS = 10_000
_SHARE = 1_500  # episodes that one core takes at a time


def to_frame(rows: Iterable[Mapping[str, Any]], columns: Sequence[str]) -> "pd.DataFrame":
    """`columns` come first and are there even with no rows. Any others follow, in the order first seen."""
    import pandas as pd

    remaining = iter(rows)
    return joined(map(pd.DataFrame, iter(lambda: list(islice(remaining, _CHUNK_ROWS)), [])), columns)


def joined(frames: Iterable["pd.DataFrame"], columns: Sequence[str]) -> "pd.DataFrame":
    """An all-missing column has no type of its own, and must not decide that of the same column in another frame."""
    import pandas as pd

    filled = [frame.dropna(axis="columns", how="all") for frame in frames if len(frame)]
    frame = pd.concat(filled, ignore_index=True) if filled else pd.DataFrame()
    return frame.reindex(columns=list(dict.fromkeys([*columns, *frame.columns])))


def on_every_core(
    tabulate: Callable[[Iterable[Episode]], "pd.DataFrame"], episodes: Iterable[Episode], columns: Sequence[str]
) -> "pd.DataFrame":
    """The table of the episodes. A large stored run is shared out, so `tabulate` must have no other effect."""
    stored = episodes.episodes if isinstance(episodes, Run) else episodes
    if not isinstance(stored, StoredEpisodes):
        return joined([tabulate(episodes)], columns)
    tasks = [partial(tabulate, stored[start : start + _SHARE]) for start in range(0, len(stored), _SHARE)]
    if len(tasks) < 3 or in_a_fork() or threading.current_thread() is not threading.main_thread():
        return joined((task() for task in tasks), columns)
    import pandas  # noqa: F401  # once, and not in each fork

    with in_forks(tasks) as frames:
        return joined(frames, columns)
