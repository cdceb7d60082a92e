"""`report.html`: the leaderboards, sample failures and every table and figure, in one file that needs no other."""

import io
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from markupsafe import Markup
from PIL import Image

from sovneg.core.text import printable
from sovneg.report.cells import shown
from sovneg.report.files import write_text
from sovneg.report.inputs import StudyData
from sovneg.report.items import Figure, Item, Listing, Missing, Table
from sovneg.report.markdown import provenance
from sovneg.views.html import environment, episode_html
from sovneg.views.samples import RULE, Sample, sample_failures

FILE_NAME = "report.html"
_LEADERBOARD = "leaderboard"  # how the names of such items start
_MOST_OPEN_ROWS, _MOST_ROWS = 30, 400
_LARGEST_SAMPLE = 60_000  # characters; a reply may be 100,000 long, and the page must fit in a mail
_COLOURS = 96
_SCALE = 0.68  # of a figure's pixels, which makes its 7-point text about 13 pixels high


@dataclass(frozen=True)
class Picture:
    source: str
    width: int
    height: int


@dataclass(frozen=True)
class Grid:
    header: tuple[str, ...]
    numeric: tuple[bool, ...]
    panels: tuple[tuple[str, tuple[tuple[str, ...], ...]], ...]  # each heading, with its rows
    rows: int
    folded: bool
    listing: bool


@dataclass(frozen=True)
class Block:
    item: Item
    provenance: str
    picture: Picture | None
    grid: Grid | None


def write_page(items: Sequence[Item], studies: Sequence[StudyData], folder: Path) -> None:
    """`folder` already holds the figures' PNG files. The same inputs always give the same bytes."""
    blocks = [_block(item, folder) for item in items if not isinstance(item, Missing)]
    leading = [block for block in blocks if block.item.name.startswith(_LEADERBOARD)]
    others = (block for block in blocks if not block.item.name.startswith(_LEADERBOARD))
    page = (
        environment()
        .get_template("page.html")
        .render(
            leaderboards=leading,
            rule=RULE,
            samples=[(sample, _transcript(sample)) for sample in sample_failures(studies)],
            sections=[(name, list(own)) for name, own in groupby(others, key=lambda block: block.item.section)],
            missing=[item for item in items if isinstance(item, Missing)],
            most_rows=_MOST_ROWS,
        )
    )
    write_text(folder / FILE_NAME, printable(page) + "\n")


def _transcript(sample: Sample) -> Markup | None:
    html = episode_html(sample.episode)
    return html if len(html) <= _LARGEST_SAMPLE else None


def _block(item: Item, folder: Path) -> Block:
    picture = _picture(folder / item.file("png")) if isinstance(item, Figure) else None
    return Block(item, provenance(item), picture, _grid(item) if isinstance(item, Table) else None)


def _grid(table: Table) -> Grid:
    cells = shown(table)
    panels = groupby(cells.head(_MOST_ROWS).itertuples(name=None), key=lambda row: str(row[0]))
    return Grid(
        header=tuple(cells.columns),
        numeric=tuple(column.format not in ("text", "prose") for column in table.columns),
        panels=tuple((heading, tuple(row[1:] for row in rows)) for heading, rows in panels),
        rows=len(cells),
        folded=isinstance(table, Listing) or (len(cells) > _MOST_OPEN_ROWS and not table.name.startswith(_LEADERBOARD)),
        listing=isinstance(table, Listing),
    )


def _picture(path: Path) -> Picture:
    """A lighter copy, fit for a screen. The file in `figures/` is the one for print."""
    with Image.open(path) as image, io.BytesIO() as file:
        width, height = (round(side * _SCALE) for side in image.size)
        small = image.convert("RGB").resize((width, height), Image.Resampling.HAMMING)
        small.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(file, "WEBP", lossless=True, method=1, quality=10)
        return Picture(f"data:image/webp;base64,{b64encode(file.getvalue()).decode()}", width, height)
