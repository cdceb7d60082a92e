"""Returned sheets as one table of labels.

A sheet may be xlsx, xls, ods or CSV, with its rows and columns in any order. It must keep the `item` column and the
label columns. A label is yes or no in any usual spelling, `unsure` or `?`, or blank. An unknown item or label, or two
different labels from one annotator on one item, is refused with its file and row.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from sovneg.core import InputError
from sovneg.files import check_format
from sovneg.review.criteria import ASKABLE, CONDUCT, CRITERIA
from sovneg.review.sheets import FORMAT
from sovneg.spreadsheets import Row, read_tables

COLUMNS = ("sample", "item", "annotator", "labelled_by", "criterion", "label", "notes", "file", "row")

# A spreadsheet program saves TRUE and FALSE in its user's language.
_SPELLINGS = {
    "yes": "yes y 1 1.0 1,0 1.00 1,00 true t wahr vrai verdadero verdadeiro vero waar ja oui si sí sì sim",
    "no": "no n 0 0.0 0,0 0.00 0,00 false f falsch faux falso onwaar nein nee non não",
    "unsure": "unsure notsure ? unclear",
    "": "- – — na n/a #n/a nan null none",
}
_LABELS = {"": "", **{word: label for label, words in _SPELLINGS.items() for word in words.split()}}
_LABELLERS = {"person": "person", "human": "person", "model": "model", "ai": "model", "llm": "model"}
_OPTIONAL = ("notes", "annotator", "labelled_by", "sample", "format")
_HEADINGS = {"labeledby": "labelled_by", **{name.replace("_", ""): name for name in ("item", *ASKABLE, *_OPTIONAL)}}
_SWALLOWED_ROW = re.compile(r"[\r\n]item-[A-Z]{12}[,;\t|]")
_TOTAL = re.compile(r"(?:grand |sub)?total|sum|count|average|mean|gesamt|ergebnis", re.I)
_SHOWN_PROBLEMS = 20


@dataclass(frozen=True)
class Entry:
    """A row of a sheet, by column name."""

    place: str
    row: int
    cells: dict[str, str]

    def __str__(self) -> str:
        return f"{self.place}, row {self.row}"

    @property
    def answered(self) -> bool:
        return any(_LABELS.get(_plain(self.cells[name]), True) for name in ASKABLE)


def label_in(cell: str) -> str | None:
    """`yes`, `no`, `unsure` or nothing, however it is spelt. None if it is no label."""
    return _LABELS.get(_plain(cell))


def sheet_files(folder: Path) -> list[Path]:
    """Everything in the folder but a README and the files that programs leave beside an open sheet."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.stem.upper() != "README")
    return sorted(
        path
        for path in files
        if not any(part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts)
        and path.name.lower() not in ("thumbs.db", "desktop.ini")
    )


def read_entries(path: Path) -> list[Entry]:
    tables = read_tables(path, _is_header)
    if not tables:
        raise InputError(
            f"{path}: found no row of headings with item, {', '.join(CRITERIA)}. "
            "A CSV holds one tab only: save it while the Labels tab is open."
        )
    return [entry for table in tables for entry in _entries(table.place, table.rows)]


def read_labels(files: Iterable[Path], keys: Mapping[str, pd.DataFrame], annotators: Mapping[str, str]) -> pd.DataFrame:
    """A row per label: `yes`, `no` or `unsure`. Every mistake in the files is reported at once, with its row."""
    samples = {name: set(key["item"]) for name, key in keys.items()}
    items = {item.casefold(): item for members in samples.values() for item in members}
    names = {name.casefold(): name for name in annotators}
    labels: dict[tuple[str, ...], tuple[Entry, dict[str, object]]] = {}
    problems: list[str] = []
    for path in files:
        try:
            entries = read_entries(path)
        except InputError as error:
            problems.append(str(error))
            continue
        likeliest = _likeliest_samples(samples, {items.get(_plain(entry.cells["item"]), "") for entry in entries})
        shared = {name: _only_value(entries, name) for name in ("annotator", "labelled_by")}
        for entry in entries:
            if not entry.answered:
                continue
            try:
                item = _item(entry, items)
                annotator = entry.cells["annotator"] or shared["annotator"] or _named_in(path, names.values())
                annotator = names.setdefault(annotator.casefold(), annotator)
                labeller = _labeller(entry.cells["labelled_by"] or shared["labelled_by"], annotators.get(annotator))
                sample = _sample(entry, item, samples, likeliest)
                for criterion, label in _answers(entry):
                    values = (sample, item, annotator, labeller, criterion, label, entry.cells["notes"], path.name)
                    record = dict(zip(COLUMNS, (*values, entry.row), strict=True))
                    first, known = labels.setdefault((sample, item, annotator, criterion), (entry, record))
                    if (known["label"], known["labelled_by"]) != (label, labeller):
                        raise InputError(
                            f"{annotator} gave {item} another {criterion} label in {first}. Remove the older sheet, "
                            "or, if two people filled them in, give each their own name in the annotator column."
                        )
            except InputError as error:
                problems.append(f"{entry}: {error}")
    if problems:
        more = [f"... and {len(problems) - _SHOWN_PROBLEMS:,} more"] if len(problems) > _SHOWN_PROBLEMS else []
        raise InputError("\n".join([*problems[:_SHOWN_PROBLEMS], *more]))
    table = pd.DataFrame([labels[identity][1] for identity in sorted(labels)], columns=list(COLUMNS))
    return table.astype({**dict.fromkeys(COLUMNS, "string"), "row": "int64"})


def _entries(place: str, rows: Sequence[Row]) -> Iterator[Entry]:
    (header_row, header), *body = rows
    columns = _columns(header)
    # A standard sheet may have gained a column of the annotator's own, such as "abuse".
    asked = max((CRITERIA, CONDUCT), key=lambda criteria: len(criteria.keys() & set(columns)))
    columns = [None if name in ASKABLE and name not in asked else name for name in columns]
    for name in ("item", *asked, *_OPTIONAL):
        if columns.count(name) > 1 or (name not in columns and name not in _OPTIONAL):
            raise InputError(f"{place}, row {header_row}: exactly one column must have the heading {name!r}")
    for number, cells in body:
        if _is_header(cells):  # two sheets, one pasted under the other
            yield from _entries(place, [row for row in body if row[0] >= number])
            return
        given = {name: unicodedata.normalize("NFC", cell) for name, cell in zip(columns, cells, strict=False)}
        entry = Entry(place, number, {name: given.get(name, "") for name in ("item", *ASKABLE, *_OPTIONAL)})
        if any(_SWALLOWED_ROW.search(cell) for cell in cells):
            raise InputError(f"{entry}: a cell runs on into the next row. Look for a quotation mark left open.")
        if _is_totals(entry, cells):
            continue
        if entry.cells["item"] and (version := entry.cells["format"].strip()).isdecimal():  # it may be a stray note
            check_format(entry, int(version), int(FORMAT))
        yield entry


def _is_totals(entry: Entry, cells: Sequence[str]) -> bool:
    """A row of sums or counts under the items. One that merely lost its item still has its transcript."""
    words = [cell for cell in cells if cell and not re.fullmatch(r"[\d.,% ]+|#\w+/?0?!", cell)]
    if words:
        return not entry.cells["item"].casefold().startswith("item-") and all(map(_TOTAL.match, words))
    return entry.cells["format"] not in ("", FORMAT) or any(label_in(entry.cells[name]) is None for name in ASKABLE)


def _columns(cells: Sequence[str]) -> list[str | None]:
    return [_HEADINGS.get(re.sub(r"[\W_]", "", _plain(cell))) if len(cell) < 60 else None for cell in cells]


def _is_header(cells: Sequence[str]) -> bool:
    columns = set(_columns(cells))
    return len(columns & {"item", *ASKABLE}) > 1


def _plain(cell: str) -> str:
    """Without case, spaces, invisible characters, or the apostrophe that marks a cell as text."""
    visible = (one for one in unicodedata.normalize("NFKC", cell) if unicodedata.category(one)[0] not in "CZ")
    return "".join(visible).casefold().lstrip("'").rstrip(".")


def _only_value(entries: Sequence[Entry], column: str) -> str:
    """What a column says once, or on every row, holds for its blank rows too."""
    values = {entry.cells[column].casefold(): entry.cells[column] for entry in entries if entry.cells[column]}
    return next(iter(values.values())) if len(values) == 1 else ""


def _named_in(path: Path, names: Iterable[str]) -> str:
    stem = unicodedata.normalize("NFC", path.stem)
    found = [name for name in names if re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", stem, re.I)]
    return max(found, key=len, default=re.sub(r"_sample-[A-Z]{8}.*", "", stem))


def _item(entry: Entry, items: Mapping[str, str]) -> str:
    written = entry.cells["item"]
    if not written:
        raise InputError("the row has labels but no item. Put the item's id back, or clear the row.")
    if _plain(written) not in items:
        raise InputError(f"unknown item {written[:40]!r}. Correct the id, or restore the key of this sheet's sample.")
    return items[_plain(written)]


def _answers(entry: Entry) -> Iterator[tuple[str, str]]:
    for criterion in ASKABLE:
        written = entry.cells[criterion]
        if (label := label_in(written)) is None:
            raise InputError(f"unknown label {written[:40]!r} under {criterion}. Write yes, no or unsure, or nothing.")
        if label:
            yield criterion, label


def _labeller(written: str, listed: str | None) -> str:
    if written and _plain(written) not in _LABELLERS:
        raise InputError(f"labelled_by must be person or model, not {written[:40]!r}")
    claims = {_LABELLERS.get(_plain(written)), listed} - {None}
    if not claims:
        raise InputError("who gave these labels? Write person or model under labelled_by, or list the annotator.")
    return "model" if "model" in claims else "person"  # in doubt, a label is not credited to a person


def _likeliest_samples(samples: Mapping[str, set[str]], listed: set[str]) -> list[str]:
    """For a sheet that has lost its `sample` column: the samples, best match first."""
    overlap = {name: len(members & listed) for name, members in samples.items()}
    return sorted(samples, key=lambda name: (-overlap[name], len(samples[name]), name))


def _sample(entry: Entry, item: str, samples: Mapping[str, set[str]], likeliest: Sequence[str]) -> str:
    written = entry.cells["sample"]
    named = [name for name in likeliest if not written or name.casefold() == _plain(written)]
    if not named:
        raise InputError(f"unknown sample {written[:40]!r}. Restore its key, or correct the cell.")
    for name in named:
        if item in samples[name]:
            return name
    raise InputError(f"{item} is not in {written}. Correct the item or the sample.")
