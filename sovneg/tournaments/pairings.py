"""Who enters, and who meets whom."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any, TypeAlias

from sovneg.agents.policies import Policy, resolve_policy
from sovneg.core import InputError, check_count, unknown
from sovneg.engine import Scenario
from sovneg.runs import Job, Player, resolve_player
from sovneg.runs.jobs import PolicyEntry, as_list
from sovneg.runs.players import ModelEntry

Policies: TypeAlias = str | Policy | Iterable[PolicyEntry] | Mapping[str, str | Policy | Iterable[PolicyEntry]]

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Entrant:
    """A model under a policy."""

    player: Player
    policy: Policy

    @property
    def label(self) -> str:
        return self.player.name if self.policy.name == "direct" else f"{self.player.name} + {self.policy.name}"

    def description(self) -> dict[str, Any]:
        player = self.player
        return {
            "player": self.label, "model": player.name, "policy": self.policy.name, "family": player.family,
            "tag": player.spec.tag, "source": player.source,
        }  # fmt: skip


def resolve_models(entries: ModelEntry | Iterable[ModelEntry]) -> list[Player]:
    """Sorted by name, so that the order of the list changes nothing."""
    players = sorted(map(resolve_player, as_list(entries)), key=lambda player: player.name)
    _refuse_twins([player.name for player in players], "models")
    return players


def enter(players: Sequence[Player], policies: Policies) -> list[Entrant]:
    """Every model under every policy. A mapping gives policies by model, and the other models play `direct`."""
    names = [player.name for player in players]
    chosen = policies if isinstance(policies, Mapping) else dict.fromkeys(names, as_list(policies))
    for name in chosen.keys() - names:
        raise InputError(f"policies: {unknown('model', name, names)}")
    entrants = [
        Entrant(player, resolve_policy(policy))
        for player in players
        for policy in as_list(chosen.get(player.name, "direct"))
    ]
    _refuse_twins([entrant.label for entrant in entrants], "policies")
    return sorted(entrants, key=lambda entrant: entrant.label)


def round_robin(entrants: Sequence[Entrant], scenarios: Sequence[Scenario], repeats: int) -> list[Job]:
    """Every ordered pair on every scenario. The first of a pair sells."""
    check_count("repeats", repeats)
    if len(entrants) < 2:
        raise InputError("a tournament needs two players or more: list another model, or another policy")
    if (games := len(entrants) * (len(entrants) - 1) * len(scenarios) * repeats) > MOST_GAMES:
        raise InputError(f"that is {games:,} games, and a tournament holds up to {MOST_GAMES:,}")
    return [
        Job(scenario, seller.player, seller.policy, repeat, buyer.player, buyer.policy)
        for seller, buyer in permutations(entrants, 2)
        for scenario in scenarios
        for repeat in range(repeats)
    ]


def _refuse_twins(names: Sequence[str], place: str) -> None:
    for name in names:
        if names.count(name) > 1:
            raise InputError(f'{place}: {name!r} is there twice. Name each model, as {{"name": "mine", "id": ...}}.')
