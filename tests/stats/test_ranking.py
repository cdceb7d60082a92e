import numpy as np

from sovneg.stats import leaderboard
from tests.stats.simulate import grid, trials

RANKS = ["rank", "rank_low", "rank_high"]


def test_close_rivals_share_an_interval_and_a_distant_one_does_not():
    scores = trials(1, 40, 3, "normal", [0, 0, 3])
    table = leaderboard(scores, "y", "arm")
    assert table["arm"][0] == 2
    assert table[RANKS].to_numpy().tolist() == [[1, 1, 1], [2, 2, 3], [3, 2, 3]]
    assert leaderboard(scores, "y", "arm", higher_is_better=False).iloc[2][["arm", *RANKS]].tolist() == [2, 3, 3, 3]


def test_ties_share_a_rank_and_an_unmeasured_row_has_none():
    scores = grid(situation=6, model=list("abc"))
    table = leaderboard(scores.assign(y=np.where(scores.model == "a", np.nan, scores.situation % 2)), "y")
    assert table[RANKS][:2].to_numpy().tolist() == [[1, 1, 2]] * 2
    assert table.loc[2, RANKS].isna().all()


def test_an_easy_slice_is_not_a_certain_first_place():
    scores = grid(situation=40, model=["demo", "full"])
    scores = scores.assign(y=scores.situation < 5).query("model == 'full' or situation < 5")
    assert leaderboard(scores, "y").loc[0, ["model", *RANKS]].tolist() == ["demo", 1, 1, 2]


def test_rank_intervals_hold_the_true_rank():
    held = []
    for _, scores in trials(80, 20, 3, "rate", [0.46, 0.44, 0.42, 0.4]).groupby("trial"):
        table = leaderboard(scores, "y", "arm", resamples=200)
        held += (table["arm"] + 1).between(table["rank_low"], table["rank_high"]).tolist()
    assert np.mean(held) >= 0.95
