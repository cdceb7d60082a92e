import warnings

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

from sovneg.stats import summarize, worst_case_bounds
from tests.stats.simulate import coverage, study, trials


def one_each(values):
    return pd.DataFrame({"situation": range(len(values)), "y": values})


def test_means_and_counts_skip_missing_values():
    scores = pd.DataFrame({"situation": [1, 1, 2, 3, 1], "model": list("aaaab"), "y": [True, False, True, None, None]})
    table = summarize(scores, by=["model"], metrics=["y"])
    assert list(table) == ["model", "metric", "mean", "low", "high", "n", "situations"]
    assert table.loc[0, ["mean", "n", "situations"]].tolist() == [pytest.approx(2 / 3), 3, 2]
    assert table.loc[1, "n"] == 0
    assert table.loc[1, ["mean", "low", "high"]].isna().all()


@pytest.mark.parametrize("dtype", ["boolean", "Int64", "Float64", "float32", "object", "bool[pyarrow]"])
def test_every_type_of_column_gives_the_same_table(dtype):
    scores = one_each([1.0, 0.0, 1.0, np.nan, 1.0])
    other = scores.assign(y=scores["y"].astype("boolean").astype(dtype))
    pd.testing.assert_frame_equal(summarize(other, None, "y"), summarize(scores, None, "y"))


def test_a_missing_label_is_a_group_and_an_unused_category_is_not():
    scores = one_each([1.0, 2.0]).assign(model=pd.Categorical(["a", None], categories=["a", "b"]))
    assert summarize(scores, "model", "y")["mean"].tolist() == [1, 2]


def test_an_empty_table_gives_an_empty_summary():
    assert summarize(study(1, 2).iloc[:0], "model", "success").empty


def test_one_situation_gives_a_mean_and_no_interval():
    row = summarize(pd.DataFrame({"situation": "s", "y": [0, 1, 1, 1]}), None, "y").iloc[0]
    assert row["mean"] == 0.75
    assert row[["low", "high"]].isna().all()


def test_a_constant_rate_claims_no_more_certainty_than_its_situations_give():
    scores = pd.DataFrame({"situation": np.repeat(range(20), 7), "never": 0, "always": 1, "level": 3.5})
    never, always, level = summarize(scores, None, ["never", "always", "level"])[["low", "high"]].to_numpy()
    wilson = binomtest(0, 20).proportion_ci(method="wilson").high
    assert never == pytest.approx([0, wilson])
    assert always == pytest.approx([1 - wilson, 1])
    assert np.isnan(level).all()


def test_copying_rows_within_situations_does_not_narrow_the_interval():
    scores = one_each(np.random.default_rng(0).normal(size=30))
    once, copied = (summarize(table, None, "y")[["low", "high"]] for table in (scores, pd.concat([scores] * 9)))
    pd.testing.assert_frame_equal(once, copied)


def test_an_interval_stays_on_the_scale():
    assert summarize(one_each([0, 0.5, 1]), None, "y").loc[0, ["low", "high"]].tolist() == [0, 1]
    assert summarize(one_each([0.1, 0.5, 0.9]), None, "y").loc[0, "low"] < 0


def test_a_row_does_not_depend_on_the_other_groups():
    scores = study(3, 12)
    together = summarize(scores, "model", ["surplus", "success"])
    pd.testing.assert_frame_equal(
        together[:2], summarize(scores[scores.model == "m00"], "model", ["surplus", "success"])
    )


@pytest.mark.parametrize("uneven", [False, True])
@pytest.mark.parametrize(("kind", "mean"), [("normal", 0), ("skewed", 1), ("rate", 0.5), ("rate", 0.9)])
def test_intervals_cover_93_to_97_percent(kind, mean, uneven):
    scores = trials(2000, 40, 7, kind, [mean], uneven=uneven)
    assert 0.93 <= coverage(summarize(scores, "trial", "y", resamples=400), mean) <= 0.97


@pytest.mark.parametrize(
    ("kind", "mean", "situations", "rows"),
    [("normal", 0, 3, 7), ("rate", 0.3, 5, 7), ("rate", 0.01, 10, 1), ("rate", 0.99, 20, 7)],
)
def test_few_situations_and_extreme_rates_are_not_falsely_tight(kind, mean, situations, rows):
    scores = trials(1000, situations, rows, kind, [mean])
    assert coverage(summarize(scores, "trial", "y", resamples=400), mean) >= 0.94


def test_worst_case_bounds_fill_in_provider_errors_only():
    scores = one_each([1, 1, 0, None, None, None]).assign(
        ending=["deal"] * 4 + ["provider_error"] * 2, gain=[0.5, 0.5, 2, None, None, None]
    )
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        table = worst_case_bounds(scores, None, ["y", "gain"]).set_index("metric")
    assert table.loc["y"].tolist() == pytest.approx([2 / 3, 2 / 5, 4 / 5, 3, 2])
    assert table.loc["gain", ["lowest", "highest"]].isna().all()
    limited = worst_case_bounds(scores, None, "gain", limits={"gain": (-1, 2)})
    assert limited.loc[0, ["lowest", "highest"]].tolist() == pytest.approx([1 / 5, 7 / 5])
    with pytest.raises(ValueError, match="outside its limits"):
        worst_case_bounds(scores, None, "gain", limits={"gain": (0, 1)})


def test_bounds_close_on_the_mean_when_nothing_was_left_out():
    table = worst_case_bounds(one_each([2.0, 4.0]).assign(lost=False), None, "y", left_out="lost")
    assert table.loc[0, ["mean", "lowest", "highest", "left_out"]].tolist() == [3, 3, 3, 0]
