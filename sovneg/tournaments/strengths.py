"""Bradley-Terry strengths, with terms for selling and for opening.

The log-odds that the seller wins are its strength, less the buyer's, plus the seller's advantage, plus or minus the
opener's. A tie is half a win. Each term also gets one imaginary tie at zero, which keeps it finite for a player that
never loses.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sovneg.stats.intervals import critical_value
from sovneg.suites.contracts.metrics import SELLER_SCORE

Floats = NDArray[np.float64]

ADVANTAGES = ("seller", "opener")
_CONFIDENCE = 0.95


@dataclass(frozen=True)
class Fit:
    """In log-odds, with 95% intervals. Strengths average zero."""

    strengths: pd.DataFrame  # player, strength, low, high
    advantages: pd.DataFrame  # advantage, estimate, low, high
    contrasts: pd.DataFrame  # player, opponent, difference, low, high


def bradley_terry(games: pd.DataFrame) -> Fit:
    """From the columns `seller`, `buyer`, `opener`, `winner` and `situation`.

    Games without a winner are left out, and so are players that no chain of games links to the largest group.
    """
    decided = games.dropna(subset="winner")
    players = _linked_players(decided)
    decided = decided[decided["seller"].isin(players)].sort_values(["situation", "seller", "buyer", "opener", "winner"])
    count, terms = len(players), np.eye(len(players) + len(ADVANTAGES))
    first, second = np.nonzero(1 - np.eye(count))
    centred = terms[:count] - terms[:count].sum(axis=0) / max(count, 1)
    wanted = np.vstack([centred, terms[count:], terms[first] - terms[second]])
    values = _estimate(decided, players, wanted) if count else np.full((len(wanted), 3), np.nan)
    strengths, advantages, contrasts = np.split(values, [count, count + len(ADVANTAGES)])
    names = np.array(players, dtype=object)
    return Fit(
        _table({"player": names}, "strength", strengths),
        _table({"advantage": np.array(ADVANTAGES, dtype=object)}, "estimate", advantages),
        _table({"player": names[first], "opponent": names[second]}, "difference", contrasts),
    )


def _estimate(games: pd.DataFrame, players: Sequence[str], wanted: Floats) -> Floats:
    """The value, low and high of each row of `wanted`, a combination of the terms."""
    from statsmodels.genmod.families import Binomial
    from statsmodels.genmod.generalized_linear_model import GLM

    scored = games.assign(score=games["winner"].map(SELLER_SCORE).astype(float))
    cells = scored.groupby(["situation", "seller", "buyer", "opener"])["score"].agg(["mean", "size"]).reset_index()
    one_hot = pd.DataFrame(np.eye(len(players)), index=players)
    design = np.column_stack([
        one_hot.loc[cells["seller"]].to_numpy() - one_hot.loc[cells["buyer"]].to_numpy(),
        np.ones(len(cells)),
        np.where(cells["opener"] == "seller", 1.0, -1.0),
    ])  # fmt: skip
    imaginary = np.eye(design.shape[1])
    rows = np.vstack([design, imaginary])
    outcomes = np.concatenate([cells["mean"], np.full(len(imaginary), 0.5)])
    weights = np.concatenate([cells["size"], np.ones(len(imaginary))])
    estimates = np.zeros(len(imaginary))
    if (outcomes != 0.5).any():  # with nothing but ties the fit is exact, which statsmodels takes for separation
        estimates = GLM(outcomes, rows, family=Binomial(), var_weights=weights).fit().params
    expected = 1 / (1 + np.exp(-rows @ estimates))
    situations = pd.factorize(cells["situation"])[0]
    half_width = _half_widths(
        rows, weights * expected * (1 - expected), weights * (outcomes - expected), situations, wanted
    )
    values = wanted @ estimates
    return np.column_stack([values, values - half_width, values + half_width])


def _half_widths(
    rows: Floats, variances: Floats, residuals: Floats, situations: NDArray[np.intp], wanted: Floats
) -> Floats:
    """The wider of two intervals: the model's own, and a one-step jackknife that leaves out a situation at a time.

    Games of one situation are alike, and repeats of rule-based players identical, which only the jackknife allows for.
    But it has no width when every situation tells the same story.
    """
    count = int(situations.max()) + 1
    if count < 2:
        return np.full(len(wanted), np.nan)
    information = (rows.T * variances) @ rows
    shifts = []
    for situation in range(count):
        own = np.flatnonzero(situations == situation)
        rest = information - (rows[own].T * variances[own]) @ rows[own]
        shifts.append(wanted @ np.linalg.solve(rest, rows[own].T @ residuals[own]))
    jackknife = np.sqrt((count - 1) * np.var(shifts, axis=0))
    modelled = np.sqrt((wanted * np.linalg.solve(information, wanted.T).T).sum(axis=1))
    widths: Floats = np.maximum(
        critical_value(_CONFIDENCE) * modelled, critical_value(_CONFIDENCE, count - 1) * jackknife
    )
    return widths


def _linked_players(games: pd.DataFrame) -> list[str]:
    groups: list[set[str]] = []
    for pair in map(set, games[["seller", "buyer"]].drop_duplicates().itertuples(index=False)):
        groups = [group for group in groups if not group & pair] + [pair.union(*(g for g in groups if g & pair))]
    return min(map(sorted, groups), key=lambda group: (-len(group), group), default=[])


def _table(labels: dict[str, NDArray[np.object_]], name: str, values: Floats) -> pd.DataFrame:
    # Rounded, so that equal players are equal, and no last digit depends on the linear algebra library.
    numbers = dict(zip((name, "low", "high"), values.round(9).T + 0.0, strict=True))
    return pd.DataFrame({**{key: pd.array(column, "string") for key, column in labels.items()}, **numbers})
