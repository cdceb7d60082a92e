"""What every other module builds on: the frozen data type and the error for bad input."""

from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import BaseModel, ConfigDict, ValidationError


class Frozen(BaseModel):
    """An immutable record that refuses unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


class InputError(ValueError):
    """Something that the user wrote is wrong. The message names the place and the fix."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """A message for a name that does not exist, with the nearest one that does."""
    names = sorted(known)
    nearest = get_close_matches(str(name).lower(), names, n=1)
    hint = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(names) or '(none)'}."
    return f"unknown {what} {name!r}. {hint}"


def check_count(name: str, value: object) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or value < 1:
        raise InputError(f"{name} must be a whole number, 1 or more, not {value!r}")


def explain(error: ValidationError, place: str, model: type[BaseModel] | None = None) -> InputError:
    """A validation error as one line per mistake. Values are left out, since one may be a pasted key."""
    lines = []
    for mistake in error.errors(include_input=False):
        path = ".".join(str(step) for step in mistake["loc"])
        message = mistake["msg"].removeprefix("Value error, ")
        if mistake["type"] == "extra_forbidden":
            fields = model.model_fields if model and len(mistake["loc"]) == 1 else None
            message = unknown("key", mistake["loc"][-1], fields) if fields else "unknown key"
        lines.append(f"{place}: {path}: {message}" if path else f"{place}: {message}")
    return InputError("\n".join(lines))
