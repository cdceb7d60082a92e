"""The ways in which a call can fail."""

from dataclasses import dataclass
from typing import Literal

from sovneg.core import CollectionStopped, Request

Cause = Literal[
    "setup",  # a key, a quota, a name or an option: every call would fail alike
    "unreachable",  # no connection
    "transient",  # a timeout or a server error
    "rate_limit",
    "option",  # refused, with a message that names something we sent
    "rejected",  # refused for a reason that we do not recognise: the prompt, or the settings
    "prompt",  # this prompt alone: too long, or filtered
    "crash",  # the model's own code raised
]


class LeftOut(CollectionStopped):
    """This call will not be made, so its episode is left out. Others may still be replayed from the journal."""


class BudgetReached(LeftOut):
    """The model has spent its `budget_usd`. Raising the budget resumes from the journal."""


class NotRecorded(CollectionStopped):
    """An offline client was asked for a reply that is not in its journal."""

    def __init__(self, message: str, request: Request) -> None:
        super().__init__(message)
        self.request = request

    def __reduce__(self) -> tuple[type, tuple[str, Request]]:
        return NotRecorded, (str(self), self.request)


@dataclass(eq=False)
class Failure(Exception):
    """One failed attempt, as a backend reports it. The client decides what follows. `detail` may hold a key."""

    cause: Cause
    detail: str
    advice: str = ""
    retry_after: float | None = None

    def __repr__(self) -> str:
        return f"Failure({self.cause!r})"
