import json
import sys
from pathlib import Path

import pandas as pd
import pytest

from sovneg.core import InputError
from sovneg.pipeline.checking import check_workspace, estimate_workspace
from sovneg.pipeline.collecting import collect, generate, import_results
from sovneg.pipeline.measuring import score_episodes
from sovneg.pipeline.stamps import write_stamps
from sovneg.pipeline.workspace import open_workspace
from tests.conduct.support import PhraseReader, said, saved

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
