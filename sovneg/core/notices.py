"""Warnings about a user's file."""

import warnings
from typing import Any

_SHOWN: dict[Any, Any] = {}


def warn_of_input(message: str, category: type[Warning] = UserWarning) -> None:
    """The message names its place in the file, so no line of Python is printed with it."""
    warnings.warn_explicit(message, category, "<sovneg>", 0, module="sovneg", registry=_SHOWN)
