"""What python-calamine does not do for a zipped workbook: refuse one that would fill the memory, and keep what a
cell's format or error says."""

import io
import re
import zipfile
from collections.abc import Mapping
from html import unescape
from pathlib import Path

from sovneg.core import InputError

MOST_CELLS = 5_000_000  # from A1 to the last filled row and column, over all tabs
SHOWN_IN = "\ue000"  # joins a number and the sign that its format shows, in a cell that is handed over as text

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]{0,200}?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]{0,200}(?<!/)>""")
_ERROR_CELL = re.compile(rb"""(<(?:\w+:)?c\s[^<>]{0,200}?)\bt=["']e["']""")
_SHARED_TEXT_START = re.compile(rb"<(?:\w+:)?si\b")
_SHARED_TEXT_USE = re.compile(rb"""\bt=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>(\d{1,9})<""")
_NUMBER_CELL = re.compile(
    rb"(<(?:\w+:)?c\s[^<>]{0,200})(?<!/)(>\s*(?:<(?:\w+:)?f\b[^<>]{0,200}>(?:[^<>]*</(?:\w+:)?f>)?\s*)?"
    rb"<(?:\w+:)?v>[-+.\dEe]{1,40})(?=<)"
)
_BUILT_IN_FORMATS = {"9": "%", "10": "%"}

_ODS_TAG = re.compile(rb"<(table:table|table:table-row|table:(?:covered-)?table-cell|text:s)(\s[^<>]*)?/?>")
_ODS_NUMBER = re.compile(rb"""<table:table-cell\s[^<>]{0,500}?value-type=["'](?:percentage|currency)["'][^<>]*>""")


def prepared(path: Path, content: bytes, largest: int) -> bytes:
    """The workbook to hand to the reader. `largest` is the most bytes that it may unpack to."""
    parts = _unpacked(path, content, largest)
    is_ods = "content.xml" in parts
    if (_ods_text(path, parts["content.xml"]) if is_ods else _xlsx_text(path, parts)) > largest:
        raise _too_large(path, largest)
    signs = _signs_by_style(parts.get("xl/styles.xml", b"").decode(errors="replace"))
    marked = {
        name: _ODS_NUMBER.sub(_marked_ods_cell, part) if is_ods else _marked(part, signs)
        for name, part in parts.items()
    }
    if marked == parts:
        return content
    with zipfile.ZipFile(repacked := io.BytesIO(), "w") as archive:
        for name, part in marked.items():
            archive.writestr(name, part)
    return repacked.getvalue()


def _unpacked(path: Path, content: bytes, largest: int) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > largest:
            raise _too_large(path, largest)
        # Reading fails where a part is longer than it claims to be.
        return {member.filename: archive.open(member).read(member.file_size + 1) for member in archive.infolist()}


def _xlsx_text(path: Path, parts: Mapping[str, bytes]) -> int:
    """The reader holds every cell up to the last one, each with its own copy of a text that the file stores once."""
    lengths = [len(text) for text in _SHARED_TEXT_START.split(parts.get("xl/sharedStrings.xml", b""))[1:]]
    cells = copied = 0
    for part in parts.values():
        columns = rows = 0
        for cell in _FILLED_CELL.finditer(part):
            columns, rows = max(columns, _column_number(cell[1])), max(rows, int(cell[2]))
            if cells + columns * rows > MOST_CELLS:
                raise _too_far(path, f"the cell {cell[1].decode()}{int(cell[2])}")
        cells += columns * rows
        copied += sum(lengths[index] for index in map(int, _SHARED_TEXT_USE.findall(part)) if index < len(lengths))
    return copied


def _ods_text(path: Path, content: bytes) -> int:
    """This format stores a run of equal rows, cells or spaces once, with a count."""
    cells = copied = widest = deepest = row = column = 0
    rows = copies = 1
    counted_to = 0
    for tag in _ODS_TAG.finditer(content):
        copied += copies * (tag.start() - counted_to)
        attributes, counted_to = tag[2] or b"", tag.end()
        count = re.search(rb"""(?:-repeated|text:c)\s*=\s*["']\+?0*(\d{1,18})""", attributes)
        times = int(count[1]) if count else 1
        if tag[1] == b"text:s":
            copied += copies * times
        elif tag[1] == b"table:table":
            cells, widest, deepest, row, copies = cells + widest * deepest, 0, 0, 0, 1
        elif tag[1] == b"table:table-row":
            row, rows, column, copies = row + times, times, 0, 1
        else:
            column, copies = column + times, 1
            if b"office:" in attributes:  # it has a value
                widest, deepest, copies = max(widest, column), row, rows * times
                counted_to = tag.start()
                if cells + widest * deepest > MOST_CELLS:
                    raise _too_far(path, f"the cell in row {row:,}, column {column:,}")
    return copied + copies * (len(content) - counted_to)


def _signs_by_style(styles: str) -> dict[str, str]:
    """For each cell style that shows numbers with a percent or currency sign, that sign."""
    codes = dict(_BUILT_IN_FORMATS)
    for tag in re.findall(r"""<(?:\w+:)?numFmt\s(?:[^<>"]|"[^"]*")*>""", styles):
        codes.setdefault(_attribute(tag, "numFmtId"), unescape(_attribute(tag, "formatCode")))
    of_cells = re.split(r"</?(?:\w+:)?cellXfs\b", styles)[1:2]
    tags = re.findall(r"<(?:\w+:)?xf\b[^<>]*>", "".join(of_cells))
    signs = (_sign_in(codes.get(_attribute(tag, "numFmtId"), "")) for tag in tags)
    return {str(style): sign for style, sign in enumerate(signs) if sign}


def _sign_in(code: str) -> str:
    if "%" in re.sub(r'"[^"]*"|[\\_*].', "", code):  # a quoted one is only a letter, and multiplies nothing
        return "%"
    sign = re.search(r"[€£¥₹₩]|\b(?:EUR|GBP|CHF|CAD|AUD|JPY|INR)\b", re.sub("_.", "", code))
    return sign[0] if sign else ""


def _marked(part: bytes, signs: Mapping[str, str]) -> bytes:
    """The reader would take #REF! for an empty cell, and a cell that shows 15% for 0.15."""

    def with_sign(cell: re.Match[bytes]) -> bytes:
        tag = cell[1].decode(errors="replace")
        if not (sign := signs.get(_attribute(tag, "s"))) or _attribute(tag, "t") not in ("", "n"):
            return cell[0]
        return re.sub(rb"""\st=["']n["']""", b"", cell[1]) + b' t="str"' + cell[2] + f"{SHOWN_IN}{sign}".encode()

    return _ERROR_CELL.sub(rb'\1t="str"', _NUMBER_CELL.sub(with_sign, part) if signs else part)


def _marked_ods_cell(cell: re.Match[bytes]) -> bytes:
    tag = cell[0].decode(errors="replace")
    sign = _sign_in(_attribute(tag, "office:currency")) if "percentage" not in tag else "%"
    return re.sub(r"""office:value=["']([^"']*)["']""", rf'office:string-value="\1{SHOWN_IN}{sign}"', tag).encode()


def _attribute(tag: str, name: str) -> str:
    found = re.search(rf"""\s{name}=(["'])(.*?)\1""", tag)
    return found[2] if found else ""


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * int(26**place) for place, letter in enumerate(reversed(letters)))


def _too_large(path: Path, largest: int) -> InputError:
    return InputError(f"{path}: it unpacks to over {largest // 10**6} MB. Copy the cells into a new workbook.")


def _too_far(path: Path, cell: str) -> InputError:
    return InputError(
        f"{path}: with {cell}, it spans over {MOST_CELLS:,} cells. "
        "Delete what lies far below or to the right of the table."
    )
