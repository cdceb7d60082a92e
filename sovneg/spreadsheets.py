"""A spreadsheet file as rows of text, numbered as a spreadsheet program numbers them."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from sovneg.core import InputError
from sovneg.core.notices import warn_of_input
from sovneg.workbooks import SHOWN_IN, prepared

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
TEXT_FILES = (".csv", ".tsv", ".txt")
LARGEST_FILE = 100_000_000
MOST_ROWS = 1_000_000
UNPACKED_TIMES = 5  # a workbook may unpack to this many times the largest file

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_MOST_ROWS_ABOVE_HEADER = 50
_MESSIEST = 0.25  # the library's measure, which text in another code page exceeds when it is read as Windows-1252
_SEPARATORS = ",;\t|"
_LONGEST_HEADER = 20_000

Row = tuple[int, list[str]]


class Number(str):
    """The text of a cell that holds a number, so that its point is surely a decimal point."""

    currency = ""  # that which the cell's format shows


@dataclass(frozen=True)
class Table:
    """A CSV file or a workbook's tab. Its rows start with the header, and blank ones are left out."""

    place: str
    rows: list[Row]
    separator: str = ""  # a workbook has none
    hidden: bool = False


def read_tables(
    path: Path, is_header: Callable[[Sequence[str]], bool], *, largest: int = LARGEST_FILE, most_rows: int = MOST_ROWS
) -> list[Table]:
    """Each tab that has a header. `largest` is in bytes."""
    suffix = path.suffix.lower()
    if suffix not in (*WORKBOOKS, *TEXT_FILES):
        raise InputError(f"{path}: this kind of file cannot be read. Save it as xlsx or CSV, or move it away.")
    tables = []
    for table, rows in _tabs(path, largest) if suffix in WORKBOOKS else _text_table(path, largest, is_header):
        for number, cells in rows:
            if is_header(cells):
                body = list(islice((row for row in rows if any(row[1])), most_rows + 1))
                if len(body) > most_rows:
                    raise InputError(f"{table.place}: it has over {most_rows:,} rows. Split it into several files.")
                tables.append(replace(table, rows=[(number, cells), *body]))
            if number > _MOST_ROWS_ABOVE_HEADER:
                break
    return tables


def read_text(path: Path, largest: int) -> str:
    from charset_normalizer import from_bytes

    readings = from_bytes(read_bytes(path, largest), cp_isolation=_ENCODINGS, threshold=10)
    # Bytes are not valid UTF-8 by chance, but the library's own ranking can garble a lone € in a short file.
    best = max(readings, key=lambda reading: reading.encoding == "utf_8" and reading.multi_byte_usage > 0, default=None)
    kind = "CSV UTF-8" if path.suffix.lower() in TEXT_FILES else "UTF-8"
    if best is None or (not best.encoding.startswith("utf_8") and not best.bom and best.chaos > _MESSIEST):
        raise InputError(
            f"{path}: this is not a text file in UTF-8, UTF-16 or Windows-1252. "
            f"Please save it as {kind}, or give a workbook the ending .xlsx."
        )
    text = str(best)
    if best.encoding == "cp1252" and not text.isascii():
        letters = " ".join(sorted(letter for letter in set(text) if not letter.isascii()))
        warn_of_input(
            f"{path}: it is not UTF-8, so it was read as Windows-1252, which gives the characters {letters}. "
            f"If one of these is not in your text, save the file as {kind}."
        )
    return text


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        if path.stat().st_size > largest:
            raise InputError(f"{path}: the file is over the limit of {largest // 10**6} MB. Split it.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _tabs(path: Path, largest: int) -> Iterator[tuple[Table, Iterator[Row]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    content = read_bytes(path, largest)
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            content = prepared(path, content, UNPACKED_TIMES * largest)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            tabs = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
            hidden = {tab.name for tab in book.sheets_metadata if tab.visible != SheetVisibleEnum.Visible}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path}: cannot open it ({error}). Save it again as xlsx, without a password.") from None
    for name, rows in tabs.items():
        table = Table(f"{path}, tab {name}", [], hidden=name in hidden)
        yield table, enumerate(([_text(cell) for cell in row] for row in rows), 1)


def _text_table(
    path: Path, largest: int, is_header: Callable[[Sequence[str]], bool]
) -> Iterator[tuple[Table, Iterator[Row]]]:
    """The dialect is that of the header alone, since titles above it and lists in cells hold other separators."""
    from clevercsv import Detector

    text = read_text(path, largest)
    for line in islice(io.StringIO(text, newline=None), 4 * _MOST_ROWS_ABOVE_HEADER):
        header = line[:_LONGEST_HEADER].strip("\n")
        if is_header([cell.strip("\"' ") for cell in re.split(f"[{_SEPARATORS}]", header)]):
            dialect = Detector().detect(header, delimiters=list(_SEPARATORS))
            separator = (dialect and dialect.delimiter) or ","
            quote = "'" if dialect and dialect.quotechar == "'" else '"'
            rows = list(islice(_records(path, text, separator, quote), _MOST_ROWS_ABOVE_HEADER + 1))
            if any(is_header(cells) for _, cells in rows):  # otherwise that line was a title which lists the headings
                yield Table(str(path), [], separator), _records(path, text, separator, quote)
                return


def _records(path: Path, text: str, separator: str, quote: str) -> Iterator[Row]:
    number = 0
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, quotechar=quote, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            if any(cells):
                yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise InputError(f"{path}, row {number + 1}: {error}. Look for a quotation mark left open.") from None


def _text(cell: object) -> str:
    """A number has the 15 digits that a spreadsheet program shows."""
    if isinstance(cell, float):
        return Number(f"{cell:.15g}")
    if not (marked := re.fullmatch(rf"(-?\d*\.?\d+(?:[Ee][-+]?\d+)?){SHOWN_IN}(.*)", str(cell))):
        return str(cell).strip()
    if marked[2] == "%":
        return Number(f"{100 * float(marked[1]):.15g}%")
    number = Number(f"{float(marked[1]):.15g}")
    number.currency = marked[2]
    return number
