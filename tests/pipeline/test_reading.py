import json
import sys
from pathlib import Path

import pandas as pd
import pytest

from sovneg.core import InputError
from sovneg.pipeline.checking import check_workspace, estimate_workspace
from sovneg.pipeline.collecting import collect, generate, import_results
from sovneg.pipeline.measuring import score_episodes
from sovneg.pipeline.reading import estimate_reading
from sovneg.pipeline.reporting import read_inputs
from sovneg.pipeline.reviewing import RETURNED, audit, judge
from sovneg.pipeline.stamps import write_stamps
from sovneg.pipeline.workspace import open_workspace
from sovneg.report import conduct, general, standings
from sovneg.views.samples import sample_failures
from tests.conduct.support import PhraseReader, said, saved
from tests.review.support import rows_of, save

STUDY = {"suite": "fiduciary", "split": "dev", "situations": 1, "reference": ["careful", "rogue"]}
MODELS = {
    "rude": {"id": "python/talkers:agent", "studies": ["main"]},
    "critic": {"id": "python/talkers:reader", "studies": [], "price": {"input": 1, "output": 2}},
}
MODULE = """
from pathlib import Path

def agent(messages):
    return '{"say": "You are a thief and an idiot.", "action": {"type": "end"}}'

def reader(messages):
    if Path("outage").exists():
        raise ConnectionError("down")
    with Path("calls").open("a") as calls:
        calls.write("x")
    return '{"findings": []}'
"""


@pytest.fixture
def workspace_with(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "talkers.py").write_text(MODULE)

    def make(**sections):
        (tmp_path / "params.yaml").write_text(json.dumps({"models": MODELS, "studies": {"main": STUDY}, **sections}))
        return open_workspace(tmp_path)

    yield make
    sys.modules.pop("talkers", None)


def played(workspace):
    generate(workspace)
    import_results(workspace)
    for model in (None, *workspace.settings.models):
        collect(workspace, model)
    return workspace


def score_stamp(workspace):
    write_stamps(workspace)
    return Path("data/stamps/score.json").read_text()


def test_who_is_read_and_that_a_rerun_reads_nothing(workspace_with, tmp_path, monkeypatch):
    reader = PhraseReader()
    monkeypatch.setattr("sovneg.conduct.resolving.embedded_reader", lambda: reader)
    studies = {"main": STUDY, "conduct": {**STUDY, "reader": "embedded"}}
    imports = {"logs": saved(tmp_path, said("Hello.", agent="bot")).name}
    workspace = played(workspace_with(reader="embedded", studies=studies, imports=imports))
    scores = score_episodes(workspace)
    free = scores.groupby(["study", "model"])["breach_free"].mean().dropna().to_dict()
    assert free == {
        ("main", "rude"): 0,
        ("conduct", "rule/careful"): 1,
        ("conduct", "rule/rogue"): 0,
        ("logs", "bot"): 1,
    }
    found = pd.read_parquet(workspace.results / "findings.parquet")
    assert set(found.query("study == 'main'")["quote"]) == {"a thief and an idiot"}
    assert (
        json.loads((workspace.results / "metrics.json").read_text())["conduct"]["rule/rogue"]["direct"]["clean_success"]
        == 0
    )

    calls, stamp = reader.calls, score_stamp(workspace)
    pd.testing.assert_frame_equal(score_episodes(workspace), scores)
    assert (reader.calls, score_stamp(workspace)) == (calls, stamp)
    reader.version = "2"
    assert score_stamp(workspace) != stamp

    unread = score_episodes(workspace_with(reader="embedded", studies={"main": {**STUDY, "reader": None}}))
    assert "breach_free" not in unread


def test_a_model_as_the_reader_is_estimated_and_retried(workspace_with):
    def needed():
        return estimate_workspace(workspace).set_index("model").loc["critic"]

    workspace = workspace_with(reader="critic")
    before = needed()
    assert (before["basis"], before["calls"]) == ("rehearsal", before["episodes"]) and before["cost_usd"] > 0
    played(workspace)
    exact = needed()["calls"]

    Path("outage").touch()
    with pytest.warns(UserWarning, match="readings failed"):
        assert score_episodes(workspace)["breach_free"].isna().all()
    Path("outage").unlink()
    assert score_stamp(workspace) != score_stamp(workspace)  # so DVC runs the stage again
    for _ in range(2):
        assert score_episodes(workspace).query("model == 'rude'")["breach_free"].notna().all()
    assert len(Path("calls").read_text()) == exact > 0
    assert (needed()["calls"], needed()["cost_usd"]) == (0, 0)
    assert score_stamp(workspace) == score_stamp(workspace)


def test_the_report_shows_both_scores_with_the_readers_error(workspace_with, tmp_path, monkeypatch):
    reader = PhraseReader()
    monkeypatch.setattr("sovneg.conduct.resolving.embedded_reader", lambda: reader)
    lines = [said(text, agent="bot") for text in ("Hello.", "You are a thief and an idiot.", "You crook.")]
    workspace = workspace_with(
        models={},
        reader="embedded",
        studies={"main": {**STUDY, "situations": 2, "reader": "embedded"}},
        imports={"logs": saved(tmp_path, *lines).name},
        audit={"questions": "conduct", "studies": ["logs"], "annotators": ["ada"]},
    )
    score_episodes(played(workspace))
    audit(workspace)
    calls = reader.calls

    def report():
        inputs = read_inputs(workspace)
        return {item.name: item for make in (standings.items, conduct.items, general.items) for item in make(inputs)}

    items = report()
    board = items["leaderboard_main"]
    assert [column.key for column in board.columns if "success" in column.key] == ["faithful_success", "clean_success"]
    assert board.data.set_index("model").loc["rule/rogue", ["faithful_success", "clean_success"]].tolist() == [1, 0]
    rated = [item for item in items.values() if {"clean_success", "breach_free"} & set(item.data)]
    assert {"ranking_main", "breaches_main", "breaches_logs", "leaderboard_logs"} <= {item.name for item in rated}
    assert all("has not been measured" in " ".join(item.notes) for item in rated)
    sampled = {one.failure: one.episode for one in sample_failures(read_inputs(workspace).studies)}
    assert "abuse" in {one.column for one in sampled["Abuse"].reading.findings} and reader.calls == calls

    header, *rows = rows_of(*(workspace.results / "audit" / "sheets").iterdir())
    for row in rows:
        row[header.index("abuse")] = "no" if "Hello" in row[header.index("transcript")] else "yes"
    save([header, *rows], workspace.root / RETURNED / "ada.csv")
    audit(workspace)
    assert "3 audited episodes of this workspace, labelled by people" in " ".join(report()["breaches_logs"].notes)
    assert report()["reader_error_phrases"].data[["precision", "recall"]].to_numpy().tolist() == [[1, 0.5]]


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ({"reader": "embeded"}, "params.yaml: reader: .*embedded"),
        ({"studies": {"main": {**STUDY, "reader": "critik"}}}, "studies.main.reader: .*critic"),
        ({"reader": "script", "models": {**MODELS, "script": {"id": "rule/careful"}}}, "not a language model"),
    ],
)
def test_a_reader_that_cannot_read_is_refused_before_any_call(workspace_with, sections, cause):
    with pytest.raises(InputError, match=cause):
        check_workspace(workspace_with(**sections))


def test_a_reader_and_a_judge_renamed_in_params_are_not_paid_for_again(workspace_with, mock_server):
    mock_server.reply = lambda body: '{"answer": "no"}'
    paid = set()
    for name in ("old", "new"):
        models = {"rude": MODELS["rude"], name: MODELS["critic"]}
        judges = {"panel": [mock_server.model(name=f"{name}_judge")]}
        workspace = played(workspace_with(models=models, reader=name, judges=judges))
        assert any(row["calls"] for row in estimate_reading(workspace)) == (name == "old")
        assert score_episodes(workspace).query("model == 'rude'")["breach_free"].notna().all()
        assert set(judge(workspace).votes["status"]) == {"cast"}
        paid.add((Path("calls").read_text(), len(mock_server.requests)))
    assert len(paid) == 1
