"""What users stored with a release opens whole, and replays with no call."""

import json

import pandas as pd
import pyarrow.parquet as pq
import pytest

import sovneg as sn
from sovneg.pipeline.settings import read_settings
from sovneg.suites.stored import read_suite
from tests.released import playing


def holds(now, stored):
    """Whether everything that was stored is still there. New fields may stand beside it."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


def test_every_stored_episode_opens_whole(v1):
    files = sorted(v1.rglob("episodes.parquet"))
    assert len(files) == 12
    for file in files:
        run, rows = sn.load_run(file.parent), pq.read_table(file).to_pylist()
        assert len(run.episodes) == len(rows) > 0
        scenarios = {}
        for episode, row in zip(run.episodes, rows, strict=True):
            if row["scenario_record"]:  # a scenario is stored with the first of its episodes
                scenarios[row["scenario"]] = json.loads(row["scenario_record"])
            stored = {**json.loads(row["record"]), "scenario": scenarios[row["scenario"]]}
            assert holds(json.loads(episode.model_dump_json()), stored), file
            assert episode._repr_html_()


def test_a_stored_run_scores_as_it_did(v1, same_scores):
    same_scores(sn.score(sn.load_run(v1 / "run")), pd.read_parquet(v1 / "results/run_scores.parquet"))


@pytest.mark.parametrize("keep_episodes", [True, False])
def test_a_journal_replays_with_no_call(v1, mock_server, same_scores, keep_episodes):
    if not keep_episodes:
        (v1 / "run/episodes.parquet").unlink()
    suite = sn.load_suite("fiduciary", situations=1)
    run = sn.run(suite, ["rule/careful", mock_server.model("served")], out=v1 / "run")
    assert mock_server.requests == []
    assert not (v1 / "run/superseded").exists()
    same_scores(sn.score(run), pd.read_parquet(v1 / "results/run_scores.parquet"))


@pytest.mark.parametrize(
    ("study", "suite", "options"),
    [
        ("main", "fiduciary", {"situations": 2}),
        ("guarded", "sovereignty", {"situations": 1}),
        ("own", "workspace/examples/cases.yaml", {"situations": 1}),
        ("market", "marketplace", {"situations": 1, "tasks": 1, "rounds": 3}),
        ("meetings", "calendar", {"situations": 1, "tasks": 1, "rounds": 2}),
    ],
)
def test_a_scenario_file_holds_what_is_generated_today(v1, monkeypatch, study, suite, options):
    monkeypatch.chdir(v1)
    assert list(read_suite(v1 / f"results/scenarios/{study}.jsonl")) == list(sn.load_suite(suite, **options))


def test_a_tournament_opens_whole(v1):
    folder = v1 / "results/tournament/cup"
    stored = pd.read_parquet(folder / "games.parquet")
    pd.testing.assert_frame_equal(sn.load_tournament(folder).games[list(stored)], stored)


def test_a_filled_audit_sheet_gives_every_label(v1):
    labels = sn.read_audit(v1 / "workspace/data/audit").labels
    assert labels["item"].nunique() == 6
    assert set(labels["annotator"]) == {"robot"}


def test_the_released_params_are_valid(v1):
    settings = read_settings(v1 / "default_params.yaml")
    assert list(settings.models) == ["smollm2_135m", "smollm2_360m"]
    assert len(settings.studies) == 10


@pytest.mark.parametrize("suite", playing.SITUATIONS)
def test_the_rule_based_agents_play_as_they_did(v1, suite):
    released = json.loads((v1 / "playing.json").read_text())[suite]
    assert {agent: playing.digest(suite, agent) for agent in released} == released
