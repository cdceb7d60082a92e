"""Running a stage's notebook through papermill."""

import sys
from pathlib import Path

from sovneg.core import InputError

# Errors that are addressed to the user, and read better without a traceback.
_PLAIN_ERRORS = ("InputError", "FileError", "CollectionStopped", "BudgetReached")
# Otherwise progress bars show twice, and the interrupt that every shutdown sends is sometimes logged as an error.
_KERNEL_OPTIONS = ["--IPKernelApp.capture_fd_output=False", "--IPKernelApp.log_level=CRITICAL"]


def run_notebook(notebook: Path, key: str | None = None) -> None:
    """The executed copy goes to `runs/notebooks/`. It differs on every run, so no stage depends on it."""
    import papermill
    from traitlets.config import Config

    executed = Path("runs", "notebooks", f"{notebook.stem}{f'_{key}' if key else ''}.ipynb")
    executed.parent.mkdir(parents=True, exist_ok=True)
    (executed.parent / ".gitignore").write_text("*\n")
    try:
        papermill.execute_notebook(
            notebook,
            executed,
            parameters={"key": key} if key else {},
            kernel_name="python3",
            progress_bar=False,
            stdout_file=sys.stdout,
            stderr_file=sys.stderr,
            extra_arguments=list(_KERNEL_OPTIONS),
            config=Config(KernelManager={"transport_encryption": "auto"}),
        )
    except papermill.PapermillExecutionError as error:
        if error.ename not in _PLAIN_ERRORS:
            raise
        raise InputError(error.evalue) from None
