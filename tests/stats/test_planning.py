import numpy as np
import pytest
from scipy.stats import binom
from statsmodels.stats.power import TTestPower

from sovneg.core import InputError
from sovneg.stats import plan
from tests.stats.simulate import study


def test_the_count_is_that_of_a_paired_t_test():
    table = plan([0.1, -0.2], sd=0.4, comparisons=5)
    expected = [np.ceil(TTestPower().solve_power(effect, alpha=0.01, power=0.8)) for effect in (0.25, 0.5)]
    assert table["situations"].tolist() == expected


def test_the_sign_test_reaches_the_planned_power():
    size = plan(0.4, sd=1).loc[0, "situations_sign_test"]
    contrary = (np.random.default_rng(0).normal(0.4, size=(5000, size)) < 0).sum(axis=1)
    assert 0.79 <= (2 * binom.cdf(contrary, size, 0.5) < 0.05).mean() <= 0.87


def test_a_pilot_supplies_the_spread():
    scores = study(2, 15)
    means = scores.pivot_table("surplus", "situation", "model")
    table = plan(0.2, pilot=scores, metric="surplus", factor="model", baseline="m00")
    assert table.loc[0, "sd"] == pytest.approx((means["m01"] - means["m00"]).std())
    flat = plan(0.2, pilot=scores.assign(surplus=1), metric="surplus", factor="model", baseline="m00")
    assert flat["situations"].isna().all()


@pytest.mark.parametrize(
    ("options", "message"), [({}, "Give either"), ({"sd": 0}, "positive"), ({"sd": 1, "power": 80}, "between 0 and 1")]
)
def test_bad_settings_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        plan(0.1, **options)
