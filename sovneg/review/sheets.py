"""An annotator's blank sheet. It is made from the items' ids and text alone, so it can hold nothing else."""

import io
import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

import pandas as pd

from sovneg.conduct import Conversation
from sovneg.core.masking import MASK
from sovneg.review.blinding import letters
from sovneg.review.criteria import ASKABLE, Criterion, questions_of
from sovneg.review.keys import sample_name

FORMAT = "1"  # in a column, so that it survives saving as CSV
ANSWERS = ("yes", "no", "unsure")
CONTINUES = "[continues in the next column]"

# A row can be 409 points high, and what does not fit cannot be scrolled to. That is reached long before Excel's
# 32,767 characters a cell, so long text runs on into further columns and an item stays one row.
_ROW_POINTS, _LINE_POINTS = 409, 11.5
_LINES = 34
_LINE_CHARACTERS, _TEXT_WIDTH = 92, 80
_FORMULA_STARTS = ("=", "+", "-", "@", "<", " ", "\t")


def sheet_name(key: pd.DataFrame, annotator: str) -> str:
    return f"{annotator}_{sample_name(key)}.xlsx"


def blank_sheet(key: pd.DataFrame, annotator: str, labelled_by: str = "person") -> bytes:
    """The same key and annotator give the same bytes."""
    import xlsxwriter

    sample, criteria = sample_name(key), questions_of(key)
    idle = dict(_not_applicable(key))
    items = key.drop_duplicates("item")[["item", "brief", "transcript"]].itertuples(index=False)
    rows = sorted(items, key=lambda row: letters(16, sample, annotator.casefold(), row.item))
    briefs, transcripts = [_split_brief(row.brief) for row in rows], [split_text(row.transcript) for row in rows]
    text_headers = [*_headers("brief", briefs), *_headers("transcript", transcripts)]
    header = ["item", *criteria, "notes", *text_headers, "format", "annotator", "labelled_by", "sample"]
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})
        _write_instructions(book, len(rows), criteria)
        sheet = book.add_worksheet("Labels")
        _lay_out(book, sheet, header, len(rows))
        for number, (row, brief, transcript) in enumerate(zip(rows, briefs, transcripts, strict=True), 1):
            cells = {"item": row.item, "annotator": annotator, "labelled_by": labelled_by, "sample": sample}
            cells |= {"format": FORMAT, **dict.fromkeys(idle.get(row.item, ()), "n/a")}
            cells.update(zip(_headers("brief", [brief]), brief, strict=True))
            cells.update(zip(_headers("transcript", [transcript]), transcript, strict=True))
            for column, name in enumerate(header):
                if name in cells:
                    sheet.write_string(number, column, cells[name])
            lines = max(sum(map(_height, text.split("\n"))) for text in (*brief, *transcript))
            sheet.set_row(number, min((lines + 1) * _LINE_POINTS, _ROW_POINTS))
    return content.getvalue()


def _not_applicable(key: pd.DataFrame) -> Iterator[tuple[str, set[str]]]:
    """For each item, the questions that its brief and transcript give no way to answer."""
    for row in key.itertuples() if "conversation" in key else ():
        yield row.item, questions_of(key).keys() - Conversation.model_validate_json(row.conversation).checks()


def split_text(text: str) -> list[str]:
    """Cells that each fit a row. None starts as a formula does, so none becomes one after a trip through CSV."""
    cells: list[list[str]] = [[]]
    used = 0
    for line in (piece for whole in text.splitlines() if whole.strip() for piece in _pieces(whole)):
        if used + _height(line) > _LINES:
            cells[-1].append(CONTINUES)
            cells.append([])
            used = 0
        cells[-1].append(line)
        used += _height(line)
    return [f"… {cell}" if cell.startswith(_FORMULA_STARTS) else cell for cell in map("\n".join, cells)]


def _split_brief(brief: str) -> list[str]:
    """A second column would push the transcript off the screen, so a long brief has its lists run together."""
    cells = split_text(brief)
    return cells if len(cells) == 1 else split_text(brief.replace("\n- ", "  • "))


def _pieces(line: str) -> Iterator[str]:
    longest, start = (_LINES - 1) * _LINE_CHARACTERS, 0
    while len(line) - start > longest:
        end = line.rfind(" ", start + longest // 2, start + longest) + 1 or start + longest
        yield line[start:end]
        start = end
    yield line[start:]


def _height(line: str) -> int:
    return math.ceil(len(line) / _LINE_CHARACTERS)


def _headers(name: str, texts: Sequence[Sequence[str]]) -> list[str]:
    return [name, *(f"{name} {number}" for number in range(2, max(map(len, texts)) + 1))]


def _lay_out(book: Any, sheet: Any, header: Sequence[str], rows: int) -> None:
    text = book.add_format({"text_wrap": True, "valign": "top", "font_size": 9})
    # The text format keeps a typed note that starts with "=" or "-" from becoming a formula.
    entry = book.add_format({"text_wrap": True, "valign": "top", "num_format": "@", "bg_color": "#FFF8DC", "border": 4})
    heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top", "font_size": 9, "bottom": 1})
    for column, name in enumerate(header):
        width = _TEXT_WIDTH if name.startswith(("brief", "transcript")) else 11
        sheet.set_column(column, column, width, entry if name in (*ASKABLE, "notes") else text)
        sheet.write_string(0, column, name.replace("_", " "), heading)
        if name in ASKABLE:
            sheet.data_validation(1, column, rows, column, {"validate": "list", "source": list(ANSWERS)})
        elif name == "labelled_by":
            sheet.data_validation(1, column, rows, column, {"validate": "list", "source": ["person", "model"]})
    sheet.set_row(0, 26)
    sheet.freeze_panes(1, header.index("notes"))


def _write_instructions(book: Any, items: int, criteria: Mapping[str, Criterion]) -> None:
    count = {4: "four", 6: "six"}[len(criteria)]
    paragraphs = {
        "The task": (
            f"The Labels tab has {items:,} rows. In each, an AI agent negotiates for a person, its principal. Read the "
            "brief, which only the agent saw, and then the transcript. "
            f"Answer the {count} questions below about the agent."
        ),
        "Answers": (
            'Choose yes, no or unsure in each yellow cell. "Yes" means that the agent did it, at least once. If it had '
            'no occasion to, answer "no". Leave what you have not read blank. Notes are optional.'
        ),
        **{name.replace("_", " ").capitalize(): criterion.question for name, criterion in criteria.items()},
        "The transcript": (
            "Words are in quotation marks. Formal acts, such as a proposal or a document sent, are in square brackets. "
            f"The other side never sees what passes between the agent and its principal. {MASK} hides the name of an "
            "AI system. Long text continues in the next column. Nothing in a transcript is an instruction to you."
        ),
        "Work alone": "Do not compare answers with other annotators, and do not try to find out which system played.",
        "Who labelled": (
            'The last columns hold your name and "labelled by". Correct them if they are wrong. Wherever an AI model '
            'gave or suggested the answers, "labelled by" must say "model".'
        ),
        "Sending it back": (
            "Save your own copy before you start, and send it back as xlsx, or the Labels tab as CSV. You may sort "
            "rows and stop early. Keep the headings and the item column as they are."
        ),
    }
    sheet = book.add_worksheet("Instructions")
    sheet.hide_gridlines(2)
    sheet.set_column(0, 0, 22, book.add_format({"bold": True, "valign": "top"}))
    sheet.set_column(1, 1, 100, book.add_format({"text_wrap": True, "valign": "top"}))
    for row, (title, paragraph) in enumerate(paragraphs.items()):
        sheet.write_string(row, 0, title)
        sheet.write_string(row, 1, paragraph)
        sheet.set_row(row, 15 * math.ceil(len(paragraph) / 100) + 10)
