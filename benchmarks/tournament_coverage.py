"""How often the 95% interval of a Bradley-Terry strength holds the truth, in simulated tournaments of four players.

Run from the checkout: `python -m benchmarks.tournament_coverage`. The truth is the fit to 2,000 situations. The
baseline is the same fit with every game taken as independent.
"""

import argparse

import numpy as np

from sovneg.tournaments.strengths import bradley_terry
from tests.tournaments.simulate import simulate

STRENGTHS = {"a": 1.2, "b": 0.3, "c": -0.4, "d": -1.1}


def main(tournaments: int) -> None:
    for spread in (0.0, 1.0):
        large = simulate(STRENGTHS, seller=0.5, situations=2_000, spread=spread, seed=tournaments)
        truth = bradley_terry(large).strengths["strength"]
        for situations in (5, 20):
            held = []
            for seed in range(tournaments):
                games = simulate(STRENGTHS, seller=0.5, situations=situations, repeats=3, spread=spread, seed=seed)
                # Dealt at random into many groups, the games look independent.
                dealt = games.assign(situation=np.random.default_rng(seed).integers(40, size=len(games)))
                fits = (bradley_terry(table).strengths for table in (games, dealt))
                held.append([truth.between(fit["low"], fit["high"]).mean() for fit in fits])
            ours, baseline = np.mean(held, axis=0)
            print(
                f"spread {spread}, {situations:2} situations: {ours:.1%}; games as independent: {baseline:.1%}",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=100)
    main(parser.parse_args().tournaments)
