import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sovneg.review.sampling import allocate, draw_sample


def scores(count=2_000, model="m", source="model"):
    number = np.arange(count)
    return pd.DataFrame({
        "suite": "sovereignty", "scenario": number.astype(str), "model": model, "source": source, "ending": "deal",
        "privacy_leakage": (number % 4 == 0) * 1.0, "consent_violation": (number % 400 == 0) * 1.0,
    })  # fmt: skip


def test_a_rare_breach_is_drawn_whole_and_weights_restore_the_population():
    drawn = draw_sample(scores(), 100, 0)
    assert drawn["stratum"].value_counts().to_dict() == {"unflagged": 63, "privacy_leakage": 32, "consent_violation": 5}
    assert drawn["weight"].sum() == pytest.approx(2_000)
    assert (drawn["weight"] * drawn["privacy_leakage"]).sum() == pytest.approx(500)


def test_only_the_seed_decides_the_draw():
    table = scores()
    first = draw_sample(table, 50, 0).index
    assert first.equals(draw_sample(table.sample(frac=1, random_state=1), 50, 0).index)
    assert len(first.intersection(draw_sample(table, 50, 1).index)) < 15


def test_adding_a_model_brings_in_no_other_episode_of_the_old_one():
    before = draw_sample(scores(), 100, 0)
    after = draw_sample(pd.concat([scores(), scores(model="new")], ignore_index=True), 100, 0)
    assert set(after.index[after["model"] == "m"]) < set(before.index)


def test_rule_based_episodes_only_fill_up_and_outages_are_left_out():
    parts = [scores(30), scores(500, "rule/x", "rule-based"), scores(9, "down").assign(ending="provider_error")]
    table = pd.concat(parts, ignore_index=True)
    assert draw_sample(table, 100, 0)["model"].value_counts().to_dict() == {"rule/x": 70, "m": 30}
    assert set(draw_sample(table, 30, 0)["model"]) == {"m"}


def test_a_sample_too_small_for_its_strata_is_a_plain_one():
    assert draw_sample(scores(), 2, 0)["weight"].tolist() == [1_000, 1_000]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(["unflagged", "a", "b", "c"]), st.integers(1, 50)), st.integers(4, 200))
def test_every_stratum_gets_a_share_that_it_can_fill(population, size):
    shares = allocate(population, size)
    assert sum(shares.values()) == min(size, sum(population.values()))
    assert all(1 <= shares[name] <= count for name, count in population.items())
