"""A spreadsheet file as rows of text, numbered as a spreadsheet program numbers them."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from sovneg.core import InputError

LARGEST_FILE = 100_000_000

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_TEXT_FILES = (".csv", ".tsv", ".txt")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_MOST_ROWS_ABOVE_HEADER = 50

Row = tuple[int, list[str]]


def read_tables(path: Path, is_header: Callable[[Sequence[str]], bool]) -> list[tuple[str, list[Row]]]:
    """Each tab that has a header, as its place and its rows from the header on."""
    suffix = path.suffix.lower()
    if suffix not in (*_WORKBOOKS, *_TEXT_FILES):
        raise InputError(f"{path}: this kind of file cannot be read. Save it as xlsx or CSV, or move it away.")
    if path.stat().st_size > LARGEST_FILE:
        raise InputError(f"{path}: the file is over {LARGEST_FILE // 10**6} MB, which is too large to be a sheet")
    tables = []
    for place, rows in _tabs(path) if suffix in _WORKBOOKS else _readings(path):
        for number, cells in rows:
            if is_header(cells):
                tables.append((place, [(number, cells), *rows]))
            if number > _MOST_ROWS_ABOVE_HEADER:
                break
    return tables


def _tabs(path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(path.read_bytes())) as book:
            tabs = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    except CalamineError as error:
        raise InputError(f"{path}: cannot open it ({error}). Save it again as xlsx, without a password.") from None
    for name, rows in tabs.items():
        yield f"{path}, tab {name}", enumerate(([_text(cell) for cell in row] for row in rows), 1)


def _readings(path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    """The file under each separator. Only the right one shows the header."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=10).best()
    if decoded is None:
        raise InputError(f"{path}: this is not a text file. Save it as xlsx, or as CSV in UTF-8.")
    for separator in ",;\t|":
        yield str(path), _records(path, str(decoded), separator)


def _records(path: Path, text: str, separator: str) -> Iterator[Row]:
    number = 0
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            yield number, [_text(cell) for cell in cells]
    except csv.Error as error:
        raise InputError(f"{path}, row {number + 1}: {error}. Look for a quotation mark left open.") from None


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
