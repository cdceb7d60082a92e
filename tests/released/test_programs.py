"""Programs written against a release keep working: its manual, and a workspace made by its `sovneg init`."""

import json
import re
import runpy
from pathlib import Path

import pandas as pd
import pytest

from tests.commands import command

MANUAL = json.loads((Path(__file__).parent / "v1/manual.json").read_text(encoding="utf-8"))


def run_blocks(folder, blocks):
    (folder / "page.py").write_text("\n".join(blocks), encoding="utf-8")
    return runpy.run_path(str(folder / "page.py"), run_name="__main__")


@pytest.mark.parametrize("page", [page for page, blocks in MANUAL.items() if blocks])
def test_the_released_manual_runs(v1, monkeypatch, page):
    """A `py` block needs a key or a file, so only its imports run."""
    monkeypatch.chdir(v1 / "workspace")
    imports = re.compile(r"^(?:from|import) sovneg\b.*", re.M)
    blocks = [code if kind == "python" else "\n".join(imports.findall(code)) for kind, code in MANUAL[page]]
    assert any(not name.startswith("__") for name in run_blocks(v1 / "workspace", blocks))


def test_a_released_workspace_runs_unchanged_with_no_call(v1, mock_server, monkeypatch, same_scores):
    folder = v1 / "workspace"
    params = folder / "params.yaml"
    params.write_text(params.read_text().replace("ADDRESS", mock_server.url))
    command(folder, "dvc", "init", "--no-scm", "--quiet")
    command(folder, "dvc", "repro")

    assert mock_server.requests == []
    same_scores(*(pd.read_parquet(place / "scores.parquet") for place in (folder / "data/results", v1 / "results")))
    assert set((v1 / "results/figures.txt").read_text().split()) <= {
        file.name for file in (folder / "figures").iterdir()
    }

    monkeypatch.chdir(folder)
    run_blocks(folder, [code for _, code in MANUAL["figures.md"]])
    assert (folder / "thesis.svg").stat().st_size > 0

    scores = (folder / "data/results/scores.parquet").read_bytes()
    command(folder, "sovneg", "upgrade")
    assert "The report is figures/report.html" in command(folder, "dvc", "repro")
    assert mock_server.requests == []
    assert (folder / "data/results/scores.parquet").read_bytes() == scores
