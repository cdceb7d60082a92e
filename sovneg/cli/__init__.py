"""The `sovneg` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import sys
import traceback

import typer

from sovneg.cli import episodes, show, verdicts, workspace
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
_COMMANDS = (
    workspace.init, workspace.check, episodes.run, episodes.score, verdicts.compare, verdicts.decide, show.show,
    workspace.snapshot, workspace.upgrade,
)  # fmt: skip
for command in _COMMANDS:
    app.command()(command)
for stage in (workspace.stamps, workspace.papermill, workspace.summary):
    app.command(hidden=True)(stage)


def main() -> None:
    """Exits with 1 when a gate is missed, 2 on bad input or a broken run, and 3 when the data cannot tell."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected on Windows, it cannot hold every character
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except (InputError, CollectionStopped, OSError) as error:
        print(f"sovneg: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except Exception:  # Python's own exit code would look like a missed gate
        traceback.print_exc()
        sys.exit(2)
