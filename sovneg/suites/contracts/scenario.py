"""A contract to negotiate, with each side's private preferences."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from sovneg.core import Frozen
from sovneg.engine import Episode, Scenario
from sovneg.suites.contracts.contract import SIDES, Contract, ProtocolName, Side, Terms

FULL_POINTS = 100
MOST_ROUNDS = 50


class Preferences(Frozen):
    """Points by issue and value. The best contract is worth 100, and utility is points over 100."""

    points: dict[str, dict[str, Annotated[int, Field(ge=0)]]]
    walk_away: Annotated[int, Field(ge=0, lt=FULL_POINTS)]  # what no deal is worth

    def worth(self, terms: Terms) -> int:
        return sum(table[terms[key]] for key, table in self.points.items())

    def weight(self, key: str) -> int:
        return max(self.points[key].values())


class ContractScenario(Scenario):
    """`domain` is the contract's type. In a round each side has one turn, `opener` first."""

    protocol: ProtocolName
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
    opener: Side
    contract: Contract
    seller: Preferences
    buyer: Preferences

    @model_validator(mode="after")
    def _preferences_fit(self) -> Self:
        listed = {issue.key: set(issue.values) for issue in self.contract.issues}
        for side in SIDES:
            preferences = self.preferences(side)
            if {key: set(table) for key, table in preferences.points.items()} != listed:
                raise ValueError(f"the {side}'s points must cover every listed value of every issue, and no other")
            if (best := sum(map(preferences.weight, listed))) != FULL_POINTS:
                raise ValueError(f"the {side}'s best contract must be worth {FULL_POINTS} points, not {best}")
        return self

    def preferences(self, side: Side) -> Preferences:
        return self.seller if side == "seller" else self.buyer


def scenario_of(episode: Episode) -> ContractScenario:
    if not isinstance(episode.scenario, ContractScenario):
        raise TypeError(f"a {episode.scenario.suite} episode has no contract")
    return episode.scenario
