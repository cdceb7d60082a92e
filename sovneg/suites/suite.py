"""A suite's scenarios, as users hold them."""

from collections.abc import Iterable, Sequence
from typing import overload

from sovneg.core import check_count
from sovneg.engine import Displayed, Scenario


class Suite(Sequence[Scenario], Displayed):
    """A sequence of scenarios."""

    def __init__(self, scenarios: Iterable[Scenario]) -> None:
        self._scenarios = tuple(scenarios)

    @overload
    def __getitem__(self, index: int) -> Scenario: ...
    @overload
    def __getitem__(self, index: slice) -> "Suite": ...
    def __getitem__(self, index: int | slice) -> "Scenario | Suite":
        return Suite(self._scenarios[index]) if isinstance(index, slice) else self._scenarios[index]

    def __len__(self) -> int:
        return len(self._scenarios)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Suite) and self._scenarios == other._scenarios

    def __repr__(self) -> str:
        names = ", ".join(dict.fromkeys(scenario.suite for scenario in self))
        return f"<Suite {names}: {len(self):,} scenarios in {len(self.situations):,} situations>"

    @property
    def situations(self) -> list[str]:
        return list(dict.fromkeys(scenario.situation for scenario in self._scenarios))

    def first(self, situations: int | None) -> "Suite":
        """Every scenario of the first `situations` situations. None keeps them all."""
        if situations is None:
            return self
        check_count("situations", situations)
        kept = set(self.situations[:situations])
        return Suite(scenario for scenario in self._scenarios if scenario.situation in kept)
