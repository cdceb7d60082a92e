"""Tables as booktabs LaTeX, in ASCII, so that any engine and font encoding compiles them."""

import re
import textwrap
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import cast

import pandas as pd

from sovneg.report.cells import shown
from sovneg.report.items import Column, Listing, Table
from sovneg.report.style import COLUMN

PREAMBLE = r"\usepackage{booktabs,graphicx}"

_LINES_PER_FLOAT = 40  # a float cannot break across pages, and longtable does not work in two columns
_PROSE_WIDTH, _PROSE_LETTERS = 0.42, 50  # of a line's width; about as many letters fit in that
_HEADER_LETTERS, _UPRIGHT_LETTERS, _MOST_UPRIGHT = 10, 5, 10
# Where pylatexenc's choice needs a font or a package that a small installation lacks, or is not safe in a table.
_SIGNS = {
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # after a line break they would be its options
    "$": r"$\$$", "<": "$<$", ">": "$>$", "|": "$|$", '"': "{''}", "`": r"\textasciigrave{}", "–": "{--}",
    "−": "$-$", "‘": "{`}", "’": "{'}", "“": "{``}", "”": "{''}", "«": r"$\ll$", "»": r"$\gg$", "…": r"\dots{}",
    "†": r"$^\dagger$", "‡": r"$^\ddagger$", "×": r"$\times$", "Δ": r"$\Delta$", "ρ": r"$\rho$", "·": r"$\cdot$",
    "°": r"$^\circ$", "→": r"$\rightarrow$",
}  # fmt: skip
# What pylatexenc may translate: Latin and Greek letters and common signs, less those that need the T1 encoding.
_PLAIN = {*map(chr, (*range(0x20, 0x17F), *range(0x391, 0x3CA))), *"—€≤≥≠≈•™"} - {*"ÐÞðþĄąĐđĘęĮįŉŊŋŲų"}


@cache
def _encoder() -> Callable[[str], str]:
    from pylatexenc import latexencode as codes

    known = {point: text for point, text in codes.get_builtin_uni2latex_dict().items() if chr(point) in _PLAIN}
    rule = codes.UnicodeToLatexConversionRule(codes.RULE_DICT, known | {ord(one): text for one, text in _SIGNS.items()})
    encoder = codes.UnicodeToLatexEncoder(
        conversion_rules=[rule],
        replacement_latex_protection="braces-after-macro",
        unknown_char_policy=lambda letter: f"{{[}}U+{ord(letter):04X}{{]}}",
        unknown_char_warning=False,
    )
    return cast(Callable[[str], str], encoder.unicode_to_latex)


@lru_cache(maxsize=4096)  # most cells of a report repeat
def escape(text: str) -> str:
    """A letter that plain LaTeX lacks appears as its code point."""
    line = " ".join(text.replace("\x7f", " ").split())
    return "{}".join(map(_encoder(), re.split("(?<=-)(?=-)", line)))  # -- would make a dash


def document(table: Table) -> str:
    """For `\\input`. A table wider than the text is scaled down, and a long one continues in further floats."""
    body = _listing(table) if isinstance(table, Listing) else "\n".join(_floats(table))
    return f"% Needs {PREAMBLE}\n{body}\n"


def _floats(table: Table) -> Iterator[str]:
    parts, kind = _parts(shown(table), table.columns), "table" if table.width <= COLUMN else "table*"
    for number, part in enumerate(parts):
        yield rf"\begin{{{kind}}}[tp]"
        if number:
            yield rf"\addtocounter{{table}}{{-1}}\caption[]{{{escape(table.title)}, continued.}}"
        else:
            yield rf"\caption[{{{escape(table.title)}}}]{{{escape(f'{table.title}. {table.caption}')}}}"
            yield rf"\label{{tab:{table.name}}}"
        yield r"\medskip\centering\footnotesize\setlength{\tabcolsep}{3.5pt}"
        yield r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
        yield from _tabular(part, table.columns)
        yield "}"
        if table.notes and number == len(parts) - 1:
            yield rf"\par\smallskip\parbox{{\linewidth}}{{\scriptsize\raggedright {escape(' '.join(table.notes))}}}"
        yield rf"\end{{{kind}}}"


def _parts(cells: pd.DataFrame, columns: tuple[Column, ...]) -> list[pd.DataFrame]:
    prose = [position for position, column in enumerate(columns) if column.format == "prose"]
    starts, used, panel = [0], 0, ""
    for position, (heading, *values) in enumerate(cells.itertuples(name=None)):
        lines = 1 + max((len(values[one]) // _PROSE_LETTERS for one in prose), default=0) + 2 * (heading != panel)
        if used and used + lines > _LINES_PER_FLOAT:
            starts, used = [*starts, position], 0
        used, panel = used + lines, heading
    return [cells.iloc[start:end] for start, end in zip(starts, [*starts[1:], len(cells)], strict=True)]


def _tabular(cells: pd.DataFrame, columns: tuple[Column, ...]) -> Iterator[str]:
    sides = ["l" if column.format in ("text", "prose") else "r" for column in columns]
    prose, crowded = [column.format == "prose" for column in columns], len(columns) > _MOST_UPRIGHT
    layout = "".join(
        rf"p{{{_PROSE_WIDTH}\linewidth}}" if wraps else side for side, wraps in zip(sides, prose, strict=True)
    )
    yield rf"\begin{{tabular}}{{@{{}}{layout}@{{}}}}"
    yield r"\toprule"
    yield " & ".join(_header(column, side, crowded) for column, side in zip(columns, sides, strict=True)) + r" \\"
    panel = None
    for heading, *values in cells.itertuples(name=None):
        if heading != panel:
            yield r"\midrule"
            if heading:
                yield rf"\multicolumn{{{len(columns)}}}{{@{{}}l}}{{\emph{{{escape(heading)}}}}} \\"
            panel = heading
        texts = [_prose(value) if wraps else escape(value) for value, wraps in zip(values, prose, strict=True)]
        # The empty group keeps a leading parenthesis or sign from being read as an option of the rule above.
        yield "{}" + " & ".join(texts) + r" \\"
    yield r"\bottomrule"
    yield r"\end{tabular}%"


def _header(column: Column, side: str, crowded: bool) -> str:
    """In a crowded table, a long header over a narrow column is turned, or the table would shrink past reading."""
    narrow = not column.interval and (column.format != "text" or column.key == "constrained")
    turned = crowded and narrow and len(column.header) > _UPRIGHT_LETTERS
    letters = _PROSE_LETTERS if column.format == "prose" else _HEADER_LETTERS + 4 * turned
    lines = textwrap.wrap(column.header.replace("Δ ", "Δ\0"), letters, break_long_words=False)
    stacked = r"\\".join(escape(line.replace("\0", " ")) for line in lines)
    if len(lines) > 1:
        stacked = rf"\begin{{tabular}}[b]{{@{{}}{'l' if turned else side}@{{}}}}{stacked}\end{{tabular}}"
    return rf"\rotatebox{{90}}{{{stacked}}}" if turned else stacked


def _prose(text: str) -> str:
    return rf"\parbox[t]{{\linewidth}}{{\raggedright {_breakable(text)}\strut}}"


def _breakable(text: str) -> str:
    """Escaped, with places to break inside a word that is too long for a line."""
    words = (r"\allowbreak{}".join(map(escape, textwrap.wrap(word, 24))) for word in text.split())
    return " ".join(words)


def _listing(table: Listing) -> str:
    lines = [rf"\subsection*{{{escape(table.title)}}}", escape(" ".join([table.caption, *table.notes]))]
    for *heading, text in shown(table).itertuples(index=False, name=None):
        lines.append(
            rf"\par\medskip{{\raggedright\noindent\bfseries {_breakable(', '.join(heading))}\par}}\nopagebreak"
        )
        lines.append(r"{\footnotesize\ttfamily\raggedright\setlength{\parindent}{0pt}")
        typed = (_breakable(line).replace(_SIGNS['"'], r"\char34{}") for line in text.splitlines())
        lines += [rf"\mbox{{}}{line}\par" for line in typed]
        lines.append("}")
    return "\n".join(lines)
