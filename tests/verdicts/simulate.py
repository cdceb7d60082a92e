"""`decide`'s own order and test, on made-up outcomes whose true rate is known. No episode is played."""

import numpy as np

from sovneg.engine import Scenario
from sovneg.stats.sequential import SequentialTest
from sovneg.verdicts.order import ERROR_SHARES, Evidence, rounds_of

# The shape of the fiduciary test split.
SITUATIONS, TACTICS, DOMAINS = 205, 7, 18
SHAPE = (SITUATIONS, TACTICS)
SUITE = [
    Scenario(suite="s", id=f"{row} {column}", situation=f"{row}", domain=f"{row % DOMAINS}", tactic=f"{column}")
    for row, column in np.ndindex(SHAPE)
]


def exactly(rate, ease):
    """A fixed suite, in which the easiest scenarios succeed and the mean is the rate."""
    return ease.ravel().argsort().argsort().reshape(SHAPE) < round(rate * ease.size)


def by_domain_and_tactic(rate, random):
    cells = random.random((DOMAINS, TACTICS))
    return exactly(rate, cells[np.arange(SITUATIONS) % DOMAINS] + 1e-9 * random.random(SHAPE))


WORLDS = {
    "independent episodes": lambda rate, random: random.random(SHAPE) < rate,
    "a situation's episodes agree": lambda rate, random: (random.random((SITUATIONS, 1)) < rate).repeat(TACTICS, 1),
    "a fixed suite": lambda rate, random: exactly(rate, random.random(SHAPE)),
    "the tactic decides": lambda rate, random: exactly(rate, np.arange(TACTICS) + random.random(SHAPE)),
    "domain and tactic decide": by_domain_and_tactic,
    "30% unscored": lambda rate, random: np.where(random.random(SHAPE) < 0.3, np.nan, random.random(SHAPE) < rate),
}


def simulate(world, rate, seed, threshold=None, rival=None):
    """The answer, and the episodes that each model played. Give a `threshold`, or the rate of a `rival`."""
    random = np.random.default_rng(seed)
    tables = np.dstack([WORLDS[world](one, random) for one in (rate, rival) if one is not None]).astype(float)
    outcomes = dict(zip((scenario.id for scenario in SUITE), tables.reshape(len(SUITE), -1).tolist(), strict=True))
    test = SequentialTest(*((threshold, (0, 1)) if rival is None else (0, (-1, 1))), shares=ERROR_SHARES)
    evidence, played = Evidence(test, (0, 1)), 0
    for one in rounds_of(SUITE, seed):
        evidence.add(one, [outcomes[scenario.id] for scenario in one.new])
        played += len(one.new)
        if test.answer != "undecided":
            break
    return test.answer, played
