"""The headline numbers as a LaTeX command, so that a paper's prose follows its results."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sovneg.report import latex
from sovneg.report.cells import interval_ends, show
from sovneg.report.choosing import naming_columns
from sovneg.report.designs import DIRECT
from sovneg.report.items import Item, Table

FILE_NAME = "numbers.tex"

_HEAD = r"""% \input this file in the preamble. \sovneg{table}{row}{column} is then that cell's number, with no unit.
% A row is an agent, with /<policy> unless that is direct. The row "first" is the table's first, and the column "name"
% is a row's display name. Where there is an interval, <column>_low and <column>_high are its ends.
\newcommand{\sovnegdefine}[2]{\expandafter\def\csname sovneg:\detokenize{#1}\endcsname{#2}}
\DeclareRobustCommand{\sovneg}[3]{\ifcsname sovneg:\detokenize{#1 #2 #3}\endcsname
  \csname sovneg:\detokenize{#1 #2 #3}\endcsname\else
  \PackageError{sovneg}{No number \detokenize{#1 #2 #3}}{numbers.tex lists those that there are.}\fi}
"""


def document(items: Iterable[Item]) -> str:
    texts: dict[str, str] = {}
    for table in (item for item in items if isinstance(item, Table) and item.quoted):
        for place, row in enumerate(table.data.to_dict("records")):
            for name in (_row_name(table, row), *["first"] * (place == 0)):
                for column, text in _numbers(table, row):
                    # A later row of the same name is a smoke test's, beneath the models' own.
                    texts.setdefault(" ".join(map(_key, (table.name, name, column))), text)
    return _HEAD + "".join(f"\\sovnegdefine{{{key}}}{{{_either_mode(text)}}}\n" for key, text in texts.items())


def _row_name(table: Table, row: Mapping[str, Any]) -> str:
    """A row that pools agents is named by their source, as "model" or "rule-based"."""
    keys = [column.key for column in naming_columns(table)]
    pooled = "source" in row and not {"model", "player"}.intersection(keys)
    return "/".join(str(row[key]) for key in [*["source"] * pooled, *keys] if (key, row[key]) != ("policy", DIRECT))


def _numbers(table: Table, row: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for column in naming_columns(table)[:1]:
        yield "name", str(row.get(f"{column.key}_label", row[column.key]))
    for column in (column for column in table.columns if column.format not in ("text", "prose")):
        yield column.key.replace("_p_adjusted", "_p"), show(row[column.key], column.format)
        if f"{column.key}_low" in row:
            keys = f"{column.key}_low", f"{column.key}_high"
            yield from zip(keys, interval_ends(row[keys[0]], row[keys[1]], column.format), strict=True)


def _key(name: str) -> str:
    """Any other sign is written as its code point, so that two names never share a key."""
    return re.sub(r"[^A-Za-z0-9_/.:+-]", lambda found: f"({ord(found[0]):x})", name)


def _either_mode(text: str) -> str:
    """A number may stand in a formula as well as in prose."""
    return re.sub(r"\$([-<>])\$", r"\\ensuremath{\1}", latex.escape(text))
