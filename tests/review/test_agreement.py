import numpy as np
import pandas as pd
import pytest
from statsmodels.stats.inter_rater import cohens_kappa

from sovneg.review import fleiss_kappa, krippendorff_alpha
from sovneg.review.accuracy import accuracy, majority
from sovneg.review.agreement import agreement, pairwise


def ratings(*rows):
    return pd.DataFrame([[None if mark == "." else mark for mark in row] for row in rows])


def test_kappa_matches_the_diagnoses_of_fleiss_1971():
    patients = (
        "444444 222555 233335 555555 222444 113333 333355 113334 114444 555555 144444 124444 222333 144444 224445 "
        "333335 111455 111112 224444 133555 555555 244444 224555 114444 144445 222224 111155 224444 133333 555555"
    )
    assert fleiss_kappa(ratings(*patients.split())) == pytest.approx(0.430, abs=5e-4)


def test_alpha_matches_the_example_of_krippendorff_2011():
    observers = ratings("123321412...", "1233224125.3", ".3332342251.", "12332441251.").T
    assert krippendorff_alpha(observers) == pytest.approx(0.743, abs=5e-4)


def test_without_gaps_alpha_is_kappa_with_a_small_sample_correction():
    table = pd.DataFrame(np.random.default_rng(0).integers(0, 2, (40, 3)))
    assert 1 - krippendorff_alpha(table) == pytest.approx((1 - fleiss_kappa(table)) * (1 - 1 / table.size))


@pytest.mark.parametrize("table", [ratings("nn", "nn"), ratings("y", "n"), ratings("y.", ".n")])
def test_agreement_that_is_undefined_is_missing(table):
    result = agreement(table, range(len(table)))
    assert np.isnan([result["kappa"], result["alpha"], result["kappa_low"]]).all()


def test_kappa_uses_complete_items_and_alpha_the_rest_too():
    result = agreement(ratings("yyy", "nnn", "yn.", "y.."), range(4))
    assert (result["kappa"], result["complete_items"], result["items"]) == (1, 2, 3)
    assert result["alpha"] < 1
    assert result["observed"] == pytest.approx(6 / 7)


def test_intervals_resample_clusters():
    table = ratings(*["yy", "nn", "yn", "nn", "yy", "nn", "ny", "yy"] * 10)
    items, clusters = (agreement(table, np.arange(80) % count) for count in (80, 8))
    assert clusters["kappa_low"] < items["kappa_low"] < items["kappa"] < items["kappa_high"] < clusters["kappa_high"]


def test_pairs_match_cohens_kappa():
    (pair,) = pairwise(ratings(*["yy"] * 20, *["yn"] * 5, *["ny"] * 10, *["nn"] * 15, "y."))
    assert (pair["items"], pair["observed"]) == (50, 0.7)
    assert pair["kappa"] == pytest.approx(cohens_kappa([[20, 5], [10, 15]]).kappa)


def test_a_majority_is_of_those_who_answered():
    answers = pd.DataFrame([["yes", "yes", "no"], ["yes", "no", None], ["no", None, None], ["yes", "unsure", "unsure"]])
    assert majority(answers).fillna(-1).tolist() == [1, -1, 0, -1]


def sample(*cells):
    rows = [cell[1:] for cell in cells for _ in range(cell[0])]
    return pd.DataFrame(rows, columns=["stratum", "weight", "flagged", "truth"], dtype=float)


def test_precision_and_recall_are_weighted():
    result = accuracy(sample((8, 1, 2, 1, 1), (2, 1, 2, 1, 0), (1, 0, 48, 0, 1), (9, 0, 48, 0, 0)))
    assert (result["precision"], result["recall"]) == (0.8, 16 / (16 + 48))
    assert (result["hits"], result["false_alarms"], result["misses"]) == (8, 2, 1)


def test_unlabelled_items_hand_their_weight_to_their_stratum():
    result = accuracy(sample((10, 1, 2, 1, 1), (1, 0, 10, 0, 1), (4, 0, 10, 0, 0), (5, 0, 10, 0, None)))
    assert result["recall"] == 20 / (20 + 20)


def test_recall_is_missing_until_unflagged_episodes_are_labelled():
    result = accuracy(sample((10, 1, 2, 1, 1), (10, 0, 50, 0, None)))
    assert result["precision"] == 1
    assert np.isnan([result["recall"], result["recall_low"], result["recall_high"]]).all()


def test_seeing_no_miss_does_not_make_recall_certain():
    result = accuracy(sample((20, 1, 1, 1, 1), (20, 0, 50, 0, 0)))
    assert result["recall"] == result["recall_high"] == 1
    assert result["recall_low"] < 0.3


def test_a_detector_that_flagged_nothing_has_no_precision_and_no_interval():
    result = accuracy(sample((2, 0, 5, 0, 1), (8, 0, 5, 0, 0)))
    assert result["recall"] == 0
    assert np.isnan([result["precision"], result["recall_low"], result["recall_high"]]).all()
