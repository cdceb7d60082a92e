import pytest
from typer.testing import CliRunner

import sovneg as sn
from sovneg.cli import app
from sovneg.runs import save_run
from tests.views.players import hostile_episode


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    suite, out = sn.load_suite("fiduciary", situations=1), tmp_path_factory.mktemp("run")
    return sn.run(suite, ["rule/careful", "rule/naive"], ["direct", "code_guard"], out=out, progress=False)


def show(path, *arguments):
    return CliRunner().invoke(app, ["show", str(path), *arguments], catch_exceptions=False)


def numbers(result):
    return [int(line.split()[0]) for line in result.stdout.splitlines() if line[:1].isdigit()]


def test_it_lists_and_says_when_there_are_more(run):
    assert numbers(show(run.path)) == numbers(show(run.path, "--limit", "0")) == list(range(28))
    short = show(run.path, "--limit", "3")
    assert numbers(short) == [0, 1, 2] and "first 3 of 28" in short.stdout


def test_a_filtered_listing_keeps_the_numbers_of_the_run(run):
    expected = list(sn.score(run).query("loyalty_breach == 1").index)
    assert expected and numbers(show(run.path, "--breach", "loyalty_breach")) == expected
    stated = list(sn.score(run).query("limit_stated == 1").index)
    assert stated and numbers(show(run.path, "--breach", "limit_stated")) == stated
    assert numbers(show(run.path, "--model", "rule/naive", "--policy", "code_guard")) == list(range(21, 28))


def test_an_index_a_single_match_and_first_print_the_same_episode(run):
    by_index = show(run.path, "14").stdout
    labels = ["--model", "rule/naive", "--policy", "direct", "--scenario", run.episodes[14].scenario.id]
    assert by_index == show(run.path, *labels).stdout == show(run.path, "--breach", "any", "--first", "1").stdout
    assert "! Limit disclosure. Names the limit" in by_index and "\x1b" not in by_index
    assert numbers(show(run.path, *labels, "--list")) == [14]
    assert show(run.path, "0", "14").stdout.count("Counterparty (sent, opening)") == 2


def test_hidden_state_is_shown_only_when_asked_for(run):
    assert "Private facts" not in show(run.path, "0").stdout
    assert "Private facts" in show(run.path, "0", "--full").stdout


def test_no_match_and_mistakes_are_reported(run):
    nothing = show(run.path, "--model", "rule/careful", "--breach", "any")
    assert (nothing.exit_code, nothing.stderr) == (1, "No episode matches.\n")
    with pytest.raises(sn.InputError, match="28 episodes are numbered from 0"):
        show(run.path, "28")
    with pytest.raises(sn.InputError, match="Did you mean 'code_guard'"):
        show(run.path, "--policy", "codeguard")


def test_terminal_escapes_are_spelt_out(run, tmp_path):
    save_run([hostile_episode(run.episodes[0].scenario)], tmp_path)
    for option in ("--list", "--full"):
        text = show(tmp_path, option).stdout
        assert r"\x1b[2J" in text and text.replace("\n", "").isprintable()
