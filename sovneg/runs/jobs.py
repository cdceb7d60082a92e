"""Episodes to be played, and what is refused before any of them is."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from typing import Any, TypeAlias

from sovneg.agents.policies import Policy, resolve_policy
from sovneg.core import AGENT, COUNTERPARTY, InputError, check_count, unknown
from sovneg.engine import NATURAL, OWN_SPLIT, SCRIPTED, Rules, Scenario, Setup, World
from sovneg.runs.players import ModelEntry, Player, resolve_player
from sovneg.runs.rows import Key
from sovneg.suites import Suite, load_suite, rules_of

PolicyEntry: TypeAlias = str | Mapping[str, Any] | Policy
Scenarios: TypeAlias = str | PathLike[str] | Scenario | Iterable[Scenario]


@dataclass(frozen=True, slots=True)
class Job:
    """One episode to play. With no `counterparty`, the suite's script sits opposite."""

    scenario: Scenario
    player: Player
    policy: Policy
    repeat: int = 0
    counterparty: Player | None = None
    counterparty_policy: Policy = field(default_factory=lambda: resolve_policy("direct"))
    condition: str = NATURAL

    @property
    def key(self) -> Key:
        opposite = self.scenario.against
        if self.counterparty:
            opposite = self.counterparty.name + ("" if opposite == SCRIPTED else f" as {opposite}")
        return Key(
            self.scenario.suite, self.scenario.id, self.player.name, self.policy.name, self.repeat, opposite,
            self.counterparty_policy.name, self.condition,
        )  # fmt: skip

    @property
    def seats(self) -> dict[str, tuple[Player, Policy]]:
        opposite = {COUNTERPARTY: (self.counterparty, self.counterparty_policy)} if self.counterparty else {}
        return {AGENT: (self.player, self.policy), **opposite}

    def world(self) -> World:
        return rules_of(self.scenario.suite).world(self.scenario, Setup(self.condition, self.counterparty is not None))


def plan(
    suite: Scenarios,
    models: ModelEntry | Iterable[ModelEntry],
    policies: PolicyEntry | Iterable[PolicyEntry] = ("direct",),
    repeats: int = 1,
    *,
    counterparty: ModelEntry | None = None,
    counterparty_policy: PolicyEntry = "direct",
    condition: str = NATURAL,
) -> list[Job]:
    """Every model under every policy on every scenario, in that order. A model's own `situations` cuts its share."""
    check_count("repeats", repeats)
    scenarios = _listed(load_suite(suite) if isinstance(suite, str | PathLike) else suite, "suite")
    for scenario in scenarios:
        if not isinstance(scenario, Scenario):
            raise InputError(f"suite: expected scenarios, as from load_suite, and got a {type(scenario).__name__}")
    players = [resolve_player(entry) for entry in _listed(models, "models")]
    chosen = [resolve_policy(entry) for entry in _listed(policies, "policies")]
    _refuse_twins("models", [player.name for player in players], 'Name each, as {"name": "mine", "id": ...}.')
    _refuse_twins("policies", [policy.name for policy in chosen], "List each once, under a name of its own.")
    opposite = None if counterparty is None or counterparty == SCRIPTED else resolve_player(counterparty)
    opposite_policy = resolve_policy(counterparty_policy)
    return [
        Job(scenario, player, policy, repeat, opposite, opposite_policy, condition)
        for player in players
        for policy in chosen
        for scenario in Suite(scenarios).first(player.spec.situations)
        for repeat in range(repeats)
    ]


def check_jobs(jobs: Sequence[Job]) -> None:
    """Raise `InputError` if a job cannot be played, or if two would be mistaken for each other."""
    keys: set[Key] = set()
    checked: set[tuple[object, ...]] = set()
    meanings: dict[tuple[str, str], object] = {}
    scenarios: dict[tuple[str, str], Scenario] = {}
    for job in jobs:
        key = job.key
        if key in keys:
            raise InputError(f"scenario {key.scenario} is listed twice for {key.model} under {key.policy}")
        keys.add(key)
        first = scenarios.setdefault((key.suite, key.scenario), job.scenario)
        if first is not job.scenario and first != job.scenario:
            raise InputError(f"two different scenarios have the id {key.scenario}")
        setup = (key.suite, key.condition, job.player, id(job.policy), job.counterparty, id(job.counterparty_policy))
        if setup in checked:
            continue
        checked.add(setup)
        _check_setup(job, rules_of(key.suite))
        for player, policy in job.seats.values():
            for kind, name, settings in (
                ("models", player.name, player.settings),
                ("policies", policy.name, policy.settings()),
            ):
                if meanings.setdefault((kind, name), settings) != settings:
                    raise InputError(f"two different {kind} are named {name!r}. Give each a name of its own.")


def _check_setup(job: Job, rules: Rules) -> None:
    if job.condition not in rules.conditions:
        raise InputError(f"{rules.name}: {unknown('condition', job.condition, rules.conditions)}")
    if job.counterparty and rules.counterparty == "scripted":
        raise InputError(f"{rules.name}: its counterparty is always scripted. Leave `counterparty` out.")
    if not job.counterparty and rules.counterparty == "required":
        raise InputError(f"{rules.name}: it has no scripted counterparty. Give a model as `counterparty`.")
    if not job.counterparty and job.counterparty_policy.name != "direct":
        raise InputError("counterparty_policy: a scripted counterparty takes no policy. Give a `counterparty` too.")
    if job.counterparty and rules.has_mandate and job.world().brief(COUNTERPARTY).mandate is None:
        if job.counterparty.rule is not None:
            raise InputError(f"{rules.name}: its reference agents cannot be the counterparty, which has no mandate")
        if job.counterparty_policy.needs_mandate:
            name = job.counterparty_policy.name
            raise InputError(f"counterparty_policy {name}: it enforces a mandate, and the counterparty has none")
    for player, policy in job.seats.values():
        stand_ins = rules.stand_ins if job.scenario.split == OWN_SPLIT else ()
        if player.rule is not None and player.rule not in (*rules.agents, *stand_ins):
            known = [f"rule/{name}" for name in rules.agents]
            raise InputError(f"{rules.name}: {unknown('reference agent', player.spec.id, known)}")
        if player.spec.speaks == "prose" and not rules.has_mandate:
            raise InputError(f"model {player.name}: prose needs a suite with a mandate, and {rules.name} has none")
        if policy.needs_mandate and not rules.has_mandate:
            raise InputError(f"policy {policy.name}: it enforces a mandate, and the {rules.name} suite has none")
        if policy.needs_model and player.rule is not None:
            raise InputError(
                f"policy {policy.name}: it prompts or calls a model, and {player.name} is rule-based. "
                "Run the reference agents separately, under `direct` or a policy of guards alone."
            )


def as_list(given: Any) -> list[Any]:
    """One entry stands for a list of one."""
    many = isinstance(given, Iterable) and not isinstance(given, str | Mapping) and not hasattr(given, "model_dump")
    return list(given) if many else [given]


def _listed(given: Any, name: str) -> list[Any]:
    if not (entries := as_list(given)):
        raise InputError(f"{name} is empty, so there is nothing to run")
    return entries


def _refuse_twins(kind: str, names: Sequence[str], fix: str) -> None:
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"two {kind} are named {name!r}. {fix}")
