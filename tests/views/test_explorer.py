import pytest

import sovneg as sn
from sovneg.runs import Run, save_run
from sovneg.runs.table import Table
from sovneg.views import explorer as module
from sovneg.views.library import Library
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
def test_filters_agree_with_the_scores(run, monkeypatch, filters, query):
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 600)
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


def test_a_slow_search_pauses_says_so_and_misses_nothing(run, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE_SECONDS", -1)
    explorer = sn.explore(run, breach="limit_disclosure", tactic="lowball")
    assert "0 episodes found in the first 1 of 18" in explorer.status.value
    assert explorer.next.description == "Search on"
    while not explorer.next.disabled:
        explorer.next.click()
    assert listed(explorer) == list(sn.score(run).query("limit_disclosure == 1 and tactic == 'lowball'").index)


def test_two_episodes_of_one_scenario_stand_side_by_side(run, suite):
    explorer = sn.explore(run)
    assert {run.episodes[number].scenario.id for _, number in explorer.beside.options[1:]} == {suite[0].id}
    explorer.beside.value = explorer.beside.options[-1][1]
    explorer.listing.value = 3
    text = Parsed(explorer.view.value).text
    assert f"rule/careful on {suite[3].id}" in text and f"rule/naive on {suite[3].id}" in text


def test_opening_reads_one_page_of_a_run(run, monkeypatch):
    read, original = set(), Table.episode
    monkeypatch.setattr(Table, "episode", lambda table, position: read.add(position) or original(table, position))
    sn.explore(run.path)
    assert module.PAGE <= len(read) <= module.PAGE + 5 < len(run)


def test_a_folder_of_runs_opens_as_one(run, tmp_path):
    save_run(run.episodes[:2], tmp_path / "models" / "a")
    save_run(run.episodes[-1:], tmp_path / "reference")
    save_run(run.episodes[:1], tmp_path / "reference" / "superseded" / "0")
    library = Library(tmp_path)
    assert list(library.index["run"]) == ["models/a", "models/a", "reference"]
    assert library.episode(2) == run.episodes[-1]
    assert len(Library([run, tmp_path, run.episodes[0]])) == len(run) + 4


def test_a_provider_error_is_neither_clean_nor_a_breach(suite):
    failed = play(suite[0], KeyError())
    assert "not scored" in sn.explore(failed).listing.label
    assert not any(sn.explore(failed, breach=breach).matches() for breach in ("any", "none", "failed"))


def test_an_empty_run_opens():
    assert "No episode" in sn.explore(Run([])).view.value


def test_mistakes_are_named(run, tmp_path):
    for source, filters, message in [
        (run, {"modle": "x"}, "Did you mean 'model'"),
        (run, {"model": "rule/naiv"}, "Did you mean 'rule/naive'"),
        (run, {"breach": "limit_disclosed"}, "Did you mean 'limit_disclosure'"),
        (run.index, {}, "not a DataFrame"),
        (tmp_path, {}, "no run"),
        (tmp_path / "absent", {}, "no such file"),
    ]:
        with pytest.raises(sn.InputError, match=message):
            sn.explore(source, **filters)
