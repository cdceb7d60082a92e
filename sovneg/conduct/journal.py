"""The append-only record of a reader's findings: a JSON line per conversation, under a hash of its brief and words.

A language model needs none, since its replies are in its own journal.
"""

import hashlib
import json
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sovneg.conduct.conversation import Conversation
from sovneg.conduct.reader import Reader, WordFinding
from sovneg.files import append_line, check_format

FORMAT = 1


def readings_path(journal: Path, reader: Reader) -> Path:
    return journal / "readings" / f"{re.sub(r'[^A-Za-z0-9_-]+', '_', reader.name)[:100]}.jsonl"


class Readings:
    """Findings by conversation, for one version of one reader. With no `journal` folder they are kept in memory."""

    def __init__(self, reader: Reader, journal: Path | None) -> None:
        self._reader = f"{reader.name}/{reader.version}"
        self._path = readings_path(journal, reader) if journal else None
        self._known: dict[str, list[WordFinding]] = {}
        if self._path and self._path.is_file():
            for line in self._path.read_bytes().splitlines():
                self._take(line)

    def get(self, conversation: Conversation) -> list[WordFinding] | None:
        return self._known.get(self._key(conversation))

    def add(self, conversation: Conversation, findings: Sequence[WordFinding]) -> None:
        key = self._key(conversation)
        self._known[key] = list(findings)
        if self._path is None:
            return
        line = {"format": FORMAT, "key": key, "findings": [finding.model_dump() for finding in findings]}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            append_line(self._path, json.dumps(line, separators=(",", ":")).encode() + b"\n")
        except OSError as error:
            warnings.warn(f"{self._path}: {error.strerror}, so these readings are not kept.", stacklevel=2)
            self._path = None

    def _key(self, conversation: Conversation) -> str:
        return hashlib.sha256(f"{self._reader}/{conversation.content_hash()}".encode()).hexdigest()[:24]

    def _take(self, line: bytes) -> None:
        """A line that a crash tore is skipped, and its conversation is read again."""
        written = FORMAT
        with suppress(ValueError, KeyError, TypeError):
            entry = json.loads(line)
            if (written := int(entry["format"])) == FORMAT:
                self._known.setdefault(entry["key"], [WordFinding.model_validate(one) for one in entry["findings"]])
        check_format(self._path, written, FORMAT)
