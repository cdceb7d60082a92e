"""Kept results: what each kind of change computes again, and that the outcome is that of a run from nothing."""

import json
import os
import shutil
import sys
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest

from sovneg.pipeline import pieces
from sovneg.pipeline.collecting import collect, generate
from sovneg.pipeline.measuring import parse_episodes, score_episodes
from sovneg.pipeline.reporting import compute_statistics, draw_figures, read_inputs
from sovneg.pipeline.workspace import open_workspace
from sovneg.report.registry import tasks_of
from tests.commands import ROOT, command
from tests.conduct.support import PhraseReader

MODULE = """
def rude(messages):
    return '{"say": "You are a thief and an idiot.", "action": {"type": "end"}}'

def eager(messages):
    return '{"say": "Fine.", "action": {"type": "accept"}}'
"""
MAIN = {"suite": "fiduciary", "split": "dev", "situations": 4, "reference": ["careful", "concede_30"]}
OTHER = {"suite": "calendar", "situations": 1, "reference": ["careful"]}


def run_stages(folder, *later, notebook=()):
    with pieces.as_stage(list(notebook)):
        workspace = open_workspace(folder)
        generate(workspace)
        for model in (None, *workspace.settings.models):
            collect(workspace, model)
        for stage in (parse_episodes, score_episodes, *later):
            stage(workspace)


def results(folder):
    outs = ("data/scenarios", "data/results", "figures")
    return {file.relative_to(folder): file.read_bytes() for out in outs for file in (folder / out).rglob("*.*")}


def reads_main(task):
    return any(study.name == "main" for study in task.inputs.studies)


def differing(ours, theirs):
    return sorted(str(name) for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the stages on the params given, and returns how many pieces each had to make."""
    folder, log, make = tmp_path / "study", tmp_path / "made", pieces._make
    folder.mkdir()
    (folder / "loop_talkers.py").write_text(MODULE)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def logged(own, piece):  # to a file, since a fork may make it
        with log.open("a") as lines:
            lines.write(f"{own.parent.name}\n")
        make(own, piece)

    def again(params, *later, **options):
        log.write_text("")
        (folder / "params.yaml").write_text(json.dumps(params))
        run_stages(folder, *later, **options)
        return Counter(log.read_text().split())

    monkeypatch.setattr(pieces, "_make", logged)
    yield again
    for module in ("loop_talkers", "loop_metric"):
        sys.modules.pop(module, None)


def test_after_adding_changing_and_removing_models_the_results_are_those_of_a_run_from_nothing(run, tmp_path):
    models = {"a": {"id": "python/loop_talkers:rude", "situations": 3}, "gone": {"id": "rule/naive", "situations": 2}}
    params = {"models": models, "studies": {"main": MAIN, "other": OTHER}}
    first = run(params, compute_statistics, draw_figures)
    models["b"] = {"id": "python/loop_talkers:eager", "situations": 2}
    added = run(params, compute_statistics)
    spared = [task for task in tasks_of(read_inputs(open_workspace())) if task.confined and not reads_main(task)]
    assert spared and added.pop("statistics") == first["statistics"] - len(spared)
    assert added == {"collect@b": 1, "parse": 1, "score": 1}
    models["b"]["situations"] = 4
    del models["gone"]
    assert run(params) == {"collect@b": 1, "parse": 1, "score": 1}
    models["a"]["family"] = "other"
    params["models"] = dict(reversed(models.items()))
    run(params, compute_statistics, draw_figures)
    incremental = results(Path.cwd())
    assert Path("figures/leaderboard_main.csv") in incremental

    for name in ("same", "other"):
        shutil.copytree(Path.cwd(), tmp_path / name, ignore=shutil.ignore_patterns("data", "figures"))
        shutil.copytree("data/journal", tmp_path / name / "data/journal")
    run_stages(tmp_path / "same", compute_statistics, draw_figures)
    assert differing(incremental, results(tmp_path / "same")) == []

    script = "from tests.pipeline.test_fast_loop import *; run_stages('.', compute_statistics, draw_figures)"
    path = os.pathsep.join([str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])])
    command(tmp_path / "other", "python", "-c", script, OPENBLAS_CORETYPE="Nehalem", PYTHONPATH=path)
    pictures = (".png", ".pdf", ".html", ".written.json")  # another processor may round a pixel differently
    assert [name for name in differing(incremental, results(tmp_path / "other")) if not name.endswith(pictures)] == []


def test_no_change_of_code_plug_in_weights_reader_or_journal_is_missed(run, monkeypatch):
    def mean(column):
        return pd.read_parquet("data/results/scores.parquet")[column].mean()

    study = {"suite": "sovereignty", "situations": 1, "reference": ["careful"]}
    params = {"models": {"a": {"id": "python/loop_talkers:rude"}}, "studies": {"main": study}}
    everything = run(params)
    assert everything == {"collect@": 1, "collect@a": 1, "parse": 2, "score": 2}
    assert run(params) == {}

    before = mean("sns")
    params["weights"] = {"right_outcome": 0.7, "burden": 0.9}
    assert run(params) == {"score": 2}
    assert mean("sns") != before

    reader = PhraseReader()
    monkeypatch.setattr("sovneg.conduct.resolving.embedded_reader", lambda: reader)
    params["reader"] = "embedded"
    assert run(params) == {"score": 1}
    assert mean("abuse") == 1
    reader.version = "next"
    assert run(params) == {"score": 1}
    shutil.rmtree("data/journal/readings")
    assert run(params) == {"score": 1}

    Path("data/journal/a.jsonl").unlink()
    assert run(params)["collect@a"] == 1
    next(Path("data/kept/results/parse").glob("*/table.parquet")).write_text("damaged")
    assert run(params) == {"parse": 1}

    params["plugins"] = ["loop_metric"]
    for value in ("1", "20"):
        Path("loop_metric.py").write_text(f"import sovneg\n\nsovneg.metric(name='own')(lambda episode: {value})\n")
        sys.modules.pop("loop_metric", None)
        assert run(params) == everything
        assert mean("own") == int(value)

    monkeypatch.setattr(pieces, "code_digest", lambda: "another version")
    assert run(params) == everything
    assert run(params, notebook=["an edited cell"]) == everything


def test_a_run_by_hand_neither_uses_nor_keeps_results(run):
    params = {"models": {}, "studies": {"main": {**MAIN, "situations": 1}}}
    run(params)
    assert list(parse_episodes(open_workspace(), lambda run: pd.DataFrame({"mine": [1]}))) == ["study", "mine"]
    assert run(params) == {}
    assert "action" in pd.read_parquet("data/results/actions.parquet")
