"""`sovneg upgrade` on what the first release's `init` wrote."""

import json
import shutil

import pytest
import yaml

from sovneg.core import InputError
from sovneg.pipeline.upgrading import upgrade_workspace
from tests.commands import ROOT

NOTEBOOKS = sorted(path.relative_to(ROOT) for path in ROOT.glob("notebooks/*.ipynb"))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ROOT / "tests/released/v1/workspace", tmp_path / "workspace")


def edit(path, change):
    notebook = json.loads(path.read_bytes())
    change(notebook["cells"])
    path.write_text(json.dumps(notebook))


def test_untouched_files_become_todays_and_settings_and_journals_stay(folder):
    own = {file: file.read_bytes() for file in [folder / "params.yaml", *folder.glob("data/journal/*")]}
    edit(folder / "notebooks/07_score.ipynb", lambda cells: cells[2].update(execution_count=7))  # only run and saved
    upgrade_workspace(folder)
    for name in ("dvc.yaml", *NOTEBOOKS):
        assert (folder / name).read_bytes() == (ROOT / name).read_bytes()
    assert {file: file.read_bytes() for file in own} == own
    assert upgrade_workspace(folder) == ["The workspace is up to date."]


def test_the_users_edits_are_kept(folder):
    notebook, stages = folder / "notebooks/10_statistics.ipynb", folder / "dvc.yaml"
    edit(notebook, lambda cells: cells[2]["source"].append("\nprint('mine')"))
    edited = notebook.read_bytes()
    text = stages.read_text().replace("data/stamps/score.json,", "data/stamps/score.json, prices.csv,")
    text = text.replace("cmd: sovneg papermill notebooks/06", "cmd: nice sovneg papermill notebooks/06")
    stages.write_text(text + "\n  paper:  # my own\n    cmd: make\n    deps: [figures]\n")

    said = "\n".join(upgrade_workspace(folder))
    assert notebook.read_bytes() == edited
    assert (folder / "notebooks/new" / notebook.name).is_file() and "Kept your edited" in said
    assert "# my own" in stages.read_text()
    expected = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
    expected["score"]["deps"].append("prices.csv")
    expected["parse"]["cmd"] = f"nice {expected['parse']['cmd']}"
    expected["paper"] = {"cmd": "make", "deps": ["figures"]}
    assert unordered(yaml.safe_load(stages.read_text())["stages"]) == unordered(expected)
    assert upgrade_workspace(folder) == ["The workspace is up to date."]


def unordered(value):
    if isinstance(value, dict):
        return {key: unordered(inner) for key, inner in value.items()}
    return sorted(value, key=repr) if isinstance(value, list) else value


@pytest.mark.parametrize("text", ["stages: [", "- a list"])
def test_a_broken_pipeline_file_changes_nothing(folder, text):
    (folder / "dvc.yaml").write_text(text)
    before = sorted(folder.rglob("*"))
    with pytest.raises(InputError, match=r"dvc\.yaml.*nothing was changed"):
        upgrade_workspace(folder)
    assert sorted(folder.rglob("*")) == before
