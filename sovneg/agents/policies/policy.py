"""A policy: a named list of parts that wraps any agent."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from sovneg.core import Agent, Ask, InputError, Move, Part, View, unknown


class Stage(IntEnum):
    """How far from the agent a part sits. A move passes the stages in this order, however the parts are listed."""

    BRIEF = 0  # nearest, so that every other part still reads the whole brief
    REVIEW = 1
    OWN = 2  # a user's part: what it returns is still checked by the built-in guards
    CONDUCT = 3
    AUTHORITY = 4
    WORDS = 5  # last, since earlier parts may have written words


@dataclass(frozen=True)
class PolicyPart:
    """A `prompt` added to the brief, a `guard` around the agent, or both.

    `by_construction` names the score columns that the guard settles with the scorer's own logic. `options` and
    `version` are stored with each episode, so that runs of a changed part are not mixed with older ones. A guard that
    calls a model of its own gives an `offline_guard`, which calls none and takes its place while costs are estimated.
    """

    name: str
    prompt: str = ""
    guard: Part | None = None
    heading: str = "How to work"
    stage: Stage = Stage.OWN
    calls_model: bool = False
    needs_mandate: bool = False
    by_construction: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    version: int = 1
    offline_guard: Part | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.prompt, str) or not (self.guard is None or callable(self.guard)):
            raise InputError(f"part {self.name}: give text as prompt=, and a function as guard=")
        if not self.prompt and self.guard is None:
            raise InputError(f"part {self.name}: it has neither a prompt nor a guard")

    def settings(self) -> dict[str, Any]:
        prompt = {"heading": self.heading, "prompt": self.prompt} if self.prompt else {}
        return {"name": self.name, "version": self.version, **prompt, **self.options}


@dataclass(frozen=True)
class Policy:
    name: str
    parts: tuple[PolicyPart, ...] = ()

    def __post_init__(self) -> None:
        if not all(isinstance(part, PolicyPart) for part in self.parts):
            raise InputError(
                f"policy {self.name}: each part must be a PolicyPart. "
                f'To list parts by name, use resolve_policy({{"name": "{self.name}", "parts": [...]}}).'
            )
        names = self.part_names
        for name in names:
            if names.count(name) > 1:
                raise InputError(f"policy {self.name}: it has the part {name!r} twice. List each part once.")

    def __repr__(self) -> str:
        return f"<Policy {self.name}: {', '.join(self.part_names) or 'no parts'}>"

    @property
    def part_names(self) -> tuple[str, ...]:
        return tuple(part.name for part in self.parts)

    @property
    def needs_mandate(self) -> bool:
        return any(part.needs_mandate for part in self.parts)

    @property
    def needs_model(self) -> bool:
        """Whether it calls a model or does nothing but prompt one. Then it is no result on a rule-based agent."""
        only_prompts = bool(self.parts) and all(part.guard is None for part in self.parts)
        return only_prompts or any(part.calls_model for part in self.parts)

    @property
    def inert_without_model(self) -> tuple[str, ...]:
        """What has no effect on a rule-based agent: whole parts, and the prompt of a part that also checks."""
        return tuple(f"{part.name} (prompt)" if part.guard else part.name for part in self.parts if part.prompt)

    @property
    def by_construction(self) -> tuple[str, ...]:
        """Score columns that a part settles with the scorer's own logic. Run no significance test on them."""
        return tuple(dict.fromkeys(column for part in self.parts for column in part.by_construction))

    def settings(self) -> dict[str, Any]:
        return {"parts": [part.settings() for part in self.parts]}

    def without(self, *names: str) -> "Policy":
        for name in names:
            if name not in self.part_names:
                raise InputError(f"policy {self.name}: {unknown('part', name, self.part_names)}")
        return Policy("-".join([self.name, *names]), tuple(part for part in self.parts if part.name not in names))

    def offline(self) -> "Policy":
        """The same policy for an estimate, in which no part calls a model of its own."""
        return Policy(self.name, tuple(replace(part, guard=part.offline_guard or part.guard) for part in self.parts))

    def wrap(self, agent: Agent) -> Agent:
        """The agent under this policy. Parts may keep state, so wrap afresh for each episode."""
        if prompts := [part for part in self.parts if part.prompt]:
            agent = _prompted(agent, prompts)
        for part in sorted(self.parts, key=lambda part: part.stage):
            agent = part.guard(agent) if part.guard else agent
        return agent


def _prompted(agent: Agent, parts: Iterable[PolicyPart]) -> Agent:
    texts: dict[str, list[str]] = {}
    for part in parts:
        texts.setdefault(part.heading, []).append(part.prompt)
    sections = tuple((heading, "\n".join(lines)) for heading, lines in texts.items())

    async def prompted(view: View, ask: Ask) -> Move | None:
        brief = replace(view.brief, sections=(*view.brief.sections, *sections))
        return await agent(replace(view, brief=brief), ask)

    return prompted
