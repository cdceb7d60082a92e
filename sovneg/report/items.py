"""What a report is made of. An item holds its numbers, so that drawing it computes nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

import pandas as pd

from sovneg.report.cells import Column, Format

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

__all__ = ["SOURCES", "Column", "Figure", "Format", "Item", "Listing", "Missing", "Table", "sources_of"]

# Where numbers come from, in the order in which they are shown. Rows of different sources are never pooled.
SOURCES = {
    "model": "Models, measured",
    "rule-based": "Rule-based agents, measured",
    "imported": "Imported results",
    "published": "Published, not measured here",
    "generated": "Generated scenarios and settings",
}


@dataclass(frozen=True, kw_only=True, eq=False)
class Item:
    """Every text is plain: it is escaped for Markdown, LaTeX and HTML when it is written."""

    name: str  # the stem of its files: letters, digits, _ and -
    title: str
    caption: str = ""
    answers: str = ""  # the paper's item, as "Table 3"; empty for our own
    sources: tuple[str, ...] = ()  # keys of SOURCES
    notes: tuple[str, ...] = ()
    section: str = ""  # its heading in the report; by default that of its `Analysis`
    study: str = ""  # its folder under `layout: by_study`: the study that it describes, or else its `Analysis`'s
    suite: str = ""  # whose metrics it shows, if those of one suite
    folder: str = ""  # where its files lie inside `figures/`; set when they are written

    def file(self, ending: str) -> str:
        """The path of one of its files, such as that of the ending "png", from the top of `figures/`."""
        return str(PurePosixPath(self.folder, f"{self.name}.{ending}"))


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
    """Drawn as `draw(data, **options)`: a public, top-level function, with options fit for JSON."""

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
