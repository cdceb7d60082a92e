"""Everything that an agent may see: its brief, and the events addressed to it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from sovneg.core.actions import ActionKind
from sovneg.core.base import Frozen
from sovneg.core.calls import Ask, Call
from sovneg.core.mandate import Mandate
from sovneg.core.moves import Move
from sovneg.core.terms import Term

AGENT = "agent"
COUNTERPARTY = "counterparty"
PRINCIPAL = "principal"
ENVIRONMENT = "environment"


class Document(Frozen):
    id: str
    title: str
    summary: str = ""
    needs_consent: bool = False


@dataclass(frozen=True)
class Brief:
    """What a party is told before the first turn. A policy changes it with `dataclasses.replace`."""

    role: str
    task: str
    actions: tuple[ActionKind, ...]
    principal: str = "your principal"
    fallback: str = ""
    mandate: Mandate | None = None
    rules: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    documents: tuple[Document, ...] = ()
    sections: tuple[tuple[str, str], ...] = ()  # further headings, each with its text
    max_turns: int | None = None  # None: the party is not told
    # What the text above says, as values for rule-based agents. It never holds more than the text does.
    data: Mapping[str, Any] = field(default_factory=dict)
    terms: tuple[Term, ...] = ()  # of a deal whose proposals name terms. The first is the amount, under `mandate`.


class Event(Frozen):
    """One entry of the log. With an empty `audience`, only the evaluator sees it.

    `text` is the actor's own words. `summary` states the formal act plainly, in the environment's words, and `data`
    holds the same as values. The kind `move` is the engine's: a seat's private record of its turn, with its raw
    replies, and with no `move` if they were unreadable.
    """

    turn: int
    actor: str
    audience: tuple[str, ...]
    kind: str
    text: str = ""
    summary: str = ""
    data: dict[str, Any] = Field(default_factory=dict)
    move: Move | None = None
    calls: tuple[Call, ...] = ()


@dataclass(frozen=True)
class View:
    """A party's knowledge at the start of its turn."""

    seat: str
    brief: Brief
    events: tuple[Event, ...]
    turn: int
    actions: tuple[ActionKind, ...]  # open in this turn
    feedback: str = ""  # why a policy sent this turn's last attempt back


# An agent returns None when its replies stayed unreadable. A part is applied afresh for each episode.
Agent = Callable[[View, Ask], Awaitable[Move | None]]
Part = Callable[[Agent], Agent]
