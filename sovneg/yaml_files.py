"""The one reader of YAML. A user's file is measured before anything is built from it, so none can hang the program."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from sovneg.core import InputError
from sovneg.spreadsheets import read_bytes, read_text

LARGEST_FILE = 10_000_000
MOST_VALUES = 1_000_000  # with every alias written out
DEEPEST = 30

_ADVICE = "Indent with spaces, and put quotation marks around a text that has a colon or a bracket."
_PASTED = {
    r"^\W?```": "a code fence was pasted with it. Delete the lines that start with three backticks.",
    r"^ *\t": "it is indented with a tab. Indent with spaces.",
    "^[ -]*\xa0|:\xa0": "it has a no-break space, as text from a web page may. Type that space again.",
}


def read_shipped(path: Path) -> Any:
    """A file of the package itself, which needs no measuring."""
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def read_nodes(path: Path) -> tuple[yaml.Node | None, str]:
    """The document with the line of every value, and its text."""
    text = read_text(path, LARGEST_FILE)
    with _explaining(path, yaml.YAMLError, text):
        _measure(path, yaml.parse(text, yaml.CSafeLoader))
        return yaml.compose(text, yaml.CSafeLoader), text


def values_of(path: Path, root: yaml.Node | None, *, as_text: bool = False) -> Any:
    """What `read_nodes` read, as lists and mappings. `as_text` keeps 0.50 and no as they were written."""
    with _explaining(path, yaml.YAMLError):
        return root and (yaml.BaseLoader if as_text else yaml.SafeLoader)("").construct_document(root)


def read_as_dvc_does(path: Path) -> Any:
    """Through DVC's own parser, so that both see the same values. It follows YAML 1.2, and takes only Unicode."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    content = read_bytes(path, LARGEST_FILE)
    with _explaining(path.name, YAMLError, content.decode(errors="replace")):
        _measure(path.name, YAML(typ="safe").parse(content))
        return YAML(typ="safe").load(content)


def _measure(place: object, events: Iterable[Any]) -> None:
    """Count what the document would be with its aliases written out. Both parsers name their events alike."""
    values = characters = 0
    sizes: dict[str | None, tuple[int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    for event in events:
        kind = type(event).__name__
        if kind == "AliasEvent":
            if any(anchor == event.anchor for anchor, _, _ in opened):
                raise InputError(f"{place}: the alias *{event.anchor} stands inside what it refers to")
            more_values, more_characters = sizes.get(event.anchor, (0, 0))
            values, characters = values + more_values, characters + more_characters
        elif kind == "ScalarEvent":
            values, characters = values + 1, characters + len(event.value)
            sizes[event.anchor] = (1, len(event.value))
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            opened.append((event.anchor, values, characters))
            values += 1
        elif kind in ("MappingEndEvent", "SequenceEndEvent"):
            anchor, values_before, characters_before = opened.pop()
            sizes[anchor] = (values - values_before, characters - characters_before)
        if len(opened) > DEEPEST:
            raise InputError(f"{place}: it is nested over {DEEPEST} levels deep")
        if values > MOST_VALUES or characters > LARGEST_FILE:
            raise InputError(
                f"{place}: with its aliases written out, it is over the limit of {MOST_VALUES:,} values or "
                f"{LARGEST_FILE // 10**6} MB. Split it."
            )


@contextmanager
def _explaining(place: object, parser_error: type[Exception], text: str = "") -> Iterator[None]:
    """No message repeats a line of the file, since it could hold a key."""
    try:
        yield
    except InputError:
        raise
    except parser_error as error:
        raise InputError(_mistake(place, error, text)) from None
    except (ValueError, TypeError, KeyError) as error:
        cause = f"a date does not exist ({error})" if re.search("must be in|out of range", str(error)) else None
        raise InputError(f"{place}: {cause or 'a value cannot be read'}. Correct it, or put it in quotes.") from None


def _mistake(place: object, error: Any, text: str) -> str:
    if getattr(error, "encoding", "unicode") != "unicode":
        return f"{place}: it is not saved as UTF-8, which DVC needs. Save it again with that encoding."
    if (mark := getattr(error, "problem_mark", None)) is None:
        return f"{place}: not valid YAML: {getattr(error, 'reason', 'it is not text')}"
    problem = re.sub(r" with value .*", "", error.problem or "", flags=re.S)
    for number, line in list(enumerate(text.split("\n"), 1))[max(0, mark.line - 1) : mark.line + 1]:
        for pattern, cause in _PASTED.items():
            if re.search(pattern, line):
                return f"{place}, line {number}: not valid YAML: {cause}"
    if "duplicate key" in problem:
        return f"{place}, line {mark.line + 1}: {problem}"
    if "nesting depth" in problem:
        return f"{place}: it is nested over {DEEPEST} levels deep"
    return f"{place}, line {mark.line + 1}: not valid YAML: {problem} ({error.context or 'here'}). {_ADVICE}"
