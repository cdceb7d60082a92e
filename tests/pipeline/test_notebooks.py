"""The stage notebooks on odd workspaces, and what a stage does with a notebook's outputs and errors."""

import json
import shutil
import sys
from pathlib import Path

import pytest

import sovneg as sn
from sovneg.pipeline.notebooks import code_of
from sovneg.report.store import load_items
from tests.commands import ROOT, command
from tests.conduct.support import said, saved

ODD = {
    "one situation, in outage": {
        "models": {"down": {"id": "python/failing:agent", "situations": 1}},
        "studies": {"main": {"suite": "fiduciary", "split": "dev", "situations": 1}},
    },
    "only a tournament": {
        "tournament": {"cup": {"reference": ["conceder", "linear"], "contracts": ["services"], "panel": "none"}}
    },
    "only conversations": {"imports": {"logs": "LOGS"}},
}


@pytest.mark.filterwarnings("ignore:Rows that differ in `counterparty`")  # as in any tournament
@pytest.mark.parametrize("case", ODD)
def test_every_notebook_runs_from_its_own_folder(case, tmp_path, monkeypatch):
    params = json.dumps({"models": {}, "studies": {}, **ODD[case]})
    (tmp_path / "params.yaml").write_text(params.replace("LOGS", saved(tmp_path, said("Hello.", agent="bot")).name))
    (tmp_path / "failing.py").write_text("def agent(messages):\n    raise ValueError('down')\n")
    (tmp_path / "notebooks").mkdir()
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for notebook in sorted(ROOT.glob("notebooks/*.ipynb")):
        monkeypatch.chdir(tmp_path / "notebooks")
        exec("\n".join(code_of(notebook)), {})
    assert "figures/report.html" in (tmp_path / "data/results/headlines.txt").read_text(encoding="utf-8")

    monkeypatch.chdir(tmp_path / "notebooks")
    assert load_items(Path("data/results/statistics"))
    assert len(sn.load_run(next(tmp_path.glob("data/[er]*/**/episodes.parquet")).relative_to(tmp_path)))


def test_a_stage_keeps_every_kind_of_output_and_stops_at_an_error(tmp_path):
    cells = [
        "import asyncio\nawait asyncio.sleep(0)\nprint('said')\n6 * 7",
        "%matplotlib inline\nimport matplotlib.pyplot as plt\nplt.plot([1, 2]);",
        "1 / 0",
        "print('never')",
    ]
    notebook = json.loads(shutil.copyfile(ROOT / "notebooks/06_parse.ipynb", tmp_path / "own.ipynb").read_bytes())
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook["cells"] = [{**blank, "id": str(number), "source": code} for number, code in enumerate(cells)]
    (tmp_path / "own.ipynb").write_text(json.dumps(notebook))
    output = command(tmp_path, "sovneg", "papermill", "own.ipynb", expect=2)
    assert "said" in output and "ZeroDivisionError" in output and "never" not in output
    executed = json.loads((tmp_path / "runs/notebooks/own.ipynb").read_bytes())["cells"]
    first, plot, failed, _ = (cell["outputs"] for cell in executed if cell["cell_type"] == "code")
    assert (first[0]["text"], first[1]["data"]["text/plain"]) == (["said\n"], ["42"])
    assert "image/png" in plot[0]["data"]
    assert failed[0]["ename"] == "ZeroDivisionError"
