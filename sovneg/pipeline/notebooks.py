"""Running a stage's notebook through papermill."""

import json
import sys
from pathlib import Path

from sovneg.core import InputError
from sovneg.cores import collect_garbage_seldom

EXECUTED = Path("runs", "notebooks")

# Errors that are addressed to the user, and read better without a traceback.
_PLAIN_ERRORS = ("InputError", "FileError", "CollectionStopped", "BudgetReached")


def code_of(notebook: Path) -> list[str]:
    """What a notebook does. Running it by hand and saving it changes the file, but not this."""
    try:
        cells = [cell for cell in json.loads(notebook.read_bytes())["cells"] if cell["cell_type"] == "code"]
        return [code for cell in cells if (code := "".join(cell["source"]).strip())]
    except FileNotFoundError:
        raise InputError(f"{notebook}: no such notebook. `sovneg init .` puts back a stage's own.") from None
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{notebook} is not a notebook that Jupyter could open") from None


def import_papermill() -> None:
    # Notebooks hold no address to validate, and this optional checker of them takes over a second to import.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    import sovneg.pipeline.shell  # noqa: F401


def run_notebook(notebook: Path, key: str | None = None) -> None:
    """The executed copy goes to `runs/notebooks/`. It differs on every run, so no stage depends on it."""
    collect_garbage_seldom()
    import_papermill()
    import papermill

    from sovneg.pipeline.pieces import as_stage
    from sovneg.pipeline.shell import ENGINE

    executed = Path.cwd() / EXECUTED / f"{notebook.stem}{f'_{key}' if key else ''}.ipynb"
    executed.parent.mkdir(parents=True, exist_ok=True)
    (executed.parent / ".gitignore").write_text("*\n")
    try:
        with as_stage(code_of(notebook)):
            papermill.execute_notebook(
                notebook, executed, parameters={"key": key} if key else {}, engine_name=ENGINE, kernel_name="python3",
                language="python", progress_bar=False, request_save_on_cell_execute=False,
            )  # fmt: skip
    except papermill.PapermillExecutionError as error:
        if error.ename == "KeyboardInterrupt":
            raise KeyboardInterrupt from None
        if error.ename in _PLAIN_ERRORS:
            raise InputError(error.evalue) from None
        print("\n".join(error.traceback), file=sys.stderr)
        raise InputError(f"{notebook} failed with {error.ename}. Its executed copy is {executed}.") from None
