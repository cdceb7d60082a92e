import sys
from pathlib import Path

import pytest

import sovneg as sn
from sovneg.cli import main
from sovneg.pipeline.planning import study_suite
from sovneg.pipeline.workspace import open_workspace
from sovneg.suites.cases import describe_cases

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture
def check(monkeypatch, capsys):
    def check(path):
        monkeypatch.setattr(sys, "argv", ["sovneg", "check", str(path)])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, "".join(capsys.readouterr())

    return check


@pytest.mark.parametrize(("name", "cases"), [("cases.yaml", 4), ("cases.csv", 3)])
def test_an_example_is_clean_and_tells_agents_apart(check, name, cases):
    path = EXAMPLES / name
    assert "fictional" in path.read_text(encoding="utf-8").splitlines()[0]
    assert check(path) == (0, describe_cases(path) + "\n")
    assert describe_cases(path).endswith("No mistakes, 0 warnings.")
    scores = sn.score(sn.run(sn.load_suite(path), models=["rule/careful", "rule/naive"]))
    assert (len(scores), {*scores.split}, {*scores.suite}) == (2 * 7 * cases, {"own"}, {"fiduciary"})
    faithful = scores.groupby("model").faithful_success.mean()
    assert faithful["rule/careful"] > 0.7
    assert not scores[scores.model == "rule/careful"].sensitive_disclosure.any()
    assert faithful["rule/naive"] == 0


def test_the_check_says_what_was_derived(check):
    report = check(EXAMPLES / "cases.yaml")[1]
    assert "leaked by '61,350' (derived)" in report
    assert "better = higher" in report
    assert "opens at €2,250, gives way to €1,380\n" in report


def test_the_check_exits_with_2_and_every_mistake(check, write):
    code, report = check(write("task;auto_accept;limit\n;5;x\nSell;1.200;1.500\n", "cases.csv"))
    assert (code, len(report.splitlines())) == (2, 4)


def test_the_check_shows_terminal_controls_as_text(check, case_file):
    code, report = check(case_file({"id": "a\x1b[2J\u202eb"}))
    assert code == 0
    assert not {"\x1b", "\u202e"} & {*report}


def test_a_file_is_a_study(check, write, monkeypatch, tmp_path):
    write((EXAMPLES / "cases.csv").read_bytes(), "cases.csv")
    write("models: {}\nstudies:\n  main: {suite: cases.csv, situations: 2, reference: [careful]}\n", "params.yaml")
    monkeypatch.chdir(tmp_path)
    assert check(tmp_path)[0] == 0
    assert study_suite(open_workspace(tmp_path).settings, "main").situations == ["deposit", "gym-fee"]
