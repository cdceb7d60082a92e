"""What a report is made of. An item holds its numbers, so that drawing it computes nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

import pandas as pd

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

# "percent" shows a rate times 100 and "points" a difference of rates, with its sign. "prose" is text that may wrap.
Format = Literal[
    "text",
    "prose",
    "count",
    "percent",
    "points",
    "whole_points",
    "spread",
    "number",
    "signed",
    "precise",
    "signed_precise",
    "p",
]

# Where numbers come from, in the order in which they are shown. Rows of different sources are never pooled.
SOURCES = {
    "model": "Models, measured",
    "rule-based": "Rule-based agents, measured",
    "imported": "Imported results",
    "published": "Published, not measured here",
    "generated": "Generated scenarios and settings",
}


@dataclass(frozen=True)
class Column:
    """How one column of a table's data is shown. With `interval`, the data also has `<key>_low` and `<key>_high`.

    Where the data has a column `<key>_mark`, its text follows the value, as a footnote's sign does.
    """

    key: str
    header: str
    format: Format = "text"
    interval: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Item:
    """Every text is plain: it is escaped for Markdown, LaTeX and HTML when it is written."""

    name: str  # the stem of its files: letters, digits, _ and -
    title: str
    caption: str = ""
    answers: str = ""  # the paper's item, as "Table 3"; empty for our own
    sources: tuple[str, ...] = ()  # keys of SOURCES
    notes: tuple[str, ...] = ()
    section: str = ""  # set by the catalogue


@dataclass(frozen=True, kw_only=True, eq=False)
class Table(Item):
    """The CSV file holds all of `data`. The other formats show `columns`, under a heading for each run of `panel`."""

    data: pd.DataFrame
    columns: tuple[Column, ...]
    panel: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Listing(Table):
    """Long texts, shown with their line breaks: the last of `columns`, each under a heading made of the others."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Figure(Item):
    """Drawn as `draw(data, **options)`: a public, top-level function in `sovneg.report`, with options fit for JSON."""

    data: pd.DataFrame
    draw: Callable[..., "Canvas"]
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True, eq=False)
class Missing(Item):
    """An item that the configured studies cannot fill. `needs` names the setting that would; `code` may be in it."""

    needs: str


def sources_of(rows: pd.DataFrame) -> tuple[str, ...]:
    present = set(rows["source"])
    return tuple(source for source in SOURCES if source in present)
