import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import pytest

from sovneg import stats
from sovneg.core import InputError
from tests.stats.simulate import study

STATISTICS = {
    "summarize": lambda scores: stats.summarize(scores, "model", ["surplus", "success"]),
    "compare": lambda scores: stats.compare(scores, "surplus", "model", "m00"),
    "reml": lambda scores: stats.mixed_model(scores, "surplus", "model").fixed,
    "gee": lambda scores: stats.mixed_model(scores, "success", "model").fixed,
    "leaderboard": lambda scores: stats.leaderboard(scores, "surplus"),
    "pass_k": lambda scores: stats.pass_k(scores, "success", "model"),
    "seed_variation": lambda scores: stats.seed_variation(scores, "model", "surplus"),
    "bounds": lambda scores: stats.worst_case_bounds(scores, "model", "surplus"),
    "plan": lambda scores: stats.plan(0.2, pilot=scores, metric="surplus", factor="model", baseline="m00"),
}
each_statistic = pytest.mark.parametrize("statistic", STATISTICS.values(), ids=list(STATISTICS))


@pytest.fixture
def scores():
    return study(2, 6, repeats=2)


@each_statistic
def test_row_order_and_index_change_no_digit(statistic, scores):
    shuffled = scores.sample(frac=1, random_state=1).set_axis([0] * len(scores))
    untouched = shuffled.copy()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        pd.testing.assert_frame_equal(statistic(shuffled), statistic(scores), check_exact=True)
    pd.testing.assert_frame_equal(shuffled, untouched)


@each_statistic
def test_a_repeated_episode_is_refused(statistic, scores):
    with pytest.raises(InputError, match="scenario=s000/t0, model=m00"):
        statistic(pd.concat([scores, scores[:1]]))


@pytest.mark.parametrize("column", ["suite", "study", "source"])
def test_another_study_is_no_repetition(column, scores):
    both = pd.concat([scores.assign(**{column: name}) for name in "ab"])
    assert stats.summarize(both, None, "success").loc[0, "n"] == len(both)


@each_statistic
def test_pooled_counterparties_are_named(statistic, scores):
    with pytest.warns(stats.PoolingWarning, match=r"`counterparty` are pooled \(llm, scripted\)"):
        statistic(pd.concat([scores.assign(counterparty=name) for name in ("scripted", "llm")]))


@pytest.mark.parametrize("column", ["counterparty_policy", "condition", "suite_version", "detector_version"])
def test_other_differences_warn_unless_grouped_by(column, scores):
    scores[column] = scores["repeat"]
    with pytest.warns(stats.PoolingWarning, match=column):
        stats.summarize(scores, "model", "success")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert len(stats.summarize(scores, column, "success")) == 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda scores: scores.drop(columns="situation"), "no column 'situation'"),
        (lambda scores: scores.rename(columns={"surplus": "Surplus"}), "Did you mean 'Surplus'"),
        (lambda scores: scores.assign(situation=None), "have no `situation`"),
        (lambda scores: scores.assign(surplus="high"), "'surplus' must hold numbers"),
        (lambda scores: scores.assign(surplus=np.inf), "infinite"),
        (lambda scores: scores.to_dict(), "Expected a pandas DataFrame"),
    ],
)
def test_bad_input_names_its_cause(change, message, scores):
    with pytest.raises(InputError, match=message):
        stats.summarize(change(scores), "model", "surplus")


def test_the_seed_decides_the_resamples(scores):
    first, second = (stats.summarize(scores, None, "success", seed=seed).loc[0, "low"] for seed in (0, 1))
    assert 0 < abs(first - second) < 0.02


def test_importing_loads_no_fitting_library():
    code = "import sys, sovneg.stats; sys.exit(bool({'statsmodels', 'scipy.stats'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
