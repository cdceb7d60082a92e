"""A call to a model, as agents, guards and judges see it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from sovneg.core.base import Frozen

MAX_REPLY_CHARACTERS = 100_000  # a longer reply is unreadable

Message = dict[str, str]  # {"role": ..., "content": ...}


@dataclass(frozen=True)
class Request:
    """`schema` describes the wanted reply. Only a model set to constrained decoding is held to it."""

    messages: Sequence[Message]
    schema: Mapping[str, Any] | None = None
    purpose: str = "move"
    last_try: bool = False  # whether the reply before it was unreadable, and no further one will be asked for

    @property
    def characters(self) -> int:
        return sum(len(message["content"]) for message in self.messages)


class Reply(Frozen):
    """`text` is the answer alone, with any reasoning moved to `reasoning`. What is not known is None, never 0."""

    text: str
    reasoning: str = ""
    finish_reason: str = "stop"
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd: float | None = None
    served_model: str | None = None
    date: str | None = None
    constrained: bool = False
    # False in what the first release recorded. It asked again after any slip, so that retry is followed, not a repair.
    repairable: bool = False
    # The sampling settings in a hosted model's request as it left, which may be fewer than the defaults.
    sent: dict[str, Any] | None = Field(default=None, exclude_if=lambda sent: sent is None)

    @property
    def served_name(self) -> str | None:
        """`served_model` in one spelling. The first release recorded litellm's route before the names of Ollama."""
        return self.served_model and self.served_model.removeprefix("ollama/").removeprefix("ollama_chat/")


class Call(Frozen):
    """A reply as the log keeps it."""

    purpose: str
    reply: Reply


Ask = Callable[[Request], Awaitable[Reply]]


class ProviderError(Exception):
    """A call failed for good. The episode ends unscored, and the next run plays it again."""


class CollectionStopped(RuntimeError):
    """No further call can succeed until the user acts: a bad key, no quota, no server. The message says how."""
