"""One small workspace made from a built wheel, through the steps of a study. The tests run in order."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
import zipfile

import pandas as pd
import psutil
import pytest
import yaml

from tests.commands import ROOT, command, environment_with, notebook_stages
from tests.mock_server import MockServer, error, legal_move

PLANTED_KEY = "sk-planted-0123456789abcdef"
PLUGIN = """
import sovneg as sn

@sn.metric
def events(episode):
    return len(episode.events)
"""


class Study:
    def __init__(self, folder, package):
        self.folder, self.package = folder, package
        self.environment = {"PYTHONPATH": str(package), "JUPYTER_PATH": str(package / "stale")}
        self.params = {
            "models": {"first": {"id": "rule/naive", "situations": 2}},
            "studies": {"main": {"suite": "fiduciary", "situations": 6, "reference": ["careful"]}},
            "audit": {"size": 6},
            "plugins": ["mine"],
        }

    def run(self, *arguments, folder=None, **options):
        return command(folder or self.folder, *arguments, **{**self.environment, **options})

    def repro(self, *arguments, key=PLANTED_KEY, **options):
        (self.folder / "params.yaml").write_text(yaml.safe_dump(self.params, sort_keys=False))
        return self.run("dvc", "repro", *arguments, MY_KEY=key, **options)

    def scores(self):
        return pd.read_parquet(self.folder / "data/results/scores.parquet")

    def figures(self):
        return {file.name: file.read_bytes() for file in (self.folder / "figures").iterdir()}


@pytest.fixture(scope="module")
def server():
    with MockServer() as running:
        yield running


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    package, folder = tmp_path_factory.mktemp("package"), tmp_path_factory.mktemp("study")
    command(ROOT, "python", "-m", "hatchling", "build", "--target", "wheel", "--directory", package)
    zipfile.ZipFile(next(package.glob("*.whl"))).extractall(package)
    # As in conda's base, the first kernel named python3 on Jupyter's path is not ours.
    (package / "stale/kernels/python3").mkdir(parents=True)
    (package / "stale/kernels/python3/kernel.json").write_text(json.dumps({"argv": ["false"], "language": "python"}))
    study = Study(folder, package)
    assert str(package) in study.run("python", "-c", "import sovneg; print(sovneg.__file__)")
    (folder / "mine.py").write_text(PLUGIN)
    study.run("sovneg", "init", ".")
    return study


def test_init_keeps_what_is_there(study):
    (study.folder / "params.yaml").write_text("# mine\n")
    assert "Kept your params.yaml" in study.run("sovneg", "init", ".")
    assert (study.folder / "params.yaml").read_text() == "# mine\n"
    assert (study.folder / "notebooks/07_score.ipynb").read_bytes() == (ROOT / "notebooks/07_score.ipynb").read_bytes()


def test_a_bad_model_key_is_refused_before_any_stage(study):
    study.params["models"]["gpt-4.1"] = {"id": "openai/gpt-4.1"}
    output = study.repro(expect=None)
    del study.params["models"]["gpt-4.1"]
    assert "'gpt-4.1'" in output
    assert notebook_stages(output) == []


def test_the_first_run_scores_with_the_users_metric(study):
    study.repro("score")
    assert study.scores().groupby("model")["events"].count().to_dict() == {"first": 14, "rule/careful": 42}


def test_an_unreachable_endpoint_stops_its_stage_with_a_plain_message(study):
    with MockServer() as gone:
        study.params["models"]["mine"] = {**gone.model("good", api_key_env="MY_KEY"), "situations": 1}
    output = study.repro("score", expect=None)
    assert notebook_stages(output) == ["collect@mine"]
    assert "sovneg: " in output
    assert "Traceback" not in output
    assert "mine" not in set(study.scores()["model"])


def test_a_new_model_is_the_only_one_collected_and_its_outages_are_not_scored(study, server):
    server.reply = lambda body: error(500, PLANTED_KEY) if len(server.requests) == 9 else legal_move(body)
    study.params["models"]["mine"] = {**server.model("good", api_key_env="MY_KEY", concurrency=1), "situations": 1}
    output = study.repro("score")
    assert notebook_stages(output) == ["collect@mine", "score"]
    mine = study.scores().query("model == 'mine'")
    assert (len(mine), mine["faithful_success"].count()) == (7, 6)
    assert PLANTED_KEY not in output


def test_the_next_run_retries_the_outage_and_draws_the_model(study, server):
    output = study.repro()
    assert "collect@mine" in notebook_stages(output)
    ending = output.partition("Running stage 'summary'")[2]
    assert re.search(r"first +0 \[0, \d+\]", ending) and "figures/report.html" in ending
    assert "mine: 7 episodes, 0 unscored, cost unknown." in ending
    assert study.scores().query("model == 'mine'")["faithful_success"].count() == 7
    assert len(server.requests) == 7 * 10 + 1
    assert b"mine" in study.figures()["table3_main.md"]
    for file in study.folder.rglob("*"):
        assert not file.is_file() or PLANTED_KEY.encode() not in file.read_bytes(), file


def outputs(notebook):
    return [
        one.get("data", {}) for cell in json.loads(notebook.read_bytes())["cells"] for one in cell.get("outputs", ())
    ]


def test_the_executed_notebooks_show_estimates_and_figures(study):
    tables = "".join(str(one.get("text/html")) for one in outputs(study.folder / "runs/notebooks/10_statistics.ipynb"))
    assert all(f"<th>{column}</th>" in tables for column in ("mean", "p_adjusted", "estimate"))
    assert sum("image/png" in one for one in outputs(study.folder / "runs/notebooks/11_figures.ipynb")) == 2


def test_nothing_reruns_after_a_notebook_is_run_and_saved_by_hand(study):
    study.run("jupyter", "execute", "--inplace", "notebooks/07_score.ipynb", JUPYTER_PATH="")
    assert outputs(study.folder / "notebooks/07_score.ipynb")
    output = study.repro()
    assert notebook_stages(output) == []
    assert "mine: 7 episodes" in output


def test_deleted_figures_come_back_the_same(study):
    before = study.figures()
    shutil.rmtree(study.folder / "figures")
    assert notebook_stages(study.repro()) == ["figures"]
    assert study.figures() == before


def test_a_reviewer_rebuilds_the_scores_from_a_snapshot_with_no_key(study, server, tmp_path):
    study.run("dvc", "remote", "add", "--default", "store", tmp_path / "store")
    study.run("sovneg", "snapshot")
    study.run("dvc", "add", "data/snapshot")
    study.run("dvc", "push")
    study.run("git", "add", "--", ".", ":!data/journal")
    study.run("git", "commit", "--quiet", "--message", "A study")
    clone, calls = tmp_path / "clone", len(server.requests)
    study.run("git", "clone", "--quiet", ".", clone)
    study.run("dvc", "pull", "data/snapshot.dvc", folder=clone)
    study.run("sovneg", "snapshot", "--restore", folder=clone)
    assert "collect@mine" in notebook_stages(study.run("dvc", "repro", "score", folder=clone))
    assert len(server.requests) == calls
    pd.testing.assert_frame_equal(pd.read_parquet(clone / "data/results/scores.parquet"), study.scores())


def test_an_experiment_shows_in_the_metrics(study):
    output = study.run("dvc", "exp", "run", "score", "--set-param", "models.first.id=rule/silent")
    assert notebook_stages(output) == ["collect@first", "score"]
    assert "main.first.direct.faithful_success" in study.run("dvc", "metrics", "diff")
    study.params["models"]["first"]["id"] = "rule/silent"


def test_a_deleted_journal_is_collected_again_and_only_then_needs_the_key(study, server):
    (study.folder / "data/journal/mine.jsonl").unlink()
    assert "MY_KEY" in study.repro("collect@mine", key="", expect=None)
    calls = len(server.requests)
    assert notebook_stages(study.repro("collect@mine")) == ["collect@mine"]
    assert len(server.requests) == calls + 70


def test_ctrl_c_saves_what_was_played_and_leaves_no_process(study, server):
    study.params["models"]["mine"]["situations"] = 6
    (study.folder / "params.yaml").write_text(yaml.safe_dump(study.params, sort_keys=False))
    calls, server.latency = len(server.requests), 0.02
    variables = environment_with(**study.environment, MY_KEY=PLANTED_KEY)
    with subprocess.Popen(
        ["dvc", "repro", "collect@mine"], cwd=study.folder, env=variables, text=True, start_new_session=True,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background job ignores it
    ) as dvc:  # fmt: skip
        while len(server.requests) < calls + 15 and dvc.poll() is None:
            time.sleep(0.02)
        assert dvc.returncode is None, dvc.communicate()[0]
        started = psutil.Process(dvc.pid).children(recursive=True)
        os.killpg(dvc.pid, signal.SIGINT)
        output = dvc.communicate()[0]
    assert dvc.returncode and "episodes saved. Run again to resume" in output and "Traceback" not in output
    assert all(one.status() == psutil.STATUS_ZOMBIE for one in psutil.wait_procs(started, timeout=3)[1])


def test_a_removed_model_leaves_the_scores_and_changed_code_reruns_only_its_stages(study):
    del study.params["models"]["mine"]
    with (study.package / "sovneg/pipeline/measuring.py").open("a") as code:
        code.write("# changed\n")
    assert notebook_stages(study.repro("score")) == ["score"]
    assert set(study.scores()["model"]) == {"first", "rule/careful"}
    (study.folder / "mine.py").write_text(PLUGIN.replace("len(episode.events)", "int(open('number').read())"))
    (study.folder / "number").write_text("1")
    assert notebook_stages(study.repro("score")) == ["score"]
    assert set(study.scores()["events"]) == {1}


def test_a_forced_run_uses_no_kept_result(study):
    (study.folder / "number").write_text("2")
    study.repro("--force", "--single-item", "score")
    assert set(study.scores()["events"]) == {2}
