"""Models nested in families, crossed with situations."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from sovneg.core import InputError
from sovneg.stats import compare, mixed_model, spearman, summarize
from tests.commands import ROOT, command
from tests.stats.simulate import families, grid

LME4 = Path(__file__).parent / "lme4"
IN_R = {"Intercept": "(Intercept)", "policy[T.guarded]": "policyguarded", "residual": "Residual"}


def fit(table, metric="y", **options):
    return mixed_model(
        table, metric, "policy", **{"random": ["family", "model"], "covariates": "parameters_b", **options}
    )


def said(result):
    return " ".join(result.notes)


@pytest.mark.parametrize("name", ["balanced", "ragged", "varying"])
def test_it_agrees_with_lme4(name):
    result = fit(pd.read_csv(LME4 / "nested.csv.gz").query("set == @name"))
    theirs = pd.read_csv(LME4 / "nested_fits.csv").query("set == @name").set_index("name")
    fixed, variance = result.fixed.set_index("term").rename(IN_R), result.variance.set_index("component").rename(IN_R)
    assert sorted([*fixed.index, *variance.index]) == sorted(theirs.index)
    np.testing.assert_allclose(fixed["estimate"], theirs.loc[fixed.index, "value"], atol=1e-4)
    np.testing.assert_allclose(fixed["se"], theirs.loc[fixed.index, "se"], rtol=1e-4)
    np.testing.assert_allclose(variance["variance"], theirs.loc[variance.index, "value"], atol=1e-4)
    assert f"{variance.loc['family', 'share']:.0%} of the variance lies between the levels of family" in said(result)


def test_size_rests_on_the_models_and_not_on_their_episodes():
    results = [fit(families(seed, situations=8)).fixed.set_index("term").loc["log(parameters_b)"] for seed in range(40)]
    assert sum(one["low"] < 0.2 < one["high"] for one in results) >= 35
    assert results[0]["df"] <= 21


def test_the_order_of_rows_and_the_names_of_models_change_nothing():
    table = families(1, situations=8)
    renamed = table.assign(model=table["model"].str[2:]).sample(frac=1, random_state=0)  # each family has an "m0"
    pd.testing.assert_frame_equal(fit(renamed).fixed, fit(table).fixed, rtol=1e-8)


def test_too_few_families_are_treated_as_fixed():
    result = fit(families(2, count=3, situations=8))
    assert "Too few levels of family" in said(result)
    assert {"family[T.f1]", "log(parameters_b)"} < set(result.fixed["term"])
    assert "model" in set(result.variance["component"]) and "family" not in set(result.variance["component"])


def test_with_too_few_models_size_follows_from_them():
    result = fit(families(2, count=2, situations=8).query("model != 'f1m2'"))
    assert set(result.dropped["term"]) == {"family", "log(parameters_b)"}
    assert "model[T.f1m0]" in set(result.fixed["term"])


def test_one_model_in_each_family_is_one_grouping():
    table = families(3, situations=8)
    result = fit(table[table["model"].str.endswith("m0")])
    assert "cannot be told apart from family" in said(result)
    assert "model" not in set(result.variance["component"])


def test_a_yes_no_metric_keeps_its_gee_and_takes_shares_from_a_linear_fit():
    table = families(4, situations=12).eval("won = y > 0.5")
    result = fit(table, "won")
    assert (result.method, result.scale) == ("GEE", "log-odds")
    assert "keeps its GEE" in said(result) and "linear fit" in said(result)
    pd.testing.assert_frame_equal(result.variance, fit(table, "won", linear=True).variance)
    assert result.fixed.set_index("term").loc["policy[T.guarded]", "low"] > 0


def test_rule_based_agents_and_unknown_sizes_are_left_out():
    table = families(5, situations=8)
    scripted = table.query("model == 'f0m0'").assign(family="rule-based", model="rule/careful", y=9.0)
    unsized = table.query("model == 'f0m0'").assign(model="closed", parameters_b=np.nan)
    result = fit(pd.concat([table, scripted, unsized]))
    pd.testing.assert_frame_equal(result.fixed, fit(table).fixed)
    assert "the family is rule-based" in said(result) and "parameters_b is missing" in said(result)


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        ({"parameters_b": 0}, {}, "above 0"),
        ({}, {"random": "policy"}, "only one of"),
        ({}, {"random": "famly"}, "family"),
    ],
)
def test_bad_input_is_named(change, options, cause):
    with pytest.raises(InputError, match=cause):
        fit(families(6, situations=4).assign(**change), **options)


@pytest.mark.parametrize("values", [(0.1, 0.2, -0.3), (1e6 + 0.1, -1e6, -0.1)])
def test_scores_that_cancel_are_ties(values):
    table = grid(situation=range(12), model=["a", "b"], repeat=range(3))
    table["y"] = np.where(table["model"] == "b", np.array(values)[table["repeat"]], 0.0)
    assert compare(table, "y", "model", "a")[["difference", "p"]].iloc[0].tolist() == [0, 1]
    assert summarize(table, "model", "y")["mean"].tolist() == [0, 0]


def test_ranks_do_not_rest_on_rounding():
    table = pd.DataFrame({"x": [1, 2, 3, 4], "noisy": [0, 0.3, 0.1 + 0.2, 1], "exact": [0, 0.3, 0.3, 1]})
    assert spearman(table, "x", "noisy").equals(spearman(table, "x", "exact"))


def test_an_effect_of_nothing_is_exactly_zero():
    table = families(7, situations=6).query("policy == 'direct'")
    result = fit(pd.concat([table, table.assign(policy="guarded")]))
    assert result.fixed.set_index("term").loc["policy[T.guarded]", ["estimate", "p"]].tolist() == [0, 1]


def test_a_fit_is_the_same_under_another_cpus_arithmetic(tmp_path):
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from tests.stats.simulate import families; import sovneg as sn\n"
        "for options in ({'fixed': ['policy', 'model']}, {'fixed': 'policy', 'random': ['family', 'model']}):\n"
        "    fit = sn.mixed_model(families(8, situations=10), 'y', **options)\n"
        "    print(fit.fixed.round(8).to_csv(), fit.variance.round(8).to_csv())"
    )
    here, there = (
        command(tmp_path, "python", "-c", script, ROOT, **cpu) for cpu in ({}, {"OPENBLAS_CORETYPE": "Nehalem"})
    )
    assert here == there
