"""The `sovneg` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import sys

import typer

from sovneg.cli import episodes, show, workspace
from sovneg.core import CollectionStopped, InputError
from sovneg.core.text import printable

# A traceback's local variables could hold a key.
app = typer.Typer(
    help="Measure whether a negotiating AI agent is a faithful delegate.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (workspace.init, workspace.check, episodes.run, episodes.score, show.show, workspace.snapshot):
    app.command()(command)
for stage in (workspace.stamps, workspace.papermill):
    app.command(hidden=True)(stage)


def main() -> None:
    """Exits with 2 on bad input or a stopped collection, and with 1 when `--fail-under` is not met."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected on Windows, it cannot hold every character
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except (InputError, CollectionStopped, OSError) as error:
        print(f"sovneg: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
