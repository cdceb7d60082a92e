"""Adding a suite, an opponent, a policy part, a metric, an importer or a report item from outside the package."""

from functools import partial
from pkgutil import resolve_name
from typing import Any

from sovneg.core import InputError, unknown
from sovneg.core.registry import Registry

# Each registry lies with the code that reads it, and is imported when it is first needed.
_KINDS = {
    "suite": "sovneg.suites.registry:SUITES",
    "opponent": "sovneg.suites.fiduciary.play.opponent:OPPONENTS",
    "policy part": "sovneg.agents.policies.catalogue:PARTS",
    "metric": "sovneg.runs.plugins:METRICS",
    "importer": "sovneg.suites.registry:IMPORTERS",
    "report item": "sovneg.papers.catalogue:REPORT_ITEMS",
}


def register(kind: str, value: Any = None, *, name: str | None = None) -> Any:
    """Add `value` under `name`, or else under its own name. Without a value, this is a decorator.

    | `kind` | `value` |
    |---|---|
    | "suite" | `Rules`, or a function that returns them |
    | "opponent" | a class, or a function, that makes an `Opponent` from a scenario |
    | "policy part" | a `PolicyPart`, or a guard: a function from an agent to an agent |
    | "metric" | a function from an `Episode` to its value; `metric` has more options |
    | "importer" | a function from a path to the episodes recorded there, or an `Importer` |
    | "report item" | a function from the report's `Inputs` to its tables and figures |

    The value may also be an address, as "package.module:NAME", which is imported when the name is first used.
    Defining a name again in a notebook replaces it.
    """
    registry = registered(kind)
    if value is None:
        return partial(register, kind, name=name)
    if not (name := name or getattr(value, "__name__", None) or getattr(value, "name", None)):
        raise InputError(f"{kind}: give it a name, as register({kind!r}, name='mine')")
    registry.add(name, value)
    return value


def unregister(kind: str, name: str) -> None:
    """Remove what `register` or `metric` added."""
    registered(kind).remove(name)


def registered(kind: str) -> Registry[Any]:
    """Everything of one kind by name, the built-in ones included."""
    if (address := _KINDS.get(str(kind).replace("_", " "))) is None:
        raise InputError(unknown("kind of plug-in", kind, _KINDS))
    registry: Registry[Any] = resolve_name(address)
    return registry
