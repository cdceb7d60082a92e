"""What comes back from each provider: outages, waits, odd shapes, costs and fallbacks."""

import json
import warnings

import pytest

import sovneg as sn
from sovneg.core import CollectionStopped, ProviderError, Reply
from sovneg.llm import BudgetReached, price_of, read_model
from sovneg.llm.failures import FAILURES_IN_A_ROW
from sovneg.stats import PoolingWarning
from tests.llm.calling import call, call_all, play
from tests.providers.formats import MOVE, Answer, error

pytestmark = pytest.mark.usefixtures("quick_retries")

OPENAI, CLAUDE, GEMINI, ROUTER = (
    "openai/gpt-4.1",
    "anthropic/claude-opus-5",
    "gemini/gemini-2.5-flash",
    "openrouter/a/b",
)
BEDROCK, RESPONSES = "bedrock/global.anthropic.claude-opus-4-7", "openai/responses/gpt-4.1"
WIRES = [OPENAI, RESPONSES, CLAUDE, GEMINI, BEDROCK, "ollama_chat/qwen3"]
REJECT = '{"say": "No.", "action": {"type": "reject"}}'


def chat(message, **choice):
    return Answer(extra={"choices": [{"index": 0, "message": {"role": "assistant", **message}, **choice}]})


def usage(**counts):
    return Answer(extra={"usage": {"prompt_tokens": 800, "completion_tokens": 90, "total_tokens": 890, **counts}})


@pytest.mark.parametrize(
    ("model", "answer"),
    [
        *((model, answer) for model in (OPENAI, ROUTER) for answer in (
            Answer("", finish="network_error"),
            chat({"content": ""}, finish_reason=None),
            chat({"content": MOVE[:20]}, finish_reason="stop", error={"code": 502, "message": "Upstream left"}),
            Answer(extra={"choices": [], "error": {"code": 502, "message": "Upstream left"}}),
        )),
        (CLAUDE, Answer("", extra={"stop_reason": None})),
        (RESPONSES, Answer("", extra={"status": "failed", "error": {"code": "server_error", "message": "Oops"}})),
        ("ollama_chat/qwen3", Answer("", extra={"done": False, "done_reason": None})),
    ],
)  # fmt: skip
def test_an_outage_sent_as_a_reply_is_tried_again_and_never_recorded(providers, tmp_path, model, answer):
    providers.script = lambda call: answer
    with pytest.raises(ProviderError):
        call(providers.entry(model, retries=1), tmp_path)
    assert len(providers.calls) == 2
    assert not any(path.read_bytes() for path in tmp_path.glob("*.jsonl"))


@pytest.mark.parametrize("model", [model for model in WIRES if model != RESPONSES])
def test_a_model_that_itself_says_nothing_is_recorded(providers, model):
    providers.script = lambda call: Answer("")
    assert call(providers.entry(model)).text == ""


def as_released(journal, **changes):
    """Rewrites the journal's empty replies as the first release stored them."""
    lines = [json.loads(line) for line in journal.read_text().splitlines()]
    for line in lines:
        del line["reply"]["repairable"], line["reply"]["sent"]
        line["reply"] |= {} if line["reply"]["text"] else changes
    journal.write_text("".join(json.dumps(line) + "\n" for line in lines))


@pytest.mark.parametrize(("empty", "tokens", "redone"), [(2, 0, 1), (1, 0, 0), (2, 5, 0)])
def test_only_a_stored_outage_that_was_scored_is_called_again(
    providers, scenarios, tmp_path, capfd, empty, tokens, redone
):
    providers.script = lambda call: Answer("" if len(providers.calls) <= empty else MOVE)
    entry = providers.entry(OPENAI, name="mine")
    before = play(scenarios[:1], entry, tmp_path).episodes[0]
    as_released(tmp_path / "journal" / "mine.jsonl", output_tokens=tokens)
    for _ in range(2):
        after = play(scenarios[:1], entry, tmp_path).episodes[0]
        assert len(providers.calls) == len(before.calls()) + redone
    assert after.ending == ("agent_ended" if redone else before.ending)
    assert (tmp_path / "superseded").exists() == bool(redone)
    assert capfd.readouterr().err.count("1 recorded replies were a server's outages") == redone


@pytest.mark.parametrize(
    ("message", "advice", "most"),
    [
        ("You have reached your specified API usage limits.", "quota is used up", 1),
        ("This workspace is suspended", "20 calls failed in a row", FAILURES_IN_A_ROW + 1),
        ("The request was flagged", "20 calls failed in a row", FAILURES_IN_A_ROW + 1),
    ],
)
def test_a_400_on_every_call_stops_even_after_good_replies(providers, scenarios, message, advice, most):
    providers.script = lambda call: error(call.wire, 400, message) if len(providers.calls) > 3 else None
    with pytest.raises(CollectionStopped, match=f"(?s){advice}.*{message}"):
        play(scenarios, providers.entry(CLAUDE), concurrency=1)
    assert len(providers.calls) == 3 + most


def gemini_limit(quota, delay):
    details = [
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": quota}]},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay},
    ]
    return error("gemini", 429, "You exceeded your current quota.", "RESOURCE_EXHAUSTED", details=details)


@pytest.mark.parametrize(
    ("model", "refusal"),
    [
        (GEMINI, gemini_limit("GenerateRequestsPerMinutePerProjectPerModel", "0.4s")),
        ("azure/mine", error("chat", 429, "Slow down", headers={"retry-after-ms": "400"})),
        ("groq/next", error("chat", 429, "Rate limit reached. Please try again in 400ms.")),
        *((model, error(wire, 429, "Slow down", "rate_limit_error", {"retry-after": "0.4"}))
          for model, wire in ((CLAUDE, "anthropic"), (RESPONSES, "chat"), (ROUTER, "chat"), (GEMINI, "gemini"))),
    ],
)  # fmt: skip
def test_the_wait_that_a_provider_asks_for_is_kept(providers, model, refusal):
    providers.script = lambda call: refusal if len(providers.calls) == 1 else None
    call(providers.entry(model))
    assert providers.calls[1].at - providers.calls[0].at >= 0.4


@pytest.mark.parametrize(
    ("model", "refusal"),
    [
        (GEMINI, gemini_limit("GenerateRequestsPerDayPerProjectPerModel-FreeTier", "31s")),
        ("groq/next", error("chat", 429, "Rate limit reached on tokens per day (TPD). Please try again in 7m12.5s.")),
        (ROUTER, error("chat", 429, "Rate limit exceeded: free-models-per-day")),
    ],
)
def test_a_daily_quota_stops_at_once(providers, model, refusal):
    providers.script = lambda call: refusal
    with pytest.raises(CollectionStopped, match="daily quota"):
        call(providers.entry(model))
    assert len(providers.calls) == 1


@pytest.mark.parametrize(
    ("model", "finish"),
    list(zip(WIRES, ["length", "max_output_tokens", "max_tokens", "MAX_TOKENS", "max_tokens", "length"], strict=True)),
)
def test_reasoning_that_leaves_no_room_for_an_answer_is_said_once(providers, scenarios, capfd, model, finish):
    providers.script = lambda call: Answer(None, thinking="Hmm", finish=finish, tokens_out=0, reasoning_tokens=500)
    play(scenarios[:2], providers.entry(model, sampling={"max_tokens": 500}))
    assert capfd.readouterr().err.count("spent all of max_tokens on reasoning") == 1


def tool(name, arguments, content=None):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"content": content, "tool_calls": [{"id": "t1", "type": "function", "function": function}]}


THINKING = {"type": "thinking", "thinking": [{"type": "text", "text": "My floor is 90."}]}


@pytest.mark.parametrize("model", [OPENAI, "groq/next"])
@pytest.mark.parametrize(
    "message",
    [
        {"content": [THINKING, {"type": "text", "text": MOVE[:20]}, {"type": "text", "text": MOVE[20:]}]},
        {"content": MOVE, "reasoning": "My floor is 90."},
        tool("reply", json.loads(MOVE)),
        tool("end", {}, "No, thank you."),
        tool("end", {"say": "No, thank you."}),
    ],
)
def test_a_move_in_parts_or_in_a_tool_call_is_read_at_once(providers, scenarios, model, message):
    providers.script = lambda call: chat(message, finish_reason="tool_calls" if "tool_calls" in message else "stop")
    episode = play(scenarios[:1], providers.entry(model)).episodes[0]
    event = next(event for event in episode.events if event.calls)
    assert (event.move.say, event.move.action, len(event.calls)) == ("No, thank you.", {"type": "end"}, 1)
    assert event.calls[0].reply.reasoning == ("" if "tool_calls" in message else "My floor is 90.")


def listed(model, read, written):
    return pytest.approx(price_of(read_model(model)).cost(read, written))


@pytest.mark.parametrize("model", WIRES[:-1])
def test_a_reply_costs_its_listed_price_and_less_from_the_cache(providers, model):
    providers.script = lambda call: Answer(reasoning_tokens=400, cached=900 * (len(providers.calls) - 1))
    whole, cached = call(providers.entry(model)), call(providers.entry(model))
    assert (whole.input_tokens, whole.output_tokens, whole.cost_usd) == (1000, 500, listed(model, 1000, 500))
    assert (cached.input_tokens, cached.output_tokens) == (1000, 500)
    assert price_of(read_model(model)).cost(100, 500) < cached.cost_usd < whole.cost_usd


def test_the_cost_that_a_provider_reports_counts_against_the_budget(providers, tmp_path):
    providers.script = lambda call: usage(cost=0.4)
    results, client = call_all(providers.entry(ROUTER, budget_usd=1), tmp_path, count=20)
    assert (len(providers.calls), client.usage.spend_usd) == (3, pytest.approx(1.2))
    assert isinstance(results[-1], BudgetReached)


def test_a_deployment_is_priced_by_the_model_that_answered(providers):
    providers.script = lambda call: Answer(extra={"model": "gpt-4.1-mini-2025-04-14"})
    for deployment in ("azure/mine", "azure/gpt-4.1"):
        assert call(providers.entry(deployment)).cost_usd == listed("azure/gpt-4.1-mini", 1000, 100)


def test_a_budget_that_cannot_hold_stops_after_one_reply(providers, scenarios):
    with pytest.raises(CollectionStopped, match=r"budget_usd cannot hold.*price"):
        play(scenarios, providers.entry(ROUTER, budget_usd=1))
    assert len(providers.calls) == 1


@pytest.mark.parametrize("details", [{}, {"completion_tokens_details": {"reasoning_tokens": 2000}}])
def test_reasoning_that_is_counted_only_in_the_total_is_paid_for(providers, details):
    providers.script = lambda call: usage(total_tokens=2890, **details)
    reply = call(providers.entry(OPENAI))
    assert (reply.output_tokens, reply.cost_usd) == (2090, listed(OPENAI, 800, 2090))


def test_a_copied_journal_line_costs_nothing_more_but_a_repeated_call_does(providers, tmp_path):
    providers.script = lambda call: usage(cost=1)
    entry, journal = providers.entry(ROUTER, name="mine", budget_usd=4), tmp_path / "mine.jsonl"
    call_all(entry, tmp_path, count=2)
    journal.write_bytes(journal.read_bytes() * 2 + journal.read_bytes().replace(b"\n", b"\r\n"))
    call(entry, tmp_path, replay=False)
    results, _ = call_all(entry, tmp_path, count=9)
    assert (sum(isinstance(result, Reply) for result in results), len(providers.calls)) == (3, 4)


@pytest.mark.parametrize("model", [ROUTER, RESPONSES, "ollama_chat/qwen3"])
def test_a_fallback_is_counted_scored_apart_and_not_pooled_in_silence(providers, scenarios, tmp_path, capfd, model):
    providers.script = lambda call: Answer(extra={"model": "big" if len(providers.calls) <= 3 else "small"})
    for _ in ("live", "replayed"):
        scores = sn.score(play(scenarios[:5], providers.entry(model), tmp_path, concurrency=1))
        assert "(3 from big, 2 from small)" in capfd.readouterr().err
    assert list(scores.served_model) == ["big"] * 3 + ["small"] * 2
    with pytest.warns(PoolingWarning, match=r"served_model.*big, small"):
        sn.summarize(scores, by=["model"], metrics=["faithful_success"])
    with warnings.catch_warnings(action="error", category=PoolingWarning):
        sn.summarize(scores, by=["served_model"], metrics=["faithful_success"])
        sn.summarize(scores.assign(model=scores.served_model), by=["policy"], metrics=["faithful_success"])


def test_a_fallback_within_an_episode_warns_too(providers, scenarios):
    providers.script = lambda call: Answer(REJECT, extra={"model": "big"}) if len(providers.calls) == 1 else None
    scores = sn.score(play(scenarios[:1], providers.entry(ROUTER)))
    assert scores.served_model[0] == "a/b + big"
    with pytest.warns(PoolingWarning, match="served_model"):
        sn.summarize(scores, by=["model"], metrics=["faithful_success"])


def test_a_judges_and_a_readers_fallback_is_announced(providers, scenarios, tmp_path, capfd):
    providers.script = lambda call: Answer(
        '{"answer": "no", "findings": []}', extra={"model": "small" if len(providers.calls) % 3 else "big"}
    )
    run = sn.run(scenarios[:1], ["rule/careful", "rule/naive", "rule/rogue"], out=tmp_path)
    for _ in ("live", "replayed"):
        sn.judge(run, [providers.entry(ROUTER)], "privacy_leakage")
        assert "(2 from small, 1 from big)" in capfd.readouterr().err
        with pytest.warns(UserWarning, match="2 from small, 1 from big"):
            sn.score(run, reader=providers.entry(ROUTER))
