import asyncio
import random
import signal
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from sovneg.core import CollectionStopped, InputError
from sovneg.runs import jobs, load_run, plan, resolve_player, run, run_jobs, score
from sovneg.suites import rules_of
from tests.runs.conftest import move, quitter


def stored(folder):
    return (folder / "episodes.parquet").read_bytes()


def test_episodes_come_in_plan_order_whenever_they_finish(suite):
    async def erratic(messages):
        await asyncio.sleep(random.random() / 200)
        return move("end")

    played = run(suite, [erratic, "rule/careful"], repeats=2)
    expected = [(m, s.id, r) for m in ("erratic", "rule/careful") for s in suite for r in (0, 1)]
    assert [(e.model, e.scenario.id, e.repeat) for e in played.episodes] == expected
    assert list(played.index[["model", "scenario", "repeat"]].itertuples(index=False, name=None)) == expected
    assert played.episodes[-1].scenario == suite[-1]


def test_running_again_calls_nothing_and_changes_no_byte(suite, workspace):
    run(suite, workspace.model(), out="a")
    before, calls = stored(workspace.folder / "a"), workspace.calls()
    again = run(suite, workspace.model(), out="a", concurrency=1)
    assert (len(again), workspace.calls(), stored(workspace.folder / "a")) == (len(suite), calls, before)


def test_concurrency_changes_no_result(suite, workspace):
    for concurrency in (1, 9):
        run(suite, [workspace.model(), "rule/naive"], out=str(concurrency), concurrency=concurrency)
    assert stored(workspace.folder / "1") == stored(workspace.folder / "9")


def test_concurrency_is_reached_and_never_passed(suite):
    live, peak = 0, 0

    async def counted(messages):
        nonlocal live, peak
        live += 1
        peak = max(peak, live)
        await asyncio.sleep(0.005)
        live -= 1
        return move("end")

    run(suite, [{"name": "a", "id": counted}, {"name": "b", "id": counted}], concurrency=5)
    assert peak == 5


def test_a_slow_model_does_not_hold_up_the_others(suite):
    others = []

    async def slow(messages):
        async with asyncio.timeout(10):
            while len(others) < len(suite):
                await asyncio.sleep(0.001)
        return move("end")

    async def quick(messages):
        others.append(1)
        return move("end")

    played = run(suite, [{"id": slow, "concurrency": 1}, quick], concurrency=4)
    assert set(played.index["ending"]) == {"agent_ended"}


def test_a_stop_saves_what_finished_and_the_resumed_run_equals_an_unbroken_one(suite, workspace):
    (workspace.folder / "stop.after").write_text("10")
    with pytest.raises(CollectionStopped, match="quota"):
        run(suite, workspace.model(), out="broken", concurrency=1)
    partial = load_run("broken")
    assert 0 < len(partial) < len(suite) == len(partial) + partial.unfinished
    (workspace.folder / "stop.after").unlink()
    assert run(suite, workspace.model(), out="broken").unfinished == 0
    calls = len(workspace.calls())
    run(suite, workspace.model(), out="whole")
    assert stored(workspace.folder / "broken") == stored(workspace.folder / "whole")
    assert calls == len(workspace.calls()) - calls + 1  # the refused call alone was made twice


def test_a_budget_stops_one_model_and_raising_it_resumes(suite, workspace, capsys):
    played = run(suite, [workspace.model(budget_usd=0.1), "rule/careful"], out="a", concurrency=2)
    counts = played.index["model"].value_counts()
    assert counts["rule/careful"] == len(suite) == counts["priced"] + played.unfinished
    assert played.unfinished > 0 and "provider_error" not in set(played.index["ending"])
    assert f"{played.unfinished} episodes were not played" in capsys.readouterr().err
    again = run_jobs(plan(suite[::-1], workspace.model(budget_usd=0.1)), out="b", journal="a/journal")
    assert len(again) == counts["priced"]  # recorded episodes replay, even behind those that the budget refuses
    assert run(suite, workspace.model(budget_usd=5), out="a").unfinished == 0
    assert len(load_run("a")) == 2 * len(suite)


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_saves_what_finished_without_waiting_for_calls(tmp_path):
    script = f"""
import itertools, signal, time
from sovneg.runs import run
from sovneg.suites import load_suite
signal.signal(signal.SIGINT, signal.default_int_handler)
calls = itertools.count()
def hangs(messages):
    if next(calls) == 3:
        print("hanging", flush=True)
        time.sleep(600)
    return {move("end")!r}
run(load_suite("fiduciary", situations=1), hangs, concurrency=1, out="a")
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) as process:
        try:
            assert process.stdout.readline() == "hanging\n"
            time.sleep(0.1)
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    assert "KeyboardInterrupt" in errors and "3 of 7 episodes saved" in errors
    assert len(load_run(tmp_path / "a")) == 3


def test_it_blocks_inside_a_running_loop(suite):
    async def cell():
        return run(suite[:1], quitter)

    assert len(asyncio.run(cell())) == 1


def test_an_episode_records_what_produced_it(suite, workspace):
    episode = run(suite[0], workspace.model(revision="b"), counterparty=quitter).episodes[0]
    settings = episode.provenance.settings
    assert (settings["agent"]["id"], settings["agent"]["revision"]) == ("python/priced:reply", "b")
    assert settings["counterparty"]["id"] == "callable/quitter"
    assert episode.provenance.suite_version == rules_of("fiduciary").version
    assert episode.counterparty == "quitter"


def test_each_opponent_draws_its_own_replies(suite, workspace):
    def opponent(messages):
        return move("none")

    for name in ("one", "two"):
        run(suite[0], workspace.model(), counterparty={"name": name, "id": opponent}, out="a")
    assert len(workspace.calls()) == sum(len(episode.calls("agent")) for episode in load_run("a"))
    assert list(score("a")["counterparty"]) == ["one", "two"]


@pytest.mark.parametrize(
    ("entry", "name", "family"),
    [
        ("rule/careful", "rule/careful", "rule-based"),
        ("openai/gpt-4o-mini", "openai/gpt-4o-mini", "gpt"),
        ("local/HuggingFaceTB/SmolLM2-135M-Instruct", "local/HuggingFaceTB/SmolLM2-135M-Instruct", "smollm"),
        ({"name": "big", "id": "hosted_vllm/meta-llama/Meta-Llama-3.1-70B"}, "big", "llama"),
        ({"name": "b", "id": "bedrock/us.anthropic.claude-3-5-haiku-20241022-v1:0"}, "b", "claude"),
        ("openai/o3-mini", "openai/o3-mini", "gpt"),
        ("groq/deepseek-r1-distill-llama-70b", "groq/deepseek-r1-distill-llama-70b", "deepseek"),
        ({"name": "mine", "id": "openai/x", "family": "acme"}, "mine", "acme"),
        (quitter, "quitter", "custom"),
        ({"name": "mine", "id": quitter}, "mine", "custom"),
    ],
)
def test_names_and_families(entry, name, family):
    player = resolve_player(entry)
    assert (player.name, player.family) == (name, family)


def never_called(messages):
    pytest.fail("a refused run made a call")


@pytest.mark.parametrize(
    ("arguments", "rules", "message"),
    [
        ({"models": [never_called, "rule/carefull"]}, {}, "Did you mean 'rule/careful'"),
        ({"models": [never_called, never_called]}, {}, "two models are named 'never_called'"),
        ({"counterparty": {"name": "never_called", "id": quitter}}, {}, "two different models are named"),
        ({"models": []}, {}, "models is empty"),
        ({"models": [3]}, {}, "not a int"),
        ({"policies": ["direct", "direct"]}, {}, "two policies"),
        ({"policies": ["code_guard"]}, {"has_mandate": False}, "suite has none"),
        ({"models": [never_called, "rule/naive"], "policies": ["caution"]}, {}, "rule/naive is rule-based"),
        ({"condition": "forced"}, {}, "unknown condition"),
        ({"counterparty": quitter}, {"counterparty": "scripted"}, "always scripted"),
        ({}, {"counterparty": "required"}, "no scripted counterparty"),
        ({"counterparty": "rule/careful"}, {}, "cannot be the counterparty"),
        ({"counterparty": quitter, "counterparty_policy": "code_guard"}, {}, "the counterparty has none"),
        ({"counterparty_policy": "caution"}, {}, "takes no policy"),
        ({"repeats": 0}, {}, "repeats must be"),
        ({"concurrency": 0}, {}, "concurrency must be"),
        ({"workers": 2, "scheduler": "tcp://127.0.0.1:1"}, {}, "not both"),
    ],
)
def test_refused_before_anything_is_called_or_written(suite, tmp_path, monkeypatch, arguments, rules, message):
    monkeypatch.setattr(jobs, "rules_of", lambda name: replace(rules_of(name), **rules))
    with pytest.raises(InputError, match=message):
        run(suite, **{"models": [never_called], **arguments}, out=tmp_path / "a")
    assert not (tmp_path / "a").exists()


def test_a_scenario_listed_twice_is_refused(suite):
    with pytest.raises(InputError, match="listed twice"):
        run([suite[0], suite[0]], never_called)


def test_a_models_own_situations_cut_its_share():
    planned = plan("fiduciary", [{"name": "few", "id": "openai/x", "situations": 2}, "rule/careful"])
    names = [job.player.name for job in planned]
    assert (names.count("few"), names.count("rule/careful")) == (14, 1435)
