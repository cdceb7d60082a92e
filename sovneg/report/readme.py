"""The pages that gather the items: `README.md`, and the reproducibility appendix."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from sovneg.report import latex, markdown
from sovneg.report.files import endings_of, write_text
from sovneg.report.folder import LIST
from sovneg.report.items import Figure, Item, Listing, Missing, Table
from sovneg.report.presenting import ONE_COLUMN
from sovneg.report.registry import APPENDIX

_PREFACE = (
    "`dvc repro` writes this folder from the studies in `params.yaml`. It replaces the files on "
    f"[its list]({LIST}), and leaves any others alone. Models, "
    "rule-based agents, imported results and the paper's published values are shown apart and never pooled. "
    '"Answers" names the item of arXiv:2607.02814 (version 2, unless it says v1) that an item corresponds to. '
    "[report.html](report.html) shows the results on one page, with sample transcripts, and "
    "[numbers.tex](numbers.tex) holds the headline numbers for LaTeX."
)
_REBUILDING = (
    "Every model reply is kept in data/journal. With that folder and params.yaml, dvc repro rebuilds every episode, "
    "table and figure offline, with no key."
)
_DATA = {"model": "measured (models)", "rule-based": "measured (rule-based)", "generated": "settings"}
_FORMATS = {"png": "PNG", "pdf": "PDF", "csv": "CSV", "md": "Markdown", "tex": "LaTeX"}
_LONGEST_INLINE = 64  # rows


def write_readme(items: Sequence[Item], narrow: Sequence[Item], folder: Path, *, brief: bool = False) -> None:
    """`narrow` holds the one-column copies. If `brief`, what is not filled is only listed, at the end."""
    unfilled = [item for item in items if brief and isinstance(item, Missing)]
    shown = [item for item in items if item not in unfilled]
    copies = {item.name.removesuffix(ONE_COLUMN): item for item in narrow}
    blocks = ["# Tables and figures", _PREFACE, _contents(shown)]
    for section, own in groupby(shown, key=lambda item: item.section):
        blocks.append(f"## {markdown.escape(section)}")
        if section == APPENDIX:
            whole = _appendix(items)
            blocks.append(f"As one document: [Markdown]({whole.file('md')}), [LaTeX]({whole.file('tex')}).")
        blocks += [block for item in own for block in _entry(item, copies.get(item.name))]
    if unfilled:
        lines = (f"- **{markdown.escape(item.title)}.** To fill it: {_with_code(item.needs)}" for item in unfilled)
        blocks += ["## Not filled", "\n".join(lines)]
    write_text(folder / "README.md", markdown.join(*blocks))


def write_appendix(items: Sequence[Item], folder: Path) -> None:
    tables, whole = [item for item in items if item.section == APPENDIX and isinstance(item, Table)], _appendix(items)
    pages = [markdown.document(table, level=2) for table in tables]
    write_text(folder / whole.file("md"), markdown.join(f"# {APPENDIX}", _REBUILDING, *pages))
    parts = [f"\\section{{{APPENDIX}}}\n{latex.escape(_REBUILDING)}\n", *map(latex.document, tables)]
    write_text(folder / whole.file("tex"), "\n".join(parts))


def _appendix(items: Sequence[Item]) -> Item:
    folders = (item.folder for item in items if item.section == APPENDIX and isinstance(item, Table))
    return Item(name="reproducibility", title=APPENDIX, folder=next(folders, ""))


def _contents(items: Sequence[Item]) -> str:
    lines = ["| Item | Shows | Answers | Data |", "|:--|:--|:--|:--|"]
    for item in items:
        data = "not filled" if isinstance(item, Missing) else ", ".join(_DATA.get(one, one) for one in item.sources)
        texts = " | ".join(markdown.escape(text) for text in (item.title, item.answers, data))
        lines.append(f"| [{markdown.escape(item.name)}](#{item.name.lower()}) | {texts} |")
    return "\n".join(lines)


def _entry(item: Item, narrow: Item | None) -> Iterator[str]:
    yield f"### {markdown.escape(item.name)}"
    yield f"**{markdown.escape(item.title)}.** {markdown.escape(item.caption)}".rstrip()
    yield markdown.escape(markdown.provenance(item))
    if isinstance(item, Missing):
        yield f"*Not filled.* To fill it: {_with_code(item.needs)}"
    elif isinstance(item, Figure):
        yield f"![{markdown.escape(item.name)}]({item.file('png')})"
    elif isinstance(item, Table):
        inline = len(item.data) <= _LONGEST_INLINE and not isinstance(item, Listing)
        yield markdown.body(item) if inline else "It is too long to show here."
    yield _links(item) + (f". For one column: {_links(narrow)}" if narrow else "")
    yield markdown.notes(item)


def _links(item: Item) -> str:
    return ", ".join(f"[{_FORMATS[ending]}]({item.file(ending)})" for ending in endings_of(item))


def _with_code(text: str) -> str:
    """Our own sentences mark settings with backticks. All around them is escaped."""
    parts = " ".join(text.split()).split("`")
    if len(parts) % 2 == 0:
        return markdown.escape(text)
    return "".join(f"`{part}`" if at % 2 else markdown.escape(f"a{part}a")[1:-1] for at, part in enumerate(parts))
