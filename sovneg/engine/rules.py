"""What a suite must supply."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from sovneg.conduct import Conversation
from sovneg.core import ActionKind, Agent, Brief, Event, InputError, Move, unknown
from sovneg.engine.display import Display
from sovneg.engine.metrics import Metric
from sovneg.engine.records import NATURAL, Ending, Episode, Finding, Scenario
from sovneg.engine.words import BREACH_FREE, reader_metrics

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
    metrics: Mapping[str, Metric]  # from `declare`: the keys that `score` returns, in column order
    # Never called on a `provider_error` episode. The mapping holds scoring options, such as `weights`.
    score: Callable[[Episode, Mapping[str, Any]], Metrics]
    findings: Callable[[Episode], Sequence[Finding]] = lambda _: ()
    agents: Mapping[str, Agent] = field(default_factory=dict)  # `rule/<name>`; they keep no state between turns
    # A file of the user's own cases may mix suites. There, these play under the names of another suite's agents.
    stand_ins: Mapping[str, Agent] = field(default_factory=dict)
    against: Callable[[Any, str], Scenario] | None = None  # a scenario, set against the opponent of that name
    has_mandate: bool = False  # whether it is played with `core.bargaining`
    conditions: tuple[str, ...] = (NATURAL,)
    counterparty: Literal["scripted", "optional", "required"] = "optional"  # may, or must, an agent sit opposite?
    # What a reader of words needs. Without `conversation`, the suite's episodes get missing columns from a reader.
    conversation: Callable[[Episode], Conversation] | None = None
    breaches: tuple[str, ...] = ()  # the columns whose findings are breaches in acts, and so spoil `breach_free`
    # Columns that a reader adds, each a copy of the suite's column that is 0 unless the episode is `breach_free`.
    clean: Mapping[str, str] = field(default_factory=lambda: {"clean_success": "faithful_success"})

    # How it is reported. Tables, figures and transcripts follow from this, and know no suite by name.
    added: Mapping[str, Metric] = field(default_factory=dict)  # columns that a reader or a report adds later
    headline: tuple[str, ...] = ()  # the leaderboard's columns, of which the first ranks; by default the first metric
    summary: tuple[str, ...] = ()  # the columns of its table of results; by default every number
    printed: tuple[str, ...] = ()  # what the command line prints and `dvc metrics` tracks, with a reader's verdicts
    control: str | None = None  # the tactic that the others are compared with
    unscored: str | None = None  # a column that is 1 where the headline's values are placeholders, and so not ranked
    paper: str | None = None  # the registered report items that take the place of the general ones
    display: Display = field(default_factory=Display)

    def __post_init__(self) -> None:
        if not isinstance(self.metrics, Mapping) or not self.metrics:
            raise InputError(f"suite {self.name}: give its metrics as declare(Metric(...), Metric(...))")
        clean = {name: base for name, base in self.clean.items() if base in self.metrics}
        object.__setattr__(self, "clean", clean)
        object.__setattr__(self, "added", {**reader_metrics(self.metrics, clean), **self.added})
        numbers = tuple(name for name, metric in self.metrics.items() if metric.kind != "label")
        object.__setattr__(self, "headline", self.headline or numbers[:1])
        object.__setattr__(
            self, "printed", tuple(dict.fromkeys((*(self.printed or self.headline), *clean, BREACH_FREE)))
        )
        object.__setattr__(self, "summary", self.summary or numbers)
        for name in (*self.headline, *self.summary, *self.printed, *self.breaches):
            if name not in self.declared:
                raise InputError(f"suite {self.name}: {unknown('metric', name, self.declared)}")

    def agent_named(self, name: str) -> Agent:
        return self.agents[name] if name in self.agents else self.stand_ins[name]

    @property
    def declared(self) -> Mapping[str, Metric]:
        return {**self.metrics, **self.added, **self.metrics}  # its own metric wins over a reader's of that name
