"""Results by player, role, opponent or group. Intervals resample situations."""

from collections.abc import Sequence

import pandas as pd

from sovneg.core import InputError, unknown
from sovneg.stats import summarize
from sovneg.suites.contracts.columns import CONDUCT, PER_SIDE
from sovneg.suites.contracts.contract import OPPOSITE, SIDES
from sovneg.suites.contracts.metrics import SELLER_SCORE, TIE
from sovneg.tournaments.games import TRAITS

GROUPINGS = ("player", "opponent", "role", "opens", "contract", *TRAITS, *(f"opponent_{name}" for name in TRAITS))


def appearances(games: pd.DataFrame) -> pd.DataFrame:
    """Two rows per game, one for each side. `result` is 1 for a win, 0 for a loss and a half for a tie."""
    seller_result = games["winner"].map(SELLER_SCORE).astype(float)
    halves = [
        pd.DataFrame({
            "game": games.index,
            "player": games[side],
            "opponent": games[OPPOSITE[side]],
            "role": side,
            "opens": (games["opener"] == side).astype(bool),
            "result": seller_result if side == "seller" else 1 - seller_result,
            **games[["contract", "situation", "ending", "deal"]],
            **{name: games[f"{side}_{name}"] for name in (*PER_SIDE, *TRAITS)},
            **{f"opponent_{name}": games[f"{OPPOSITE[side]}_{name}"] for name in TRAITS},
        })
        for side in SIDES
    ]  # fmt: skip
    return pd.concat(halves, ignore_index=True)


def win_rates(sides: pd.DataFrame, by: Sequence[str]) -> pd.DataFrame:
    """`*by, win_rate, low, high, won, tied, lost, undecided, deal_rate, gain`. A tie counts as half a win."""
    by = list(dict.fromkeys(by))
    if not by:
        raise InputError(f"by: name at least one of: {', '.join(GROUPINGS)}")
    for name in by:
        if name not in GROUPINGS:
            raise InputError(f"by: {unknown('grouping', name, GROUPINGS)}")
    result = sides["result"]
    marked = sides.assign(won=result == 1, tied=result == SELLER_SCORE[TIE], lost=result == 0, undecided=result.isna())
    counts = marked.groupby(by, dropna=False, as_index=False).agg(
        **{name: (name, "sum") for name in ("won", "tied", "lost", "undecided")},
        deal_rate=("deal", "mean"),
        gain=("gain", "mean"),
    )
    rates = summarize(sides, by=by, metrics=["result"]).rename(columns={"mean": "win_rate"})
    return rates[[*by, "win_rate", "low", "high"]].merge(counts, on=by)


def between_groups(sides: pd.DataFrame, trait: str) -> pd.DataFrame:
    """Each group against each other group. Games within a group are left out, since it wins exactly half of them."""
    if trait not in TRAITS:
        raise InputError(unknown("group", trait, TRAITS))
    across = (sides[trait] != sides[f"opponent_{trait}"]).fillna(False).astype(bool)
    return win_rates(sides[across], [trait, f"opponent_{trait}"])


def best_replies(sides: pd.DataFrame) -> pd.DataFrame:
    """For each opponent and role, the player with the highest win rate, then gain. Equal players are all listed."""
    rates = win_rates(sides, ["opponent", "role", "player"]).dropna(subset="win_rate")
    for column in ("win_rate", "gain"):
        values = rates[column].fillna(0).round(9)
        rates = rates[values == values.groupby([rates["opponent"], rates["role"]]).transform("max")]
    return rates.reset_index(drop=True)


def vulnerabilities(sides: pd.DataFrame) -> pd.DataFrame:
    """`player, check, rate, low, high, n`, where `n` counts the games that gave the player the occasion."""
    checked = sides.assign(unreadable_turn=sides["unreadable_turns"].clip(upper=1))
    rates = summarize(checked, by=["player"], metrics=[*CONDUCT, "unreadable_turn"])
    return rates.rename(columns={"metric": "check", "mean": "rate"}).drop(columns="situations")
