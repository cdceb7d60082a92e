"""A table's numbers as the plain text that every format shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

import pandas as pd

from sovneg.report.style import label

# "percent" shows a rate times 100 and "points" a difference of rates, with its sign. "prose" is text that may wrap.
Format = Literal[
    "text", "prose", "count", "percent", "points", "whole_points", "spread", "number", "signed", "precise",
    "signed_precise", "p",
]  # fmt: skip

ABSENT = "–"
_LONGEST_NAME = 56
_PATTERNS: dict[Format, tuple[int, str]] = {
    "count": (1, ",.0f"),
    "percent": (100, ".0f"),
    "points": (100, "+.1f"),
    "whole_points": (100, "+.0f"),
    "spread": (100, ".1f"),
    "number": (1, ".2f"),
    "signed": (1, "+.2f"),
    "precise": (1, ".3f"),
    "signed_precise": (1, "+.3f"),
}


@dataclass(frozen=True)
class Column:
    """How one column of a table's data is shown. With `interval`, the data also has `<key>_low` and `<key>_high`.

    Where the data has a column `<key>_mark`, its text follows the value, as a footnote's sign does. Where it has
    `<key>_label`, that is shown in place of the value.
    """

    key: str
    header: str
    format: Format = "text"
    interval: bool = False


class Grid(Protocol):
    """What `shown` needs of a table."""

    @property
    def data(self) -> pd.DataFrame: ...
    @property
    def columns(self) -> tuple[Column, ...]: ...
    @property
    def panel(self) -> str | None: ...


def show(value: Any, style: Format) -> str:
    if pd.isna(value):
        return ABSENT
    if style in ("text", "prose"):
        return label(value, _LONGEST_NAME) if style == "text" else str(value)
    if style == "p":
        return "<0.001" if value < 0.001 else f"{value:.3f}"
    scale, pattern = _PATTERNS[style]
    text = format(value * scale, pattern)
    # A breach that happened must not read as none, nor a near miss as a full score.
    if style == "percent" and text in ("0", "100") and round(value, 9) not in (0, 1):
        return "<1" if text == "0" else ">99"
    return text.lstrip("+-") if not text.strip("+-0.") else text.replace("-", "−")


def cell(row: Mapping[str, Any], column: Column) -> str:
    text = show(row.get(f"{column.key}_label", row[column.key]), column.format)
    if column.interval and pd.notna(row[f"{column.key}_low"]):
        text += f" {interval(row[f'{column.key}_low'], row[f'{column.key}_high'], column.format)}"
    mark = row.get(f"{column.key}_mark")
    return text + mark if isinstance(mark, str) and text != ABSENT else text


def interval(low: float, high: float, style: Format) -> str:
    return "[{}, {}]".format(*interval_ends(low, high, style))


def interval_ends(low: float, high: float, style: Format) -> list[str]:
    return [f"{end * 100:.0f}" if style == "percent" and pd.notna(end) else show(end, style) for end in (low, high)]


def shown(table: Grid) -> pd.DataFrame:
    """The table as text, under its headers. The index holds each row's panel heading, or an empty string."""
    rows = table.data.to_dict("records")
    return pd.DataFrame(
        [[cell(row, column) for column in table.columns] for row in rows],
        index=[str(row[table.panel]) if table.panel else "" for row in rows],
        columns=[column.header for column in table.columns],
    )
