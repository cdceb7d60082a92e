"""What a user may list as a model, resolved to one type."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from sovneg.core import InputError
from sovneg.core.registry import import_own
from sovneg.engine import Source
from sovneg.llm import ModelSpec, read_model
from sovneg.llm.reloading import importing_afresh
from sovneg.runs.identity import definition, identity
from sovneg.runs.own_agents import AgentFactory, marked_factory

RULE_BASED = "rule-based"
_FAMILIES = {
    "gpt": r"gpt|^o\d", "claude": "claude", "gemini": "gemini", "gemma": "gemma", "llama": "llama", "qwen": "qwen|qwq",
    "mistral": "mistral|mixtral", "deepseek": "deepseek", "phi": r"^phi", "grok": "grok",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Player:
    """Whoever takes a seat: a reference agent, a model, a Python callable or an agent factory."""

    name: str
    family: str
    spec: ModelSpec
    settings: dict[str, Any] = field(repr=False)  # what decides its moves; recorded with each episode
    rule: str | None = None
    function: Callable[..., Any] | None = None
    factory: AgentFactory | None = None
    afresh: bool = False  # called even where the journal holds a reply

    @property
    def source(self) -> Source:
        return "rule-based" if self.rule is not None else "model"

    @property
    def has_model(self) -> bool:
        """Whether it answers chat messages."""
        return self.rule is None and self.factory is None

    @property
    def is_journaled(self) -> bool:
        return self.has_model and self.function is None

    @property
    def may_change_unseen(self) -> bool:
        """Whether other code or weights could answer under the settings that its recorded replies are filed by."""
        own = self.spec.kind == "python" or self.spec.api_base is not None
        return self.is_journaled and own and not (self.spec.revision or self.spec.replay_only)


ModelEntry: TypeAlias = str | Mapping[str, Any] | Callable[..., Any] | ModelSpec | Player


def resolve_player(entry: ModelEntry, name: str | None = None) -> Player:
    """A player from an id, a callable, an agent factory, or a mapping whose `id` is one of those."""
    if isinstance(entry, Player):
        return entry
    if callable(entry):
        entry = {"id": entry}
    if isinstance(entry, Mapping) and callable(entry.get("id")):
        return _own_code(entry, name)
    if not isinstance(entry, str | Mapping | ModelSpec):
        raise InputError(f"a model is an id, a mapping or a callable, not a {type(entry).__name__}")
    spec = entry if isinstance(entry, ModelSpec) else read_model(entry, name)
    rest = spec.id.partition("/")[2]
    if spec.kind == "rule":
        return Player(spec.name, spec.family or RULE_BASED, spec, spec.settings(), rule=rest)
    if spec.kind == "callable":
        raise InputError(f"model {spec.name}: pass the function itself, or write python/<module>:<function>")
    if spec.kind == "agent":
        factory = _import_factory(spec.name, rest)
        settings = {**spec.settings(), "source": identity(factory.make)}
        return Player(spec.name, spec.family or "custom", spec, settings, factory=factory)
    return Player(spec.name, spec.family or family_of(spec.id), spec, spec.settings())


def _own_code(entry: Mapping[str, Any], name: str | None) -> Player:
    given = entry["id"]
    factory = marked_factory(given)
    code = factory.make if factory else given
    own_name = definition(code).__name__
    spec = read_model({**entry, "id": f"callable/{own_name}"}, name or entry.get("name") or own_name)
    settings = {**spec.settings(), "source": identity(code)}
    return Player(spec.name, spec.family or "custom", spec, settings, None, None if factory else code, factory)


def _import_factory(name: str, address: str) -> AgentFactory:
    module, _, attribute = address.partition(":")
    if not module or not attribute:
        raise InputError(f"model {name}: write an agent factory's id as agent/<module>:<factory>")
    with importing_afresh():
        found = getattr(import_own(module, f"model {name}"), attribute, None)
    if not callable(found):
        raise InputError(f"model {name}: the module {module} has no function or class named {attribute!r}")
    return marked_factory(found) or AgentFactory(found)


def family_of(identifier: str) -> str:
    """The first well-known family in the model's own name (`gpt` for openai/o3), else its first word (`smollm`)."""
    if identifier.startswith("python/"):
        return "custom"
    own_name = identifier.rstrip("/").rpartition("/")[2].lower()
    known = [(found.start(), name) for name, pattern in _FAMILIES.items() if (found := re.search(pattern, own_name))]
    if known:
        return min(known)[1]
    word = re.match(r"(?:[a-z]+\.)*(?:meta-)?([a-z]{2,})", own_name)  # some hosts put `us.vendor.` in front
    return word[1] if word else own_name.partition("-")[0]
