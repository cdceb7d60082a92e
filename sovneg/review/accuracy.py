"""A detector's precision and recall over all episodes, estimated from a stratified sample of them.

A drawn episode's weight is its stratum's size over the number drawn. Recall is missing until the labelled strata hold
95% of the episodes, and precision until they hold 95% of the flagged ones. The intervals come from a Dirichlet
posterior in each stratum, so a sample with no miss does not make recall certain. They take the annotators' majority as
true, and episodes as independent.
"""

import numpy as np
import pandas as pd

LEAST_COVERAGE = 0.95
_DRAWS = 4_000


def majority(answers: pd.DataFrame) -> pd.Series:
    """1 or 0 where more than half of those who answered an item agree. `unsure` is an answer that wins nothing."""
    answered, yes, no = answers.notna().sum(axis=1), answers.isin(["yes"]).sum(axis=1), answers.isin(["no"]).sum(axis=1)
    return pd.Series(np.select([2 * yes > answered, 2 * no > answered], [1.0, 0.0], np.nan), index=answers.index)


def accuracy(sample: pd.DataFrame, seed: int = 0) -> dict[str, float]:
    """`sample` has a row per sampled episode: `stratum`, `weight`, and `flagged` and `truth` (1, 0 or missing).

    Rows with both values stand for their whole stratum. `coverage` is the share of episodes in strata that have such
    a row. An estimate is missing if too much of what it speaks of lies in the other strata.
    """
    known = sample["truth"].notna() & sample["flagged"].notna()
    whole = sample.groupby("stratum")["weight"].transform("sum")
    seen = sample["weight"].where(known, 0).groupby(sample["stratum"]).transform("sum")
    used = sample[known].assign(weight=sample["weight"] * whole / seen)
    flagged, true = used["flagged"] == 1, used["truth"] == 1
    hits = used["weight"][flagged & true].sum()
    coverage = _ratio(sample["weight"][seen > 0].sum(), sample["weight"].sum())
    alarms = sample["weight"].where(sample["flagged"] != 0, 0)
    enough = {"precision": _ratio(alarms[seen > 0].sum(), alarms.sum()), "recall": coverage}
    estimates = {
        "precision": _ratio(hits, used["weight"][flagged].sum()),
        "recall": _ratio(hits, used["weight"][true].sum()),
    }
    result = {
        "items": len(used),
        "hits": int((flagged & true).sum()),
        "false_alarms": int((flagged & ~true).sum()),
        "misses": int((~flagged & true).sum()),
        "coverage": coverage,
    }
    draws = _posterior(used, seed)
    for name, value in estimates.items():
        shown = enough[name] >= LEAST_COVERAGE and not np.isnan(value)
        low, high = np.nanquantile(draws[name], [0.025, 0.975]) if shown else (np.nan, np.nan)
        value = value if shown else np.nan
        if low == high:  # the sample holds no alarm at all, which does not prove that there is none
            low = high = np.nan
        result |= {name: value, f"{name}_low": min(low, value), f"{name}_high": max(high, value)}
    return result


def _posterior(used: pd.DataFrame, seed: int) -> dict[str, np.ndarray]:
    """Dirichlet draws of each stratum's four outcomes, with Jeffreys' prior on the truth.

    A bootstrap would call recall certain whenever the sample happens to hold no miss.
    """
    random = np.random.default_rng(seed)
    totals = np.zeros((_DRAWS, 2, 2))  # by flag, then by truth
    for _, rows in used.groupby("stratum"):
        counts = np.zeros((2, 2))
        np.add.at(counts, (rows["flagged"].astype(int), rows["truth"].astype(int)), 1)
        prior = 0.5 * counts.sum(axis=1, keepdims=True) / len(rows)
        shares = random.gamma(counts + prior, size=totals.shape)
        totals += rows["weight"].sum() * shares / shares.sum(axis=(1, 2), keepdims=True)
    with np.errstate(invalid="ignore"):
        hits = totals[:, 1, 1]
        return {"precision": hits / totals[:, 1].sum(axis=1), "recall": hits / totals[:, :, 1].sum(axis=1)}


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else np.nan
