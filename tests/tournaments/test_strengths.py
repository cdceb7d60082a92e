import numpy as np
import pandas as pd
import pytest

from sovneg.tournaments.strengths import bradley_terry
from tests.tournaments.simulate import simulate

TRUE = {"a": 1.2, "b": 0.3, "c": -0.4, "d": -1.1}


def test_known_strengths_and_advantages_are_recovered():
    fit = bradley_terry(simulate(TRUE, seller=0.6, opener=-0.3, situations=40, repeats=10))
    assert fit.strengths["strength"].tolist() == pytest.approx(list(TRUE.values()), abs=0.08)
    assert fit.advantages["estimate"].tolist() == pytest.approx([0.6, -0.3], abs=0.08)
    assert fit.contrasts.set_index(["player", "opponent"])["difference"]["a", "d"] == pytest.approx(2.3, abs=0.15)
    assert (fit.strengths["high"] - fit.strengths["low"]).between(0.05, 0.25).all()


def test_a_player_that_never_loses_is_first_with_a_finite_interval():
    fit = bradley_terry(simulate({**TRUE, "z": 100}, situations=5)).strengths.set_index("player")
    assert fit["strength"].idxmax() == "z" and np.isfinite(fit).all(axis=None)
    assert fit.loc["z", "high"] - fit.loc["z", "low"] > 2


def test_copies_of_games_do_not_count_as_new_evidence():
    games = simulate(TRUE, situations=8, spread=1)
    once, often = (bradley_terry(pd.concat([games] * copies)).strengths for copies in (1, 20))
    assert (often["high"] - often["low"]).mean() > 0.9 * (once["high"] - once["low"]).mean()


def test_row_order_changes_nothing():
    games = simulate(TRUE, situations=4)
    assert bradley_terry(games).strengths.equals(bradley_terry(games.sample(frac=1, random_state=1)).strengths)


def test_ties_alone_give_equal_strengths():
    assert (bradley_terry(simulate(TRUE, situations=3).assign(winner="tie")).strengths["strength"] == 0).all()


def test_one_situation_gives_no_interval():
    fit = bradley_terry(simulate(TRUE, situations=1)).strengths
    assert fit["strength"].notna().all() and fit[["low", "high"]].isna().all(axis=None)


def test_players_that_no_game_links_are_not_ranked_together():
    games = pd.concat([simulate(TRUE, situations=2), simulate({"x": 0, "y": 0}, situations=2)])
    assert bradley_terry(games).strengths["player"].tolist() == list(TRUE)
    assert bradley_terry(games.assign(winner=None)).strengths.empty
