from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest, rankdata, spearmanr
from statsmodels.stats.multitest import multipletests

from sovneg.core import InputError
from sovneg.stats import holm, sign_test, spearman


@pytest.mark.parametrize(("positive", "negative"), [(5, 0), (3, 9), (4, 4), (130, 75)])
def test_the_sign_test_is_the_binomial_test_without_ties(positive, negative):
    differences = [0.1] * positive + [-7] * negative + [0, np.nan]
    assert sign_test(differences) == pytest.approx(binomtest(positive, positive + negative).pvalue)


def test_ties_are_no_evidence_and_nothing_is_no_test():
    assert sign_test([0, 0]) == 1
    assert np.isnan(sign_test([]))


def test_holm_matches_statsmodels_and_skips_missing_values():
    p = np.random.default_rng(0).random(12).round(1) ** 3
    np.testing.assert_allclose(holm([np.nan, *p]), [np.nan, *multipletests(p, method="holm")[1]])
    with pytest.raises(InputError, match="between 0 and 1"):
        holm([5])


@pytest.mark.parametrize("seed", range(5))
def test_spearman_counts_every_permutation_with_ties(seed):
    x, y = np.random.default_rng(seed).integers(5, size=(2, 7))
    row = spearman(pd.DataFrame({"x": x, "y": y}), "x", "y").iloc[0]
    products = np.abs(np.array(list(permutations(rankdata(y) - 4))) @ (rankdata(x) - 4))
    assert row.tolist() == [
        pytest.approx(spearmanr(x, y)[0]),
        pytest.approx((products >= products[0]).mean()),
        7,
        "exact",
    ]


def test_spearman_samples_permutations_of_many_rows():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 2)), columns=["x", "y"])
    row = spearman(table, "x", "y").iloc[0]
    assert row["method"] == "monte carlo"
    assert row["p"] == pytest.approx(spearmanr(table.x, table.y)[1], abs=0.02)
    assert row["p"] == spearman(table[::-1], "x", "y").loc[0, "p"]


def test_spearman_by_group_is_undefined_without_variation():
    table = pd.DataFrame({"family": list("aaabbc"), "x": [1, 2, 3, 1, 2, 1], "y": [3, 2, 1, 5, 5, None]})
    result = spearman(table, "x", "y", by="family")
    assert result["method"].tolist() == ["exact", "undefined", "undefined"]
    assert result.loc[0, ["rho", "p"]].tolist() == pytest.approx([-1, 1 / 3])
