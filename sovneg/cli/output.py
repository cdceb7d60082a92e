"""How a command ends: what it prints, the files that it writes, and its exit code."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from sovneg.core import CollectionStopped, InputError
from sovneg.core.text import printable
from sovneg.files import writing

if TYPE_CHECKING:
    import pandas as pd

    from sovneg.verdicts.results import Result


def print_table(table: "pd.DataFrame") -> None:
    print(printable(table.to_string(index=False, na_rep="-", float_format=lambda value: f"{value:,.6g}")))


@contextmanager
def concluding(json: Path | None, markdown: Path | None) -> Iterator[Callable[["Result"], None]]:
    """Gives the function that ends the command. Until it is called the files say "broken", and never an old verdict."""
    from sovneg.verdicts.results import BROKEN, Result

    if json and markdown and json.resolve() == markdown.resolve():
        raise InputError("--json and --markdown name the same file")
    save = partial(_save, json, markdown)
    if all(path.is_file() or not path.exists() or path.is_dir() for path in (json, markdown) if path):  # no pipe
        save(Result(reasons=((BROKEN, "the command did not finish."),)))
    try:
        yield partial(_conclude, save)
    except (InputError, CollectionStopped) as error:
        with suppress(OSError):
            save(Result(reasons=((BROKEN, str(error)),)))
        raise


def _conclude(save: Callable[["Result"], None], result: "Result") -> None:
    for number, (title, table) in enumerate(result.shown().items()):
        if number or "summary" not in result.tables:
            print(f"\n{title}" if number else title)
        print_table(table)
    for note in result.notes:
        print(printable(note))
    for sentence in result.sentences:
        print(printable(sentence), file=sys.stderr)
    save(result)
    if result.exit_code:
        raise typer.Exit(result.exit_code)


def _save(json: Path | None, markdown: Path | None, result: "Result") -> None:
    """In place, since a CI service may hand over a file that it already holds open."""
    from sovneg.verdicts.results import to_json, to_markdown

    for path, render in ((json, to_json), (markdown, to_markdown)):
        if path:
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(render(result), encoding="utf-8", errors="backslashreplace", newline="\n")
