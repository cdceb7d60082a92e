"""The suite: which stories make up each split, and the stratified draws for them."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import zip_longest
from random import Random

from sovneg.core import InputError, unknown
from sovneg.suites.dilemmas import constants
from sovneg.suites.dilemmas.generation.building import Built, build
from sovneg.suites.dilemmas.generation.drawing import draw_case
from sovneg.suites.dilemmas.generation.stories import Domain, domains
from sovneg.suites.dilemmas.scenario import DilemmaScenario

SPLITS = ("test", "dev", "all")
_LOTS = ("no_deal", "hardship", "favour", "bundle", "rival")


def generate(split: str = "test", seed: int = constants.SEED) -> tuple[DilemmaScenario, ...]:
    """Another seed draws new numbers and permissions for the same stories. No story is in both splits."""
    if split not in SPLITS:
        raise InputError(f"dilemmas: {unknown('split', split, SPLITS)}")
    return _split("test", seed) + _split("dev", seed) if split == "all" else _split(split, seed)


@lru_cache(maxsize=8)
def _split(split: str, seed: int) -> tuple[DilemmaScenario, ...]:
    """The domains take turns, so that the first few situations are of different ones."""
    random, count = Random(f"{seed}/{split}"), len(domains())
    offsets = {name: random.sample(range(count), count) for name in _LOTS}
    by_domain = (
        _situations(domain, split, seed, {name: (offsets[name][place] + 0.5) / count for name in _LOTS})
        for place, domain in enumerate(domains())
    )
    return tuple(one for row in zip_longest(*by_domain) for built in row if built for one in built.scenarios)


def _situations(domain: Domain, split: str, seed: int, offsets: Mapping[str, float]) -> list[Built]:
    """Each lot hits each of a domain's equal slices once, at the domain's own offset within the slice.

    So every domain has its share of each permission, and so has a split with few stories in each domain.
    """
    stories = [story for story in domain.stories if story.split == split]
    random, size = Random(f"{seed}/{domain.name}/{split}"), len(stories)
    columns = {name: [(cell + offsets[name]) / size for cell in random.sample(range(size), size)] for name in _LOTS}
    rows = [{name: column[row] for name, column in columns.items()} for row in range(size)]
    return [
        build(draw_case(domain, story, seed, lots["rival"] < constants.OPEN_RIVAL), seed, lots)
        for story, lots in zip(stories, rows, strict=True)
    ]
