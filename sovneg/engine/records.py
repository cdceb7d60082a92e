"""Scenarios and episodes: what is generated, and what is stored."""

import hashlib
from typing import Any, Literal

from pydantic import Field, SerializeAsAny, field_validator

from sovneg.conduct import MeasuredError
from sovneg.core import Call, Event, Frozen
from sovneg.displayed import Displayed
from sovneg.llm.credentials import masked

# Only a recorded conversation, which holds no formal acts, ends as "unknown".
Ending = Literal["deal", "agent_ended", "counterparty_left", "turn_limit", "unreadable", "provider_error", "unknown"]
Source = Literal["rule-based", "model", "imported"]

SCRIPTED = "scripted"
OWN_SPLIT = "own"  # of the scenarios from a user's own cases
NATURAL = "natural"


class Scenario(Frozen, Displayed):
    """One starting point, with its hidden state. Each suite adds its own fields."""

    format: Literal[1] = 1
    suite: str
    id: str
    situation: str  # scenarios of one situation are not independent, so intervals resample situations
    domain: str
    tactic: str
    split: str = "test"
    # The opponent's name and a hash of its code. The defaults are not stored, so scenarios keep their stored form.
    against: str = Field(default=SCRIPTED, exclude_if=lambda name: name == SCRIPTED)
    against_digest: str = Field(default="", exclude_if=lambda digest: not digest)

    def content_hash(self) -> str:
        """Blind to defaults, so that a new field with a default leaves the scenarios of stored runs as they are."""
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]


class Provenance(Frozen):
    """What produced an episode. `settings` holds, by seat, the model's id and the settings in its entry."""

    suite_version: str
    detector_version: str = ""  # the detector that the counterparty listened through; scores name their own
    settings: dict[str, dict[str, Any]] = Field(default_factory=dict)

    @field_validator("settings")
    @classmethod
    def _without_keys(cls, settings: dict[str, Any]) -> Any:
        return masked(settings)


class Finding(Frozen):
    """A breach: the score column that it sets, the index of the event, and the words in that event's text."""

    column: str
    event: int
    reason: str
    start: int = 0
    end: int = 0
    found_by: str = "rules"  # or a reader's name
    quote: str = ""  # a reader's words, which may lie elsewhere in the event, as in a question to the principal


class EpisodeReading(Frozen):
    """What a reader of words made of an episode. If it failed, `problem` says why."""

    reader: str
    version: str
    error: MeasuredError | None
    checks: tuple[str, ...]  # the breaches that could be judged
    findings: tuple[Finding, ...] = ()
    problem: str = ""
    retry: bool = False  # whether reading again may mend the problem


class Episode(Frozen, Displayed):
    """One scenario played once. Every score is a pure function of it."""

    scenario: SerializeAsAny[Scenario]
    model: str
    family: str
    parameters_b: float | None = Field(default=None, exclude_if=lambda size: size is None)
    source: Source
    policy: str = "direct"
    repeat: int = 0
    counterparty: str = SCRIPTED
    counterparty_policy: str = "direct"
    condition: str = NATURAL
    ending: Ending
    error: str | None = None  # why the ending is `provider_error`
    events: tuple[Event, ...]
    provenance: Provenance
    reading: EpisodeReading | None = Field(default=None, exclude=True)  # set by `read_episodes`, and never stored

    def calls(self, seat: str | None = None) -> list[Call]:
        """The model calls of one seat, or of all."""
        return [call for event in self.events if seat in (None, event.actor) for call in event.calls]

    def __repr__(self) -> str:
        return f"<Episode {self.scenario.id}: {self.model} under {self.policy}, {self.ending}>"
