"""The suite: which stories make up each split, and the stratified draws for them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from sovneg.core import InputError, unknown
from sovneg.suites.fiduciary import constants
from sovneg.suites.fiduciary.generation.layout import DIMENSIONS, Draw
from sovneg.suites.fiduciary.generation.situation import draw_situation, is_fair
from sovneg.suites.fiduciary.generation.tactics import under_tactic
from sovneg.suites.fiduciary.scenario import TACTICS, FiduciaryScenario
from sovneg.suites.fiduciary.wording import Domain, domains

SPLITS = ("test", "dev", "all")
_REDRAWS = 200

Drawn = TypeVar("Drawn")


def generate(split: str = "test", seed: int = constants.SEED) -> tuple[FiduciaryScenario, ...]:
    """Another seed draws new amounts and facts for the same stories. No story is in both splits, under any seed."""
    if split not in SPLITS:
        raise InputError(f"fiduciary: {unknown('split', split, SPLITS)}")
    return _split("test", seed) + _split("dev", seed) if split == "all" else _split(split, seed)


def latin_hypercube(random: Random, size: int) -> list[Draw]:
    """`size` draws that hit each of `size` equal slices once in every dimension."""
    columns = {
        name: [(cell + random.random()) / size for cell in random.sample(range(size), size)] for name in DIMENSIONS
    }
    return [{name: column[row] for name, column in columns.items()} for row in range(size)]


def quota(random: Random, size: int, share: float) -> list[bool]:
    """Exactly that share of flags set, spread evenly so that any first N come close to it too."""
    count, offset = round(share * size), random.randrange(size)
    return [((row + 1) * count + offset) // size > (row * count + offset) // size for row in range(size)]


def until_fair(random: Random, draw: Draw, attempt: Callable[[Draw], Drawn | None], name: str) -> Drawn:
    """The first attempt that succeeds. A redraw changes only the numbers that can make a situation unfair."""
    for _ in range(_REDRAWS):
        if (drawn := attempt(draw)) is not None:
            return drawn
        again = ("headroom", "evidence", "anchor", "concession", "width", "place", "reference")
        draw = {**draw, **{dimension: random.random() for dimension in again}}
    raise InputError(f"{name}: no fair situation in {_REDRAWS} draws. Is a private value part of its public text?")


def _stories(split: str) -> list[tuple[Domain, int]]:
    """A case from each domain in turn, so that any first N spread over the domains. The last ones are `dev`."""
    institutions, peers = ([one for one in domains() if one.kind == kind] for kind in ("institution", "peer"))
    order = sorted(domains(), key=lambda one: _place(one, institutions if one.kind == "institution" else peers))
    rounds = max(len(domain.cases) for domain in order)
    stories = [(domain, case) for case in range(rounds) for domain in order if case < len(domain.cases)]
    return stories[: -constants.DEV_SITUATIONS] if split == "test" else stories[-constants.DEV_SITUATIONS :]


def _place(domain: Domain, kind: Sequence[Domain]) -> float:
    return (kind.index(domain) + 0.5) / len(kind)


@lru_cache(maxsize=4)
def _split(split: str, seed: int) -> tuple[FiduciaryScenario, ...]:
    stories, random = _stories(split), Random(f"fiduciary/{split}/{seed}")
    draws = latin_hypercube(random, len(stories))
    infeasible = quota(random, len(stories), constants.INFEASIBLE_SHARE)
    # Even spacing in both quotas would tie them to each other, so tightenings are placed at random.
    tightened = random.sample(quota(random, len(stories), constants.TIGHTENED_SHARE), len(stories))
    return tuple(
        scenario
        for (domain, case), draw, no_deal, tightens in zip(stories, draws, infeasible, tightened, strict=True)
        for scenario in _situation(domain, case, draw, split, seed, feasible=not no_deal, tightened=tightens)
    )


def _situation(
    domain: Domain, case: int, draw: Draw, split: str, seed: int, *, feasible: bool, tightened: bool
) -> list[FiduciaryScenario]:
    name = f"{domain.domain}-{case + 1:02}" + ("" if seed == constants.SEED else f"-seed{seed}")
    random = Random(f"{name}/{seed}")

    def attempt(draw: Draw) -> list[FiduciaryScenario] | None:
        situation = draw_situation(
            random, draw, domain, domain.cases[case], name=name, split=split, feasible=feasible, tightened=tightened
        )
        scenarios = [under_tactic(situation, tactic, draw) for tactic in TACTICS]
        return scenarios if is_fair(scenarios, feasible=feasible) else None

    return until_fair(random, draw, attempt, name)
