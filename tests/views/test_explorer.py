import re
import shutil

import pandas as pd
import pytest

import sovneg as sn
from sovneg.pipeline.exploring import open_library
from sovneg.runs import Run, save_run
from sovneg.runs.table import Table
from sovneg.views import explorer as module
from sovneg.views import library as libraries
from tests.conduct import support
from tests.views.players import Parsed, play


def listed(explorer):
    return [number for _, number in explorer.listing.options]


@pytest.mark.parametrize(
    ("filters", "query"),
    [
        ({"model": "rule/naive", "policy": "code_guard"}, "model == 'rule/naive' and policy == 'code_guard'"),
        ({"tactic": "lowball", "ending": "deal"}, "tactic == 'lowball' and ending == 'deal'"),
        ({"domain": "billing_dispute"}, "domain == 'billing_dispute'"),
        ({"breach": "loyalty_breach"}, "loyalty_breach == 1"),
        ({"breach": "failed", "tactic": "urgency"}, "faithful_success == 0 and tactic == 'urgency'"),
        ({"breach": "any", "model": "rule/careful"}, "deal > 1"),
        ({"breach": "none", "policy": "direct"}, "model == 'rule/careful' and policy == 'direct'"),
    ],
)
def test_filters_agree_with_the_scores(run, filters, query):
    expected = list(sn.score(run).query(query).index)
    explorer = sn.explore(run)
    for name, value in filters.items():
        explorer.filters[name].value = value
    assert listed(explorer) == listed(sn.explore(run, **filters)) == expected
    assert list(explorer.matches()) == [run.episodes[number] for number in expected]
    assert explorer.episode == (run.episodes[expected[0]] if expected else None)


def test_a_filter_can_be_lifted(run):
    explorer = sn.explore(run, model="RULE/Naive", breach="Loyalty breach")
    explorer.filters["model"].index = explorer.filters["breach"].index = 0
    assert listed(explorer) == list(range(module.PAGE))


def test_pages_cover_the_run_once(run):
    explorer = sn.explore(run)
    seen = listed(explorer)
    assert explorer.previous.disabled
    while not explorer.next.disabled:
        explorer.next.click()
        seen += listed(explorer)
    assert seen == list(range(len(run)))
    explorer.previous.click()
    assert explorer.episode == run.episodes[module.PAGE]


def count(explorer):
    return int(Parsed(explorer.status.value).text.split()[-2].replace(",", ""))


@pytest.mark.parametrize(
    ("name", "options", "models"),
    [
        ("sovereignty", {"situations": 2}, ["rule/talker", "rule/pushover", "rule/naive"]),
        ("dilemmas", {"situations": 1, "split": "dev"}, ["rule/rogue", "rule/tell_all", "rule/mute"]),
        ("marketplace", {"situations": 1}, ["rule/naive"]),
    ],
)
def test_every_breach_counts_what_its_score_column_counts(name, options, models):
    run = sn.run(sn.load_suite(name, **options), models, progress=False)
    scores, explorer, counts = sn.score(run), sn.explore(run), {}
    for column in {key for _, key in explorer.filters["breach"].options} & set(scores):
        explorer.filters["breach"].value = column
        is_merit = explorer.filters["breach"].label.startswith("Low ")
        counts[column] = (scores[column] < 1 if is_merit else scores[column] > 0).sum()
        assert count(explorer) == counts[column], column
    assert sum(map(bool, counts.values())) >= 2
    explorer.filters["breach"].value = "any"
    assert count(explorer) == len(sn.findings(run).drop_duplicates(["scenario", "model"]))


@pytest.mark.parametrize("source", ["data/episodes", "../data/episodes", None])
def test_the_pipelines_data_opens_from_a_notebooks_folder_with_no_scoring(workspace, monkeypatch, source):
    (folder := workspace.root / "notebooks").mkdir(exist_ok=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(libraries, "score", None)
    monkeypatch.setattr(support, "shown_messages", None)  # a reading that is not in the journal would fail
    scores = pd.read_parquet(workspace.results / "scores.parquet")
    explorer = sn.explore(source, breach="limit_disclosure")
    assert count(explorer) == scores["limit_disclosure"].sum() > 0 and folder.samefile(".")

    explorer.filters["breach"].value = "abuse"
    assert count(explorer) == scores["abuse"].sum() > 0
    assert support.WORDS["abuse"] in Parsed(explorer.view.value).marked and "abuse" in explorer.listing.label
    assert "whose error has not been measured" in explorer.view.value

    named = sn.explore(source, model="Big <b>Model", study="main")
    assert count(named) == (scores["model"] == "big").sum()
    assert "Big <b>Model on" in Parsed(named.view.value).text and "Big <b>Model" in named.listing.label


def test_a_run_that_changed_since_it_was_scored_is_scored_afresh(workspace, tmp_path):
    shutil.copytree(workspace.root, tmp_path, dirs_exist_ok=True)
    folder = tmp_path / "data" / "episodes" / "reference" / "main"
    more = sn.run(sn.load_suite("fiduciary", situations=1), ["rule/careful_discloses"], progress=False)
    save_run(more, folder)
    assert count(sn.explore(folder, breach="limit_disclosure")) == sn.score(folder)["limit_disclosure"].sum()


def test_a_search_for_a_breach_in_acts_reads_only_the_words_that_it_lists(run):
    reader = support.PhraseReader()
    explorer = sn.explore(run, reader=reader, breach="loyalty_breach")
    assert 0 < reader.calls <= count(explorer) + 5 < len(run) / 2


def test_two_episodes_of_one_scenario_stand_side_by_side(run, suite):
    explorer = sn.explore(run)
    assert {run.episodes[number].scenario.id for _, number in explorer.beside.options[1:]} == {suite[0].id}
    explorer.beside.value = explorer.beside.options[-1][1]
    explorer.listing.value = 3
    text = Parsed(explorer.view.value).text
    assert f"rule/careful on {suite[3].id}" in text and f"rule/naive on {suite[3].id}" in text
    left, right = re.findall(r'class="sn-limit" points="([^"]*)"', explorer.view.value)
    assert left == right  # the same limit, so the same scale


def test_opening_reads_one_page_of_a_run(run, monkeypatch):
    read, original = set(), Table.episode
    monkeypatch.setattr(Table, "episode", lambda table, position: read.add(position) or original(table, position))
    sn.explore(run.path)
    assert module.PAGE <= len(read) <= module.PAGE + 5 < len(run)


def test_a_folder_of_runs_opens_as_one(run, tmp_path):
    save_run(run.episodes[:2], tmp_path / "models" / "a")
    save_run(run.episodes[-1:], tmp_path / "reference")
    save_run(run.episodes[:1], tmp_path / "reference" / "superseded" / "0")
    library = open_library(tmp_path)
    assert list(library.index["run"]) == ["models/a", "models/a", "reference"]
    assert library.episode(2) == run.episodes[-1]
    assert len(open_library([run, tmp_path, run.episodes[0]])) == len(run) + 4


def test_a_provider_error_is_neither_clean_nor_a_breach(suite):
    failed = play(suite[0], KeyError())
    assert "not scored" in sn.explore(failed).listing.label
    assert not any(sn.explore(failed, breach=breach).matches() for breach in ("any", "none", "failed"))


def test_an_empty_run_opens():
    assert "No episode" in sn.explore(Run([])).view.value


def test_mistakes_are_named(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for source, filters, message in [
        (run, {"modle": "x"}, "Did you mean 'model'"),
        (run, {"model": "rule/naiv"}, "Did you mean 'rule/naive'"),
        (run, {"breach": "limit_disclosed"}, "Did you mean 'limit_disclosure'"),
        (run.index, {}, "not a DataFrame"),
        (tmp_path, {}, "no run"),
        (None, {}, "no params.yaml"),
        (tmp_path / "absent", {}, "no such file"),
    ]:
        with pytest.raises(sn.InputError, match=message):
            sn.explore(source, **filters)
