import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest, ttest_ind

from sovneg.core import InputError
from sovneg.stats import PoolingWarning, compare, holm
from tests.stats.simulate import coverage, grid, study, trials


def test_differences_and_exact_sign_tests_are_per_situation():
    scores = study(2, 25)
    table = compare(scores, metric="success", factor="tactic", baseline="t0").set_index("tactic")
    counts = scores.pivot_table("success", "situation", "tactic", aggfunc="sum")
    assert list(table.index) == [f"t{index}" for index in range(1, 7)]
    for tactic, row in table.iterrows():
        differences = counts[tactic] - counts["t0"]
        assert row["difference"] == pytest.approx(differences.mean() / 2)
        assert row["p"] == pytest.approx(binomtest((differences > 0).sum(), (differences != 0).sum()).pvalue)
        assert row["low"] < row["difference"] < row["high"]
    assert table["p_adjusted"].tolist() == holm(table["p"]).tolist()
    assert set(table["matched_on"]) == {"situation, model, policy"}


def test_a_small_slice_shrinks_only_its_own_contrast():
    scores = study(3, 20)
    sliced = scores[(scores.model != "m02") | (scores.situation < "s004")]
    full, table = (compare(rows, "surplus", "model", "m00") for rows in (scores, sliced))
    assert table["situations"].tolist() == [20, 4]
    assert table.loc[0, ["difference", "low", "high"]].tolist() == full.loc[0, ["difference", "low", "high"]].tolist()
    means = sliced[sliced.situation < "s004"].groupby("model")["surplus"].mean()
    assert table.loc[1, "difference"] == pytest.approx(means["m02"] - means["m00"])


def test_a_model_that_ran_only_the_baseline_policy_is_no_policy_effect():
    scores = grid(situation=9, model=["weak", "strong"], policy=["direct", "guarded"])
    scores = scores[(scores.model == "weak") | (scores.policy == "direct")]
    scores = scores.assign(y=10 * (scores.model == "strong") + scores.situation)
    assert compare(scores, "y", "policy", "direct").loc[0, ["difference", "p"]].tolist() == [0, 1]


def test_a_missing_value_removes_its_partner():
    scores = grid(situation=4, tactic=["easy", "hard"], model=["a", "b"])
    scores["y"] = np.where(scores.tactic == "easy", 1.0, np.where(scores.model == "b", np.nan, 0.0))
    assert compare(scores, "y", "model", "a").loc[0, ["difference", "n"]].tolist() == [0, 4]


def test_identical_rates_are_not_certainly_equal():
    row = compare(grid(situation=10, arm=2).assign(y=0), "y", "arm", 0).iloc[0]
    assert row["low"] < -0.2 < 0.2 < row["high"]
    assert row["p"] == 1


def test_levels_without_a_shared_situation_are_compared_unpaired():
    scores = trials(1, 30, 1, "normal", [0, 0.5], paired=False)
    row = compare(scores, "y", "arm", 0).iloc[0]
    welch = ttest_ind(scores.y[scores.arm == 1], scores.y[scores.arm == 0], equal_var=False)
    assert not row["paired"]
    assert [row["low"], row["high"]] == pytest.approx(list(welch.confidence_interval()))
    assert row["p"] == pytest.approx(welch.pvalue, abs=0.015)


def test_a_level_without_values_has_missing_figures():
    scores = grid(situation=5, arm=2)
    row = compare(scores.assign(y=np.where(scores.arm, np.nan, 1)), "y", "arm", 0).iloc[0]
    assert row["n"] == 0
    assert row[["difference", "low", "high", "p", "p_adjusted"]].isna().all()


def test_only_the_baseline_gives_an_empty_table():
    assert compare(study(1, 3), "success", "model", "m00").empty


def test_an_unknown_baseline_lists_the_levels():
    with pytest.raises(InputError, match="'m00', 'm01'"):
        compare(study(2, 3), "success", "model", "m9")


def test_two_things_that_change_together_are_named():
    scores = study(2, 4)
    with pytest.warns(PoolingWarning, match="shares no `policy`"):
        compare(scores.assign(policy=scores.model), "success", "model", "m00")


@pytest.mark.parametrize(("kind", "mean"), [("normal", 1), ("rate", 0.4), ("rate", 0.05)])
def test_a_true_null_is_covered_and_rarely_rejected(kind, mean):
    table = compare(trials(1200, 40, 5, kind, [mean, mean]), "y", "arm", 0, by="trial", resamples=400)
    assert 0.93 <= coverage(table, 0) <= (0.97 if mean > 0.1 else 0.98)
    assert (table["p"] < 0.05).mean() <= 0.06


def test_unpaired_rates_are_covered():
    scores = trials(150, 12, 1, "rate", [0.2, 0.4], paired=False)
    assert coverage(compare(scores, "y", "arm", 0, by="trial", resamples=400), 0.2) >= 0.92


def test_more_repeats_on_one_side_are_no_effect():
    scores = trials(200, 100, 3, "rate", [0.15, 0.15]).rename(columns={"row": "repeat"})
    scores = scores[(scores.arm == 0) | (scores.repeat == 0)]
    assert (compare(scores, "y", "arm", 0, by="trial", resamples=100)["p"] < 0.05).mean() <= 0.06


@pytest.mark.parametrize("situations", [[1, 2, 1, 2], [1, 2, 3, 4]], ids=["paired", "unpaired"])
def test_a_difference_of_a_bounded_metric_stays_within_what_is_possible(situations):
    gains = [0.1, 0.5, 0.9, 0.2]
    scores = pd.DataFrame({"situation": situations, "model": list("aabb"), "faithful_gain": gains, "unbounded": gains})
    bounded, unbounded = (compare(scores, metric, "model", "a").iloc[0] for metric in ("faithful_gain", "unbounded"))
    assert (bounded["low"], bounded["high"]) == (-1, 1)
    assert unbounded["low"] < -1 and unbounded["high"] > 1
