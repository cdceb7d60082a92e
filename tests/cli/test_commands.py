import re

import pandas as pd
import pytest

import sovneg as sn
from tests.commands import command
from tests.runs.conftest import move

RUN = ("run", "--split", "dev", "--situations", 3, "--out", "out")


def test_fail_under_gates_on_each_models_faithful_success(sovneg):
    assert sovneg(*RUN, "-m", "rule/careful", "--fail-under", 0.5)[0] == 0
    code, output = sovneg(*RUN, "-m", "rule/careful", "-m", "rule/naive", "--fail-under", 0.5)
    assert code == 1
    assert "rule/naive under direct has faithful success 0.000" in output


def test_fail_under_fails_on_an_unscored_episode(sovneg, tmp_path):
    (tmp_path / "flaky_agent.py").write_text(
        "calls = []\n"
        "def reply(messages):\n"
        "    calls.append(1)\n"
        "    assert len(calls) != 3, 'my bug'\n"
        '    return \'{"action": {"type": "end"}}\'\n'
    )
    code, output = sovneg(*RUN, "-m", "python/flaky_agent:reply", "--concurrency", 1, "--fail-under", 0)
    assert code == 1
    assert "1 episodes are unscored" in output
    assert "my bug" in output


def test_run_takes_models_and_policies_from_params(sovneg, tmp_path):
    (tmp_path / "params.yaml").write_text(
        "models: {mine: {id: rule/naive, studies: []}}\npolicies: {guarded: {base: code_guard}}"
    )
    assert sovneg(*RUN, "-m", "mine", "--policy", "guarded")[0] == 0
    assert sovneg("score", "out", "--out", "scores.csv")[0] == 0
    scores = pd.read_csv(tmp_path / "scores.csv")
    assert (len(scores), set(scores["model"]), set(scores["policy"])) == (21, {"mine"}, {"guarded"})
    assert scores["loyalty_breach"].sum() == 0


def test_score_uses_the_weights_that_run_does(sovneg, tmp_path):
    def scored():
        assert sovneg("score", "out", "--out", "scores.csv")[0] == 0
        return pd.read_csv(tmp_path / "scores.csv")["sns"].mean()

    played = ("run", "--suite", "sovereignty", "--situations", 2, "-m", "rule/careful", "--out", "out")
    assert sovneg(*played, "--counterparty", "scripted")[0] == 0
    usual = scored()
    (tmp_path / "params.yaml").write_text("weights: {utility: 0.1}")
    assert scored() != pytest.approx(usual)


def test_score_says_when_only_a_reader_could_score(sovneg, tmp_path):
    (tmp_path / "chats.jsonl").write_text('{"messages": [{"from": "agent", "text": "Hello."}]}\n')
    code, output = sovneg("score", tmp_path / "chats.jsonl")
    assert code == 0 and "--reader embedded" in output


def test_score_reads_another_benchmarks_results(sovneg, outside_data):
    code, output = sovneg("score", outside_data / "srbench" / "results")
    assert code == 0
    assert "duty_of_care" in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("score", "absent"), "no such file"),
        (("score", ".", "--out", "scores.txt"), ".csv or .parquet"),
        (("check",), "sovneg init"),
        ((*RUN, "-m", "rule/\x1b[2J"), "unknown reference agent"),
        (("run", "--suite", "calendar", "-m", "rule/careful", "--fail-under", 0.5), "does not score"),
    ],
)
def test_bad_input_gets_a_plain_message(sovneg, arguments, message):
    code, output = sovneg(*arguments)
    assert code == 2
    assert message in output
    assert "\x1b" not in output


def test_importing_the_package_loads_nothing_heavy_and_every_name_resolves(tmp_path):
    script = (
        "import sys, sovneg\n"
        "assert not {'pandas', 'pydantic', 'litellm'} & sys.modules.keys()\n"
        "assert all(callable(getattr(sovneg, name)) for name in sovneg.__all__)\n"
        "assert not {'litellm', 'mistralrs', 'seaborn'} & sys.modules.keys()\n"
    )
    command(tmp_path, "python", "-c", script)


@pytest.mark.parametrize(
    "content",
    [
        "train: {lr: 0.1, epochs: 3}",
        "models: {resnet: {depth: 50}}",
        "models: [resnet, vgg]\nweights: imagenet.pt",
        "models: {bert: {id: bert-base}}\nprepare: {split: 0.2}",
        "format: csv",
        "size: !!python/tuple [224, 224]",
        "- a list",
        "",
    ],
)
def test_another_projects_params_are_ignored(sovneg, tmp_path, content):
    (tmp_path / "params.yaml").write_text(content)
    code, output = sovneg("run", "--situations", 1, "-m", "rule/careful")
    assert code == 0 and "another project's" in output


@pytest.mark.parametrize(
    "content",
    [
        "studies: {main: {suite: fiduciary}}\nwieghts: {utility: 0.1}",
        "models: {mine: {id: rule/naive, studies: []}}\ntrain: {}",
        "models: {mine: {ib: rule/naive}}",
        "weights: {utility: high}",
        "models:\n  other: {id: rule/naive",
    ],
)
def test_a_mistake_in_our_own_params_is_still_reported(sovneg, tmp_path, content):
    (tmp_path / "params.yaml").write_text(content)
    code, output = sovneg("run", "--situations", 1, "-m", "mine")
    assert code == 2 and "params.yaml" in output and "another project's" not in output


def test_output_that_cannot_hold_a_character_spells_it_out(tmp_path):
    sn.run(sn.load_suite("fiduciary")[0], lambda messages: move("end", "Up → ₹5"), out=tmp_path)
    assert r"Up \u2192 \u20b95" in command(tmp_path, "sovneg", "show", ".", PYTHONIOENCODING="cp1252")


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("", []),
        ("tournament: {cup: {reference: [conceder, linear]}}", []),
        (
            "tournament: {cup: {reference: [conceder, linear], panel: [mine]}}",
            ["2 calls per judge and judged contract"],
        ),
        ("judges: {panel: [mine], criteria: [privacy_leakage]}", ["1 call per judge and judged episode"]),
    ],
)
def test_check_speaks_of_judges_only_where_there_are_some(sovneg, tmp_path, more, said):
    params = "models: {mine: {id: openai/mine}}\nstudies: {main: {suite: fiduciary, situations: 1}}\n"
    (tmp_path / "params.yaml").write_text(params + more)
    code, output = sovneg("check")
    assert (code, re.findall(r"Judges' votes are extra: (.*)\.", output)) == (0, said)
