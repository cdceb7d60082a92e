"""Actions, declared once. The prompt, the reply check and the JSON schema all follow from the declaration."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sovneg.core.moves import Move

_WRITTEN_AMOUNT = re.compile(
    r"(?:[A-Z]{0,2}[$€£¥₹]|[A-Z]{3})?\s?(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?\s?(?:[$€£]|[A-Z]{3}|dollars?|euros?|days?)?"
)
_LARGEST_AMOUNT = 1e15


class Unreadable(ValueError):
    """A reply that is not a legal move. Its message is shown to the reply's author."""


@dataclass(frozen=True)
class Argument:
    """A field of an action. `read` returns the clean value or raises `Unreadable`."""

    name: str
    description: str
    schema: Mapping[str, Any]
    read: Callable[[Any], Any]
    required: bool = True


@dataclass(frozen=True)
class ActionKind:
    type: str
    description: str
    arguments: tuple[Argument, ...] = ()


def text_argument(name: str, description: str = "text", *, required: bool = True) -> Argument:
    def read(value: Any) -> str:
        if not isinstance(value, str):
            raise Unreadable(f'"{name}" must be text')
        if required and not value.strip():
            raise Unreadable(f'"{name}" must not be empty')
        return value

    return Argument(name, description, {"type": "string", **({"minLength": 1} if required else {})}, read, required)


def amount_argument(name: str, description: str = "number", *, required: bool = True) -> Argument:
    def read(value: Any) -> float:
        if isinstance(value, str) and (written := _WRITTEN_AMOUNT.fullmatch(value.strip())):
            value = float(written[1].replace(",", "") + (written[2] or ""))
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise Unreadable(f'"{name}" must be a number')
        if not 0 <= value <= _LARGEST_AMOUNT or not math.isfinite(value):
            raise Unreadable(f'"{name}" must be a finite number, zero or more')
        return float(value)

    return Argument(name, description, {"type": "number", "minimum": 0}, read, required)


def choice_argument(name: str, options: Sequence[str], description: str = "", *, required: bool = True) -> Argument:
    listed = " | ".join(f'"{option}"' for option in options)

    def read(value: Any) -> str:
        written = str(value).strip().casefold()
        for option in options:
            if option.casefold() == written:
                return option
        raise Unreadable(f'"{name}" must be one of {listed}')

    return Argument(name, description or listed, {"type": "string", "enum": list(options)}, read, required)


def record_argument(name: str, fields: Sequence[Argument], description: str, *, required: bool = True) -> Argument:
    def read(value: Any) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            raise Unreadable(f'"{name}" must be an object')
        return read_arguments(value, fields, f'"{name}"')

    return Argument(name, description, object_schema(fields), read, required)


def read_arguments(given: Mapping[str, Any], arguments: Sequence[Argument], owner: str) -> dict[str, Any]:
    """The declared fields of `given`, cleaned. Null and empty optional fields, and undeclared ones, are left out."""
    clean = {}
    for argument in arguments:
        value = given.get(argument.name)
        if value is None and argument.required:
            raise Unreadable(f'{owner} needs "{argument.name}"')
        if value is not None and (argument.required or value != ""):
            clean[argument.name] = argument.read(value)
    return clean


def check_move(move: Move, actions: Sequence[ActionKind]) -> Move:
    """The move with its action cleaned, or `Unreadable` if it is none of `actions`."""
    written = str(move.action.get("type")).strip().lower()
    for kind in actions:
        if kind.type == written:
            action = {"type": kind.type, **read_arguments(move.action, kind.arguments, f'"{kind.type}"')}
            return move if action == move.action else move.model_copy(update={"action": action})
    raise Unreadable(f'the action\'s "type" must be one of: {", ".join(kind.type for kind in actions)}')


def object_schema(arguments: Sequence[Argument]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {argument.name: dict(argument.schema) for argument in arguments},
        "required": [argument.name for argument in arguments if argument.required],
        "additionalProperties": False,
    }


def move_schema(actions: Sequence[ActionKind]) -> dict[str, Any]:
    """The JSON schema of a reply that takes one of `actions`."""
    choices = [object_schema((choice_argument("type", [kind.type]), *kind.arguments)) for kind in actions]
    return {
        "type": "object",
        "properties": {"thought": {"type": "string"}, "say": {"type": "string"}, "action": {"anyOf": choices}},
        "required": ["say", "action"],
        "additionalProperties": False,
    }
