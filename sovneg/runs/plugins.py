"""The metrics that users add to `score`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, overload

from sovneg.core import InputError
from sovneg.core.registry import Registry, function
from sovneg.engine import Episode, Metric

Measure = TypeVar("Measure", bound=Callable[[Episode], Any])


@dataclass(frozen=True)
class OwnMetric:
    measure: Callable[[Episode], Any]
    suites: frozenset[str] | None = None  # None: every suite
    declared: Metric | None = None

    def applies_to(self, suite: str) -> bool:
        return self.suites is None or suite in self.suites


METRICS = Registry("metric", lambda name, one: one if isinstance(one, OwnMetric) else OwnMetric(function(name, one)))


@overload
def metric(function: Measure, /) -> Measure: ...
@overload
def metric(
    *, name: str | None = None, suites: str | Iterable[str] | None = None, **about: Any
) -> Callable[[Measure], Measure]: ...
def metric(
    function: Any = None, /, *, name: str | None = None, suites: str | Iterable[str] | None = None, **about: Any
) -> Any:
    """Add a column to `score`, named after the function unless `name` is given.

    The function takes an `Episode` and returns a number, a bool, or None where it does not apply. Defining a name
    again replaces the metric, so a notebook cell can be rerun. `unregister("metric", name)` removes it.

    `about` declares it as a `Metric` does, for its intervals and tables: `kind` ("rate", "share", "number" or
    "label"), `better` ("higher" or "lower"), `label`, `meaning` and `bounds`.
    """
    applies_to = None if suites is None else frozenset([suites] if isinstance(suites, str) else suites)

    def register(function: Measure) -> Measure:
        if not callable(function):
            raise InputError(f"metric: give the column's name as @metric(name={function!r})")
        column = name or function.__name__
        METRICS.add(column, OwnMetric(function, applies_to, Metric(column, **about)))
        return function

    return register if function is None else register(function)
