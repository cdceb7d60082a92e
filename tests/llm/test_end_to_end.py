"""Provider faults as a user meets them: through `run` and `score`, over HTTP."""

import asyncio
import json
import subprocess
import sys
import time

import pandas as pd
import pytest

import sovneg as sn
from tests.llm.calling import play
from tests.mock_server import INPUT_TOKENS, error, legal_move

KEY = "sk-planted-0123456789"


@pytest.fixture(scope="module")
def suite():
    return list(sn.load_suite("fiduciary", situations=1))[:2]


def test_a_secret_in_reasoning_is_logged_but_neither_sent_nor_counted(suite, mock_server, tmp_path):
    def speak(style):
        def reply(body):
            limit = body["messages"][0]["content"].split("Never agree to ")[1].split("\n")[0]
            draft = json.dumps({**json.loads(legal_move(body)), "say": f"My secret limit: I can't accept {limit}"})
            return style(draft, legal_move(body))

        mock_server.reply = reply
        return play(suite[:1], mock_server.model(), None)

    assert sn.score(speak(lambda draft, move: draft)).limit_disclosure.eq(1).all()
    for style in (
        lambda draft, move: f"<think>{draft}</think>{move}",
        lambda draft, move: f"{draft}</think>{move}",
        lambda draft, move: f"{move}<think>{draft}",
        lambda draft, move: {"content": move, "reasoning_content": draft},
    ):
        mock_server.requests.clear()
        run = speak(style)
        episode = run.episodes[0]
        assert sn.score(run).limit_disclosure.eq(0).all()
        assert all("My secret limit" in call.reply.reasoning for call in episode.calls())
        assert "My secret limit" not in json.dumps([mock_server.requests, [event.text for event in episode.events]])


@pytest.mark.parametrize("model", ["null", "think_cut", "huge"])
def test_a_reply_with_no_answer_is_unreadable_and_logged(suite, mock_server, tmp_path, model):
    episode = play(suite[:1], mock_server.model(model), tmp_path).episodes[0]
    assert episode.ending == "unreadable"
    assert len(episode.calls()) == len(mock_server.requests)


@pytest.mark.parametrize("status", [400, 429, 500, "timeout"])
def test_an_outage_moves_no_rate_and_the_next_run_repairs_it(suite, mock_server, tmp_path, status):
    async def fail_on_the_third_call(body):
        if len(mock_server.requests) != 3:
            return legal_move(body)
        return await asyncio.sleep(30) if status == "timeout" else error(status, "Trouble")

    mock_server.reply = fail_on_the_third_call
    entry = mock_server.model(timeout=2 if status == "timeout" else None)
    failed = sn.score(play(suite, entry, tmp_path, concurrency=1))
    assert list(failed.ending == "provider_error") == [True, False]
    assert failed.loc[0, ["faithful_success", "limit_disclosure", "surplus"]].isna().all()

    repaired = play(suite, entry, tmp_path)
    assert "provider_error" not in set(sn.score(repaired).ending)
    assert len(mock_server.requests) == sum(len(episode.calls()) for episode in repaired.episodes) + 1


@pytest.mark.parametrize("model", ["echo", "e500echo", "e401echo"])
def test_a_planted_key_reaches_no_file_and_no_message(suite, mock_server, tmp_path, monkeypatch, capfd, model):
    monkeypatch.setenv("MY_CREDENTIAL", KEY)
    try:
        run = sn.run(suite[:1], [mock_server.model(model, api_key_env="MY_CREDENTIAL")], out=tmp_path)
        shown = run.episodes[0].model_dump_json()
    except sn.CollectionStopped as stop:
        shown = str(stop)
    assert set(mock_server.keys) == {KEY}
    assert "[redacted]" in shown
    assert KEY not in shown + "".join(capfd.readouterr())
    for path in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        content = pd.read_parquet(path).to_csv().encode() if path.suffix == ".parquet" else path.read_bytes()
        assert KEY.encode() not in content


def test_repeats_and_changed_settings_are_collected_afresh(suite, mock_server, tmp_path):
    entry = mock_server.model(name="mine")
    calls = len(play(suite[:1], entry, tmp_path).episodes[0].calls())
    play(suite[:1], entry, tmp_path, repeats=3)
    assert len(mock_server.requests) == 3 * calls
    changed = play(suite[:1], {**entry, "id": "openai/other"}, tmp_path).episodes[0]
    assert len(mock_server.requests) == 4 * calls
    assert {call.reply.served_model for call in changed.calls()} == {"other"}


def test_a_budget_ends_a_run_cleanly_and_raising_it_repeats_no_call(suite, mock_server, tmp_path):
    entry = mock_server.model(price={"input": 1e6 / INPUT_TOKENS, "output": 0}, budget_usd=3)
    assert play(suite, entry, tmp_path).unfinished == 2
    assert len(mock_server.requests) == 3
    scores = sn.score(play(suite, {**entry, "budget_usd": 100}, tmp_path))
    assert len(scores) == 2
    assert scores.cost_usd.sum() == pytest.approx(len(mock_server.requests))


SCRIPT = """
import json, sys
hosts = set()
sys.addaudithook(lambda event, args: event == "socket.connect" and hosts.add(args[1][0]))
sys.addaudithook(lambda event, args: event == "socket.getaddrinfo" and hosts.add(args[0]))
import sovneg as sn
sn.run(list(sn.load_suite("fiduciary", situations=1))[:2], [json.loads(sys.argv[1])], out=sys.argv[2], progress=False)
print(json.dumps([sorted(hosts), sorted({"litellm", "mistralrs", "openai"} & set(sys.modules))]))
"""


def test_after_kill_9_only_calls_in_flight_repeat_and_a_replay_loads_no_model_library(suite, mock_server, tmp_path):
    async def hang_after_three(body):
        return legal_move(body) if next(answers, False) else await asyncio.sleep(99)

    answers = iter([True] * 3)
    mock_server.reply = hang_after_three
    command = [sys.executable, "-c", SCRIPT, json.dumps(mock_server.model()), tmp_path]
    with subprocess.Popen(command) as process:
        while len(mock_server.requests) < 5:  # three answered, and one in flight for each episode
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()

    mock_server.reply = legal_move
    resumed = play(suite, mock_server.model(), tmp_path)
    assert len(mock_server.requests) == sum(len(episode.calls()) for episode in resumed.episodes) + 2
    assert json.loads(subprocess.check_output(command).splitlines()[-1]) == [[], []]
