"""The repository's own params.yaml and journals, through real DVC and papermill."""

import contextlib

import pandas as pd
import pytest

from sovneg.pipeline.checking import estimate_workspace
from sovneg.pipeline.workspace import open_workspace
from tests.commands import ROOT, command, notebook_stages


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    folder = tmp_path_factory.mktemp("default")
    command(folder, "sovneg", "init", ".")
    # A request that is not recorded would be sent to the model, so look before running.
    with contextlib.chdir(folder):
        calls = estimate_workspace(open_workspace())["calls"].sum()
    assert calls == 0, "a prompt has changed: run `dvc repro`, and commit the journals"
    command(folder, "dvc", "repro")
    return folder


def test_it_replays_the_journals_and_adds_nothing_to_them(workspace):
    for journal in (workspace / "data/journal").glob("*.jsonl"):
        assert journal.read_bytes() == (ROOT / "data/journal" / journal.name).read_bytes()
    scores = pd.read_parquet(workspace / "data/results/scores.parquet")
    main = scores[scores["study"] == "main"].groupby("model").size()
    assert (main["rule/careful"], main["smollm2_135m"], main["smollm2_360m"]) == (1435, 35, 35)
    assert main["smollm3_3b"] == 14
    assert not (scores["ending"] == "provider_error").any()


def test_the_committed_tables_are_what_it_computes(workspace):
    """Figures are compared by name only: another processor may round a pixel differently."""
    drawn, committed = (
        {str(file.relative_to(root)): file for file in (root / "figures").rglob("*.*")} for root in (workspace, ROOT)
    )
    assert drawn.keys() == committed.keys()
    for name in drawn:
        if name.endswith(".md"):
            assert drawn[name].read_bytes() == committed[name].read_bytes(), name


def test_a_second_run_runs_no_notebook(workspace):
    assert notebook_stages(command(workspace, "dvc", "repro")) == []
