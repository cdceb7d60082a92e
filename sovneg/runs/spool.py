"""Finished episodes, waiting on disk to be read back in the order of the plan."""

import pickle
import tempfile
from array import array
from collections.abc import Iterator
from contextlib import suppress
from io import SEEK_END
from pathlib import Path
from typing import Self

from sovneg.files import writing
from sovneg.runs.rows import Content, Row, content_of
from sovneg.runs.table import FILE_NAME


class Spool:
    def __init__(self, folder: Path) -> None:
        self._target = folder / FILE_NAME
        with writing(self._target):
            self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._offsets = array("q")
        self.scenarios: dict[Content, str] = {}
        self.finished = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(OSError):  # on a full disk, which has been reported already
            self._file.close()

    def add(self, position: int, row: Row) -> None:
        """It takes the place of any row at that position."""
        self.scenarios.setdefault(content_of(row), row["scenario_record"])
        with writing(self._target):
            offset = self._file.seek(0, SEEK_END)
            pickle.dump({**row, "scenario_record": None}, self._file)
        self._offsets.extend([-1] * (position + 1 - len(self._offsets)))
        self.finished += self._offsets[position] < 0
        self._offsets[position] = offset

    def __getitem__(self, position: int) -> Row:
        self._file.seek(self._offsets[position])
        row = pickle.load(self._file)
        return {**row, "scenario_record": self.scenarios[content_of(row)]}

    def __iter__(self) -> Iterator[tuple[int, Row]]:
        return ((position, self[position]) for position, offset in enumerate(self._offsets) if offset >= 0)

    def rows(self) -> Iterator[Row]:
        return (row for _, row in self)
