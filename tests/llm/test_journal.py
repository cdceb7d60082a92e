import asyncio
import itertools
import json
import pickle
import subprocess
import sys
import tracemalloc
from dataclasses import replace

import pytest

from sovneg.core import CollectionStopped, InputError, Reply
from sovneg.llm import Client, NotRecorded, read_model
from sovneg.llm.journal import Journal, call_key
from sovneg.llm.spec import fingerprint
from tests.llm.calling import HELLO, call, call_all
from tests.mock_server import MockServer


@pytest.fixture
def counting(mock_server):
    """A server whose every reply differs."""
    counter = itertools.count()
    mock_server.reply = lambda body: f"reply {next(counter)}"
    return mock_server


@pytest.mark.parametrize(
    "change",
    [
        {"id": "openai/other"},
        {"revision": "ckpt-2"},
        {"sampling": {"temperature": 0.7}},
        {"options": {"reasoning_effort": "low"}},
        {"options": {"extra_body": {"top_k": 1}}},
        {"structured_output": True},
    ],
)
def test_a_changed_setting_collects_afresh_and_keeps_the_old_reply(counting, tmp_path, change):
    entry = counting.model(name="mine")
    texts = [call(one, tmp_path).text for one in (entry, {**entry, **change}, entry)]
    assert texts == ["reply 0", "reply 1", "reply 0"]


@pytest.mark.parametrize(
    "change",
    [
        {"messages": [{"role": "user", "content": "Hello!"}]},
        {"messages": [{"role": "system", "content": "Hello"}]},
        {"schema": {"type": "object"}},
        {"purpose": "guard"},
    ],
)
def test_every_field_of_a_request_is_in_the_key(counting, tmp_path, change):
    assert call(counting.model(), tmp_path) != call(counting.model(), tmp_path, replace(HELLO, **change))


def test_what_decides_no_reply_is_not_in_the_key(counting, tmp_path):
    first = call(counting.model(sampling={"temperature": 1, "top_p": 0.9}), tmp_path)
    with MockServer() as other:
        limits = {"concurrency": 3, "requests_per_minute": 9, "timeout": 5, "budget_usd": 0, "retries": 2}
        labels = {"family": "acme", "tag": "new", "api_key_env": "UNSET", "situations": 2}
        assert call(other.model(sampling={"top_p": 0.9, "temperature": 1.0}, **limits, **labels), tmp_path) == first
        assert not other.requests


def test_the_key_is_stable_so_that_committed_journals_replay():
    settings = fingerprint(read_model("local/HuggingFaceTB/SmolLM2-135M-Instruct").settings())
    assert call_key(settings, ("scenario", "direct", "agent", 0), 2, HELLO) == "312aec934917fec5493c8baab1324fb1"


def test_repeats_are_separate_samples_but_one_call_is_paid_once(counting, tmp_path):
    async def main():
        async with Client(read_model(counting.model()), tmp_path / "mock.jsonl") as client:
            ask = client.ask("a", 0)
            replies = [await ask(HELLO), await ask(HELLO), await client.ask("a", 1)(HELLO)]
            replies += await asyncio.gather(client.ask("b")(HELLO), client.ask("b")(HELLO))
        return [reply.text[-1] for reply in replies]

    assert asyncio.run(main()) == asyncio.run(main()) == list("01233")
    assert len(counting.requests) == 4


def test_the_journal_holds_no_prompt_and_no_address(counting, tmp_path):
    call(counting.model(), tmp_path)
    text = next(tmp_path.glob("*.jsonl")).read_text()
    assert json.loads(text)["reply"]["text"] == "reply 0"
    assert "Hello" not in text
    assert "127.0.0.1" not in text


def test_offline_reports_the_request_and_writes_nothing(counting, tmp_path):
    with pytest.raises(NotRecorded) as missing:
        call(counting.model(), tmp_path, offline=True)
    assert pickle.loads(pickle.dumps(missing.value)).request == HELLO
    assert not counting.requests
    assert not list(tmp_path.iterdir())


def test_a_journal_torn_at_any_byte_loses_only_its_last_line(tmp_path):
    path = tmp_path / "torn.jsonl"
    tricky = Reply(text='é {"format":1,"key":"1"}\n')
    writer = Journal(path, "s")
    writer.append("1", tricky)
    first = path.stat().st_size
    writer.append("2", tricky)
    whole = path.read_bytes()
    for length in range(first, len(whole) - 1):
        path.write_bytes(whole[:length])
        journal = Journal(path, "s")
        assert journal.get("2") is None
        journal.append("2", Reply(text="again"))
        assert (journal.get("1"), journal.get("2").text) == (tricky, "again")
        journal.close()


def test_a_journal_survives_what_git_does_to_text(counting, tmp_path):
    recorded, _ = call_all(counting.model(), tmp_path, count=2)
    path = next(tmp_path.glob("*.jsonl"))
    ours, theirs = path.read_bytes().splitlines()
    path.write_bytes(b"\r\n".join([b"\xef\xbb\xbf" + ours, b"=======", b"", theirs]))
    assert call_all(counting.model(), tmp_path, count=2, offline=True)[0] == recorded


@pytest.mark.parametrize(
    ("text", "message"),
    [('{"calls": [], "format": 2}\n', "format 2.*Upgrade"), ("version https://git-lfs.invalid/v1\n", "git lfs pull")],
)
def test_a_journal_that_cannot_be_read_is_refused_before_any_call(counting, tmp_path, text, message):
    (tmp_path / "mine.jsonl").write_text(text)
    with pytest.raises(InputError, match=message):
        call(counting.model(name="mine"), tmp_path)
    assert not counting.requests


def test_a_journal_that_cannot_be_written_stops_before_any_call(counting, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CollectionStopped, match="cannot write the journal"):
        call(counting.model(), tmp_path / "file" / "journal")
    assert not counting.requests


def test_the_index_holds_no_replies(tmp_path):
    writer = Journal(tmp_path / "big.jsonl", "s")
    for number in range(200):
        writer.append(f"{number:x}", Reply(text="x" * 50_000))
    journal = Journal(writer.path, "s")
    tracemalloc.start()
    journal.catch_up()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(journal.get("c7").text) == 50_000
    assert peak < writer.path.stat().st_size / 10
    journal.close()


SAMPLER = """
import os, secrets
def reply(messages):
    return secrets.token_hex(int(os.environ["REPLY_BYTES"]))
"""
CALLER = """
import asyncio, hashlib, os, pathlib, sys
from sovneg.core import Request
from sovneg.llm import Client, read_model
async def main():
    async with Client(read_model({"id": "python/sampler:reply", "concurrency": 4}), pathlib.Path("j.jsonl")) as client:
        replies = await asyncio.gather(*(client.ask(n)(Request([])) for n in range(100)))
    print(hashlib.sha256(repr(replies).encode()).hexdigest(), client.usage.live_calls)
"""


def start(before, reply_bytes):
    script = f"{CALLER}\nos.environ['REPLY_BYTES'] = '{reply_bytes}'\n{before}\nasyncio.run(main())"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", script], text=True, **pipes)


def test_two_processes_keep_the_journal_whole_and_agree_on_every_reply(workspace):
    (workspace / "sampler.py").write_text(SAMPLER)
    processes = [start("print(flush=True); input()", 20_000) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    (first, one), (second, other) = (process.communicate()[0].split() for process in processes)
    lines = [json.loads(line) for line in (workspace / "j.jsonl").read_text().splitlines()]
    assert first == second
    assert len(lines) == int(one) + int(other)
    assert len({line["key"] for line in lines}) == 100


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_stops_and_the_rerun_keeps_what_was_written(workspace):
    (workspace / "sampler.py").write_text(SAMPLER)
    _, errors = start("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))", 500).communicate()
    assert "cannot write the journal" in errors
    written = (workspace / "j.jsonl").read_bytes()
    assert len(written) == 50_000
    assert int(start("", 500).communicate()[0].split()[1]) == 100 - written.count(b"\n")
