"""From what a user gave as `reader` to a reader."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from sovneg.conduct.model import ModelReader
from sovneg.conduct.reader import Reader
from sovneg.core import InputError
from sovneg.llm import ModelSpec, read_model

EMBEDDED = "embedded"

ReaderEntry: TypeAlias = str | Mapping[str, Any] | Callable[..., Any] | ModelSpec | Reader


def resolve_reader(entry: ReaderEntry, journal: str | PathLike[str] | None = None, *, recovers: bool = False) -> Reader:
    """`"embedded"`, a model in any form that `run` takes, or a reader of your own. Nothing is loaded or called yet."""
    if isinstance(entry, Reader):
        return entry
    if isinstance(entry, str) and entry.strip().lower() == EMBEDDED:
        return embedded_reader()
    if isinstance(entry, str) and get_close_matches(entry.lower(), [EMBEDDED], cutoff=0.8):
        raise InputError(f"unknown reader {entry!r}. Did you mean {EMBEDDED!r}?")
    given: Any = {"id": entry} if callable(entry) else entry
    if isinstance(given, Mapping) and callable(function := given.get("id")):
        name = getattr(function, "__name__", type(function).__name__)
        spec = read_model({**given, "id": f"callable/{name}"}, given.get("name") or name)
        return ModelReader(spec, function, recovers=recovers)
    if not isinstance(given, str | Mapping | ModelSpec):
        raise InputError(f'a reader is "{EMBEDDED}", a model or a function, not a {type(entry).__name__}')
    spec = read_model(given)
    if spec.kind not in ("hosted", "local", "python"):
        raise InputError(f"reader {spec.name!r} is not a language model, so it cannot read a conversation")
    return ModelReader(spec, journal=None if journal is None else Path(journal).expanduser(), recovers=recovers)


@cache
def embedded_reader() -> Reader:
    """One for the process, so that its weights are loaded once."""
    from sovneg.conduct.embedded import EmbeddedReader

    return EmbeddedReader()
