"""Writing an item's files. The same item always gives the same bytes."""

import io
import warnings
from pathlib import Path

import pandas as pd

from sovneg.report import latex, markdown
from sovneg.report.items import Figure, Item, Table
from sovneg.report.style import house_style

_DOTS_PER_INCH = 200
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_item(item: Item, folder: Path) -> None:
    """A table as CSV, Markdown and LaTeX; a figure as PNG and PDF. A missing item has no file."""
    folder.mkdir(parents=True, exist_ok=True)
    if isinstance(item, Table):
        write_text(folder / f"{item.name}.csv", safe_csv(item.data, digits=7))
        write_text(folder / f"{item.name}.md", markdown.document(item))
        write_text(folder / f"{item.name}.tex", latex.document(item))
    elif isinstance(item, Figure):
        _write_figure(item, folder)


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
    text = value.replace("\r\n", "\n").replace("\r", "\n")  # a bare return would start an unguarded row
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _write_figure(figure: Figure, folder: Path) -> None:
    from PIL import Image

    with house_style(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # it shows as a box; the tables have the name
        drawn = figure.draw(figure.data, **figure.options)
        pixels = io.BytesIO()
        drawn.savefig(pixels, format="png", dpi=_DOTS_PER_INCH, pil_kwargs={"compress_level": 0})
        drawn.set_layout_engine(None)  # the layout is done, and is the dearest part
        drawn.savefig(folder / f"{figure.name}.pdf", metadata={"CreationDate": None, "Creator": None, "Producer": None})
    # A palette makes the file a third of the size, and figures are committed.
    image = Image.open(pixels).convert("RGB").quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    image.save(folder / f"{figure.name}.png", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH))
