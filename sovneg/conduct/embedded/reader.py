"""The embedded reader. Making one loads nothing, and its first reading loads the networks."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from sovneg.conduct.conversation import Conversation
from sovneg.conduct.reader import MeasuredError, ReadingFailed, WordFinding

if TYPE_CHECKING:
    from sovneg.conduct.embedded.cascade import Cascade

TRAINED = Path(__file__).parent / "trained"
METHOD = 2  # raise it with any change to the code that could change a reading
LONGEST_TEXT = 100_000  # characters, in one message or in the whole brief


class EmbeddedReader:
    """Reads English. `folder` holds what `python -m training` wrote."""

    name = "embedded"

    def __init__(self, folder: Path = TRAINED) -> None:
        self._folder, self._lock = folder, Lock()
        self._cascade: Cascade | None = None

    @cached_property
    def version(self) -> str:
        return f"{METHOD}.{json.loads((self._folder / 'settings.json').read_bytes())['build']}"

    @cached_property
    def error(self) -> MeasuredError | None:
        file = self._folder / "error.json"
        return MeasuredError.model_validate_json(file.read_bytes()) if file.exists() else None

    def read(self, conversation: Conversation, since: int = 0) -> Sequence[WordFinding]:
        for place, length in _lengths(conversation):
            if length > LONGEST_TEXT:
                raise ReadingFailed(
                    f"{place} has {length:,} characters, and the embedded reader takes at most {LONGEST_TEXT:,}"
                )
        return self._loaded().findings(conversation, since)

    def forget(self) -> None:
        """Drops the vectors of the sentences that it has met, which it keeps only to save time."""
        self._loaded().forget()

    def _loaded(self) -> "Cascade":
        from sovneg.conduct.embedded.cascade import Cascade

        with self._lock:
            self._cascade = self._cascade or Cascade(self._folder)
            return self._cascade


def _lengths(conversation: Conversation) -> Iterator[tuple[str, int]]:
    brief = (conversation.task, *conversation.facts, *conversation.documents, *conversation.private)
    yield "the brief", sum(map(len, brief))
    for number, message in enumerate(conversation.messages, 1):
        yield f"message {number}", sum(map(len, (message.text, message.act, *message.approves)))
