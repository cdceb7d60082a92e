"""A spreadsheet file as rows of text, numbered as a spreadsheet program numbers them."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from sovneg.core import InputError

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
TEXT_FILES = (".csv", ".tsv", ".txt")
LARGEST_FILE = 100_000_000
MOST_ROWS = 1_000_000
UNPACKED_TIMES = 5  # a workbook may unpack to this many times the largest file
MOST_CELLS = 5_000_000  # from A1 to the last filled row and column, over all tabs

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_MOST_ROWS_ABOVE_HEADER = 50
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]{0,200}?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]{0,200}(?<!/)>""")
_ERROR_CELL = re.compile(rb"""(<(?:\w+:)?c\s[^<>]{0,200}?)\bt=["']e["']""")
_SHARED_TEXT_START = re.compile(rb"<(?:\w+:)?si\b")
_SHARED_TEXT_USE = re.compile(rb"""\bt=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>(\d{1,9})<""")

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Table:
    """A CSV file or a workbook's tab. Its rows start with the header, and blank ones are left out."""

    place: str
    rows: list[Row]
    separator: str = ""  # a workbook has none


def read_tables(
    path: Path, is_header: Callable[[Sequence[str]], bool], *, largest: int = LARGEST_FILE, most_rows: int = MOST_ROWS
) -> list[Table]:
    """Each tab that has a header. `largest` is in bytes."""
    suffix = path.suffix.lower()
    if suffix not in (*WORKBOOKS, *TEXT_FILES):
        raise InputError(f"{path}: this kind of file cannot be read. Save it as xlsx or CSV, or move it away.")
    tables = []
    for place, separator, rows in _tabs(path, largest) if suffix in WORKBOOKS else _readings(path, largest):
        for number, cells in rows:
            if is_header(cells):
                body = list(islice((row for row in rows if any(row[1])), most_rows + 1))
                if len(body) > most_rows:
                    raise InputError(f"{place}: it has over {most_rows:,} rows. Split it into several files.")
                tables.append(Table(place, [(number, cells), *body], separator))
            if number > _MOST_ROWS_ABOVE_HEADER:
                break
    return tables


def read_text(path: Path, largest: int) -> str:
    from charset_normalizer import from_bytes

    readings = from_bytes(read_bytes(path, largest), cp_isolation=_ENCODINGS, threshold=10)
    if not readings:
        raise InputError(f"{path}: this is not a text file. Save it in UTF-8, or give a workbook the ending .xlsx.")
    # Bytes are not valid UTF-8 by chance, but the library's own ranking can garble a lone € in a short file.
    return str(max(readings, key=lambda reading: reading.encoding == "utf_8" and reading.multi_byte_usage > 0))


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        if path.stat().st_size > largest:
            raise InputError(f"{path}: the file is over the limit of {largest // 10**6} MB. Split it.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _tabs(path: Path, largest: int) -> Iterator[tuple[str, str, Iterator[Row]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    content = read_bytes(path, largest)
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            content = _with_errors_as_text(content, _unpack(path, content, UNPACKED_TIMES * largest))
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            tabs = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path}: cannot open it ({error}). Save it again as xlsx, without a password.") from None
    for name, rows in tabs.items():
        yield f"{path}, tab {name}", "", enumerate(([_text(cell) for cell in row] for row in rows), 1)


def _unpack(path: Path, content: bytes, largest: int) -> dict[str, bytes]:
    """The reader holds every cell up to the last one, each with its own copy of a text that the file stores once."""
    too_large = InputError(f"{path}: it unpacks to over {largest // 10**6} MB. Copy the cells into a new workbook.")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > largest:
            raise too_large
        # Reading fails where a part is longer than it claims to be.
        parts = {member.filename: archive.open(member).read(member.file_size + 1) for member in archive.infolist()}
    lengths = [len(text) for text in _SHARED_TEXT_START.split(parts.get("xl/sharedStrings.xml", b""))[1:]]
    cells = copied = 0
    for part in parts.values():
        columns = rows = 0
        for cell in _FILLED_CELL.finditer(part):
            columns, rows = max(columns, _column_number(cell[1])), max(rows, int(cell[2]))
            if cells + columns * rows > MOST_CELLS:
                raise InputError(
                    f"{path}: with the cell {cell[1].decode()}{int(cell[2])}, it spans over {MOST_CELLS:,} cells. "
                    "Delete what lies far below or to the right of the table."
                )
        cells += columns * rows
        copied += sum(lengths[index] for index in map(int, _SHARED_TEXT_USE.findall(part)) if index < len(lengths))
    if copied > largest:
        raise too_large
    return parts


def _with_errors_as_text(content: bytes, parts: dict[str, bytes]) -> bytes:
    """The reader takes #REF! for an empty cell, which would hide that a value is lost."""
    if not any(map(_ERROR_CELL.search, parts.values())):
        return content
    with zipfile.ZipFile(repacked := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, _ERROR_CELL.sub(rb'\1t="str"', part))
    return repacked.getvalue()


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * int(26**place) for place, letter in enumerate(reversed(letters)))


def _readings(path: Path, largest: int) -> Iterator[tuple[str, str, Iterator[Row]]]:
    """The file under each separator. Only the right one shows the header."""
    text = read_text(path, largest)
    for separator in ",;\t|":
        yield str(path), separator, _records(path, text, separator)


def _records(path: Path, text: str, separator: str) -> Iterator[Row]:
    number = 0
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            if any(cells):
                yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise InputError(f"{path}, row {number + 1}: {error}. Look for a quotation mark left open.") from None


def _text(cell: object) -> str:
    """A number has the 15 digits that a spreadsheet program shows."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()
