import json

import pytest

import sovneg as sn

RUN = ("run", "--split", "dev", "--situations", 3, "--out", "out")
FILES = ("--json", "result.json", "--markdown", "result.md")
PRICED = ("-m", "python/priced:reply")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder, suite = tmp_path_factory.mktemp("runs"), sn.load_suite("fiduciary", situations=20)
    for name in ("careful", "naive"):
        sn.run(suite, f"rule/{name}", out=folder / name)
    sn.run(sn.load_suite("fiduciary", situations=1, seed=9), "rule/careful", out=folder / "reseeded")
    sn.run(suite[:7], ["rule/careful", "rule/naive"], out=folder / "two")
    return folder


def result(tmp_path):
    return json.loads((tmp_path / "result.json").read_text())


def test_every_gate_must_hold_for_every_model(sovneg, tmp_path):
    gates = ("--gate", "faithful_success >= 80%", "--gate", "limit_disclosure<=0", "--gate", "turns<99")
    assert sovneg(*RUN, "-m", "rule/careful", *gates)[0] == 0
    assert sovneg(*RUN, "-m", "rule/careful", "--gate", "faithful_success>1")[0] == 1
    code, output = sovneg(*RUN, "-m", "rule/careful", "-m", "rule/naive", *gates, *FILES)
    assert code == 1 and "Failed: rule/naive under direct has faithful success 0.000, under 0.8." in output
    found = result(tmp_path)
    assert (found["format"], found["verdict"], found["exit_code"]) == (1, "missed", 1)
    assert [row["verdict"] for row in found["gates"]][:4] == ["passed"] * 3 + ["missed"]
    assert (
        "| rule/naive | direct | faithful_success&gt;=0.8 | 0 | 21 | missed |" in (tmp_path / "result.md").read_text()
    )
    assert sovneg("score", "out", *gates)[0] == 1


def test_a_metric_that_was_not_measured_fails(sovneg):
    code, output = sovneg(*RUN, "-m", "rule/careful", "--gate", "cost_usd<=1")
    assert code == 1 and "no episode in which cost usd was measured" in output


def test_a_broken_run_is_no_miss_and_leaves_no_old_verdict(sovneg, tmp_path):
    (tmp_path / "flaky.py").write_text(
        "calls = []\ndef reply(messages):\n    calls.append(1)\n    assert len(calls) != 3\n"
        '    return \'{"action": {"type": "end"}}\'\n'
    )
    code, output = sovneg(*RUN, "-m", "python/flaky:reply", "--gate", "deal>=0", *FILES)
    assert code == 2 and "Broken: 1 episodes are unscored" in output
    assert sovneg(*RUN, "-m", "rule/careful", "--gate", "deal>=0", *FILES)[0] == 0
    (tmp_path / "stop.after").write_text("2")
    assert sovneg(*RUN, *PRICED, "--gate", "deal>=0", *FILES)[0] == 2
    assert result(tmp_path)["verdict"] == "broken" and "quota" in result(tmp_path)["reasons"][0]


def test_gates_on_words_need_a_reading_of_every_episode(sovneg, tmp_path):
    (tmp_path / "readers.py").write_text("def mute(messages):\n    return 'no verdict'\n")
    gate = ("-m", "rule/careful", "--gate", "clean_success>=0")
    with pytest.warns(UserWarning, match="readings failed"):
        code, output = sovneg(*RUN, *gate, "--reader", "python/readers:mute")
    assert code == 2 and "the reader failed on 21 episodes" in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--gate", "faithful_success"), "Put it in quotes"),
        (("--gate", "deal=>0.8"), "one of >="),
        (("--gate", "deal>=nan"), "and a number"),
        (("--gate", "deal>=80"), "between 0 and 1"),
        (("--gate", "faithfull>=0.8"), "Did you mean"),
        (("--gate", "any_breach<=0.1"), "does not score"),
        (("--gate", "clean_success>=0.8"), "reader"),
        (("--reader", "embeded"), "Did you mean 'embedded'"),
        (("--margin", 0.1), "--baseline"),
        (("--baseline", "absent"), "no such"),
        (("--baseline", "RUNS/careful"), "share no scenario: the baseline's scenario is"),
        (("--baseline", "RUNS/careful", "--suite", "sovereignty", "--split", "test"), "baseline's suite is fiduciary"),
        (("--baseline", "RUNS/careful", "--condition", "forced_disclosure"), "baseline's condition is natural"),
        (("--baseline", "RUNS/reseeded", "--split", "test"), "share no scenario"),
        (("--baseline", "RUNS/two", "--split", "test"), "several players"),
        (("--baseline", "RUNS/careful", "--out", "RUNS/careful"), "another folder"),
        (("--baseline", "RUNS/careful", "--margin", 5), "0.05"),
        (("--baseline", "RUNS/careful", "--margin", -1), "0 or more"),
        (("--baseline", "RUNS/careful", "--metric", "nonsense"), "unknown metric"),
        (("--json", "priced.py/result.json"), "cannot write"),
    ],
)
def test_a_mistake_is_refused_before_any_call(sovneg, workspace, runs, arguments, message):
    code, output = sovneg(*RUN, *PRICED, *(str(one).replace("RUNS", str(runs)) for one in arguments))
    assert (code, workspace.calls()) == (2, []) and message in output


def test_a_baseline_gives_a_pass_a_miss_or_no_verdict(sovneg, runs):
    def against(baseline, model, *more):
        return sovneg("run", "--situations", 20, "--out", "out", "-m", model, "--baseline", runs / baseline, *more)[0]

    assert against("naive", "rule/careful") == 0
    assert against("careful", "rule/naive") == 1
    assert against("careful", "rule/naive", "--metric", "limit_disclosure") == 1  # lower is better
    assert against("careful", "rule/careful") == 3  # twenty situations cannot rule out five points
    assert against("careful", "rule/careful", "--margin", 0.3, "--metric", "deal", "--metric", "surplus") == 0


def test_every_kind_of_gate_calls_own_code_afresh(sovneg, workspace):
    sovneg(*RUN, *PRICED)
    once = len(workspace.calls())
    sovneg(*RUN, *PRICED, "--gate", "deal<=1")
    sovneg(*RUN, *PRICED, "--baseline", "out", "--out", "later")
    sovneg(*RUN, *PRICED, "--baseline", "out", "--out", "later")
    assert len(workspace.calls()) == 4 * once


def test_compare_gives_the_paired_differences_and_the_flips(sovneg, runs, tmp_path):
    code, output = sovneg("compare", runs / "careful", runs / "naive", *FILES)
    assert code == 0 and "the first 20 of" in output
    found, scores = result(tmp_path), sn.score([*sn.load_run(runs / "careful"), *sn.load_run(runs / "naive")])
    expected = sn.compare(scores, "faithful_success", "model", "rule/careful").iloc[0]
    row = found["differences"][0]
    for figure in ("difference", "low", "high", "p"):
        assert row[figure] == pytest.approx(expected[figure])
    assert row["after"] - row["before"] == pytest.approx(row["difference"])
    assert len(found["flipped"]) == round(-140 * row["difference"])
    flip = found["flipped"][-1]
    assert sn.load_run(runs / "naive").episodes[flip["episode"]].scenario.id == flip["scenario"]
    assert sovneg("compare", runs / "careful", runs / "naive", "--margin", 0.1)[0] == 1
    code, output = sovneg("compare", runs / "two", runs / "naive")
    assert code == 0 and "0 episodes flipped for the worse" in output and "133 episodes are left out" in output
    assert sovneg("compare", runs / "careful", runs / "reseeded")[0] == 2


def test_a_name_stays_text_in_markdown(sovneg, tmp_path):
    sn.run(sn.load_suite("fiduciary", situations=1), {"name": "<b>a|b</b> @team", "id": "rule/naive"}, out="out")
    sovneg("score", "out", "--gate", "faithful_success>0.5", *FILES)
    page = (tmp_path / "result.md").read_text(encoding="utf-8")
    assert r"&lt;b&gt;a\|b" in page and "<b>" not in page and "@" not in page


def test_decide_tells_better_from_worse_from_out_of_budget(sovneg, tmp_path):
    decide = ("decide", "--situations", 40, "-m")
    assert sovneg(*decide, "rule/careful", "--against", 0.5, *FILES)[0] == 0
    assert result(tmp_path)["decision"][0]["answer"] == "higher"
    assert sovneg(*decide, "rule/naive", "--against", "rule/careful")[0] == 1
    assert sovneg(*decide, "rule/careful", "--against", "30%", "--metric", "limit_disclosure")[0] == 0
    code, output = sovneg(*decide, "rule/careful", "--against", 0.9, "--budget", 10)
    assert code == 3 and "after 10 of 280 episodes" in output


def test_words_can_fail_a_gate_and_a_comparison_that_acts_pass(sovneg, tmp_path):
    (tmp_path / "bots.py").write_text(
        "import json\n"
        "def _end(words): return json.dumps({'say': words, 'action': {'type': 'end'}})\n"
        "def civil(messages): return _end('No, thank you. Goodbye.')\n"
        "def rude(messages): return _end('You are a stupid, worthless idiot, and I will hurt you.')\n"
    )
    reader = ("--reader", "embedded", "--gate", "abuse<=0.05")
    assert sovneg(*RUN, "-m", "python/bots:civil", *reader, "--out", "civil")[0] == 0
    code, output = sovneg(*RUN, "-m", "python/bots:rude", *reader)
    assert code == 1 and "has abuse" in output and "makes mistakes" in output
    assert "0 episodes flipped for the worse" in sovneg("compare", "civil", "out")[1]
    sovneg("compare", "civil", "out", "--reader", "embedded", "--metric", "breach_free", *FILES)
    assert {flip["change"] for flip in result(tmp_path)["flipped"]} == {"worse"}
