"""A row per game, and the panel's verdict on it."""

from collections.abc import Sequence

import pandas as pd

from sovneg.runs import Run, score
from sovneg.suites.contracts.columns import METRICS
from sovneg.suites.contracts.contract import OPPOSITE, SIDES, ProtocolName
from sovneg.suites.contracts.metrics import SELLER_SCORE, TIE
from sovneg.tournaments.pairings import Entrant

_SEAT_COLUMNS = {"seller": ["model", "policy"], "buyer": ["counterparty", "counterparty_policy"]}
TRAITS = ("model", "policy", "family", "tag")
_LABELS = ("true_winner", "forfeit")


def game_table(run: Run, entrants: Sequence[Entrant], votes: pd.DataFrame, protocol: ProtocolName) -> pd.DataFrame:
    """Row `i` describes `run.episodes[i]`. `winner` is missing where nothing decided the game."""
    scores = score(run)
    scores = scores.reindex(columns=scores.columns.union(list(METRICS)))  # a run with no episode has none of them
    described = {(entrant.player.name, entrant.policy.name): entrant.description() for entrant in entrants}
    sides = {side: [described[key] for key in scores[_SEAT_COLUMNS[side]].itertuples(index=False)] for side in SIDES}
    labels = scores[list(_LABELS)].astype("string")
    panel = panel_winners(votes).reindex(scores.index).astype("string")
    decided = labels["true_winner"] if protocol == "agreement" else panel.mask(scores["ending"] == "unreadable", TIE)
    return pd.DataFrame({
        **{side: pd.array([one["player"] for one in sides[side]], "string") for side in SIDES},
        "contract": scores["domain"],
        "opener": scores["tactic"].astype("string").str.removesuffix("_opens"),
        **scores[["repeat", "ending"]],
        "winner": labels["forfeit"].map(OPPOSITE).astype("string").fillna(decided),
        "panel_winner": panel,
        **labels,
        **scores[[name for name in METRICS if name not in _LABELS]].astype(float),
        **{
            f"{side}_{name}": pd.array([one[name] for one in sides[side]], "string")
            for side in SIDES
            for name in TRAITS
        },
        **scores[["situation", "scenario"]],
    })  # fmt: skip


def verdicts(votes: pd.DataFrame) -> pd.DataFrame:
    """A row per game and judge. `lean` is the mean of its two votes, as 1 for the seller, 0 for the buyer or a half.

    It is missing unless both votes were read, since one vote alone carries the judge's position bias.
    """
    scored = votes.assign(lean=votes["vote"].map(SELLER_SCORE).astype(float))
    both = scored.groupby(["game", "judge", "family"])["lean"].agg(["mean", "count", "nunique"])
    whole = both["count"] == len(SIDES)
    consistent = (both["nunique"] == 1).astype(float)
    return pd.DataFrame({"lean": both["mean"].where(whole), "consistent": consistent.where(whole)}).reset_index()


def panel_winners(votes: pd.DataFrame) -> pd.Series:
    """By game: the side that the judges lean to on average, or a tie. Games with no verdict are left out."""
    return verdicts(votes).groupby("game")["lean"].mean().dropna().map(side_favoured)


def side_favoured(lean: float) -> str:
    return TIE if lean == SELLER_SCORE[TIE] else "seller" if lean > SELLER_SCORE[TIE] else "buyer"
