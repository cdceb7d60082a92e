"""From what a user wrote, in Python or in params.yaml, to a policy."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sovneg.agents.policies.catalogue import PARTS, POLICIES
from sovneg.agents.policies.policy import Policy, PolicyPart
from sovneg.core import InputError, unknown

Entry = str | Mapping[str, Any] | Policy
Defined = Mapping[str, Any]

_KEYS = ("name", "base", "without", "parts", "prompt")
_EXAMPLE = "{parts: [consent, evidence]} or {base: full_sovereign, without: [message_filter]}"


def resolve_policy(entry: Entry, defined: Defined | None = None) -> Policy:
    """The policy that a name or a definition stands for. `defined` is the `policies:` section of params.yaml.

    A definition starts from the parts of `base`, drops those in `without`, and adds `parts` and its own `prompt`.
    The name `<policy>-<part>` is that policy without that part, and needs no definition.
    """
    defined = {} if defined is None else defined
    if not isinstance(defined, Mapping):
        raise InputError(f"policies: expected names, each with a definition such as {_EXAMPLE}")
    return _resolve(entry, defined, ())


def ablations(entry: Entry, defined: Defined | None = None) -> list[Policy]:
    """The policy without each of its parts in turn, named `<policy>-<part>`."""
    policy = resolve_policy(entry, defined)
    return [policy.without(name) for name in policy.part_names]


def _resolve(entry: object, defined: Defined, trail: tuple[str, ...]) -> Policy:
    if isinstance(entry, Policy):
        return entry
    if isinstance(entry, str):
        return _named(entry.strip(), defined, trail)
    if not isinstance(entry, Mapping):
        raise InputError(f"policies: expected a name, a definition or a Policy, and got a {type(entry).__name__}")
    if "name" not in entry and len(entry) == 1:  # written as in the `policies:` section
        [(name, definition)] = entry.items()
        if name not in _KEYS:
            return _built(name, definition, defined, trail)
    return _built(entry.get("name"), entry, defined, trail)


def _named(name: str, defined: Defined, trail: tuple[str, ...]) -> Policy:
    if name in trail:
        raise InputError(f"policy {name}: its base leads back to itself ({' -> '.join([*trail, name])})")
    if name in defined:
        return _built(name, defined[name], defined, (*trail, name))
    if name in POLICIES:
        return POLICIES[name]
    known = [*POLICIES, *map(str, defined)]
    bases = [one for one in known if name.startswith(f"{one}-")]
    if not bases:
        place = f"policy {trail[-1]}: base: " if trail else ""
        raise InputError(place + unknown("policy", name, known))
    base = max(bases, key=len)
    return _named(base, defined, trail).without(*name.removeprefix(f"{base}-").split("-"))


def _built(name: object, definition: object, defined: Defined, trail: tuple[str, ...]) -> Policy:
    if name is not None and (not isinstance(name, str) or not name.strip()):
        raise InputError(f"policies: a name must be text, not {name!r}. Put it in quotes.")
    place = f"policy {name}" if name else "policies"
    if name in POLICIES:
        raise InputError(f"{place}: a built-in policy has this name. Give yours another, with `base: {name}`.")
    if isinstance(definition, Policy):
        return replace(definition, name=name or definition.name)
    if isinstance(definition, list | tuple):
        definition = {"parts": definition}
    if not isinstance(definition, Mapping) or not definition.keys() - {"name"}:
        raise InputError(f"{place}: expected a definition such as {_EXAMPLE}")
    for key in definition:
        if key not in _KEYS:
            raise InputError(f"{place}: {unknown('key', key, _KEYS)}")
    dropped, added = _listed(definition, "without", place), _listed(definition, "parts", place)
    if dropped and definition.get("base") is None:
        raise InputError(f"{place}: `without` needs a `base` to take the parts from")
    base = _resolve(definition.get("base") or "direct", defined, trail)
    for part in dropped:
        if part not in base.part_names:
            raise InputError(f"{place}: without: {unknown(f'part of {base.name}', part, base.part_names)}")
    kept = base.without(*dropped)
    parts = [*kept.parts, *(_part(part, place) for part in added)]
    if "prompt" in definition:
        parts.append(_prompt(definition["prompt"], [part.name for part in parts], place))
    if name is None and len(parts) > len(kept.parts):
        raise InputError(f'{place}: a policy of your own needs a name. Add "name": "mine".')
    return Policy(name or kept.name, tuple(parts))


def _listed(definition: Mapping[str, Any], key: str, place: str) -> Sequence[Any]:
    given = definition.get(key)
    if isinstance(given, str | PolicyPart):
        return [given]
    if given is not None and not isinstance(given, list | tuple):
        raise InputError(f"{place}: {key}: expected a list of parts, such as [consent, evidence]")
    return given or []


def _part(entry: object, place: str) -> PolicyPart:
    if isinstance(entry, PolicyPart):
        return entry
    if not isinstance(entry, str):
        raise InputError(
            f"{place}: parts: expected a part's name, and got a {type(entry).__name__}. "
            "Put your own text under `prompt`, and your own function in PolicyPart(name, guard=function)."
        )
    if entry in PARTS:
        return PARTS[entry]
    if entry in POLICIES:
        raise InputError(f"{place}: parts: {entry!r} is a policy, not a part. Write `base: {entry}`.")
    raise InputError(f"{place}: parts: {unknown('part', entry, PARTS)}")


def _prompt(text: object, taken: Sequence[str], place: str) -> PolicyPart:
    if not isinstance(text, str) or not text.strip():
        raise InputError(f"{place}: prompt: expected text. If it holds a colon, put it in quotes.")
    names = ("prompt", *(f"prompt_{number}" for number in range(2, len(taken) + 2)))
    return PolicyPart(next(name for name in names if name not in taken), text.strip())
