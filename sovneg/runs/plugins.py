"""Users' own modules, and the metrics that they register."""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, overload

from sovneg.core import InputError
from sovneg.engine import Episode

Metric = TypeVar("Metric", bound=Callable[[Episode], Any])

# By column: the function, and the suites that it applies to (None: all).
METRICS: dict[str, tuple[Callable[[Episode], Any], frozenset[str] | None]] = {}


@overload
def metric(function: Metric, /) -> Metric: ...
@overload
def metric(*, name: str | None = None, suites: str | Iterable[str] | None = None) -> Callable[[Metric], Metric]: ...
def metric(function: Any = None, /, *, name: str | None = None, suites: str | Iterable[str] | None = None) -> Any:
    """Add a column to `score`, named after the function unless `name` is given.

    The function takes an `Episode` and returns a number, a bool, or None where it does not apply. Defining a name
    again replaces the metric, so a notebook cell can be rerun.
    """
    applies_to = None if suites is None else frozenset([suites] if isinstance(suites, str) else suites)

    def register(function: Metric) -> Metric:
        if not callable(function):
            raise InputError(f"metric: give the column's name as @metric(name={function!r})")
        METRICS[name or function.__name__] = (function, applies_to)
        return function

    return register if function is None else register(function)


def load_plugins(modules: str | Iterable[str]) -> list[ModuleType]:
    """Import modules from the working folder or the environment, so that their decorators take effect."""
    return [import_own(module, "plugins") for module in ([modules] if isinstance(modules, str) else modules)]


def import_own(module: str, place: str) -> ModuleType:
    """A module by its dotted name or its relative path. An error inside it keeps its traceback."""
    name = ".".join(Path(module.removesuffix(".py")).parts)
    if not name or name.startswith((".", "/")):
        raise InputError(f"{place}: name a module in the working folder, as my_metrics, not {module!r}")
    if str(Path.cwd()) not in sys.path:  # a console script, unlike `python`, leaves the working folder out
        sys.path.insert(0, str(Path.cwd()))
    invalidate_caches()
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        raise InputError(f"{place}: no module named {name!r} in the working folder or the environment") from None
