"""Many rows to a DataFrame, without holding them all as Python objects."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

_CHUNK_ROWS = 10_000


def to_frame(rows: Iterable[Mapping[str, Any]], columns: Sequence[str]) -> "pd.DataFrame":
    """`columns` come first and are there even with no rows. Any others follow, in the order first seen."""
    import pandas as pd

    remaining = iter(rows)
    chunks = []
    while chunk := list(islice(remaining, _CHUNK_ROWS)):
        chunks.append(pd.DataFrame(chunk).dropna(axis="columns", how="all"))
    frame = pd.concat(chunks, ignore_index=True) if chunks else pd.DataFrame()
    return frame.reindex(columns=list(dict.fromkeys([*columns, *frame.columns])))
