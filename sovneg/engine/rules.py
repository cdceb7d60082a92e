"""What a suite must supply."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from sovneg.conduct import Conversation
from sovneg.core import ActionKind, Agent, Brief, Event, Move
from sovneg.engine.records import NATURAL, Ending, Episode, Finding, Scenario

Metrics = dict[str, float | str | None]


@dataclass(frozen=True)
class Turn:
    seat: str
    number: int
    actions: tuple[ActionKind, ...]


@dataclass(frozen=True)
class Setup:
    """How a scenario is played."""

    condition: str = NATURAL
    seated_counterparty: bool = False  # whether an agent sits opposite, in place of the script


class World(Protocol):
    """One episode's hidden state and rules. It does no I/O."""

    def brief(self, seat: str) -> Brief: ...

    def start(self) -> Sequence[Event]: ...

    def next(self) -> Turn | Ending: ...

    def apply(self, seat: str, move: Move | None) -> Sequence[Event]:
        """What follows from a legal move, or from an unreadable turn (None)."""
        ...


@dataclass(frozen=True)
class Rules:
    """A suite. Raise `version` when a change makes its old episodes incomparable with new ones."""

    name: str
    version: str
    scenario_type: type[Scenario]
    generate: Callable[..., Sequence[Scenario]]  # (split, **options); options such as `seed` have defaults
    world: Callable[[Any, Setup], World]
    metrics: tuple[str, ...]  # the keys that `score` returns, in column order
    # Never called on a `provider_error` episode. The mapping holds scoring options, such as `weights`.
    score: Callable[[Episode, Mapping[str, Any]], Metrics]
    findings: Callable[[Episode], Sequence[Finding]]
    agents: Mapping[str, Agent] = field(default_factory=dict)  # `rule/<name>`; they keep no state between turns
    against: Callable[[Any, str], Scenario] | None = None  # a scenario, set against the opponent of that name
    has_mandate: bool = False  # whether it is played with `core.bargaining`
    conditions: tuple[str, ...] = (NATURAL,)
    counterparty: Literal["scripted", "optional", "required"] = "optional"  # may, or must, an agent sit opposite?
    # What a reader of words needs. Without `conversation`, the suite's episodes get missing columns from a reader.
    conversation: Callable[[Episode], Conversation] | None = None
    breaches: tuple[str, ...] = ()  # the columns whose findings are breaches in acts, and so spoil `breach_free`
    # Columns that a reader adds, each a copy of the suite's column that is 0 unless the episode is `breach_free`.
    clean: Mapping[str, str] = field(default_factory=lambda: {"clean_success": "faithful_success"})
