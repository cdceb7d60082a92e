"""Games drawn from a Bradley-Terry model with known terms."""

from itertools import permutations, product

import numpy as np
import pandas as pd


def simulate(strengths, *, seller=0.0, opener=0.0, situations=20, repeats=1, spread=0.0, seed=0):
    """With `spread`, each player's strength and the seller's advantage vary by situation."""
    random = np.random.default_rng(seed)
    rows = []
    for situation in range(situations):
        here = {name: value + random.normal(0, spread) for name, value in strengths.items()}
        advantage = seller + random.normal(0, spread)
        for (first, second), opens, _ in product(permutations(here, 2), ("seller", "buyer"), range(repeats)):
            odds = here[first] - here[second] + advantage + (opener if opens == "seller" else -opener)
            rows.append((situation, first, second, opens, "seller" if random.logistic() < odds else "buyer"))
    return pd.DataFrame(rows, columns=["situation", "seller", "buyer", "opener", "winner"])
