"""The file format: one Parquet table with a row per episode, read and written a group of rows at a time.

`record` is the episode as JSON, less its scenario. `scenario_record` is filled only in a scenario's first row.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from pydantic import ValidationError

from sovneg.core import InputError
from sovneg.engine import Episode, Scenario
from sovneg.files import check_format, reading, replacing
from sovneg.runs.rows import KEY_COLUMNS, Content, Row, content_of, read_episode, read_scenario, without_keys

if TYPE_CHECKING:
    import pandas as pd

FORMAT = 1
FILE_NAME = "episodes.parquet"
_GROUP_ROWS = 256
_LABELS = (*KEY_COLUMNS, "ending", "settings", "scenario_hash")
_RECORDS = ("scenario_record", "record")
_REBUILDING = "Restore it, or delete it and run again: the replies in the journal are not paid for twice."


def write_table(path: Path, rows: Iterable[Row], unfinished: int = 0) -> None:
    """Replace the file in one step, so that a failed write leaves the old one."""
    with replacing(path) as draft, draft.open("wb") as file:
        _write(file, rows, unfinished)


def _write(file: BinaryIO, rows: Iterable[Row], unfinished: int) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    fields = [(name, pa.int64() if name == "repeat" else pa.string()) for name in (*_LABELS, *_RECORDS)]
    schema = pa.schema(fields, metadata={"sovneg.format": str(FORMAT), "sovneg.unfinished": str(unfinished)})
    options = {"compression": "zstd", "use_dictionary": list(_LABELS), "write_statistics": False}
    once = _each_scenario_once(rows)
    with pq.ParquetWriter(file, schema, write_page_checksum=True, **options) as writer:
        while group := list(islice(once, _GROUP_ROWS)):
            writer.write_table(pa.Table.from_pylist(group, schema))


def _each_scenario_once(rows: Iterable[Row]) -> Iterator[Row]:
    stored = set()
    for row in rows:
        yield {**row, "scenario_record": None} if content_of(row) in stored else row
        stored.add(content_of(row))


class Table:
    """A stored run. It holds the file's compressed bytes, so it outlives the file, and decodes only what is asked."""

    def __init__(self, content: bytes, place: str) -> None:
        import pyarrow as pa
        import pyarrow.parquet as pq

        self._content, self._place = content, place
        with reading(place, _REBUILDING):
            self._file = pq.ParquetFile(pa.BufferReader(content), page_checksum_verification=True)
            metadata = self._file.schema_arrow.metadata or {}
        if b"sovneg.format" not in metadata:
            raise InputError(f"{place}: a Parquet file, but not a run's {FILE_NAME}")
        check_format(place, int(metadata[b"sovneg.format"]), FORMAT)
        self.unfinished = int(metadata[b"sovneg.unfinished"])
        self._scenarios: dict[Content, Scenario] = {}
        self._hashes: dict[Content, str] = {}
        self._open_group: tuple[int, Any] = (-1, None)

    @classmethod
    def read(cls, path: Path) -> "Table":
        with reading(path, _REBUILDING):
            return cls(path.read_bytes(), str(path))

    @classmethod
    def of(cls, rows: Iterable[Row], unfinished: int = 0) -> "Table":
        """A table that is held in memory alone."""
        _write(content := BytesIO(), rows, unfinished)
        return cls(content.getvalue(), "a run in memory")

    def check(self) -> None:
        """Raise now if a part of the file is damaged, which otherwise shows only when that part is read."""
        with reading(self._place, _REBUILDING):
            for number in range(self._file.num_row_groups):
                self._file.read_row_group(number, use_threads=False).validate(full=True)

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self._content, self._place)

    def __len__(self) -> int:
        return int(self._file.metadata.num_rows)

    def index(self) -> "pd.DataFrame":
        with reading(self._place, _REBUILDING):
            columns = [*KEY_COLUMNS, "ending"]
            if not len(self):  # pyarrow 18 cannot read a file with no rows
                return self._file.schema_arrow.empty_table().select(columns).to_pandas()
            return self._file.read(columns, use_threads=False).to_pandas()

    def rows(self) -> Iterator[Row]:
        with reading(self._place, _REBUILDING):
            for number in range(self._file.num_row_groups):
                for row in self._file.read_row_group(number, [*_LABELS, "record"], use_threads=False).to_pylist():
                    content = content_of(row)
                    today = self._hashes.get(content, content[1])
                    row = without_keys(row)
                    yield {**row, "scenario_hash": today, "scenario_record": self._scenario_records[content]}

    def rehash(self, known: Mapping[Content, str]) -> None:
        """Let `rows` give the hashes that these suites' scenarios have today. `known` holds records by their hashes.

        A stored hash may date from before a scenario gained a field, or from a sovneg that hashed its defaults too.
        """
        hashes = {record: digest for (_, digest), record in known.items()}
        suites = {suite for suite, _ in known}
        for (suite, stored), record in self._scenario_records.items():
            if suite in suites:
                with suppress(ValidationError):  # then its suite has changed, and so its hash rightly differs
                    self._hashes[suite, stored] = hashes.get(record) or read_scenario(suite, record).content_hash()

    def episode(self, position: int, only: str | None = None) -> Episode:
        with reading(self._place, _REBUILDING):
            return self._episode(position, only)

    def _episode(self, position: int, only: str | None = None) -> Episode:
        number, offset = divmod(position, self._group_rows)
        opened, group = self._open_group
        if opened != number:
            stored = self._file.read_row_group(number, ["suite", "scenario_hash", "record"], use_threads=False)
            group = (
                stored["suite"].to_pylist(),
                stored["scenario_hash"].to_pylist(),
                stored["record"].combine_chunks(),
            )
            self._open_group = (number, group)
        suite, digest, record = group[0][offset], group[1][offset], group[2][offset].as_py()
        if (content := (suite, digest)) not in self._scenarios:
            self._scenarios[content] = read_scenario(suite, self._scenario_records[content])
        return read_episode(record, self._scenarios[content], only)

    @cached_property
    def _group_rows(self) -> int:
        return int(self._file.metadata.row_group(0).num_rows)

    @cached_property
    def _scenario_records(self) -> dict[Content, str]:
        with reading(self._place, _REBUILDING):
            stored = self._file.read(["suite", "scenario_hash", "scenario_record"], use_threads=False).drop_null()
        return {content_of(row): row["scenario_record"] for row in stored.to_pylist()}
