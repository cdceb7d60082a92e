import pytest

from sovneg.core import InputError
from sovneg.stats import pass_k, seed_variation
from tests.stats.simulate import coverage, grid, trials


@pytest.fixture
def scores():
    return grid(situation=3, repeat=3).assign(y=[1, 1, 1, 1, 1, 0, 1, None, 0])


def test_pass_k_averages_over_subsets_of_tries(scores):
    table = pass_k(scores, "y")
    assert table["mean"].tolist() == pytest.approx([(1 + 2 / 3 + 1 / 2) / 3, (1 + 1 / 3) / 3, 1 / 2])
    assert table["n"].tolist() == [3, 3, 2]
    assert pass_k(scores, "y", k=4).loc[0, "n"] == 0


def test_pass_k_refuses_what_it_cannot_count(scores):
    with pytest.raises(InputError, match="yes/no"):
        pass_k(scores.assign(y=0.5), "y")
    with pytest.raises(InputError, match="whole number"):
        pass_k(scores, "y", k=0)


def test_pass_k_intervals_cover():
    # Two tries whose latent values correlate by 0.5 both succeed with chance 1/4 + arcsin(0.5) / 2 pi.
    scores = trials(1500, 40, 3, "rate", [0.5])
    assert 0.93 <= coverage(pass_k(scores, "y", "trial", k=2, resamples=400), 1 / 3) <= 0.97


def test_seed_variation_uses_the_scenarios_that_every_repeat_has(scores):
    row = seed_variation(scores, None, "y").iloc[0]
    assert row[1:].tolist() == pytest.approx([5 / 6, (1 / 12) ** 0.5, 0.5, 1, 3, 2])
    assert seed_variation(scores[scores.repeat == 0], None, "y")["sd"].isna().all()
