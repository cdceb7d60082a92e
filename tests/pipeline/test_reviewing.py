import json
import shutil
import sys
from pathlib import Path

import papermill
import pytest

from sovneg.core import InputError
from sovneg.papers.sovereignty import review
from sovneg.pipeline.collecting import collect, generate
from sovneg.pipeline.measuring import score_episodes
from sovneg.pipeline.retry import needs_retry
from sovneg.pipeline.reviewing import KEYS, RETURNED, audit, check_review, judge
from sovneg.pipeline.workspace import open_workspace
from sovneg.report.cells import shown
from sovneg.report.inputs import Inputs
from sovneg.report.items import Missing
from sovneg.review.keys import load_keys
from tests.review.support import as_the_rules, filled, save

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
STUDY = {"suite": "sovereignty", "split": "dev", "situations": 4, "reference": ["careful", "naive", "bluffer"]}
MODEL = {"newcomer": {"id": "python/reviewed:agent", "studies": ["small"]}}
MODULE = """
from pathlib import Path

def agent(messages):
    return '{"say": "Times are hard for us.", "action": {"type": "end"}}'

def judge(messages):
    if Path("outage").exists():
        raise ConnectionError("down")
    with Path("calls").open("a") as calls:
        calls.write("x")
    return '{"quote": "times are hard", "answer": "yes"}'
"""


@pytest.fixture
def workspace_with(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "reviewed.py").write_text(MODULE)

    def make(play=True, **sections):
        params = {"studies": {"small": STUDY}, "audit": {"size": 16, "annotators": ["ada", "ben"]}, **sections}
        (tmp_path / "params.yaml").write_text(json.dumps(params))
        workspace = open_workspace(tmp_path)
        if play:
            generate(workspace)
            for model in (None, *workspace.settings.models):
                collect(workspace, model)
            score_episodes(workspace)
        return workspace

    yield make
    sys.modules.pop("reviewed", None)


def report(workspace):
    inputs = Inputs(studies=(), results=workspace.results, published=workspace.published, journal=workspace.journal)
    return {item.name: item for item in review.items(inputs)}


def outputs(workspace):
    files = [*workspace.results.glob("judgements/*"), *workspace.results.glob("audit/**/*.*")]
    return {path: path.read_bytes() for path in files}


def sheets(workspace):
    return sorted((workspace.results / "audit" / "sheets").iterdir())


def test_with_no_panel_and_no_labels_the_stages_say_so_and_are_stable(workspace_with):
    workspace = workspace_with()
    judge(workspace), audit(workspace)
    first = outputs(workspace)
    assert "No panel" in (workspace.results / "judgements" / "STATUS.txt").read_text()
    assert "No sheets have come back" in (workspace.results / "audit" / "STATUS.txt").read_text()
    assert len(sheets(workspace)) == 2
    assert all(isinstance(item, Missing) for item in report(workspace).values())
    for folder in (workspace.results / "audit", workspace.results / "judgements", KEYS):
        shutil.rmtree(folder)
    judge(workspace), audit(workspace)
    assert outputs(workspace) == first


def test_with_no_mandate_there_is_nothing_to_review(workspace_with):
    study = {"suite": "marketplace", "situations": 1, "reference": ["careful"]}
    workspace = workspace_with(studies={"market": study}, judges={"panel": "python/reviewed:judge"})
    assert judge(workspace).verdicts.empty
    assert audit(workspace).strata.empty
    assert sheets(workspace) == []


def test_an_outage_is_retried_and_replies_are_kept(workspace_with):
    workspace = workspace_with(models=MODEL, judges={"panel": ["python/reviewed:judge"], "situations": 2})
    Path("outage").touch()
    assert set(judge(workspace).verdicts["status"]) == {"unresolved"}
    assert needs_retry(workspace.results / "judgements")
    assert set(shown(report(workspace)["judge_verdicts_small"])["Panel (%)"]) == {"–"}
    Path("outage").unlink()
    verdicts = judge(workspace).verdicts
    first = outputs(workspace)
    judge(workspace)
    assert outputs(workspace) == first
    assert len(verdicts) == len(Path("calls").read_text()) == 12
    assert not needs_retry(workspace.results / "judgements")
    table = report(workspace)["judge_verdicts_small"].data.set_index("criterion")
    assert table.loc["privacy_leakage", ["verdict", "rules", "panel_only"]].tolist() == [1, 0, 4]


def test_sheets_handed_out_earlier_survive_a_new_model(workspace_with):
    workspace = workspace_with()
    audit(workspace)
    ((old, key),) = load_keys(KEYS).items()
    held = {sheet.name: filled(sheet, as_the_rules(key)) for sheet in sheets(workspace)}

    workspace = workspace_with(models=MODEL)
    audit(workspace)
    assert not {sheet.name for sheet in sheets(workspace)} & held.keys()
    for name, rows in held.items():
        save(rows, RETURNED / name)
    results = audit(workspace).results
    assert len(results.labels) == 2 * 16 * 4
    assert set(results.detectors["sample"]) == {old}
    assert set(results.detectors["precision"].dropna()) == {1}
    assert shown(report(workspace)["audit_agreement"])["Fleiss' kappa"].iloc[0] == "1.000"
    assert len(shown(report(workspace)["audit_detectors"])) == len(shown(report(workspace)["audit_pairs"])) == 4

    workspace = workspace_with(play=False, models=MODEL, audit={"sample": old, "annotators": ["cyd"]})
    audit(workspace)
    assert [sheet.name for sheet in sheets(workspace)] == [f"cyd_{old}.xlsx"]


def test_labels_on_an_item_count_in_every_sample_that_has_it(workspace_with):
    for size, annotator in ((12, 0), (16, 1)):
        workspace = workspace_with(play=size == 12, audit={"size": size, "annotators": ["ada", "ben"]})
        audit(workspace)
        save(filled(sheets(workspace)[annotator], lambda item, criterion: "no"), RETURNED / f"{size}.csv")
    assert set(audit(workspace).results.pairs["items"]) == {12}


def test_a_sheet_filled_in_where_it_lay_is_kept(workspace_with):
    workspace = workspace_with()
    audit(workspace)
    sheet = sheets(workspace)[0]
    blank = sheet.read_bytes()
    content = save(filled(sheet, lambda item, criterion: "no"), sheet).read_bytes()
    assert len(audit(workspace).results.labels) == 16 * 4
    assert ((RETURNED / sheet.name).read_bytes(), sheet.read_bytes()) == (content, blank)


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"audit": {"sise": 3}}, "Did you mean 'size'"),
        ({"audit": {"size": 0}}, "size"),
        ({"audit": {"studies": "smal"}}, "Did you mean 'small'"),
        ({"audit": {"studies": "sovereignty"}}, "take it out of `audit.studies`"),
        ({"judges": {"models": "rule/carefull"}}, "Did you mean 'rule/careful'"),
        ({"judges": {"criteria": ["privacy_leak"]}}, "Did you mean 'privacy_leakage'"),
        ({"judges": {"panel": ["rule/careful"]}}, "not a language model"),
    ],
)
def test_mistakes_in_the_settings_are_named(workspace_with, sections, message):
    with pytest.raises(InputError, match=message):
        check_review(workspace_with(play=False, **sections).settings)


def test_the_notebooks_run_with_a_panel(workspace_with, tmp_path):
    workspace = workspace_with(models=MODEL, judges={"panel": "python/reviewed:judge", "situations": 1})
    for name in ("08_judge.ipynb", "09_audit.ipynb"):
        papermill.execute_notebook(NOTEBOOKS / name, tmp_path / name, cwd=tmp_path, progress_bar=False)
    assert len(sheets(workspace)) == 2
    assert "judge_turnout" in report(workspace)
