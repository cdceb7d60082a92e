"""A figure's pictures for the HTML report: one for a wide screen or paper, and one drawn again for a phone."""

import hashlib
import inspect
import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from sovneg.report.files import raster
from sovneg.report.items import Figure
from sovneg.report.publishing import Do, made_from
from sovneg.report.style import COLUMN

_COLOURS = 96
_WIDE_DOTS, _NARROW_DOTS = 136, 180  # to the inch; the first makes 7-point text 13 pixels high
_IN_A_PAGE = re.compile(
    r'data-from="(\w+)" width="(\d+)" height="(\d+)" src(?:set)?="(data:image/webp;base64,[\w+/=]+)"'
)


class Picture(NamedTuple):
    key: str  # a hash of all that it was made from
    width: int
    height: int
    source: str


def pictures_of(figures: Sequence[Figure], folder: Path, earlier: Path, do: Do) -> dict[str, list[Picture]]:
    """By name, each figure's wide picture and, if its drawing takes a width, its narrow one.

    `folder` holds the figures' PNG files. Drawing takes most of a report's time and few figures change between two
    reports, so a picture that the page `earlier` has is taken from there.
    """
    found = _IN_A_PAGE.findall(earlier.read_text("utf-8", "replace")) if earlier.is_file() else ()
    known = {key: Picture(key, int(width), int(height), source) for key, width, height, source in found}
    wanted = {figure.name: dict(_makers(figure, folder)) for figure in figures}
    due = {key: make for makers in wanted.values() for key, make in makers.items() if key not in known}
    with TemporaryDirectory(prefix="sovneg-") as drawn:
        do([partial(_save, make, Path(drawn, key)) for key, make in due.items()])
        known |= {key: _read(Path(drawn, key)) for key in due}
    return {name: [known[key] for key in makers] for name, makers in wanted.items()}


def _makers(figure: Figure, folder: Path) -> Iterator[tuple[str, Callable[[], Image.Image]]]:
    file = folder / figure.file("png")
    yield _key(file.read_bytes()), partial(_lighter, file)
    if "width" in inspect.signature(figure.draw).parameters:
        yield _key(made_from(figure).encode()), partial(raster, figure, COLUMN, _NARROW_DOTS)


def _key(origin: bytes) -> str:
    return hashlib.sha256(origin + Path(__file__).read_bytes()).hexdigest()[:16]


def _lighter(file: Path) -> Image.Image:
    with Image.open(file) as image:
        width, height = (round(side * _WIDE_DOTS / image.info["dpi"][0]) for side in image.size)
        return image.convert("RGB").resize((width, height), Image.Resampling.HAMMING)


def _save(make: Callable[[], Image.Image], file: Path) -> None:
    make().quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(file, "WEBP", lossless=True, method=1, quality=10)


def _read(file: Path) -> Picture:
    with Image.open(file) as image:
        return Picture(file.name, *image.size, f"data:image/webp;base64,{b64encode(file.read_bytes()).decode()}")
