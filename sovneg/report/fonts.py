"""The figures' font: Matplotlib's own DejaVu Sans.

Embedding it in a PDF file reads all 6,000 of its letters, and takes longer than drawing the figure. So text is set in
a copy that holds only the common letters, made once for each process. Any other letter comes from the whole font.
"""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

WHOLE, COMMON = "DejaVu Sans", "DejaVu Sans Common"

_LETTERS = "".join(map(chr, range(0x20, 0x7F))) + "Δρ×–−†‡…"
_FAMILY_NAMES = (1, 16)  # their records in a font's table of names


def font_file(*, bold: bool) -> Path:
    from matplotlib import get_data_path

    return Path(get_data_path(), "fonts", "ttf", f"DejaVuSans{'-Bold' * bold}.ttf")


@cache
def load_common_letters() -> TemporaryDirectory[str]:
    """Returns the folder of the copy, which the cache keeps until the process ends."""
    from fontTools import subset
    from matplotlib.font_manager import fontManager

    folder = TemporaryDirectory(prefix="sovneg-fonts-", ignore_cleanup_errors=True)
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=["*"])
    options.drop_tables += ["FFTM", "GDEF", "GPOS", "GSUB", "MATH", "kern"]
    for whole in (font_file(bold=False), font_file(bold=True)):
        with subset.load_font(whole, options, dontLoadGlyphNames=True) as font:
            cutter = subset.Subsetter(options)
            cutter.populate(text=_LETTERS)
            cutter.subset(font)
            for record in font["name"].names:
                if record.nameID in _FAMILY_NAMES:
                    record.string = COMMON
            font.save(Path(folder.name, whole.name))
        fontManager.addfont(Path(folder.name, whole.name))
    return folder
