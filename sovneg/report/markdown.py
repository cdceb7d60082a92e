"""Tables as Markdown, in which a name or a quotation is only ever text."""

import re

from sovneg.report.cells import shown
from sovneg.report.items import SOURCES, Item, Listing, Table

# An underscore inside a word is no emphasis, and brackets make no link unless something follows them directly.
_SPECIAL = re.compile(r"[\\`*|$~]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]|:(?=//)|(?<=www)\.|\[(?=\^)")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def escape(text: str) -> str:
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    return _SPECIAL.sub(r"\\\g<0>", line).translate(_ENTITIES)


def paragraph(text: str) -> str:
    """Text that starts a line, where a few more signs would make a heading or a list."""
    return re.sub(r"^(\d*)([#+=.)-])(?![\d])", r"\1\\\2", escape(text))


def provenance(item: Item) -> str:
    """Which item of the paper it answers, and where its numbers come from."""
    answers = [f"Answers: {item.answers}."] if item.answers else []
    sources = [f"Data: {'; '.join(SOURCES[source] for source in item.sources)}."] if item.sources else []
    return " ".join([*answers, *sources])


def notes(item: Item) -> str:
    return "\n".join(f"- {paragraph(note)}" for note in item.notes)


def body(table: Table) -> str:
    return _listing(table) if isinstance(table, Listing) else _grid(table)


def document(table: Table, level: int = 1) -> str:
    heading = f"{'#' * level} {escape(table.title)}"
    return join(heading, paragraph(table.caption), escape(provenance(table)), body(table), notes(table))


def join(*blocks: str) -> str:
    return "\n\n".join(block.strip("\n") for block in blocks if block) + "\n"


def _grid(table: Table) -> str:
    cells = shown(table)
    rules = [":--" if column.format in ("text", "prose") else "--:" for column in table.columns]
    rows, panel = [[escape(header) for header in cells.columns], rules], ""
    for heading, *values in cells.itertuples(name=None):
        if heading != panel:
            rows.append([f"**{escape(heading)}**", *[""] * (len(values) - 1)])
            panel = heading
        rows.append([escape(value) for value in values])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _listing(table: Listing) -> str:
    blocks = []
    for *heading, text in shown(table).itertuples(index=False, name=None):
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        blocks.append(f"**{escape(', '.join(heading))}**\n\n{fence}text\n{text}\n{fence}")
    return "\n\n".join(blocks)
