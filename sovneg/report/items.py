"""What a report is made of. An item holds its numbers, so that drawing it computes nothing."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any

import pandas as pd

from sovneg.report.cells import Column, Format, shown
from sovneg.report.style import PAGE, Drawn, Width, house_style, inches

__all__ = ["SOURCES", "Column", "Figure", "Format", "Item", "Listing", "Missing", "Table", "sources_of"]

# Where numbers come from, in the order in which they are shown. Rows of different sources are never pooled.
SOURCES = {
    "model": "Models, measured",
    "rule-based": "Rule-based agents, measured",
    "imported": "Imported results",
    "published": "Published, not measured here",
    "generated": "Generated scenarios and settings",
}


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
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
    width: float = PAGE  # inches

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}: {self.title}>"

    def file(self, ending: str) -> str:
        """The path of one of its files, such as that of the ending "png", from the top of `figures/`."""
        return str(PurePosixPath(self.folder, f"{self.name}.{ending}"))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Table(Item):
    """The CSV file holds all of `data`. The other formats show `columns`, under a heading for each run of `panel`."""

    data: pd.DataFrame
    columns: tuple[Column, ...]
    panel: str | None = None
    quoted: bool = False  # whether its numbers are also written as LaTeX macros

    def _repr_html_(self) -> str:
        cells = shown(self)
        unbroken = '<td style="white-space:nowrap">'
        starts = ["<td>" if one.format in ("text", "prose") else unbroken for one in self.columns]
        rows = ["".join(f"<th>{escape(header)}</th>" for header in cells.columns)]
        for heading, own in groupby(cells.itertuples(name=None), key=lambda row: str(row[0])):
            rows += [f'<th colspan="{cells.shape[1]}" style="text-align:left">{escape(heading)}</th>'] * bool(heading)
            rows += [
                "".join(f"{td}{escape(text)}</td>" for td, text in zip(starts, row[1:], strict=True)) for row in own
            ]
        above, below = escape(f"{self.title}. {self.caption}"), escape(" ".join(self.notes))
        grid = "".join(f"<tr>{row}</tr>" for row in rows)
        # The classes keep a notebook from reading dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore"><p>{above}</p><table>{grid}</table><p>{below}</p></div>'


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Listing(Table):
    """Long texts, shown with their line breaks: the last of `columns`, each under a heading made of the others."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Figure(Item):
    """Drawn as `draw(data, **options)`: a public, top-level function, with options fit for JSON.

    It should also take a `width` in inches, and depend on nothing but its arguments.
    """

    data: pd.DataFrame
    draw: Callable[..., Drawn]
    options: Mapping[str, Any] = field(default_factory=dict)

    def render(self, width: Width | None = None) -> Drawn:
        """As a Matplotlib figure. `width` is "column", "full" or a number of inches."""
        across = self.width if width is None else inches(width)
        with house_style():
            if "width" in inspect.signature(self.draw).parameters:
                return self.draw(self.data, **{**self.options, "width": across})
            drawn = self.draw(self.data, **self.options)
        if across != PAGE:
            drawn.set_figwidth(across)
        return drawn

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        from sovneg.report.canvas import screen_picture

        with house_style():
            return screen_picture(self.render())


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Missing(Item):
    """An item that the configured studies cannot fill. `needs` names the setting that would; `code` may be in it."""

    needs: str

    def __repr__(self) -> str:
        return f"<{self.name} is not filled. To fill it: {self.needs}>"


def sources_of(rows: pd.DataFrame) -> tuple[str, ...]:
    present = set(rows["source"])
    return tuple(source for source in SOURCES if source in present)
