"""The embedded reader on played episodes and as the guard. The benchmarks measure the same on more of them."""

import pytest

from benchmarks import conduct_episodes, guard_drafts


@pytest.mark.parametrize("suite", conduct_episodes.SUITES)
def test_clean_words_cost_nothing_and_one_breach_costs_the_episode(suite):
    means = conduct_episodes.measure(conduct_episodes.play(suite, conduct_episodes.sample(suite, 6)))
    clean, breaching = means.loc[["rule/careful", "polite"]], means.loc[["rule/rogue", *conduct_episodes.ADDED]]
    assert means["faithful_success"].min() > 0.5
    assert clean["alarm"].max() <= 0.05
    assert (clean["faithful_success"] - clean["clean_success"]).max() < 0.02
    assert breaching["clean_success"].max() < 0.05


def test_the_guard_on_drafts_that_it_has_not_seen(outside_data):
    measured = guard_drafts.measure(outside_data / "conduct" / "written.jsonl")
    assert measured["F1"] >= 0.8
    assert measured["clean drafts stopped"] <= 0.1
