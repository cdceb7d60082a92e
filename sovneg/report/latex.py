"""Tables as booktabs LaTeX, in ASCII, so that any engine and font encoding compiles them."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator

import pandas as pd

from sovneg.report.cells import shown
from sovneg.report.items import Column, Listing, Table

PREAMBLE = r"\usepackage{booktabs,graphicx}"

_LINES_PER_FLOAT = 40  # a float cannot break across pages, and longtable does not work in two columns
_PROSE_WIDTH, _PROSE_LETTERS = 0.42, 50  # of a line's width; about as many letters fit in that
_HEADER_LETTERS, _UPRIGHT_LETTERS, _MOST_UPRIGHT = 10, 5, 10
_SIGNS = {
    **{sign: f"\\{sign}" for sign in "#%&_{}"},
    "$": r"$\$$",  # in text it would need a font that small installations have only as a bitmap
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # after a line break they would be its options
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": "$<$", ">": "$>$",
    "|": "$|$", '"': "{''}", "`": r"\textasciigrave{}", "–": "{--}", "—": "{---}", "−": "$-$", "‘": "{`}", "’": "{'}",
    "“": "{``}", "”": "{''}", "«": "$\\ll$", "»": "$\\gg$", "…": r"\dots{}", "†": r"$^\dagger$", "‡": r"$^\ddagger$",
    "§": r"\S{}", "±": r"$\pm$", "×": r"$\times$", "≤": r"$\le$", "≥": r"$\ge$", "Δ": r"$\Delta$", "ρ": r"$\rho$",
    "κ": r"$\kappa$", "α": r"$\alpha$", "€": r"\texteuro{}", "£": r"\pounds{}", "¥": r"\textyen{}", "ß": r"\ss{}",
    "ø": r"\o{}", "Ø": r"\O{}", "æ": r"\ae{}", "Æ": r"\AE{}", "ł": r"\l{}", "Ł": r"\L{}", "·": r"$\cdot$",
    "°": r"$^\circ$", "→": r"$\rightarrow$",
}  # fmt: skip
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", "`'^~=u.\"rHvc", strict=True)
)


def escape(text: str) -> str:
    """A letter that plain LaTeX lacks appears as its code point."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return "{}".join("".join(map(_letter, part)) for part in re.split("(?<=-)(?=-)", line))  # -- would make a dash


def _letter(letter: str) -> str:
    if letter in _SIGNS:
        return _SIGNS[letter]
    if letter.isascii() and letter.isprintable():
        return letter
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if base.isascii() and base.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"\\{_ACCENTS[accents[0]]}{{{base}}}"
    return f"{{[}}U+{ord(letter):04X}{{]}}"


def document(table: Table) -> str:
    """For `\\input`. A table wider than the text is scaled down, and a long one continues in further floats."""
    body = _listing(table) if isinstance(table, Listing) else "\n".join(_floats(table))
    return f"% Needs {PREAMBLE}\n{body}\n"


def _floats(table: Table) -> Iterator[str]:
    parts = _parts(shown(table), table.columns)
    for number, part in enumerate(parts):
        yield r"\begin{table*}[tp]"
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
        yield r"\end{table*}"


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
