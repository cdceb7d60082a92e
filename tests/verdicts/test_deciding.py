from statistics import median

import numpy as np
import pytest

import sovneg as sn
from sovneg.core import InputError
from sovneg.stats.sequential import SequentialTest
from sovneg.verdicts.order import rounds_of
from tests.runs.conftest import move, workspace  # noqa: F401
from tests.verdicts.simulate import SUITE, WORLDS, simulate


@pytest.fixture(scope="module")
def suite():
    return sn.load_suite("fiduciary", situations=40)


def never_called(messages):
    raise SystemExit("a call was made")


@pytest.mark.parametrize("world", ["a situation's episodes agree", "domain and tactic decide"])
def test_a_tie_seldom_gets_an_answer(world):
    assert sum(simulate(world, 0.5, seed, threshold=0.5)[0] != "undecided" for seed in range(100)) <= 5


@pytest.mark.parametrize("world", WORLDS)
def test_twenty_points_are_found_within_a_tenth_of_the_suite(world):
    answers, played = zip(*(simulate(world, 0.7, seed, threshold=0.5) for seed in range(20)), strict=True)
    assert answers.count("higher") >= 19 and "lower" not in answers and median(played) <= len(SUITE) / 10


def test_the_interval_holds_at_every_look():
    random, misses = np.random.default_rng(0), 0
    for _ in range(60):
        test, held = SequentialTest(0, (-2, 2)), True
        for _ in range(10):
            test.add(4 * random.beta(1, 3, 10) - 2)
            low, high = test.interval
            held &= low <= -1 <= high
        misses += not held
        assert high - low < 1
    assert misses <= 3


def test_the_early_rounds_are_spread_and_every_scenario_comes_once():
    order = [scenario for one in rounds_of(SUITE, seed=3) for scenario in one.new]
    assert sorted(scenario.id for scenario in order) == sorted(scenario.id for scenario in SUITE)
    assert len({scenario.tactic for scenario in order[:7]}) == 7
    assert len({scenario.domain for scenario in order[:21]}) == 18
    assert len({scenario.situation for scenario in order[:205]}) == 205
    assert order[:7] != next(rounds_of(SUITE, seed=4)).new


def test_it_stops_early_on_either_side(suite):
    good = sn.decide(suite, "rule/careful", metric="faithful_success", against=0.8, seed=np.int64(0))
    assert (good.answer, good.episodes, len(good.run), good.run.unfinished) == ("higher", 28, 28, 0)
    assert 0.8 < good.low < good.high == 1
    bad = sn.decide(suite, "rule/naive", against=0.8)
    assert bad.answer == "lower" and bad.high < 0.8 and "is lower than 0.8" in repr(bad)


def test_against_another_model_both_play_the_same_scenarios(suite):
    decision = sn.decide(suite, "rule/naive", against="rule/careful")
    played = decision.run.index.groupby("model")["scenario"].agg(list)
    assert decision.answer == "lower" and decision.high < 0 and played.iloc[0] == played.iloc[1]
    same = sn.decide(suite, "rule/careful", against="rule/careful", budget=31)
    assert (same.answer, same.episodes) == ("undecided", 30) and same.low < 0 < same.high


def test_a_later_run_pays_only_for_the_rest(suite, workspace):  # noqa: F811
    sn.run(suite[:70], workspace.model(), out="whole")
    whole = len(workspace.calls())
    decision = sn.decide(suite[:70], workspace.model(), against=0.9, out="early")
    assert decision.answer == "lower" and whole < len(workspace.calls()) < 1.5 * whole
    assert len(sn.run(suite[:70], workspace.model(), out="early")) == len(sn.load_run("early")) == 70
    assert len(workspace.calls()) == 2 * whole


def test_a_models_own_budget_ends_it(suite, workspace):  # noqa: F811
    decision = sn.decide(suite, workspace.model(budget_usd=0.1), against=0.1)
    assert decision.answer == "undecided" and decision.episodes < 7 and decision.run.unfinished


def test_an_unscored_episode_counts_for_neither_side(suite):
    def flaky(messages):
        assert len(messages[0]["content"]) % 3 == 0, "an outage"
        return move("end")

    decision = sn.decide(suite, flaky, metric="deal", against=0.4, concurrency=1, progress=False)
    scored = sn.score(decision.run)["deal"].dropna()
    assert decision.unscored == decision.episodes - len(scored) > 0
    alone = SequentialTest(0.4, (0, 1), shares=[0.7])
    alone.add(scored)
    assert decision.answer == "lower" and (decision.low, decision.high) == alone.interval


def test_a_readers_column_can_be_decided(suite):
    def reader(messages):
        raise ValueError("no reading")

    with pytest.warns(UserWarning, match="readings failed"):
        decision = sn.decide(suite, "rule/careful", against=0.2, reader=reader, budget=7)
    assert (decision.metric, decision.answer, decision.unscored) == ("clean_success", "undecided", 7)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "give a threshold"),
        ({"against": 80}, "between 0 and 1"),
        ({"against": float("nan")}, "between 0 and 1"),
        ({"against": 0.5, "metric": "faithful_sucess"}, "Did you mean 'faithful_success'"),
        ({"against": 0.5, "metric": "clean_success"}, "reader"),
        ({"against": 0.5, "metric": "surplus"}, "no bounds"),
        ({"against": 0.5, "budget": 0}, "budget"),
        ({"against": 0.5, "confidence": 95}, "confidence"),
        ({"against": "rule/carful"}, "Did you mean 'rule/careful'"),
    ],
)
def test_a_mistake_is_refused_before_any_call(suite, arguments, message):
    with pytest.raises(InputError, match=message):
        sn.decide(suite, never_called, **arguments)
