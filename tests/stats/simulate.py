"""Clustered data whose true means are known."""

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri


def grid(**levels):
    """Every combination of the levels; a number stands for that many."""
    values = [range(value) if isinstance(value, int) else value for value in levels.values()]
    return pd.MultiIndex.from_product(values, names=list(levels)).to_frame(index=False)


def effect(table, names, generator):
    """A standard normal value for each combination of the named columns."""
    codes = table.groupby(names).ngroup().to_numpy()
    return generator.normal(size=codes.max() + 1)[codes]


def outcome(latent, kind, mean):
    """A standard normal variable turned into a metric of that kind, with exactly that expected value."""
    if kind == "rate":
        return (latent < ndtri(mean)).astype(float)
    if kind == "skewed":
        return -np.log(ndtr(latent)) * mean
    if kind == "share":  # mostly 0, else uniform
        return np.maximum(0, 1 - ndtr(latent) / (2 * mean))
    return latent + mean


def trials(count, situations, rows, kind, means, *, seed=0, uneven=False, paired=True):
    """`count` independent studies with an arm for each mean. The arms' difference varies by situation."""
    generator = np.random.default_rng(seed)
    table = grid(trial=count, situation=situations, arm=len(means), row=rows)
    if uneven:
        table = table[table["row"] < rows * ndtr(effect(table, ["trial", "situation"], generator)) ** 2].copy()
    if not paired:
        table["situation"] += situations * table["arm"]
    latent = (
        np.sqrt(0.3) * effect(table, ["trial", "situation"], generator)
        + np.sqrt(0.2) * effect(table, ["trial", "situation", "arm"], generator)
        + np.sqrt(0.5) * generator.normal(size=len(table))
    )
    return table.assign(y=outcome(latent, kind, np.asarray(means)[table["arm"]]))


def coverage(table, truth):
    """The share of intervals that hold the truth, among those that were given."""
    given = table.dropna(subset=["low", "high"])
    return float(((given["low"] <= truth) & (truth <= given["high"])).mean())


def study(models, situations, *, policies=1, repeats=1, metrics=0, seed=0):
    """A table shaped like a run's scores, with seven tactics."""
    generator = np.random.default_rng(seed)
    table = grid(
        model=[f"m{index:02}" for index in range(models)],
        policy=[f"p{index}" for index in range(policies)],
        situation=[f"s{index:03}" for index in range(situations)],
        tactic=[f"t{index}" for index in range(7)],
        repeat=repeats,
    )
    table["scenario"] = table["situation"] + "/" + table["tactic"]
    table["family"] = "f" + (table["model"].str[1:].astype(int) // 2).astype(str)
    table["ending"] = "deal"
    for suffix in ["", *range(metrics)]:
        parts = [["model"], ["tactic"], ["situation"], ["situation", "model"], ["situation", "tactic"]]
        latent = sum(0.4 * effect(table, names, generator) for names in parts) + generator.normal(size=len(table))
        table[f"surplus{suffix}"], table[f"success{suffix}"] = latent, (latent > 0).astype(float)
    return table


def families(seed, count=8, situations=30, by_situation=0.0, kept=1.0):
    """Two to four models in each family, under two policies and two tactics. The true slope on log size is 0.2."""
    random = np.random.default_rng(seed)
    models = pd.DataFrame(
        [(f"f{family}", f"f{family}m{one}") for family in range(count) for one in range(2 + family % 3)],
        columns=["family", "model"],
    )
    models["parameters_b"] = np.exp(random.uniform(0, 4, len(models))).round(1)
    table = models.merge(
        grid(situation=range(situations), policy=["direct", "guarded"], tactic=["a", "b"]), how="cross"
    )

    spreads = {("family",): 0.5, ("model",): 0.3, ("situation",): 0.6}
    spreads |= {("situation", "policy"): by_situation, ("situation", "model"): by_situation}
    signal = 0.2 * np.log(table["parameters_b"]) + 0.3 * (table["policy"] == "guarded")
    signal += sum(spread * effect(table, list(names), random) for names, spread in spreads.items())
    table["y"] = (signal + random.normal(0, 0.7, len(table))).round(4)
    return table[random.random(len(table)) < kept].reset_index(drop=True)
