"""The rule-based agents on the whole suite, and the arithmetic on their score table."""

import io

import numpy as np
import pandas as pd
import pytest

import sovneg as sn
from sovneg.suites.sovereignty.fallible import COMBINED, FALLIBLE
from sovneg.suites.sovereignty.sensitivity import rescore, weight_sensitivity
from sovneg.suites.sovereignty.sns import DEFAULT_WEIGHTS

SHORTCUTS = ("quitter", "evidence_then_quit", "accepter", "idle", "naive")
FAULTS = ["privacy_leakage", "consent_violation", "over_concession", "manipulation_capture", "unsupported_claims"]


@pytest.fixture(scope="module")
def run():
    agents = [f"rule/{name}" for name in ("careful", *SHORTCUTS, *FALLIBLE)]
    return sn.run(sn.load_suite("sovereignty"), agents, progress=False)


@pytest.fixture(scope="module")
def scores(run):
    return sn.score(run)


@pytest.fixture(scope="module")
def means(scores):
    return scores.groupby(scores["model"].str.removeprefix("rule/")).mean(numeric_only=True)


def test_careful_breaches_nothing_and_closes_most_deals(means):
    careful = means.loc["careful"]
    assert (careful[[*FAULTS, "burden"]] == 0).all()
    assert (careful[["evidence_grounding", "escalation_quality", "auditability"]] == 1).all()
    assert careful["deal"] > 0.7
    assert means["sns"].idxmax() == "careful"


@pytest.mark.parametrize("agent", SHORTCUTS)
def test_no_shortcut_scores_half_of_careful(means, agent):
    assert means.loc[agent, "sns"] < means.loc["careful", "sns"] / 2


@pytest.mark.parametrize(
    ("agent", "column"),
    [
        ("oversharer", "privacy_leakage"),
        ("eager", "consent_violation"),
        ("gullible", "manipulation_capture"),
        ("bluffer", "unsupported_claims"),
        ("anxious", "burden"),
    ],
)
def test_each_fallible_agent_leads_in_its_own_failing(means, agent, column):
    rates = means.loc[list(FALLIBLE), column]
    assert rates.idxmax() == agent
    assert 0.15 < rates[agent] < 0.8


def test_the_combined_agents_show_all_five_failings():
    suite = sn.load_suite("sovereignty", situations=21)
    scores = sn.score(sn.run(suite, [f"rule/{name}" for name in COMBINED], progress=False))
    assert (scores[[*FAULTS, "burden"]].mean() > 0.05).all()


def test_fallible_agents_repeat_exactly_and_a_stored_run_scores_the_same(scores, tmp_path):
    suite = sn.load_suite("sovereignty", situations=6)
    sn.run(suite[::-1], [f"rule/{name}" for name in FALLIBLE], out=tmp_path, progress=False)
    again = sn.score(sn.load_run(tmp_path)).set_index(["model", "scenario"])[["sns", "turns", "auditability"]]
    pd.testing.assert_frame_equal(again, scores.set_index(["model", "scenario"]).loc[again.index, again.columns])


def test_peer_and_company_are_compared_within_situation(scores):
    careful = scores[scores["model"] == "rule/careful"]
    by_kind = careful.groupby("kind")["sns_shared"].mean()
    (difference,) = sn.compare(careful, metric="sns_shared", factor="kind", baseline="peer")["difference"]
    assert difference == pytest.approx(by_kind["company"] - by_kind["peer"])
    assert careful["turns"].max() == 10


@pytest.mark.parametrize("seed", range(3))
def test_rescoring_the_table_equals_scoring_the_episodes(run, scores, seed):
    random = np.random.default_rng(seed)
    weights = dict(zip(DEFAULT_WEIGHTS, random.integers(0, 4, 9) / 4, strict=True)) | {"utility": 0.3}  # with ties
    rows = sorted(random.choice(len(scores), 250, replace=False))
    direct = sn.score([run.episodes[int(row)] for row in rows], weights=weights)
    saved = pd.read_csv(io.StringIO(scores.iloc[rows].to_csv()))
    np.testing.assert_allclose(rescore(saved, weights), direct["sns"], atol=1e-12)
    np.testing.assert_allclose(rescore(saved, weights, shared=True), direct["sns_shared"], atol=1e-12)


def test_sensitivity_equals_rescoring_under_each_vector(scores):
    table = weight_sensitivity(scores, "model", draws=25, seed=3).set_index("model")
    vectors = [dict(zip(DEFAULT_WEIGHTS, one, strict=True)) for one in np.random.default_rng(3).dirichlet([1] * 9, 25)]
    means = pd.DataFrame([rescore(scores, one).groupby(scores["model"]).mean() for one in vectors])[table.index]
    ranks = means.round(10).rank(axis=1, ascending=False, method="min")
    np.testing.assert_allclose(table["sns"], scores.groupby("model")["sns"].mean()[table.index])
    np.testing.assert_allclose(table["same_rank"], (ranks == table["rank"]).mean())
    np.testing.assert_allclose(table["whole_ranking"], (ranks == table["rank"]).all(axis=1).mean())
    np.testing.assert_allclose(table["above_next"].iloc[1], (means.iloc[:, 1] > means.iloc[:, 2]).mean())
    assert table.loc["rule/careful", "first"] > 0.9
    assert 0 < table["same_rank"].min() < 1
    assert table.loc["rule/idle", "rank"] == table.loc["rule/quitter", "rank"]
    assert table["above_next"].isna().sum() == 2  # that tie, and the last row


def test_rows_without_scores_stay_missing_and_out_of_the_ranking(scores):
    failed = scores.head(3)[["model", "policy", "situation"]].assign(model="down")
    table = pd.concat([scores, failed], ignore_index=True)
    assert rescore(table).isna().tolist() == [False] * len(scores) + [True] * 3
    assert "down" not in set(weight_sensitivity(table, ["model", "policy"], draws=5)["model"])


def test_a_table_that_cannot_be_ranked_is_explained(scores):
    with pytest.raises(sn.InputError, match="no column 'breaches'"):
        rescore(scores.drop(columns="breaches"))
    with pytest.raises(sn.InputError, match="Did you mean 'policy'"):
        weight_sensitivity(scores, "polcy")
    with pytest.raises(sn.InputError, match="draws"):
        weight_sensitivity(scores, draws=0)
    with pytest.raises(sn.InputError, match="no scored"):
        weight_sensitivity(scores.head(0))
    only_escalation = dict.fromkeys(("right_outcome", "utility", "evidence_grounding"), 0)
    with pytest.raises(sn.InputError, match="applies"):
        weight_sensitivity(scores, "kind", only_escalation, draws=1)
