"""Measuring and wrapping text without drawing it. Lengths are in points."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from sovneg.report.fonts import font_file
from sovneg.report.style import SIZE

LINE = 8.6  # the height of a line

_SLACK = 1.03  # for kerning, and for renderers that round each letter to whole pixels
_UNKNOWN_LETTER = 1.2  # in ems: a letter that the font lacks is drawn as a box
_BREAKS = re.compile(r"(?<= )(?![ /])"), re.compile(r"(?<=[ /_-])(?! )")


@cache
def _font(bold: bool) -> Any:
    from matplotlib.ft2font import FT2Font

    font = FT2Font(str(font_file(bold=bold)))
    font.set_size(100, 72)
    return font


def undrawable(text: str) -> str:
    """The letters that the font lacks, each once."""
    return "".join(
        one for one in dict.fromkeys(text) if not one.isspace() and not _font(False).get_char_index(ord(one))
    )


@cache
def _advance(letter: str, bold: bool) -> float:
    font = _font(bold)
    ems = font.load_char(ord(letter)).linearHoriAdvance / 65536 / 100 if font.get_char_index(ord(letter)) else None
    return SIZE * _SLACK * (_UNKNOWN_LETTER if ems is None else float(ems))


@lru_cache(maxsize=8192)
def width_of(text: str, bold: bool = False) -> float:
    return max(sum(_advance(letter, bold) for letter in line) for line in text.split("\n"))


def height_of(text: str) -> float:
    return LINE * (1 + text.count("\n")) if text else 0


def longest_word(text: str) -> float:
    """The least width to which `text` wraps with no break inside a word."""
    return max(width_of(word.rstrip()) for word in _BREAKS[-1].split(text))


def wrap(text: str, width: float, bold: bool = False) -> str:
    """Lines break at spaces. A word too long for one breaks after a slash, underscore or hyphen, or else anywhere."""
    lines = [""]
    for piece in _pieces(text, width, bold, _BREAKS):
        if lines[-1] and width_of((lines[-1] + piece).rstrip(), bold) > width:
            lines.append("")
        lines[-1] += piece
    return "\n".join(line.strip() for line in lines)


def _pieces(text: str, width: float, bold: bool, breaks: Sequence[re.Pattern[str]]) -> list[str]:
    if width_of(text.rstrip(), bold) <= width:
        return [text]
    if not breaks:
        return list(text)
    return [piece for part in breaks[0].split(text) for piece in _pieces(part, width, bold, breaks[1:])]
