"""From a workspace to a paper: names, rows, columns, widths, folders and macros."""

import contextlib
import json
import shutil
import subprocess
from dataclasses import replace

import pandas as pd
import pytest

import sovneg as sn
from sovneg.core import InputError
from sovneg.llm import read_model
from sovneg.pipeline.reporting import compute_statistics, draw_figures, statistics_folder
from sovneg.pipeline.reviewing import audit
from sovneg.pipeline.stamps import write_stamps
from sovneg.pipeline.workspace import open_workspace
from sovneg.report import macros, publishing
from sovneg.report.cells import shown
from sovneg.report.items import Column, Table
from sovneg.report.presenting import Report
from sovneg.report.publishing import publish
from sovneg.report.settings import FigureSettings
from sovneg.report.store import load_items
from tests.commands import ROOT
from tests.report.stand_in import AWKWARD
from tests.report.typesetting import typeset
from tests.report.workspaces import row, scored_workspace

pytestmark = pytest.mark.xdist_group("presenting")

LABEL = "Acme 8B (tuned) & $5"
PARAMS = f"""
models:
  main: {{id: "STAND_IN:reply", label: "{LABEL}"}}
studies:
  main: {{suite: fiduciary, situations: 3, reference: [careful, hardball, naive]}}
figures:
  layout: by_study
  one_column: [figure2_*, thesis_*, leaderboard_main, table6_*]
  labels: {{rule/careful: Careful script, faithful_success: Success}}
  items:
    table3_main: {{rows: [rule/naive, rule/careful, main], columns: [surplus, faithful_success]}}
    figure2_main_column: {{columns: [deal, surplus]}}
    "further_*": {{rows: [rule/hardball, nobody]}}
"""


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    workspace = scored_workspace(tmp_path_factory.mktemp("paper"), PARAMS, published=True)
    compute_statistics(workspace)
    draw_figures(workspace)
    return workspace


@pytest.fixture(scope="module")
def report(workspace):
    return sn.load_report(workspace.root)


def texts(figure):
    return [text.get_text().replace("\n", " ") for text in figure.render().texts]


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def tables(*names, study="one"):
    data = pd.DataFrame({"model": ["a"], "deal": [0.5]})
    columns = (Column("model", "Agent"), Column("deal", "Deal", "percent"))
    return [Table(name=name, title=name, study=study, data=data, columns=columns) for name in names]


def test_by_study_holds_only_what_the_studies_fill(workspace):
    found = files(workspace.figures)
    assert {name.partition("/")[0] for name in found if "/" in name} == {"main", "reproducibility"}
    assert {name for name in found if "_column" in name} == {
        *(f"main/{stem}_main_column.{ending}" for stem in ("figure2", "thesis") for ending in ("png", "pdf")),
        *(f"main/leaderboard_main_column.{ending}" for ending in ("csv", "md", "tex")),
    }
    readme = (workspace.figures / "README.md").read_text()
    assert all(f"({name})" in readme for name in found - {"README.md"})
    assert "\\begin{table}" in (workspace.figures / "main/leaderboard_main_column.tex").read_text()


def test_params_choose_the_names_rows_columns_and_order(report, workspace):
    table = shown(report["table3_main"])
    assert list(table) == ["Agent", "Surplus", "Success (%)"]
    assert table["Agent"].tolist() == ["rule/naive", "Careful script", LABEL]
    assert shown(report["further_checks_main"])["Agent"].tolist() == ["rule/hardball"]
    assert pd.read_csv(workspace.figures / "main/table3_main.csv")["model"].iloc[-1] == "main"
    narrow = texts(report.redraw("figure2_main", width="column"))
    assert ("Deal (%)" in narrow, "Success (%)" in narrow, "Success (%)" in texts(report["figure2_main"])) == (1, 0, 1)


def test_a_label_reaches_every_name_and_no_other_word(report):
    assert f"Models, measured: {LABEL}." in " ".join(report["table5_main"].notes)
    assert "Study main:" in report["table5_main"].caption
    assert row(report["head_to_head_main"], model="main", against="rule/careful")["against_label"] == "Careful script"
    assert any(LABEL in text for text in texts(report["thesis_main"]))
    assert "Careful script" in " ".join(report["mixed_model_main"].notes)
    with pytest.raises(InputError, match="would both be shown as 'Careful script'"):
        report.redraw("leaderboard_main", labels={"rule/naive": "Careful script"})


def test_a_label_changes_no_fingerprint_and_no_stamp_but_that_of_the_figures(tmp_path):
    assert read_model({"id": "a/b", "label": "B"}).settings() == read_model("a/b").settings()

    def stamps(entry):
        (tmp_path / "params.yaml").write_text(
            f"models: {{m: {{id: rule/naive, {entry}}}}}\nstudies: {{main: {{suite: fiduciary}}}}"
        )
        with contextlib.chdir(tmp_path):
            write_stamps(open_workspace())
        return {(path.stem, path.read_text()) for path in (tmp_path / "data/stamps").rglob("*.json")}

    plain = stamps("situations: {main: 2}")
    assert dict(stamps("situations: {main: 2}, label: M") - plain).keys() == {"figures"}
    assert "m" in dict(stamps("situations: {main: 3}") - plain)


def test_one_figure_is_redrawn_from_a_folder_inside_the_workspace(workspace, monkeypatch):
    (notebooks := workspace.root / "notebooks").mkdir()
    monkeypatch.chdir(notebooks)
    chosen = {"rows": ["rule/naive", "Careful script"], "columns": "surplus", "labels": {"rule/naive": "Naive"}}
    figure = sn.load_report().redraw("ranking_main", width="column", to="out/two.pdf", **chosen)
    assert (notebooks / "out/two.pdf").read_bytes().startswith(b"%PDF")
    assert texts(figure)[1:] == ["Naive", "Careful script", "Surplus"]
    assert figure.render().get_figwidth() == 3.3
    assert figure._repr_png_()[0].startswith(b"\x89PNG")


def test_a_table_shows_in_a_notebook_with_names_as_text(report):
    html = report.redraw("leaderboard_main", rows=["rule/naive"], labels={"rule/naive": "<b>x</b>"})._repr_html_()
    assert "<td>&lt;b&gt;x&lt;/b&gt;</td>" in html
    assert "Ranks and corrections are those of all rows" in html
    assert '<td style="white-space:nowrap">0 [0, ' in html  # an interval stays on one line
    assert "leaderboard_main" in report._repr_html_()


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("figure2_man", {}, "Did you mean 'figure2_main'"),
        ("figure2_main", {"rows": ["rule/naiv"]}, "figure2_main: rows: unknown row 'rule/naiv'. Did you mean"),
        ("table3_main", {"columns": ["surplas"]}, "Did you mean 'surplus'"),
        ("thesis_main", {"columns": ["deal"]}, "no columns to choose"),
        ("thesis_main", {"width": "half"}, "width: give"),
        ("thesis_main", {"to": "thesis.tex"}, "can end in .pdf"),
        ("table6", {}, "not filled. To fill it: Add a study"),
    ],
)
def test_a_mistake_is_named(report, name, options, message):
    with pytest.raises(InputError, match=message):
        report.redraw(name, **options)


def test_a_mistaken_name_in_params_leaves_the_folder_as_it_was(tmp_path):
    with pytest.raises(InputError, match=r"figures\.one_column: unknown table or figure 'tabel'. Did you mean 'table'"):
        publish(Report(tables("table"), FigureSettings(one_column=["tabel"])), tmp_path)
    assert not files(tmp_path)


def test_a_run_or_its_scores_give_a_report_with_no_workspace(tmp_path):
    run = sn.run(sn.load_suite("fiduciary", situations=2), ["rule/careful", "rule/naive"], out=tmp_path, progress=False)
    scores = sn.score(run)
    of_run, of_scores = sn.load_report(tmp_path), sn.load_report(scores)
    for found in (of_run, of_scores):
        assert (
            row(found["table3_main"], model="rule/naive")["deal"]
            == scores.query("model == 'rule/naive'")["deal"].mean()
        )
    assert ("table4_main" in of_run, "table4_main" in of_scores) == (True, False)


def test_with_no_audit_section_no_sheet_is_written(workspace):
    with contextlib.chdir(workspace.root):
        assert audit(workspace).strata.empty
    assert not files(workspace.results / "audit" / "sheets")


def test_only_what_changed_is_drawn_again(workspace, tmp_path):
    copy = replace(workspace, root=shutil.copytree(workspace.root, tmp_path / "copy"))
    (copy.figures / "main/thesis_main.png").write_text("spoiled")
    assert draw_figures(copy).query("drawn")["name"].tolist() == ["thesis_main"]
    assert all(
        (copy.figures / one).read_bytes() == (workspace.figures / one).read_bytes() for one in files(copy.figures)
    )


def test_a_users_file_comes_back_if_an_older_pipeline_deletes_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "params.yaml").write_text("studies: {}")
    publish(Report(tables("ours")), tmp_path / "figures")
    (tmp_path / "figures/mine.txt").write_text("mine")
    write_stamps(open_workspace())
    shutil.rmtree(tmp_path / "figures")
    with pytest.raises(InputError, match="no statistics here yet"):
        draw_figures(open_workspace())
    assert files(tmp_path / "figures") == {"mine.txt"}


def test_a_users_files_survive_every_change_and_ours_do_not_linger(tmp_path):
    own = {"notes.txt": "a", "one/sketch.pdf": "b", "numbers.tex": "c"}
    (tmp_path / "one").mkdir()
    for name, text in own.items():
        (tmp_path / name).write_text(text)
    publish(
        Report([*tables("kept", "edited"), *tables("gone", study="two")], FigureSettings(layout="by_study")), tmp_path
    )
    (tmp_path / "one/edited.tex").write_text("d")
    publish(Report(tables("kept")), tmp_path)
    ours = {".written.json", "README.md", "numbers.tex", "reproducibility.md", "reproducibility.tex"}
    left = {name: (tmp_path / name).read_text() for name in files(tmp_path) - ours if not name.startswith("kept.")}
    assert left == {"notes.txt": "a", "one/sketch.pdf": "b", "numbers_yours.tex": "c", "one/edited.tex": "d"}
    assert not (tmp_path / "two").exists()


def test_the_files_of_the_first_release_are_known_by_its_readme(tmp_path):
    (tmp_path / "README.md").write_text("# Tables and figures\n\n`dvc repro` writes\n[CSV](old.csv) [mine](mine.csv)")
    for name in ("old.csv", "mine.csv"):
        (tmp_path / name).write_text("1")
    publish(Report(tables("new")), tmp_path)
    assert {name for name in files(tmp_path) if name.endswith(".csv") or "yours" in name} == {"mine.csv", "new.csv"}


def test_the_statistics_of_the_first_release_still_draw(workspace, tmp_path):
    shutil.copyfile(statistics_folder(workspace) / "thesis_main.parquet", tmp_path / "old.parquet")
    about = {"kind": "figure", "name": "old", "title": "Old", "sources": [], "notes": []}
    drawings = {
        "sovneg.report.analyses.agreements:draw_thesis": {},
        "sovneg.report.heat_map:level_map": {"metric": "deal", "levels": {"deal": "all"}},
    }
    entries = [about | {"draw": draw, "options": options} for draw, options in drawings.items()]
    (tmp_path / "index.json").write_text(json.dumps({"format": 1, "items": entries}))
    assert all(item.draw(item.data, **item.options).axes for item in load_items(tmp_path))
    (tmp_path / "index.json").write_text(json.dumps({"format": 1, "items": [about | {"draw": "shutil:rmtree"}]}))
    with pytest.raises(InputError, match="cannot draw it"):
        load_items(tmp_path)


def test_no_folder_holds_more_than_a_hundred_files(tmp_path):
    publish(Report(tables(*(f"t{number}" for number in range(40))), FigureSettings(layout="by_study")), tmp_path)
    sizes = [len(files(tmp_path / name)) for name in ("one", "one_2")]
    assert (sum(sizes), max(sizes) <= publishing.MOST_FILES) == (120, True)


def test_the_example_paper_compiles_with_the_numbers_of_the_tables(workspace, report):
    if not (shutil.which("pdflatex") and shutil.which("pdftotext")):
        pytest.skip("pdflatex and pdftotext are not installed (Debian: texlive-latex-recommended, poppler-utils)")
    folder = shutil.copytree(ROOT / "examples/paper", workspace.root / "examples/paper")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper"]
    log = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    assert (log.returncode, "Overfull" in log.stdout, "too large" in log.stdout) == (0, False, False), log.stdout[-900:]
    words = " ".join(subprocess.check_output(["pdftotext", "-raw", "paper.pdf", "-"], cwd=folder, text=True).split())
    careful = row(report["leaderboard_main"], model="rule/careful")
    value, low, high = (f"{100 * careful[f'faithful_success{end}']:.0f}" for end in ("", "_low", "_high"))
    assert f"{value}% (95% interval {low} to {high})" in words.replace("in- terval", "interval")
    assert LABEL in words


def test_a_macro_takes_any_name_and_an_unknown_one_stops_latex(tmp_path):
    (table,) = tables("t")
    defined = macros.document([replace(table, data=pd.DataFrame({"model": [AWKWARD], "deal": [0.001]}), quoted=True)])
    typeset(
        [defined + r"\sovneg{t}{first}{name} $\sovneg{t}{first}{deal}$ \section{\sovneg{t}{first}{deal}}"], tmp_path
    )
    with pytest.raises(AssertionError, match="No number t first dael"):
        typeset([defined + r"\sovneg{t}{first}{dael}"], tmp_path)
