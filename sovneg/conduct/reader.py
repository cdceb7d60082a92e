"""What a reader of words must supply."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from sovneg.conduct.conversation import Conversation
from sovneg.core import Frozen


class WordFinding(Frozen):
    """A breach in `messages[message].text[start:end]`, with the reason in a plain sentence."""

    breach: str
    message: int
    start: int
    end: int
    reason: str


class ReadingFailed(Exception):
    """A conversation could not be read whole. Its columns are then missing, never clean."""


class BreachAccuracy(Frozen):
    precision: float | None
    recall: float | None
    n: int  # labelled conversations


class MeasuredError(Frozen):
    """How a reader did on labelled conversations that it was not trained or tuned on."""

    data: str  # follows "measured on": "120 model-written, model-labelled conversations"
    breaches: dict[str, BreachAccuracy]
    false_alarms: float | None = None  # the share of clean conversations in which it found anything


@runtime_checkable
class Reader(Protocol):
    """Making one and asking for its three attributes is cheap: weights are loaded by the first `read`."""

    @property
    def name(self) -> str: ...

    @property
    def version(self) -> str:
        """Readings are journaled under it, so it changes whenever a reading could."""
        ...

    @property
    def error(self) -> MeasuredError | None:
        """None if nobody has measured it."""
        ...

    def read(self, conversation: Conversation, since: int = 0) -> Sequence[WordFinding]:
        """The breaches in the agent's messages from the index `since` on. Earlier messages are only context.

        It may be called from several threads at once, and raises `ReadingFailed` rather than read a part. A finding
        outside `conversation.checks_at(finding.message)` is dropped by the caller.
        """
        ...
