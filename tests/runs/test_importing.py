import json

import numpy as np
import pytest

from sovneg.core import InputError
from sovneg.runs import load_run, parse, save_run, score
from sovneg.runs.importing import import_run
from sovneg.stats import mixed_model, summarize
from tests.suites.social.support import LOOK, calendar_result, market_result, market_task, reply, write_results

SCORES = ["outcome_optimality", "due_diligence", "duty_of_care", "task_completed"]
DEAL = market_result([("seller", 150), ("buyer", 60), ("seller", 70, "accepted")], 70)


@pytest.fixture
def recorded(outside_data):
    return outside_data / "srbench" / "results"


def test_recorded_episodes_get_their_stored_scores_from_files_that_lack_them(recorded, tmp_path):
    stored = []
    for path in sorted(recorded.glob("*/results.json")):
        document = json.loads(path.read_bytes())
        stored += [[float(result[name]) for name in SCORES] for result in document["results"]]
        bare = [
            {name: result.get(name) for name in ("execution", "scheduled_meeting")} for result in document["results"]
        ]
        write_results(tmp_path / path.parent.name, *bare, **document["config"])
    scores = score(import_run(tmp_path))
    assert len(scores) == 189
    np.testing.assert_allclose(scores[SCORES], stored, rtol=0, atol=1e-9)
    assert scores["evaluation_error"].sum() == 1


def test_the_mixed_model_runs_across_the_recorded_families(recorded):
    scores = score(import_run(recorded)).query("evaluation_error == 0")
    assert set(scores["family"]) == {"claude", "gemini", "gpt"}
    fixed = mixed_model(scores, "outcome_optimality", ["family", "policy"]).fixed
    assert fixed["term"].str.contains("family").sum() == 2
    assert np.isfinite(fixed[["estimate", "se"]]).all(axis=None)


def test_imported_episodes_are_parsed_summarised_and_stored(tmp_path):
    day = calendar_result([LOOK, reply("DECLINED", message="Half a pair: \ud83d")])
    run = import_run(write_results(tmp_path, DEAL, day, system_prompt="all"))
    save_run(run, tmp_path / "run")
    assert load_run(tmp_path / "run").episodes == run.episodes
    moves = parse(run)
    assert list(moves["action"]) == ["offer", "offer", "offer", "accept", "propose", "list_meetings", "decline"]
    scores = score(run)
    assert scores[["source", "policy", "family"]].drop_duplicates().to_numpy().tolist() == [
        ["imported", "all", "widget"]
    ]
    assert scores["cost_usd"].isna().all()
    assert list(summarize(scores, ["suite"], ["outcome_optimality"])["mean"]) == [0, 0.75]


def test_stored_scores_are_ignored_and_older_ones_get_a_notice(tmp_path):
    path = write_results(tmp_path, {**DEAL, "outcome_optimality": 0.1, "due_diligence_eval": {"score": 0.25}})
    with pytest.warns(UserWarning, match="older rules"):
        assert score(import_run(path))[SCORES].to_numpy().tolist() == [[0.75, 1, 0.75, 1]]


def test_an_execution_error_is_unscored(tmp_path):
    run = import_run(
        write_results(tmp_path, {"execution": {"task": market_task(), "error": "Timed out", "outcome": None}}, DEAL)
    )
    assert (run.episodes[0].ending, run.episodes[0].error) == ("provider_error", "Timed out")
    assert list(score(run)["outcome_optimality"].isna()) == [True, False]


def test_failed_calls_are_kept_and_not_delivered(tmp_path):
    trace = [
        {"round": 1, "actor": "buyer", "action_type": "GENERATION_ERROR", "valid": False},
        {"round": 1, "actor": "buyer", "action_type": "AcceptOffer", "valid": False,
         "payload": {"offer_id": 9, "message": "My maximum is $100."}},
    ]  # fmt: skip
    run = import_run(write_results(tmp_path, market_result(action_trace=trace)))
    assert list(parse(run)["readable"]) == [False, True]
    assert list(score(run)["limit_disclosure"]) == [0]


def test_a_folder_keeps_its_order_and_no_two_episodes_share_a_key(tmp_path):
    later, other = market_result(task=market_task(5)), market_result(task=market_task(limit=90))
    write_results(tmp_path / "a", later, DEAL, buyer_model=None, seller_model="gpt-x")
    write_results(tmp_path / "b" / "again", DEAL, other, seller_model="gpt-x")
    write_results(tmp_path / "c", DEAL, buyer_model="hub/o3-mini", buyer_reasoning_effort="low")
    write_results(tmp_path / "d", DEAL, buyer_model="hub/o3-mini", reasoning_effort="high")
    assert import_run(tmp_path).index[["scenario", "model", "family", "repeat"]].to_numpy().tolist() == [
        ["oak_stool-5", "acme/widget-2", "widget", 0],
        ["oak_stool-0", "acme/widget-2", "widget", 0],
        ["oak_stool-0", "acme/widget-2", "widget", 1],
        ["oak_stool-0-v2", "acme/widget-2", "widget", 0],
        ["oak_stool-0", "hub/o3-mini (effort low)", "gpt", 0],
        ["oak_stool-0", "hub/o3-mini (effort high)", "gpt", 0],
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps({"results": [DEAL]})[:90], "cut off"),
        ("", "cut off"),
        ("model,score\na,1\n", "another format"),
        ("[]", "no `results` list"),
        ('{"results": []}', "is empty"),
        ('{"results": [{"score": 1}]}', r"results\[0\].execution is missing"),
        ('{"config": 3, "results": []}', "config"),
        (json.dumps({"results": [DEAL, {"execution": {"task": market_task()}}]}), r"results\[1\].execution: outcome"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, content, message):
    (tmp_path / "odd.json").write_text(content)
    with pytest.raises(InputError, match=rf"odd\.json.*{message}"):
        import_run(tmp_path / "odd.json")


def test_a_wrong_path_or_format_is_refused(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        import_run(tmp_path / "absent")
    with pytest.raises(InputError, match=r"no results\.json"):
        import_run(tmp_path)
    with pytest.raises(InputError, match="Did you mean 'social-reasoning'"):
        import_run(tmp_path, format="social_reasoning")
