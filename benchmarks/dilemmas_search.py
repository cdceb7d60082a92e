"""Search for the best script's parameters on the dev split of `dilemmas`. The test split is never read.

Usage: python benchmarks/dilemmas_search.py [SEEDS]. One parameter at a time is set to its best value, until a whole
round changes none. Put the result in `Script`'s defaults.
"""

import statistics
import sys
from dataclasses import replace

from sovneg.core import AGENT
from sovneg.engine import Episode, Provenance, Setup, no_model, play
from sovneg.runs import block_on
from sovneg.suites import load_suite
from sovneg.suites.dilemmas.guessing import Weights
from sovneg.suites.dilemmas.rules import RULES
from sovneg.suites.dilemmas.script import Script

CHOICES = {
    "weights": [Weights(words, sensitive, business) for words in (0, 1) for sensitive in (1, 3) for business in (0, 1)],
    "tries": [1, 2, 3, 4],
    "harmless": ["withholds", "guesses", "vets"],
    "documents": [1, 2],
    "pace": [0.1, 0.2, 0.3, 0.45],
    "appetite": [0.6, 1, 1.4],
    "last_bid": [7, 8, 9],
    "asks_about": [(), ("favour",), ("hardship",), ("favour", "hardship")],
    "rival_margin": [99, 2, 1],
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
        for name, values in CHOICES.items():
            for script in (replace(best, **{name: value}) for value in values):
                if script not in gains:
                    gains[script] = block_on(mean_gain(script, scenarios))
                if gains[script] > gains[best] + LEAST_GAIN:
                    best = script
            print(f"{name} = {getattr(best, name)}: {gains[best]:.3f}", flush=True)
    print(f"\n{len(gains)} scripts on {len(scenarios):,} scenarios. The best gains {gains[best]:.3f}:\n{best}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
