"""Writing an item's files. The same item always gives the same bytes."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from sovneg.core import InputError
from sovneg.core.notices import notify
from sovneg.core.text import printable
from sovneg.files import writing
from sovneg.report import latex, markdown
from sovneg.report.items import Figure, Item, Table
from sovneg.report.style import COLUMN, Drawn, house_style

if TYPE_CHECKING:
    from PIL.Image import Image

_DOTS_PER_INCH = 200
_PAGE_HEIGHT = 9  # inches
_FORMULA_STARTS = ("=", "+", "-", "@")
_TEXTS: dict[str, Callable[[Table], str]] = {
    ".csv": lambda table: safe_csv(table.data, digits=7),
    ".md": markdown.document,
    ".tex": latex.document,
}
_UNDATED: dict[str, dict[str, None]] = {
    ".pdf": {"CreationDate": None, "Creator": None, "Producer": None},
    ".png": {},
    ".svg": {"Date": None},
}


def endings_of(item: Item) -> tuple[str, ...]:
    """A table is written as CSV, Markdown and LaTeX; a figure as PNG and PDF. A missing item has no file."""
    return ("csv", "md", "tex") if isinstance(item, Table) else ("png", "pdf") if isinstance(item, Figure) else ()


def write_item(item: Item, folder: Path) -> None:
    write_files(item, [folder / item.file(ending) for ending in endings_of(item)])


def write_files(item: Item, paths: Sequence[Path]) -> None:
    """Each file in the format that its ending names."""
    known = _UNDATED if isinstance(item, Figure) else _TEXTS
    for path in paths:
        if path.suffix not in known:
            raise InputError(f"{path}: the files of {item.name} can end in {', '.join(known)}")
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(item, Table):
                write_text(path, _TEXTS[path.suffix](item))
    if isinstance(item, Figure):
        with writing(paths[0]):
            _write_figure(item, paths)


def write_text(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def safe_csv(data: pd.DataFrame, digits: int | None = None) -> str:
    safe = data.apply(lambda column: column if pd.api.types.is_numeric_dtype(column) else column.map(_as_text))
    rounding = f"%.{digits}g" if digits else None
    return str(safe.rename(columns=_as_text).to_csv(index=False, float_format=rounding, lineterminator="\n"))


def _as_text(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value.replace("\r\n", "\n").replace("\r", "\n"))  # a bare return would start an unguarded row
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def raster(figure: Figure, width: float, dots: int) -> "Image":
    """The figure laid out for this many inches, with this many dots to the inch."""
    with house_style():
        return _pixels(figure.render(width), dots)


def _pixels(drawn: Drawn, dots: int) -> "Image":
    from PIL import Image

    pixels = io.BytesIO()
    drawn.savefig(pixels, format="tiff", dpi=dots)
    return Image.open(pixels).convert("RGB")


def _write_figure(figure: Figure, paths: Sequence[Path]) -> None:
    with house_style():
        drawn = figure.render()
        if figure.width <= COLUMN and drawn.get_figheight() > _PAGE_HEIGHT:
            notify(
                f"{figure.name} is {drawn.get_figheight():.1f} inches tall, and a page holds about {_PAGE_HEIGHT}. "
                "Choose fewer `rows` or `columns`, or shorter `labels`."
            )
        for path in paths:
            if path.suffix == ".png":
                _write_png(drawn, path)
            else:
                drawn.savefig(path, metadata=_UNDATED[path.suffix])


def _write_png(drawn: Drawn, path: Path) -> None:
    from PIL import Image

    dots = _DOTS_PER_INCH if drawn.get_figwidth() > COLUMN else _DOTS_PER_INCH * 3 // 2
    # A palette makes the file a third of the size, and figures are committed.
    image = _pixels(drawn, dots).quantize(256, Image.Quantize.FASTOCTREE)
    image.putpalette([255 if level >= 252 else level for level in image.getpalette() or ()])  # white stays white
    image.save(path, "PNG", dpi=(dots, dots))
