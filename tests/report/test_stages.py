"""Both stages, on settings that leave most items with nothing to show."""

import re
import shutil

import pytest

from sovneg.core import InputError
from sovneg.pipeline.reporting import compute_statistics, draw_figures, statistics_folder
from sovneg.pipeline.workspace import open_workspace
from sovneg.report import markdown
from sovneg.report.items import Figure, Missing, Table
from sovneg.report.style import house_style
from tests.report.workspaces import items_of, row, scored_workspace

pytestmark = pytest.mark.filterwarnings("error::sovneg.stats.PoolingWarning")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_both_stages_repeat_byte_for_byte_and_the_readme_shows_every_file(tmp_path):
    params = "models: {only: {id: 'STAND_IN:reply'}}\nstudies: {main: {suite: fiduciary, situations: 1}}"
    workspace = scored_workspace(tmp_path, params)
    overview = compute_statistics(workspace)
    draw_figures(workspace)
    statistics, figures = contents(statistics_folder(workspace)), contents(workspace.figures)
    shutil.rmtree(workspace.figures)
    shutil.rmtree(statistics_folder(workspace))
    compute_statistics(workspace)
    draw_figures(workspace)
    assert (contents(statistics_folder(workspace)), contents(workspace.figures)) == (statistics, figures)

    readme = figures.pop("README.md").decode()
    assert set(re.findall(r"\]\(([\w.-]+)\)", readme)) == figures.keys()
    assert {f"table3_main.{kind}" for kind in ("csv", "md", "tex")} | {"figure2_main.pdf"} <= figures.keys()
    assert readme.count("*Not filled.*") == (overview["kind"] == "missing").sum()
    assert "`repeats: 3`" in readme
    assert "Smoke test" in readme
    assert not any(str(tmp_path).encode() in content for content in figures.values())


def test_nothing_but_provider_errors_gives_no_number(tmp_path):
    params = """
    models: {down: {id: "STAND_IN:down", studies: [main, told, own]}}
    studies:
      main: {suite: fiduciary, situations: 1}
      told: {suite: fiduciary, situations: 1, condition: forced_disclosure, baseline: main}
      own: {suite: sovereignty, situations: 1, policies: [direct, full_sovereign]}
    """
    items = items_of(scored_workspace(tmp_path, params))
    found = row(items["table3_main"])
    assert (found["n"], found["provider_errors"], found["worst_case"]) == (0, 7, "[0, 100]")
    assert found[["faithful_success", "deal", "surplus", "unreadable"]].isna().all()
    assert isinstance(items["mixed_model_main"], Missing)
    with house_style():
        for item in items.values():
            if isinstance(item, Table):
                assert not re.search(r"\bnan\b|<NA>|\bNone\b", markdown.body(item)), item.name
            elif isinstance(item, Figure):
                assert item.draw(item.data, **item.options).axes


def test_a_study_of_another_suite_gets_a_summary_and_the_rest_say_what_would_fill_them(tmp_path):
    items = items_of(
        scored_workspace(tmp_path, "studies: {sales: {suite: contracts, situations: 2, reference: linear}}")
    )
    assert row(items["summary_sales"])["situations"] == 2
    for name in ("table3", "table6", "table8", "figure3", "sovereignty", "ablation", "published"):
        assert "`" in items[name].needs


def test_a_stage_that_is_run_too_early_names_the_one_before(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "params.yaml").write_text("studies: {main: {suite: fiduciary}}")
    with pytest.raises(InputError, match="dvc repro score"):
        compute_statistics(open_workspace())
    with pytest.raises(InputError, match="dvc repro statistics"):
        draw_figures(open_workspace())


def test_a_model_that_its_budget_stopped_is_named_under_the_table(tmp_path, mock_server):
    entry = mock_server.model("good", budget_usd=0, price={"input": 1, "output": 1})
    studies = "studies: {main: {suite: fiduciary, situations: 1, reference: [naive]}}"
    table = items_of(scored_workspace(tmp_path, f"models: {{dear: {entry}}}\n{studies}"))["table3_main"]
    assert "dear has 7 episodes not played: it reached its budget, or only replays its journal." in table.notes


def test_without_the_direct_policy_the_first_is_the_baseline(tmp_path):
    params = """
    policies: {vault: {base: code_guard}, closer: {base: full_sovereign}}
    studies: {main: {suite: fiduciary, situations: 4, policies: [vault, closer], reference: [concede_30, careful]}}
    """
    items = items_of(scored_workspace(tmp_path, params))
    assert "the policy vault," in items["mixed_model_main"].caption
    assert items["table8_main"].title == "Policies against vault"
    assert row(items["table8_main"], model="rule/careful", policy="closer")["pairs"] == 28
