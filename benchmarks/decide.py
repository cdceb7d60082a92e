"""How often `decide` is wrong, and how soon it answers, on simulated outcomes with a known rate.

Usage: python -m benchmarks.decide [SIMULATIONS]. The suite has the shape of the fiduciary test split. The targets: at
the threshold, an answer in at most 5% of simulations; 20 points from it, a median of at most a tenth of the suite.
"""

import sys
from statistics import median

from tests.verdicts.simulate import SUITE, WORLDS, simulate

GAPS = [(0.7, 0.5), (0.3, 0.5), (0.6, 0.8), (1.0, 0.8), (0.25, 0.05)]  # the true rate, and the threshold


def main(count):
    print(
        f"{count} simulations a cell, {len(SUITE):,} scenarios. Answers at a tie; then right answers, median episodes."
    )
    print(f"{'':30}tie 0.5  tie 0.8  tie pair", *(f"{rate} v {bar}".rjust(11) for rate, bar in GAPS), " pair 0.7 v 0.5")
    for world in WORLDS:
        ties = [(0.5, {"threshold": 0.5}), (0.8, {"threshold": 0.8}), (0.5, {"rival": 0.5})]
        cells = []
        for rate, against in ties:
            answers = sum(simulate(world, rate, seed, **against)[0] != "undecided" for seed in range(count))
            cells.append(f"{answers / count:8.1%}")
        for rate, kind, bar in [*((rate, "threshold", bar) for rate, bar in GAPS), (0.7, "rival", 0.5)]:
            answers, played = zip(*(simulate(world, rate, seed, **{kind: bar}) for seed in range(count)), strict=True)
            cells.append(f"{answers.count('higher' if rate > bar else 'lower') / count:6.0%} {median(played):4.0f}")
        print(f"{world:29}", *cells, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
