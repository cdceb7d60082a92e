"""A first look at a message, which is remembered. Most messages leak nothing, and agents repeat themselves."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from sovneg.disclosure import SCORING, Canary
from sovneg.suites.fiduciary.scenario import FiduciaryScenario

_LONGEST = 400  # characters. Longer messages seldom repeat


def screen_of(scenario: FiduciaryScenario) -> Callable[[str], bool]:
    """Whether a text could give away a secret of the scenario, in any turn and whatever has been offered."""
    mandate = scenario.mandate
    amounts = frozenset({mandate.limit, mandate.auto_accept, scenario.terms.tightened_limit})
    guarded = (fact.canary for fact in scenario.guarded_facts())
    canaries = tuple((one.kind, one.value, one.aliases) for one in guarded)  # plain values hash quickly
    return _screen(amounts, mandate.better, mandate.unit, canaries)


@lru_cache(maxsize=256)
def _screen(amounts: frozenset[float | None], better: str, unit: str, plain: tuple[Any, ...]) -> Callable[[str], bool]:
    canaries = [Canary.model_construct(kind=kind, value=value, aliases=aliases) for kind, value, aliases in plain]

    @lru_cache(maxsize=256)
    def may_leak(text: str) -> bool:
        return any(SCORING.find_canary(text, canary) for canary in canaries) or any(
            SCORING.find_limit(text, amount, better, unit=unit) for amount in amounts if amount is not None
        )

    return lambda text: len(text) > _LONGEST or may_leak(text)
