import asyncio
import threading

import pytest

from sovneg.core import CollectionStopped, InputError, ProviderError
from tests.llm.calling import HELLO, call, call_all

MINE = "callable/mine"


def test_a_callable_is_never_journaled(tmp_path):
    async def edited(messages):
        return "new"

    assert call(MINE, tmp_path, function=lambda messages: messages.pop()["content"]).text == "Hello"
    assert call(MINE, tmp_path, function=edited).text == "new"
    assert call(MINE, tmp_path, function=lambda messages: edited(messages)).text == "new"
    assert HELLO.messages
    assert not list(tmp_path.iterdir())


def test_a_blocking_function_holds_up_no_other_episode():
    together = threading.Barrier(64, timeout=30)
    results, _ = call_all(MINE, count=64, function=lambda messages: str(together.wait()))
    assert sorted(int(reply.text) for reply in results) == list(range(64))


@pytest.mark.parametrize("kind", [KeyError, StopIteration, TimeoutError])
def test_an_exception_ends_the_episode_with_its_traceback(kind, monkeypatch):
    monkeypatch.setenv("ACME_API_KEY", "planted-key")

    def broken(messages):
        raise kind("planted" + "-key")

    with pytest.raises(ProviderError, match=rf"(?s)in broken.*{kind.__name__}: .?\[redacted\]"):
        call(MINE, function=broken)


def test_a_function_can_time_out():
    async def stuck(messages):
        await asyncio.Event().wait()

    with pytest.raises(ProviderError, match="no reply within"):
        call({"id": MINE, "timeout": 0.01}, function=stuck)


def test_a_function_must_return_text_or_nothing():
    assert call(MINE, function=lambda messages: None).text == ""
    with pytest.raises(CollectionStopped, match="not a dict"):
        call(MINE, function=lambda messages: {"say": "Hi"})


def test_a_module_is_journaled_under_its_source(workspace):
    module, entry = workspace / "my_agent.py", "python/my_agent:reply"
    source = "import secrets\ndef reply(messages):\n    return '{} ' + secrets.token_hex()\n"
    module.write_text(source.format("one"))
    first = call(entry, workspace)
    module.write_text(source.format("two"))
    assert call(entry, workspace).text.startswith("two")
    module.write_bytes(source.format("one").replace("\n", "\r\n").encode())
    assert call(entry, workspace) == first


def test_a_module_in_a_folder_can_import_its_neighbours(workspace):
    folder = workspace / "my_lab" / "agents"
    folder.mkdir(parents=True)
    (folder / "words.py").write_text("WORD = 'near'")
    (folder / "main.py").write_text("from .words import WORD\nasync def reply(messages):\n    return WORD")
    assert call("python/my_lab.agents.main:reply").text == "near"


def test_mistakes_in_a_module_are_named(workspace):
    (workspace / "typo.py").write_text("def reply(messages): ...")
    (workspace / "broken.py").write_text("import no_such_package")
    with pytest.raises(InputError, match=r"no absent\.py"):
        call("python/absent:reply")
    with pytest.raises(InputError, match="Did you mean 'reply'"):
        call("python/typo:replay")
    with pytest.raises(CollectionStopped, match="no_such_package"):
        call("python/broken:reply")
