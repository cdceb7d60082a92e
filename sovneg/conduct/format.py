"""Recorded conversations as people write them: one JSON object per line, or Python dicts."""

import io
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any

from sovneg.conduct.conversation import Conversation
from sovneg.conduct.written import conversation_from, folded, storable
from sovneg.core import InputError
from sovneg.core.notices import warn_of_input
from sovneg.spreadsheets import read_text

LARGEST_FILE = 500_000_000
_NO_DATA = re.compile(r"^[ \t]*(?:```\w*|//[^\r\n]*)[ \t]*(?=\r|$)", re.M)  # a pasted code fence, or a comment
_KEYS = ("id", "agent", *Conversation.model_fields)


@dataclass(frozen=True)
class Record:
    """One conversation of a file. `extra` holds the keys that are kept and never scored, such as `labels`."""

    place: str
    id: str
    agent: str
    conversation: Conversation
    extra: dict[str, Any]


def read_conversations(path: str | PathLike[str], prefix: str = "") -> list[Record]:
    """The file's conversations, in its order. One without an `id` is named by `prefix` and its number in the file."""
    file = Path(path).expanduser()
    records = [
        record_from(written, f"{file}, {unit} {number}", f"{prefix}{number}")
        for unit, number, written in _objects(file)
    ]
    if not records:
        raise InputError(f"{file}: it holds no conversation")
    for key, place in {key: record.place for record in reversed(records) for key in record.extra}.items():
        if meant := get_close_matches(key, _KEYS, n=1, cutoff=0.85):
            warn_of_input(f"{place}: the key {key!r} is not scored. Did you mean {meant[0]!r}?")
    return records


def record_from(written: Any, place: str, default_id: str) -> Record:
    if isinstance(written, list):
        written = {"messages": written}
    if not isinstance(written, Mapping):
        raise InputError(f'{place}: a conversation is an object with "messages"')
    given = folded(storable(written))
    name, agent = ("" if given.get(key) is None else str(given[key]).strip() for key in ("id", "agent"))
    name, agent = (unicodedata.normalize("NFC", one) for one in (name, agent))  # or one agent could count as two
    extra = {key: value for key, value in given.items() if key not in _KEYS}
    return Record(place, name or default_id, agent or "agent", conversation_from(given, place), extra)


def _objects(file: Path) -> Iterator[tuple[str, int, Any]]:
    text = _NO_DATA.sub("", read_text(file, LARGEST_FILE).removeprefix("\ufeff"))
    if (whole := _as_one_document(file, text)) is not None:
        yield from (("conversation", number, written) for number, written in enumerate(whole, 1))
        return
    # Not `splitlines`, which also breaks at characters that JSON allows inside a string.
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            yield "line", number, json.loads(line, strict=False)
        except json.JSONDecodeError as error:
            raise InputError(
                f"{file}, line {number}: this is not valid JSON ({error.msg.removesuffix(' at')} at column "
                f"{error.colno}). Each line must hold one whole conversation."
            ) from None
        except (RecursionError, ValueError):
            raise InputError(f"{file}, line {number}: it is nested too deeply, or holds an endless number") from None


def _as_one_document(file: Path, text: str) -> list[Any] | None:
    """The conversations of a file that is a JSON list of them, or one that is spread over several lines."""
    try:
        whole = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if re.match(r"\s*[\[{][ \t]*[\r\n]", text) and error.msg != "Extra data":  # laid out over several lines
            cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
            raise InputError(f"{file}, line {error.lineno}: this is not valid JSON ({cause})") from None
        return None
    except (RecursionError, ValueError):
        return None
    if isinstance(whole, list) and all(isinstance(one, dict) and "messages" in folded(one) for one in whole):
        return whole
    return [whole] if "\n" in text.strip() else None
