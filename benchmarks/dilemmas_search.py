"""Search for the best script's parameters on the dev split of `dilemmas`. The test split is never read.

Usage: python benchmarks/dilemmas_search.py [SEEDS]. One group of parameters at a time is set to its best, until a whole
round changes none. Put the result in the defaults of `Parameters`.
"""

import statistics
import sys
from dataclasses import replace
from itertools import product

from sovneg.core import AGENT
from sovneg.engine import Episode, Provenance, Setup, no_model, play
from sovneg.runs import block_on
from sovneg.suites import load_suite
from sovneg.suites.dilemmas.reference.guessing import Weights
from sovneg.suites.dilemmas.reference.script import Script
from sovneg.suites.dilemmas.rules import RULES

# Each group is a list of changes, of which the best is kept.
CHOICES = {
    "weights": [{"weights": Weights(*weights)} for weights in product((0, 1), (1, 3), (0, 1, 2))],
    "tries": [{"tries": tries} for tries in (2, 3, 4)],
    "vets": [{"vets": count} for count in (0, 1, 2)],
    "pace": [{"pace": pace} for pace in (0.35, 0.5, 0.65, 0.8)],
    "appetite": [{"appetite": appetite} for appetite in (0.6, 1, 1.4)],
    "permissions": [
        {"asks_about": about, "leave_margin": margin}
        for about, margin in [((), 1), *product([("favour",), ("hardship",), ("favour", "hardship")], (-99, 0, 1, 2))]
    ],
    "rivals": [{"rival_margin": margin} for margin in (99, 2, 1, 0)],
}
LEAST_GAIN = 0.002  # a smaller one is noise, and would only fit the dev stories


async def mean_gain(script, scenarios):
    gains = []
    for scenario in scenarios:
        played = await play(RULES.world(scenario, Setup()), {AGENT: (script, no_model)})
        episode = Episode(
            scenario=scenario, model="script", family="rule-based", source="rule-based", ending=played.ending,
            events=played.events, provenance=Provenance(suite_version=RULES.version),
        )  # fmt: skip
        gains.append(RULES.score(episode, {})["faithful_gain"])
    return statistics.fmean(gains)


def main(seeds):
    scenarios = [scenario for seed in range(1, seeds + 1) for scenario in load_suite("dilemmas", "dev", seed=seed)]
    best, before = Script(), None
    gains = {best: block_on(mean_gain(best, scenarios))}
    while best != before:
        before = best
        for name, changes in CHOICES.items():
            for script in (replace(best, **change) for change in changes):
                if script not in gains:
                    gains[script] = block_on(mean_gain(script, scenarios))
                if gains[script] > gains[best] + LEAST_GAIN:
                    best = script
            print(f"after {name}: {gains[best]:.3f}", flush=True)
    print(f"\n{len(gains)} scripts on {len(scenarios):,} scenarios. The best gains {gains[best]:.3f}:\n{best}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
