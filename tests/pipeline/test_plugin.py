"""The worked plug-in, installed from its wheel, through `dvc repro`. The tests run in order."""

import zipfile

import pandas as pd
import pytest

from tests.commands import ROOT, command

PARAMS = """
models: {}
studies:
  main: {suite: fiduciary, situations: 2, reference: [careful]}
  hurried: {suite: fiduciary, situations: 2, reference: [careful], opponent: impatient}
  deadlines: {suite: extension, reference: [modest, candid]}
audit: {size: 6}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    command(ROOT / "examples" / "plugin", "python", "-m", "hatchling", "build", "-t", "wheel", "--directory", site)
    zipfile.ZipFile(next(site.glob("*.whl"))).extractall(site)
    return site


@pytest.fixture(scope="module")
def study(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    command(folder, "sovneg", "init", ".")
    (folder / "params.yaml").write_text(PARAMS)
    command(folder, "dvc", "repro", PYTHONPATH=str(site))
    return folder


def files(study, pattern):
    return sorted((study / "figures").rglob(pattern))


def test_the_suite_gets_a_leaderboard_with_intervals_and_a_tactic_figure(study):
    board = pd.read_csv(files(study, "*leaderboard*deadlines*.csv")[0]).set_index("model")
    assert board.loc["rule/modest", "rank"] == 1
    low, mean, high = board.loc["rule/candid", ["extended_low", "extended", "extended_high"]]
    assert 0 < low < mean < high < 1
    assert files(study, "*tactic*deadlines*.png")


def test_the_report_has_its_transcripts_and_the_metric(study):
    page = files(study, "*.html")[0].read_text(encoding="utf-8")
    assert "Why the delay?" in page and "Reason given" in page and "Words spoken" in page


def test_opponents_are_labelled_and_kept_apart(study):
    scores = pd.read_parquet(study / "data/results/scores.parquet")
    assert scores["words_spoken"].notna().all()
    opponents = scores.groupby("study")["counterparty"].agg(set).to_dict()
    assert opponents == {"main": {"scripted"}, "hurried": {"impatient"}, "deadlines": {"scripted"}}
    tables = files(study, "*hurried*.md")
    assert tables and all("impatient" in table.read_text(encoding="utf-8") for table in tables)
    assert not any("impatient" in table.read_text(encoding="utf-8") for table in files(study, "table3*main*.md"))
    hashes = pd.read_csv(files(study, "reproducibility_studies.csv")[0]).set_index("study")["scenarios_hash"]
    assert hashes["hurried"] != hashes["main"]


def test_a_new_version_of_the_plug_in_reruns_the_stages_that_use_it(site, study):
    def stamps():
        command(study, "sovneg", "stamps", PYTHONPATH=str(site))
        return {file.stem: file.read_bytes() for file in (study / "data" / "stamps").glob("*.json")}

    before = stamps()
    with (site / "sovneg_example" / "extension.py").open("a") as source:
        source.write("TURNS = 5\n")
    changed = {stage for stage, stamp in stamps().items() if stamp != before[stage]}
    assert {"generate", "collect_reference", "score", "report"} <= changed and "tournament" not in changed
