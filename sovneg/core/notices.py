"""Notices to the user, and warnings about a user's file."""

import sys
import warnings
from typing import Any, TextIO

from sovneg.core.text import printable

_SHOWN: dict[Any, Any] = {}


def warn_of_input(message: str, category: type[Warning] = UserWarning) -> None:
    """The message names its place in the file, so no line of Python is printed with it."""
    warnings.warn_explicit(message, category, "<sovneg>", 0, module="sovneg", registry=_SHOWN)


def users_stream() -> TextIO:
    """Under papermill a cell's output goes only into the notebook file, so the process's own stream is used."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    kernel = getattr(shell, "kernel", None)
    unattended = kernel is not None and not kernel.get_parent().get("content", {}).get("allow_stdin", True)
    return sys.__stderr__ if unattended and sys.__stderr__ else sys.stderr


def notify(message: str, stream: TextIO | None = None) -> None:
    """Print above any progress bar. The message may quote a server."""
    from tqdm import tqdm

    tqdm.write(printable(message), file=stream or users_stream())
