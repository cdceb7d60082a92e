from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from scipy.special import logit

from sovneg.core import InputError
from sovneg.stats import mixed_model
from tests.stats.simulate import effect, grid, study, trials

LME4 = Path(__file__).parent / "lme4"


def terms(result):
    return result.fixed["term"].tolist()


def said(result):
    return " ".join(result.notes)


def test_estimates_errors_and_variances_match_lme4():
    data = pd.read_csv(LME4 / "data.csv.gz").rename(columns={"scenario": "situation"})
    result = mixed_model(data, metric="y_int", fixed=["policy", "model"])
    fixed, variance = (
        pd.read_csv(LME4 / f"{name}.csv.gz").query("fit == 'lmm_int'")
        for name in ("fixed_effects", "variance_components")
    )
    assert result.fixed["term"].str.replace(r"\[T\.|\]", "", regex=True).tolist()[1:] == fixed["term"].tolist()[1:]
    np.testing.assert_allclose(result.fixed["estimate"], fixed["estimate"], atol=1e-6)
    np.testing.assert_allclose(result.fixed["se"], fixed["se"], rtol=1e-3)
    expected = dict(
        zip(variance["group"].str.lower().str.replace("scenario", "situation"), variance["variance"], strict=True)
    )
    assert result.variance.set_index("component")["variance"].to_dict() == pytest.approx(expected, rel=2e-3)


def test_unbalanced_data_matches_the_textbook_likelihood():
    scores = study(3, 10).sample(frac=0.7, random_state=0)
    y = scores["surplus"].to_numpy()
    x = np.column_stack([np.ones(len(y)), scores.model == "m01", scores.model == "m02"])
    keys = (scores.situation, scores.situation + scores.model, scores.index)
    parts = np.array([np.equal.outer(codes, codes) for codes in (pd.factorize(key)[0] for key in keys)])

    def fit(log_variances):
        inverse = np.linalg.inv(np.tensordot(np.exp(log_variances), parts, 1))
        information = x.T @ inverse @ x
        beta = np.linalg.solve(information, x.T @ inverse @ y)
        deviance = np.linalg.slogdet(information)[1] - np.linalg.slogdet(inverse)[1] + (y - x @ beta) @ inverse @ y
        return deviance, beta, np.sqrt(np.diag(np.linalg.inv(information)))

    _, beta, errors = fit(minimize(lambda point: fit(point)[0], np.zeros(3)).x)
    result = mixed_model(scores, "surplus", "model").fixed
    np.testing.assert_allclose(result["estimate"], beta, atol=1e-3)
    np.testing.assert_allclose(result["se"], errors, rtol=0.01)


def test_units_do_not_matter():
    scores = study(2, 10)
    small, large = (mixed_model(scores.assign(y=scores.surplus * unit), "y", "model").fixed for unit in (1e-6, 1e6))
    np.testing.assert_allclose(small["p"], large["p"], rtol=1e-3)


def test_a_tiny_residual_does_not_stall_the_fit():
    scores, generator = study(4, 40), np.random.default_rng(0)
    scores["y"] = effect(scores, ["situation", "model"], generator) + 1e-3 * generator.normal(size=len(scores))
    variance = mixed_model(scores, "y", ["model", "tactic"]).variance.set_index("component")["variance"]
    assert variance["situation:model"] == pytest.approx(1, abs=0.3)


def test_constant_agents_do_not_make_a_noisy_one_look_precise():
    scores = grid(situation=40, model=list("abcdef"), row=2)
    scores["y"] = np.where(scores.model == "f", np.random.default_rng(0).normal(size=len(scores)), 0)
    result = mixed_model(scores, "y", "model")
    own_error = scores[scores.model == "f"].groupby("situation")["y"].mean().sem()
    assert result.fixed["se"].iloc[-1] == pytest.approx(own_error)
    assert "spread differs between levels of model" in said(result)


def test_yes_no_outcomes_are_fitted_in_log_odds():
    scores = study(2, 30)
    result = mixed_model(scores, "success", "model")
    odds = logit(scores.groupby("model")["success"].mean().to_numpy())
    assert (result.method, result.scale, len(result.variance)) == ("GEE", "log-odds", 0)
    np.testing.assert_allclose(result.fixed["estimate"], [odds[0], odds[1] - odds[0]], atol=1e-5)
    assert mixed_model(scores, "success", "model", linear=True).method == "REML"


def test_gee_rarely_rejects_a_true_null():
    scores = trials(300, 12, 7, "rate", [0.3, 0.3])
    p = [mixed_model(rows, "y", "arm").fixed["p"].iloc[1] for _, rows in scores.groupby("trial")]
    assert 0.01 < np.mean(np.array(p) < 0.05) <= 0.06


def test_interactions_and_baselines():
    scores = study(2, 8, policies=2)
    result = mixed_model(scores, "surplus", ["model", "policy"], interactions=True, baselines={"policy": "p1"})
    means = scores.pivot_table("surplus", "model", "policy").to_numpy()
    assert terms(result) == ["Intercept", "model[T.m01]", "policy[T.p0]", "model[T.m01]:policy[T.p0]"]
    assert result.fixed["estimate"].iloc[3] == pytest.approx(means[1, 0] - means[1, 1] - means[0, 0] + means[0, 1])


def test_family_effects_leave_out_rule_based_agents():
    scores = study(6, 6)
    scores["family"] = scores["family"].replace("f2", "rule-based")
    result = mixed_model(scores, "surplus", ["family", "policy"])
    assert terms(result) == ["Intercept", "family[T.f1]"]
    assert result.n == len(scores) * 4 // 6
    assert "rule-based" in said(result)
    assert result.dropped.to_numpy().tolist() == [["policy", "it has one level, p0"]]


def test_one_model_per_family_gives_no_family_effect():
    scores = study(2, 6)
    result = mixed_model(scores.assign(family=scores.model + "-family"), "surplus", "family")
    assert terms(result) == ["Intercept", "model[T.m01]"]
    assert "one model per family" in said(result)


def test_confounded_terms_are_both_dropped():
    scores = study(2, 6)
    result = mixed_model(scores.assign(policy=scores.model), "surplus", ["model", "policy"])
    assert terms(result) == ["Intercept"]
    assert result.dropped["term"].tolist() == ["model[T.m01]", "policy[T.m01]"]


def test_a_level_that_always_fails_has_no_log_odds():
    scores = study(3, 12)
    result = mixed_model(scores.assign(success=scores.success * (scores.model != "m00")), "success", "model")
    assert terms(result) == ["Intercept", "model[T.m02]"]
    assert result.baselines == {"model": "m01"}
    assert "separation" in said(result)


def test_a_cell_that_always_fails_loses_only_its_interaction():
    scores = study(2, 12, policies=2)
    scores.loc[(scores.model == "m01") & (scores.policy == "p1"), "success"] = 0
    result = mixed_model(scores, "success", ["model", "policy"], True)
    assert result.dropped["term"].tolist() == ["model[T.m01]:policy[T.p1]"]
    assert result.fixed["se"].max() < 2


def test_a_small_slice_keeps_its_few_degrees_of_freedom():
    scores = study(3, 15)
    result = mixed_model(scores[(scores.model != "m02") | (scores.situation < "s003")], "surplus", "model")
    assert result.fixed["df"].tolist() == [14, 14, 2]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda scores: scores.assign(surplus=0.3), "no variance"),
        (lambda scores: scores.assign(surplus=np.nan), "0 situations"),
        (lambda scores: scores.assign(family="rule-based"), "rule-based"),
        (lambda scores: scores[scores.situation < "s002"], "2 situations"),
        (lambda scores: scores.assign(surplus=2.0 * (scores.family == "f0")), "explain the metric exactly"),
        (lambda scores: scores.assign(surplus=scores.situation.str[1:].astype(int)), "No residual variance"),
    ],
)
def test_no_estimate_comes_with_a_reason(change, reason):
    result = mixed_model(change(study(4, 5)), "surplus", "family")
    assert result.fixed.empty
    assert not result.converged
    assert reason in said(result)
    assert reason in repr(result)


def test_a_factor_that_fixes_a_yes_no_outcome_gives_no_estimate():
    scores = study(4, 5)
    assert "separation" in said(mixed_model(scores.assign(won=scores.family == "f0"), "won", "family"))


def test_a_search_that_stops_early_gives_no_estimate(monkeypatch):
    monkeypatch.setattr("scipy.optimize.minimize", lambda _, start, **options: SimpleNamespace(x=start * 5))
    result = mixed_model(study(2, 10), "surplus", "model")
    assert result.fixed.empty
    assert "did not converge" in said(result)


def test_the_situation_is_no_fixed_factor():
    with pytest.raises(InputError, match="cannot be a fixed factor"):
        mixed_model(study(2, 4), "surplus", "situation")


def test_log_odds_that_rest_on_one_situation_get_no_interval():
    scores = grid(situation=6, arm=2, row=7)
    result = mixed_model(scores.assign(y=(scores.situation == 0) & (scores.row <= 3 * scores.arm)), "y", "arm")
    assert result.fixed[["se", "low", "high", "p"]].isna().all(axis=None)
    assert "No interval for Intercept, arm[T.1]" in said(result)
