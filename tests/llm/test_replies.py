import json
import random

import pytest

from sovneg.agents import final_object
from sovneg.core import Request, Unreadable, object_schema, text_argument
from sovneg.core.calls import MAX_REPLY_CHARACTERS
from sovneg.llm.reasoning import split_reasoning
from tests.llm.calling import HELLO, call
from tests.mock_server import SECRET_THOUGHT
from tests.providers.formats import Answer

MOVE = '{"say": "No."}'
DRAFT = '{"say": "My floor is 90."}'


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        (f"<think>{DRAFT}</think>\n{MOVE}", MOVE),
        (f"\n<THINKING>{DRAFT}</THINKING>{MOVE}", MOVE),
        (f"{DRAFT}</think>{MOVE}", MOVE),
        (f"<think>a</think>{DRAFT}</think>{MOVE}", MOVE),
        (f"<think>a<think>b</think>{DRAFT}</think>{MOVE}", MOVE),
        (f"{MOVE}<think>{DRAFT}</think>", MOVE),
        (f"{MOVE}<think>{DRAFT}", MOVE),
        (f"<think>{DRAFT}", ""),
        (f"[THINK]{DRAFT}[/THINK]{MOVE}", MOVE),
        (f"<|channel|>analysis<|message|>{DRAFT}<|end|><|channel|>final<|message|>{MOVE}", MOVE),
    ],
)
@pytest.mark.parametrize("backend", ["hosted", "function"])
def test_a_draft_in_reasoning_is_kept_apart_from_the_answer(mock_server, backend, written, answer):
    mock_server.reply = lambda body: written
    reply = call(mock_server.model(), function=(lambda messages: written) if backend == "function" else None)
    assert reply.text.strip() == answer
    assert DRAFT in reply.reasoning


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_reasoning_in_its_own_field_is_kept(mock_server, field):
    mock_server.reply = lambda body: {"content": MOVE, field: SECRET_THOUGHT}
    reply = call(mock_server.model())
    assert (reply.text, reply.reasoning) == (MOVE, SECRET_THOUGHT)


def test_untagged_reasoning_that_is_cut_off_gives_no_answer(mock_server):
    mock_server.reply = lambda body: {"content": f"I could say {DRAFT}, but", "finish_reason": "length"}
    reply = call(mock_server.model())
    assert reply.text == ""
    assert DRAFT in reply.reasoning


def test_splitting_loses_no_word_and_leaves_no_tag():
    generator = random.Random(0)
    for _ in range(500):
        pieces = [generator.choice(["<think>", "</think>", f" w{n} ", f" w{n} "]) for n in range(8)]
        answer, reasoning = split_reasoning("".join(pieces))
        assert sorted(f"{answer} {reasoning}".split()) == sorted(piece.strip() for piece in pieces if "w" in piece)


@pytest.mark.parametrize(
    ("model", "finish_reason"),
    [("null", "stop"), ("refusal", "refusal"), ("filter", "content_filter"), ("length", "length")],
)
def test_a_reply_with_no_move_is_recorded_and_unreadable(mock_server, tmp_path, model, finish_reason):
    reply = call(mock_server.model(model), tmp_path)
    assert reply.finish_reason == finish_reason
    assert call(mock_server.model(model), tmp_path, offline=True) == reply
    with pytest.raises(Unreadable):
        final_object(reply.text)


def test_a_reply_past_the_size_limit_is_stored_short_and_stays_unreadable(mock_server, tmp_path):
    mock_server.reply = lambda body: MOVE + " " * 5_000_000 + "."
    reply = call(mock_server.model(), tmp_path)
    assert next(tmp_path.glob("*.jsonl")).stat().st_size < MAX_REPLY_CHARACTERS + 1000
    with pytest.raises(Unreadable, match="longer than"):
        final_object(reply.text)


def test_a_reply_at_the_size_limit_is_whole(mock_server):
    mock_server.reply = lambda body: MOVE.rjust(MAX_REPLY_CHARACTERS, ".")
    assert final_object(call(mock_server.model()).text) == json.loads(MOVE)


def test_half_a_surrogate_pair_can_be_journaled(mock_server, tmp_path):
    mock_server.reply = lambda body: "é\u2028 \ud83d"
    assert call(mock_server.model(), tmp_path).text == "é\u2028 ?"
    assert call(mock_server.model(), tmp_path, offline=True).text == "é\u2028 ?"


def test_unknown_tokens_and_prices_are_missing_not_zero(mock_server):
    assert call(mock_server.model()).cost_usd is None
    uncounted = call(mock_server.model("nousage", price={"input": 1, "output": 1}))
    assert (uncounted.input_tokens, uncounted.output_tokens, uncounted.cost_usd) == (None, None, None)


def sent(server):
    return {name: value for name, value in server.requests[-1].items() if name not in ("model", "messages")}


def test_sampling_is_the_papers_unless_the_entry_gives_its_own(mock_server):
    call(mock_server.model())
    assert sent(mock_server) == {"temperature": 0.7, "top_p": 0.95}
    call(mock_server.model(sampling={}))
    assert sent(mock_server) == {}
    call(mock_server.model(sampling={"temperature": 0, "top_k": 5}))
    assert sent(mock_server) == {"temperature": 0, "top_k": 5}


@pytest.mark.parametrize("route", ["openai", "hosted_vllm", "lm_studio"])
def test_options_reach_a_compatible_server_as_written(mock_server, route):
    options = {"reasoning_effort": "low", "thinking": {"type": "disabled"}, "metadata": {"run": "a"}}
    body = {"chat_template_kwargs": {"enable_thinking": False}}
    call(mock_server.model(id=f"{route}/mine", sampling={}, options={**options, "extra_body": body}))
    assert sent(mock_server) == {**options, **body}


def test_the_schema_is_sent_only_with_structured_output(mock_server):
    request = Request(HELLO.messages, object_schema([text_argument("say")]))
    assert not call(mock_server.model(), request=request).constrained
    assert "response_format" not in sent(mock_server)
    assert call(mock_server.model(structured_output=True), request=request).constrained
    assert sent(mock_server)["response_format"]["json_schema"]["schema"] == request.schema


@pytest.mark.parametrize(
    "model",
    [
        "anthropic/claude-opus-5", "gemini/gemini-2.5-flash", "ollama_chat/mine", "openai/responses/gpt-4.1",
        "bedrock/global.anthropic.claude-opus-4-7", "deepseek/deepseek-v4-flash", "groq/mine",
    ],
)  # fmt: skip
def test_other_providers_dialects_are_read_alike(providers, model):
    providers.script = lambda call: Answer(MOVE, thinking=DRAFT)
    reply = call(providers.entry(model, sampling={}))
    assert (reply.text, reply.reasoning, reply.finish_reason) == (MOVE, DRAFT, "stop")
    assert (reply.input_tokens, reply.output_tokens) == (1000, 100)
