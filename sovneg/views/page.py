"""`report.html`: what the results say, sample failures, and every table and figure, in one file that needs no other."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from sovneg.core.text import printable
from sovneg.report.files import write_text
from sovneg.report.inputs import StudyData
from sovneg.report.items import Figure, Item, Missing, Table
from sovneg.report.markdown import provenance
from sovneg.report.publishing import Do, one_by_one
from sovneg.views import opening
from sovneg.views.abridging import abridged
from sovneg.views.conversation import describe
from sovneg.views.grids import MOST_ROWS, Grid, grid_of
from sovneg.views.html import environment, episode_html
from sovneg.views.pictures import Picture, pictures_of
from sovneg.views.samples import RULE, Sample, sample_failures

FILE_NAME = "report.html"


@dataclass(frozen=True)
class Block:
    item: Item
    provenance: str
    grid: Grid | None = None
    wide: Picture | None = None
    narrow: Picture | None = None


@dataclass(frozen=True)
class Shown:
    """A sample on the page. One episode may be the only case of two failures, and is then printed once."""

    sample: Sample
    player: str
    transcript: Markup
    same_as: int | None  # the number of the earlier sample that has its transcript


def write_page(
    items: Sequence[Item],
    studies: Sequence[StudyData],
    folder: Path,
    labels: Mapping[str, str] | None = None,
    before: Path | None = None,
    do: Do = one_by_one,
) -> None:
    """`folder` already holds the figures' PNG files. The same inputs always give the same bytes.

    `labels` holds display names. The folder `before` may hold an earlier report, whose pictures need no drawing again.
    """
    labels, figures = labels or {}, [item for item in items if isinstance(item, Figure)]
    pictures = pictures_of(figures, folder, (before or folder) / FILE_NAME, do)
    blocks = {item.name: _block(item, pictures.get(item.name, ())) for item in items if not isinstance(item, Missing)}
    boards = [item for item in items if isinstance(item, Table) and item.name == f"leaderboard_{item.study}"]
    standings = opening.standings([board for board in boards if board.suite], studies)
    samples = list(_shown(sample_failures(studies), labels))
    leading = {f"{kind}_{one.board.study}" for one in standings for kind in ("leaderboard", "ranking")}
    page = environment().get_template("page.html").render(
        scope=opening.scope(studies),
        was_read=any(study.measured(["reader"]) for study in studies),
        standings=standings,
        cautions=list(opening.cautions(studies, labels)),
        blocks=blocks,
        sections=_sections([block for name, block in blocks.items() if name not in leading]),
        rule=RULE,
        samples=samples,
        opened=next((one for one in samples if "<mark>" in one.transcript), None),
        missing=[item for item in items if isinstance(item, Missing)],
        most_rows=MOST_ROWS,
        rooms=[block.grid.room for block in blocks.values() if block.grid],
        linked=lambda text: _linked(text, blocks),
    )  # fmt: skip
    write_text(folder / FILE_NAME, printable(page) + "\n")


def _block(item: Item, pictures: Sequence[Picture]) -> Block:
    return Block(item, provenance(item), grid_of(item) if isinstance(item, Table) else None, *pictures)


def _sections(blocks: Sequence[Block]) -> list[tuple[str, list[Block]]]:
    """What was measured here comes before what others published."""
    sections: dict[str, list[Block]] = {}
    for block in blocks:
        sections.setdefault(block.item.section, []).append(block)
    return sorted(sections.items(), key=lambda entry: all(one.item.sources == ("published",) for one in entry[1]))


def _shown(samples: Sequence[Sample], labels: Mapping[str, str]) -> Iterator[Shown]:
    for number, sample in enumerate(samples, 1):
        first = next(at for at, other in enumerate(samples, 1) if other.episode is sample.episode)
        talk = abridged(describe(sample.episode, labels))
        transcript = episode_html(sample.episode, talk) if first == number else Markup()
        yield Shown(sample, talk.player, transcript, None if first == number else first)


def _linked(text: str, blocks: Mapping[str, Block]) -> Markup:
    """With a link wherever it names a table or a figure. A name with no underscore may be just a word."""
    parts = re.split(r"([\w-]+_[\w-]+)", text)
    link = Markup('<a href="#{0}">{0}</a>')
    return Markup().join(link.format(part) if "_" in part and part in blocks else part for part in parts)
