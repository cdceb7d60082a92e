"""Entries from a spreadsheet: a row each, or a row for each term, on every tab that has the headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from sovneg.core import InputError
from sovneg.spreadsheets import Table, read_tables
from sovneg.suites.cases.entries import (
    AMOUNTS,
    FIELDS,
    LARGEST_FILE,
    LISTS,
    MOST_CASES,
    TERM,
    Entry,
    Remarks,
    field_named,
    plain,
    shown,
    tidy,
)
from sovneg.suites.cases.term_columns import joined, term_heading
from sovneg.suites.cases.terms import MOST_TERMS
from sovneg.suites.cases.units import known_unit

_REQUIRED = ("task", "limit")
_LONGEST_HEADING = 80
_MOST_COLUMNS = 500
_SPARE_ROWS = 100  # for repeated headings and footnotes
_ANNOTATED = re.compile(r"(.+?)\s*[(\[](.*)[)\]]\W*", re.S)
_SCALED = re.compile(r"000|thousand|million|\bcents\b|(?<![a-z])[km](?![a-z])", re.I)


@dataclass(frozen=True)
class Column:
    heading: str
    name: str | None
    annotation: str  # what the heading has in brackets
    term: str = ""  # that which the column is about, if its heading names one


def read_sheet(path: Path, remarks: Remarks) -> list[Entry]:
    tables = read_tables(path, _is_header, largest=LARGEST_FILE, most_rows=MOST_TERMS * MOST_CASES + _SPARE_ROWS)
    if not tables:
        raise InputError(f"{path}: found no row of headings. A sheet of cases needs task, auto_accept and limit.")
    for table in tables:
        if table.hidden:
            notice = remarks.refuse if all(one.hidden for one in tables) else remarks.warn
            notice(table.place, "this tab is hidden, so its rows are left out. Unhide it to play them.")
    return [entry for table in tables if not table.hidden for entry in joined(_entries(table, remarks))]


def _columns(headings: Sequence[str]) -> list[Column]:
    """A lone "credit limit" is the user's own column. A term has two columns or more, of which one is its limit."""
    columns = list(map(_column, headings))
    limits = {column.term for column in columns if column.name == "limit"}
    terms = {"", *(term for term in limits if sum(column.term == term for column in columns) > 1)}
    has_rows_of_terms = any(column.name == TERM for column in columns)
    return [
        column
        if column.term in terms and (column.term or has_rows_of_terms or column.name not in ("label", "worth"))
        else replace(column, name=None, term="")
        for column in columns
    ]


def _column(heading: str) -> Column:
    if len(heading) > _LONGEST_HEADING:
        return Column(heading, None, "")
    annotated = _ANNOTATED.fullmatch(heading)
    name, annotation = annotated.groups() if annotated else (heading, "")
    known = field_named(name, terms=True)
    term, known = ("", known) if known else term_heading(name) or ("", None)
    return Column(tidy(heading), known, annotation, term)


def _is_header(cells: Sequence[str]) -> bool:
    names = {column.name for column in _columns([*filter(None, cells[:_MOST_COLUMNS])])} & {*FIELDS}
    # A tab that explains the columns has rows such as "limit | amount".
    return len(names) > 2 or names == {*_REQUIRED}


def _entries(table: Table, remarks: Remarks) -> Iterator[Entry]:
    columns: list[Column] = []
    usable = False
    last_case = max((number for number, cells in table.rows if sum(map(bool, cells)) > 2), default=0)
    for number, cells in table.rows:
        place = f"{table.place}, row {number}"
        if any(cells[_MOST_COLUMNS:]):
            raise InputError(f"{place}: it has over {_MOST_COLUMNS} columns. Delete what lies beside the table.")
        cells = cells[:_MOST_COLUMNS]
        if _is_header(cells):
            columns = _columns(cells)
            usable = _check_headings(columns, place, remarks)
        elif usable and any(map(tidy, cells)):
            if _is_aside(columns, cells, below=number > last_case):
                remarks.warn(place, f"skipped, since it is no case: {shown(next(filter(None, cells)))}")
            else:
                yield _entry(columns, cells, place, table.separator)


def _check_headings(columns: Sequence[Column], place: str, remarks: Remarks) -> bool:
    """Whether the rows below can be read. A heading that is nearly a known one would lose its column unnoticed."""
    names = [column.name for column in columns]
    spellings = {plain(name): name for name in FIELDS}
    missing = [name for name in _REQUIRED if name not in names]
    for column in columns:
        if column.name in AMOUNTS and _SCALED.search(column.annotation):
            remarks.refuse(place, f"{shown(column.heading)} scales its amounts. Write them out in full.")
        if column.name is None and column.heading:
            if near := get_close_matches(plain(column.heading[:_LONGEST_HEADING]), spellings, n=1, cutoff=0.8):
                remarks.refuse(place, f"unknown heading {shown(column.heading)}. Did you mean {spellings[near[0]]!r}?")
            else:
                remarks.warn(place, f"the column {shown(column.heading)} is not one of a case's, and is ignored")
    for name in missing:
        remarks.refuse(place, f"no column has the heading {name!r}")
    for term, name in dict.fromkeys((column.term, column.name) for column in columns if column.name in FIELDS):
        headings = [shown(column.heading) for column in columns if (column.term, column.name) == (term, name)]
        if len(headings) > 1 and name not in (*LISTS, "comment"):
            remarks.refuse(place, f"{' and '.join(headings)} both stand for {name}. Keep one.")
    return not missing


def _is_aside(columns: Sequence[Column], cells: Sequence[str], *, below: bool) -> bool:
    """A comment, a line of totals or a footnote."""
    filled = [index for index, cell in enumerate(cells) if cell]
    first = next(index for index, column in enumerate(columns) if column.heading)
    given = {column.name for column, cell in zip(columns, cells, strict=False) if cell}
    if filled[0] > first:
        return False
    if re.fullmatch(r"(grand |sub)?totals?:?|sum:?", cells[filled[0]], re.I):
        return True
    if cells[filled[0]].startswith("#") and "limit" not in given:
        return True
    return below and len(filled) == 1 and given.isdisjoint((*LISTS, *AMOUNTS))


def _entry(columns: Sequence[Column], cells: Sequence[str], place: str, separator: str) -> Entry:
    entry = Entry(place=place, semicolons=separator == ";")
    first = next(index for index, column in enumerate(columns) if column.heading)
    terms: dict[str, Entry] = {}
    for index, cell in enumerate(cells):
        column = columns[index] if index < len(columns) else Column("", None, "")
        if separator and _holds_a_row(cell, separator, len(columns)):
            entry.refuse(place, "a cell runs on into the next row. Look for a quotation mark left open.")
        elif column.name:
            owner = entry
            if column.term:
                owner = terms.setdefault(column.term, Entry(entry.mistakes, place=f"{place}, {column.term}"))
                owner.semicolons = entry.semicolons
            owner.add(column.name, f"{place}, {column.heading}", cell)
            if column.name in AMOUNTS and (unit := known_unit(column.annotation)):
                owner.heading_units[column.name] = unit
        elif tidy(cell) and not column.heading and index > first:  # to the left is the row's number
            quoting = f", or put quotation marks around a cell that holds {separator!r}" if separator else ""
            entry.refuse(place, f"{shown(cell)} stands under no heading. Give column {index + 1} one{quoting}.")
    for name, term in terms.items():
        if term.values.keys() - {"unit", "label"}:
            term.add(TERM, place, name)
            entry.terms.append(term)
    return entry


def _holds_a_row(cell: str, separator: str, width: int) -> bool:
    later_lines = (line.split(separator) for line in cell.splitlines()[1:])
    return any(
        len(pieces) >= min(width, 5) and sum(bool(re.fullmatch(r"\W?[\d.,]+\W{0,2}", one)) for one in pieces) > 1
        for pieces in later_lines
    )
