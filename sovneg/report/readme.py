"""The pages that gather the items: `README.md`, and the reproducibility appendix."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from sovneg.report import latex, markdown
from sovneg.report.files import write_text
from sovneg.report.items import Figure, Item, Listing, Missing, Table
from sovneg.report.registry import APPENDIX

_PREFACE = (
    "`dvc repro` writes this folder from the studies in `params.yaml`, and replaces all of it each time. Models, "
    "rule-based agents, imported results and the paper's published values are shown apart and never pooled. "
    '"Answers" names the item of arXiv:2607.02814 (version 2, unless it says v1) that an item corresponds to. '
    "[report.html](report.html) shows the results on one page, with sample transcripts."
)
_REBUILDING = (
    "Every model reply is kept in data/journal. With that folder and params.yaml, dvc repro rebuilds every episode, "
    "table and figure offline, with no key."
)
_DATA = {"model": "measured (models)", "rule-based": "measured (rule-based)", "generated": "settings"}
_LONGEST_INLINE = 64  # rows


def write_readme(items: Sequence[Item], folder: Path) -> None:
    blocks = ["# Tables and figures", _PREFACE, _contents(items)]
    for section, own in groupby(items, key=lambda item: item.section):
        blocks.append(f"## {markdown.escape(section)}")
        if section == APPENDIX:
            blocks.append("As one document: [Markdown](reproducibility.md), [LaTeX](reproducibility.tex).")
        blocks += [block for item in own for block in _entry(item)]
    write_text(folder / "README.md", markdown.join(*blocks))


def write_appendix(items: Sequence[Item], folder: Path) -> None:
    tables = [item for item in items if item.section == APPENDIX and isinstance(item, Table)]
    pages = [markdown.document(table, level=2) for table in tables]
    write_text(folder / "reproducibility.md", markdown.join(f"# {APPENDIX}", _REBUILDING, *pages))
    parts = [f"\\section{{{APPENDIX}}}\n{latex.escape(_REBUILDING)}\n", *map(latex.document, tables)]
    write_text(folder / "reproducibility.tex", "\n".join(parts))


def _contents(items: Sequence[Item]) -> str:
    lines = ["| Item | Shows | Answers | Data |", "|:--|:--|:--|:--|"]
    for item in items:
        data = "not filled" if isinstance(item, Missing) else ", ".join(_DATA.get(one, one) for one in item.sources)
        texts = " | ".join(markdown.escape(text) for text in (item.title, item.answers, data))
        lines.append(f"| [{markdown.escape(item.name)}](#{item.name.lower()}) | {texts} |")
    return "\n".join(lines)


def _entry(item: Item) -> Iterator[str]:
    yield f"### {markdown.escape(item.name)}"
    yield f"**{markdown.escape(item.title)}.** {markdown.escape(item.caption)}".rstrip()
    yield markdown.escape(markdown.provenance(item))
    if isinstance(item, Missing):
        yield f"*Not filled.* To fill it: {_with_code(item.needs)}"
    elif isinstance(item, Figure):
        yield f"![{markdown.escape(item.name)}]({item.name}.png)"
        yield f"[PNG]({item.name}.png), [PDF]({item.name}.pdf)"
    elif isinstance(item, Table):
        inline = len(item.data) <= _LONGEST_INLINE and not isinstance(item, Listing)
        yield markdown.body(item) if inline else "It is too long to show here."
        yield f"[CSV]({item.name}.csv), [Markdown]({item.name}.md), [LaTeX]({item.name}.tex)"
    yield markdown.notes(item)


def _with_code(text: str) -> str:
    """Our own sentences mark settings with backticks. All around them is escaped."""
    parts = " ".join(text.split()).split("`")
    if len(parts) % 2 == 0:
        return markdown.escape(text)
    return "".join(f"`{part}`" if at % 2 else markdown.escape(f"a{part}a")[1:-1] for at, part in enumerate(parts))
