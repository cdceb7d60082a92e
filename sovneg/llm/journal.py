"""The append-only record of a model's replies: a JSON line per call, holding no prompt.

A reply is filed under a hash of the model's settings, the request and its place in the episode. Processes may share a
journal, and two journals of one model can be joined with `cat`.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from sovneg.core import InputError, Reply, Request
from sovneg.files import append_line, check_format
from sovneg.llm.spec import ModelSpec, Price

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT = 1
_LINE_START = b'{"format":'  # quotes inside a reply are escaped, so this occurs nowhere else


def journal_path(folder: Path | str, spec: ModelSpec) -> Path:
    """The model's file. A name that had to be changed gains a hash, so that two models never share one."""
    safe = re.sub(r"[^A-Za-z0-9_.-]+", "_", spec.name).strip(".")[:100]
    if safe != spec.name:
        safe += "-" + hashlib.sha256(spec.name.encode()).hexdigest()[:6]
    return Path(folder) / f"{safe}.jsonl"


def server_of(spec: ModelSpec) -> str | None:
    """A hash of the entry's address. It is no part of a key: it only tells a renamed entry from another server's."""
    return spec.api_base and hashlib.sha256(spec.api_base.rstrip("/").encode()).hexdigest()[:12]


def is_from_server_of(spec: ModelSpec, line: Mapping[str, Any]) -> bool:
    """One id may stand for other weights on another server, unless a `revision` says which they are."""
    return bool(spec.revision) or line.get("server") == server_of(spec)


def lines_under(journal: Path, settings: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """The lines that were made under a fingerprint, with their offsets. The file may be anybody's, or unreadable."""
    end = 0
    with suppress(OSError), journal.open("rb") as file:
        for text in file:
            offset, end = end, end + len(text)
            if settings.encode() in text:
                start = max(text.rfind(_LINE_START), 0)
                with suppress(ValueError):  # a torn line
                    if (line := json.loads(text[start:])).get("settings") == settings:
                        yield offset + start, line


def reply_at(journal: Path, offset: int) -> Reply | None:
    with suppress(OSError, KeyError, ValueError), journal.open("rb") as file:
        file.seek(offset)
        return Reply.model_validate(json.loads(file.readline())["reply"])
    return None


def call_key(settings: str, scope: Sequence[str | int], number: int, request: Request) -> str:
    """Changing what goes in here orphans every journal, so it needs a new FORMAT."""
    messages = [sorted(message.items()) for message in request.messages]
    whole = [settings, list(scope), number, request.purpose, messages, request.schema]
    return hashlib.sha256(json.dumps(whole, default=dict).encode()).hexdigest()[:32]


class Journal:
    """Replies by key. Memory holds only each line's offset. What other processes append is seen too.

    `settings` is the fingerprint of the model's present settings, and `price` applies to the lines made under them.
    """

    def __init__(self, path: Path, settings: str, price: Price | None = None) -> None:
        self.path = path
        self.settings_answered = False
        self.spend_usd = 0.0
        self._settings, self._price = settings, price
        self._offsets: dict[int, int] = {}
        self._outages: dict[int, int] = {}
        self._billed: set[int] = set()  # a hash of each priced reply, so that a copied line costs nothing more
        self._read_to = 0
        self._reader: BinaryIO | None = None

    def get(self, key: str) -> Reply | None:
        """The first reply recorded under the key, so that every process and every later run sees the same one."""
        number = int(key, 16)
        if number not in self._offsets:
            self.catch_up()
        offset = self._offsets.get(number, self._outages.get(number))
        if self._reader is None or offset is None:
            return None
        self._reader.seek(offset)
        return Reply.model_validate(json.loads(self._reader.readline())["reply"])

    def append(self, key: str, reply: Reply, **notes: str | None) -> None:
        """Returns once the operating system holds the line, so that killing the process cannot lose it."""
        fields = reply.model_dump(exclude_defaults=True)
        line = {"format": FORMAT, "settings": self._settings, "key": key, "reply": fields}
        line |= {name: note for name, note in notes.items() if note}
        self._write(json.dumps(line, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")

    def prepare(self) -> None:
        """Raises OSError if the file cannot be written, before anything is paid for."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._write(b"")

    @cached_property
    def _lock(self) -> "BaseFileLock":
        """Appending is atomic on a local POSIX disk, but not on Windows or NFS."""
        from filelock import FileLock

        return FileLock(f"{self.path}.lock")

    def _write(self, line: bytes) -> None:
        with self._lock:
            append_line(self.path, line)

    def catch_up(self) -> None:
        """Index the lines added since the last look."""
        if self._reader is None:
            try:
                self._reader = self.path.open("rb")
            except (FileNotFoundError, NotADirectoryError):
                return
        self._reader.seek(self._read_to)
        for line in self._reader:
            indexed = self._index(line)
            if not indexed and not line.endswith(b"\n"):
                break  # torn, or still being written
            self._read_to += len(line)

    def _index(self, line: bytes) -> bool:
        if line.startswith(b"version https://git-lfs"):
            raise InputError(f"{self.path} is a Git LFS pointer, not the journal. Run `git lfs pull`.")
        start = max(line.rfind(_LINE_START), 0)
        entry = None
        with suppress(ValueError):
            entry = json.loads(line[start:])
        if not isinstance(entry, dict) or not isinstance(entry.get("format"), int):
            return False
        check_format(self.path, entry["format"], FORMAT)
        try:
            number, reply = int(entry["key"], 16), Reply.model_validate(entry["reply"])
        except (KeyError, TypeError, ValueError):
            return False
        (self._outages if is_stored_outage(reply) else self._offsets).setdefault(number, self._read_to + start)
        current = entry.get("settings") == self._settings
        self.settings_answered |= current
        if cost := priced(reply, self._price if current else None).cost_usd:
            billed = hash((number, str(entry.get("afresh")), reply.model_dump_json()))
            self.spend_usd += 0.0 if billed in self._billed else cost
            self._billed.add(billed)
        return True

    def close(self) -> None:
        if self._reader is not None:
            self._reader.close()
            self._reader = None


def is_stored_outage(reply: Reply) -> bool:
    """Whether the first release recorded a server's failure as this reply.

    It kept no trace of the cause, so the sign is an empty reply for which no token was written. An empty reply that
    did cost tokens may be the model's own, and stands. Only a server's reply names the model that was served.
    """
    empty = not (reply.text or reply.reasoning or reply.output_tokens)
    return empty and reply.finish_reason == "stop" and reply.served_model is not None and not reply.repairable


def priced(reply: Reply, price: Price | None) -> Reply:
    """The reply at the user's own price, which may have been given or corrected after the call."""
    cost = price.cost(reply.input_tokens, reply.output_tokens) if price else None
    return reply if cost is None else reply.model_copy(update={"cost_usd": cost})
