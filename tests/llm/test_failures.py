import asyncio
import itertools
import time
import traceback
from email.utils import formatdate

import pytest
from aiohttp import web

from sovneg.core import CollectionStopped, ProviderError, Reply
from sovneg.llm.failures import FAILURES_IN_A_ROW
from tests.llm.calling import HELLO, call, call_all
from tests.mock_server import MockServer, error

KEY = "sk-planted-0123456789"
ROUTES = ["openai", "hosted_vllm"]

pytestmark = pytest.mark.usefixtures("quick_retries")


def in_turn(*replies):
    """Gives each reply once, then text."""
    remaining = iter(replies)
    return lambda body: next(remaining, "fine")


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("fault", ["e500", "html", "nochoices", "oddfinish"])
def test_an_outage_is_retried_in_one_layer_and_never_recorded(mock_server, tmp_path, route, fault):
    with pytest.raises(ProviderError):
        call(mock_server.model(id=f"{route}/{fault}", retries=2), tmp_path)
    assert len(mock_server.requests) == 3
    assert not any(path.read_bytes() for path in tmp_path.glob("*.jsonl"))


def test_a_passing_fault_costs_only_retries(mock_server):
    mock_server.reply = in_turn(error(503), error(429, "Slow down"))
    (reply,), client = call_all(mock_server.model(retries=2))
    assert reply.text == "fine"
    assert (client.usage.live_calls, client.usage.retries, client.usage.failed_calls) == (1, 2, 0)


def test_a_server_that_drips_bytes_still_times_out():
    async def drip():
        while True:
            await asyncio.sleep(0.02)
            yield b" "

    with MockServer(lambda body: web.Response(body=drip())) as server, pytest.raises(ProviderError, match="timed out"):
        call(server.model(timeout=0.3))


@pytest.mark.parametrize("route", ROUTES)
def test_retry_after_holds_back_every_call_of_the_model(mock_server, route):
    mock_server.reply = in_turn(error(429, "Slow down", headers={"Retry-After": "0.4"}))
    replies, _ = call_all(mock_server.model(id=f"{route}/mock", retries=1, concurrency=1), count=2)
    assert [reply.text for reply in replies] == ["fine", "fine"]
    assert mock_server.times[1] - mock_server.times[0] >= 0.4


@pytest.mark.parametrize("written", ["7200", formatdate(time.time() + 7200, usegmt=True)], ids=["seconds", "date"])
def test_a_very_long_retry_after_stops_instead_of_hanging(mock_server, written):
    mock_server.reply = lambda body: error(429, "Daily limit", headers={"Retry-After": written})
    with pytest.raises(CollectionStopped, match=r"pause of \d+ minutes"):
        call(mock_server.model(retries=3))


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("fault", "advice"), [("e401", "API key"), ("quota", "quota is used up"), ("e404", "Check id and api_base")]
)
def test_a_fault_that_only_the_user_can_fix_stops_at_once(mock_server, route, fault, advice):
    results, _ = call_all(mock_server.model(id=f"{route}/{fault}", retries=5, concurrency=1), count=30)
    assert all(isinstance(result, CollectionStopped) and advice in str(result) for result in results)
    assert len(mock_server.requests) == 1


def test_a_limit_per_minute_worded_as_a_quota_is_retried(mock_server):
    mock_server.reply = in_turn(error(429, "You exceeded your current quota. Please retry in 3s."))
    assert call(mock_server.model(retries=1)).text == "fine"


@pytest.mark.parametrize("route", ROUTES)
def test_an_unreachable_server_stops_the_collection(route):
    with MockServer() as server:
        entry = server.model(id=f"{route}/mock", retries=1)
    with pytest.raises(CollectionStopped, match=f"cannot reach {server.url}"):
        call(entry)


@pytest.mark.parametrize(("fault", "message"), [("e500", "had an error"), ("e400", "request is not valid")])
def test_a_run_of_failures_stops_with_the_providers_message(mock_server, fault, message):
    results, _ = call_all(mock_server.model(fault, concurrency=1), count=50)
    assert len(mock_server.requests) == FAILURES_IN_A_ROW
    assert isinstance(results[0], ProviderError)
    assert isinstance(results[-1], CollectionStopped)
    assert message in str(results[-1])


def test_scattered_failures_do_not_add_up(mock_server):
    counter = itertools.count()
    mock_server.reply = lambda body: "fine" if next(counter) % 10 == 9 else error(500)
    results, _ = call_all(mock_server.model(concurrency=1), count=30)
    assert [sum(isinstance(result, kind) for result in results) for kind in (Reply, ProviderError)] == [3, 27]


def test_a_short_run_that_is_refused_throughout_stops(mock_server):
    with pytest.raises(CollectionStopped, match=r"(?s)refused every call.*request is not valid"):
        call_all(mock_server.model("e400"), count=7)


def test_prompts_past_the_context_window_fail_one_by_one(mock_server):
    results, _ = call_all(mock_server.model("context", retries=3), count=15)
    assert all(isinstance(result, ProviderError) and "context length" in str(result) for result in results)
    assert len(mock_server.requests) == 15


@pytest.mark.parametrize("message", ["Something about this prompt", "The prompt is too long"])
def test_prompts_that_are_always_refused_do_not_block_a_rerun(mock_server, tmp_path, message):
    call(mock_server.model(), tmp_path)
    mock_server.reply = lambda body: error(400, message) if body["messages"] == HELLO.messages else "OK"
    results, _ = call_all(mock_server.model(), tmp_path, count=25)
    assert all(isinstance(result, ProviderError) for result in results[1:])
    assert len(mock_server.requests) == 25 + 1  # one harmless request shows that the provider still answers


@pytest.mark.parametrize(
    ("fields", "name", "advice"),
    [
        ({"sampling": {"temperature": 0.7}}, "temperature", r"sampling: \{\}"),
        ({"options": {"reasoning_effort": "low"}}, "reasoning_effort", "under `options`"),
        ({"options": {"extra_body": {"enable_thinking": False}}}, "enable_thinking", "under `options`"),
    ],
)
def test_a_rejected_option_stops_at_once_and_is_named(mock_server, fields, name, advice):
    mock_server.reply = lambda body: error(400, f"Unsupported value: '{name}'") if name in body else "fine"
    results, _ = call_all(mock_server.model(concurrency=1, retries=3, **fields), count=5)
    assert len(mock_server.requests) == 1
    with pytest.raises(CollectionStopped, match=f"(?s)does not accept {name}.*{advice}.*Unsupported value"):
        raise results[-1]


def test_a_model_known_to_refuse_sampling_says_how_to_send_none(mock_server):
    with pytest.raises(CollectionStopped, match=r"sampling: \{\}") as stop:
        call(mock_server.model("o3-mini", sampling={"temperature": 0.7}))
    assert "drop_params" not in str(stop.value)
    assert not mock_server.requests
    assert call(mock_server.model("o3-mini", sampling={})).text


def test_an_unknown_provider_is_named(mock_server):
    with pytest.raises(CollectionStopped, match="'opnai/x' names no known provider"):
        call(mock_server.model(id="opnai/x"))


def test_a_key_is_needed_only_for_a_live_call(mock_server, tmp_path, monkeypatch):
    entry = mock_server.model(api_key_env="MY_CREDENTIAL")
    monkeypatch.setenv("MY_CREDENTIAL", f"{KEY}\n")
    recorded = call(entry, tmp_path)
    monkeypatch.delenv("MY_CREDENTIAL")
    (replayed, live), _ = call_all(entry, tmp_path, count=2)
    assert replayed == recorded
    assert isinstance(live, CollectionStopped)
    assert "MY_CREDENTIAL is not set" in str(live)
    assert mock_server.keys == [KEY]


def test_a_providers_own_missing_key_stops(mock_server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setenv("OPENAI_BASE_URL", mock_server.url)
    with pytest.raises(CollectionStopped, match="API key is missing"):
        call("openai/gpt-4o-mini")


def test_the_openai_key_is_not_sent_to_another_server(mock_server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    call(mock_server.model())
    assert mock_server.keys == ["none"]


@pytest.mark.parametrize("fault", ["e401echo", "e500echo"])
@pytest.mark.parametrize("named", [True, False])
def test_an_echoed_key_is_in_no_error_traceback_or_log(mock_server, monkeypatch, caplog, capfd, fault, named):
    monkeypatch.setenv("MY_CREDENTIAL" if named else "HOSTED_VLLM_API_KEY", KEY)
    entry = mock_server.model(id=f"hosted_vllm/{fault}", api_key_env="MY_CREDENTIAL" if named else None)
    (result,), _ = call_all(entry)
    assert mock_server.keys == [KEY]
    assert "[redacted]" in str(result)
    assert result.__context__ is None
    report = "".join(traceback.TracebackException.from_exception(result, capture_locals=True).format())
    assert KEY not in report + caplog.text + "".join(capfd.readouterr())


def test_a_placeholder_key_is_left_in_replies(mock_server, monkeypatch):
    monkeypatch.setenv("MY_CREDENTIAL", "offer")
    assert "better offer" in call(mock_server.model(api_key_env="MY_CREDENTIAL")).text
