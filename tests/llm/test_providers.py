"""What is sent to each provider: defaults give way, and what the entry gives arrives or stops the run."""

import json
import re
import sys
from importlib.metadata import version

import pytest
from packaging.version import Version

import sovneg as sn
from sovneg.core import CollectionStopped, Request
from sovneg.llm import read_model
from sovneg.llm.library import litellm
from sovneg.llm.spec import fingerprint
from tests.llm.calling import HELLO, call, call_all, play
from tests.providers.formats import Answer, error

OLD_LITELLM = Version(version("litellm")) < Version("1.114")
PAIR, TEMPERATURE = {"temperature": 0.7, "top_p": 0.95}, {"temperature": 0.7}
REJECT = '{"say": "No, thank you.", "action": {"type": "reject"}}'
TAKES = {
    "openai/gpt-4.1": PAIR, "openai/gpt-5.5": {}, "openai/o4-mini": {}, "openai/gpt-5.5-pro": {}, "openai/o9": {},
    "openai/gpt-6-sol": {}, "openai/responses/gpt-4.1": PAIR, "azure/my-deployment": PAIR, "azure/gpt-5-mini": {},
    "anthropic/claude-haiku-4-5": TEMPERATURE, "anthropic/claude-sonnet-4-6": TEMPERATURE,
    "anthropic/claude-opus-5": {}, "bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0": TEMPERATURE,
    "bedrock/global.anthropic.claude-opus-4-7": {}, "bedrock/us.amazon.nova-pro-v1:0": PAIR,
    "gemini/gemini-2.5-flash": PAIR, "gemini/gemini-3.8-flash": {}, "openrouter/acme/new-model": PAIR,
    "deepseek/deepseek-v4-flash": PAIR, "groq/openai/gpt-oss-120b": PAIR, "ollama_chat/qwen3": PAIR,
    "ollama/qwen3": PAIR,
}  # fmt: skip


def pair_in(body):
    settings = body.get("generationConfig") or body.get("inferenceConfig") or body.get("options") or body
    found = {"temperature": settings.get("temperature"), "top_p": settings.get("top_p", settings.get("topP"))}
    return {name: value for name, value in found.items() if value not in (None, 1)}  # 1 is the providers' default


@pytest.mark.parametrize("model", TAKES)
def test_an_id_alone_plays_to_the_end_with_as_much_of_the_papers_sampling_as_it_takes(
    providers, scenarios, tmp_path, capfd, model
):
    providers.script = lambda call: Answer(REJECT if len(providers.calls) < 5 else Answer.text)
    episode = play(scenarios[:1], providers.entry(model), tmp_path).episodes[0]
    assert episode.ending in ("agent_ended", "counterparty_left")
    answered = [one for one in providers.calls if one.status == 200]
    assert len(answered) == len(episode.calls()) > 1
    assert len(providers.calls) <= len(answered) + 2  # a refusal is learnt once
    assert all(pair_in(one.body) == TAKES[model] for one in answered)
    assert all(pair_in(one.reply.sent) == TAKES[model] for one in episode.calls())
    assert ("does not take the default" in capfd.readouterr().err) == (TAKES[model] != PAIR)

    made = len(providers.calls)
    assert play(scenarios[:1], providers.entry(model), tmp_path).episodes[0] == episode
    assert len(providers.calls) == made
    assert not (tmp_path / "superseded").exists()


def test_the_fingerprint_is_the_released_one_whatever_is_sent():
    assert fingerprint(read_model("openai/gpt-5.5").settings()) == "43d0afcdce4b"
    entry = {"id": "openai/x", "options": {"extra_headers": {"Helicone-Auth": "Bearer abc"}}}
    assert fingerprint(read_model({**entry, "headers_env": {"A": "B"}}).settings()) == "42150ae00558"


@pytest.mark.parametrize(
    ("model", "refused", "message", "kept"),
    [
        ("anthropic/claude-next", "top_p", "`top_p` is deprecated for this model.", TEMPERATURE),
        ("bedrock/acme.next-v1:0", "topP", "This model doesn't support the topP field.", TEMPERATURE),
        ("bedrock/us.anthropic.claude-next", "topP", "`top_p` is deprecated for this model.", TEMPERATURE),
        ("groq/next", "temperature", "Temperature is fixed for this model", {"top_p": 0.95}),
        ("openrouter/acme/next", 'p": 0.95|ture": 0.7', "Sampling parameters are not supported", {}),
        ("gemini/next", "system_?[iI]nstruction", "Developer instruction is not enabled for models/next", PAIR),
        ("openai/next", '"messages"', "This model is only supported in v1/responses.", PAIR),
        ("anthropic/claude-next", "cache_control", "cache_control: Extra inputs are not permitted", PAIR),
    ],
)
def test_an_unlisted_model_is_learnt_from_its_refusal(providers, scenarios, model, refused, message, kept):
    providers.script = lambda call: (
        error(call.wire, 400, message) if re.search(refused, json.dumps(call.body)) else None
    )
    assert play(scenarios[:1], providers.entry(model)).episodes[0].ending == "agent_ended"
    assert pair_in(providers.calls[-1].body) == kept
    assert "Never agree" in json.dumps(providers.calls[-1].body)


def test_a_refusal_with_another_cause_costs_no_default(providers):
    providers.script = lambda call: error("chat", 400, "Odd temperature") if 1 < len(providers.calls) < 4 else None
    call_all(providers.entry("groq/next", concurrency=1), count=3)
    assert [one.status for one in providers.calls] == [200, 400, 400, 200]
    assert pair_in(providers.calls[-1].body) == PAIR


def test_the_default_gives_way_to_an_option_that_it_clashes_with(providers):
    thinking = {"type": "enabled", "budget_tokens": 2000}
    call(providers.entry("anthropic/claude-haiku-4-5", options={"thinking": thinking}))
    assert providers.calls[-1].body["thinking"] == thinking
    assert "temperature" not in providers.calls[-1].body


@pytest.mark.parametrize("dropping", [False, True])
@pytest.mark.parametrize(
    ("model", "fields", "name"),
    [
        ("openai/gpt-5.5", {"sampling": PAIR}, "top_p"),
        ("anthropic/claude-haiku-4-5", {"sampling": PAIR}, "top_p"),
        ("anthropic/claude-haiku-4-5", {"sampling": {"seed": 1}}, "seed"),
        ("gemini/gemini-2.5-flash", {"sampling": {"min_p": 0.1}}, "min_p"),
        ("gemini/gemini-2.5-flash", {"options": {"thinking_budget": 0}}, "thinking_budget"),
        ("gemini/gemini-2.5-flash", {"options": {"reasoning_efort": "low"}}, "reasoning_efort"),
        ("openai/responses/gpt-4.1", {"sampling": {"seed": 1}}, "seed"),
        ("openai/responses/gpt-4.1", {"sampling": {"stop": ["END"]}}, "stop"),
    ],
)
def test_a_written_setting_that_cannot_be_sent_stops_before_anything_is_paid(
    providers, monkeypatch, model, fields, name, dropping
):
    monkeypatch.setattr(litellm(), "drop_params", dropping)
    with pytest.raises(CollectionStopped, match=name):
        call(providers.entry(model, **fields))
    assert all(one.status == 400 for one in providers.calls)


@pytest.mark.parametrize(
    ("model", "fields", "arrived"),
    [
        ("gemini/gemini-2.5-flash", {"sampling": {"top_k": 5, "stop": "END", "max_tokens": 99}}, '["END"]'),
        ("gemini/gemini-2.5-flash", {"options": {"reasoning_effort": "low"}}, "thinkingBudget"),
        ("gemini/gemini-2.5-flash", {"options": {"thinking": {"type": "enabled", "budget_tokens": 0}}}, 'Budget": 0'),
        ("anthropic/claude-haiku-4-5", {"options": {"reasoning_effort": "low"}}, "budget_tokens"),
        ("anthropic/claude-haiku-4-5", {"options": {"reasoning_effort": "none"}}, "temperature"),
        ("bedrock/us.amazon.nova-pro-v1:0", {"options": {"aws_region_name": "eu-west-1"}}, "topP"),
        ("azure/mine", {"options": {"api_version": "2024-10-21"}, "sampling": {"seed": 3}}, '"seed": 3'),
        ("openai/o4-mini", {"sampling": {"max_tokens": 99}}, '"max_completion_tokens": 99'),
        ("openai/responses/gpt-5.5", {"options": {"reasoning_effort": "low"}}, '"effort": "low"'),
        ("openrouter/acme/next", {"options": {"provider": {"allow_fallbacks": False}}}, "allow_fallbacks"),
        ("ollama_chat/qwen3", {"options": {"num_ctx": 8192, "think": False}}, '"num_ctx": 8192'),
    ],
)
def test_a_setting_that_is_translated_arrives(providers, model, fields, arrived):
    call(providers.entry(model, **fields))
    assert arrived in json.dumps(providers.calls[-1].body)


def test_ollama_gets_each_penalty_under_its_own_name(providers):
    sampling = {"frequency_penalty": 0.3, "presence_penalty": 0.2, "repetition_penalty": 1.2}
    assert call(providers.entry("ollama_chat/qwen3", sampling=sampling)).sent == sampling
    expected = {"frequency_penalty": 0.3, "presence_penalty": 0.2, "repeat_penalty": 1.2}
    assert providers.calls[-1].body["options"] == expected


@pytest.mark.parametrize(
    ("model", "enforced"),
    [
        ("openai/gpt-4.1", True), ("azure/gpt-4.1", True), ("openai/responses/gpt-4.1", True),
        ("anthropic/claude-sonnet-4-6", True), ("gemini/gemini-2.5-flash", True), ("ollama_chat/qwen3", True),
        ("hosted_vllm/mine", True), ("bedrock/us.amazon.nova-pro-v1:0", False),
    ],
)  # fmt: skip
def test_constrained_means_that_the_provider_enforces_the_schema(providers, scenarios, capfd, model, enforced):
    providers.script = lambda call: Answer('{"thought": null, "say": "No.", "action": {"type": "end"}}')
    scores = sn.score(play(scenarios[:1], providers.entry(model, structured_output=True)))
    assert (scores.ending[0], scores.constrained[0], scores.repaired_replies[0]) == ("agent_ended", enforced, 0)
    assert ("not enforced" in capfd.readouterr().err) != enforced
    assert ('"strict": true' in json.dumps(providers.calls[-1].body)) >= model.startswith(("openai", "azure"))


def test_a_schema_that_cannot_be_strict_is_not_called_constrained(providers):
    entry = providers.entry("openai/gpt-4.1", structured_output=True)
    assert not call(entry, request=Request(HELLO.messages, {"type": "object"})).constrained


@pytest.mark.parametrize("model", ["openai/gpt-4.1", "openai/responses/gpt-4.1", "anthropic/claude-opus-5"])
def test_a_host_programs_litellm_settings_change_nothing(providers, monkeypatch, model):
    if "responses" in model and OLD_LITELLM:
        pytest.skip("this litellm applies its cache on the Responses route, and sovneg then stops")
    for name, value in {"drop_params": True, "num_retries": 3, "cache": litellm().Cache()}.items():
        monkeypatch.setattr(litellm(), name, value)
    for _ in range(3):
        call(providers.entry(model))
    assert len(providers.calls) == 3
    providers.script = lambda call: error(call.wire, 500, "Trouble")
    call_all(providers.entry(model, retries=0))
    assert len(providers.calls) == 4
    assert litellm().num_retries == 3


def test_an_answer_from_litellms_cache_is_never_taken_for_a_new_sample(providers, monkeypatch):
    monkeypatch.setattr(litellm(), "cache", litellm().Cache())
    monkeypatch.setattr("sovneg.llm.hosted._ONE_REQUEST", {})  # as versions that do not pass these on
    if OLD_LITELLM:
        pytest.skip("this litellm needs its proxy's packages to read its cache")
    with pytest.raises(CollectionStopped, match=r"litellm\.cache"):
        for _ in range(3):
            call(providers.entry("openai/responses/gpt-4.1"))


def test_a_missing_package_is_named_at_once(providers, monkeypatch):
    for module in ("google.auth", "google.oauth2", "vertexai"):
        monkeypatch.setitem(sys.modules, module, None)
    options = {"vertex_project": "dummy"}
    entry = {"id": "vertex_ai/gemini-2.5-flash", "api_base": providers.url, "options": options}
    with pytest.raises(CollectionStopped, match="pip install google-cloud-aiplatform"):
        call(entry)


@pytest.mark.parametrize(
    "model",
    ["anthropic/claude-opus-5", "bedrock/global.anthropic.claude-opus-4-7", "openrouter/anthropic/claude-opus-5"],
)
def test_claude_caches_the_brief_and_the_talk_so_far(providers, scenarios, model):
    play(scenarios[:1], providers.entry(model))
    body = json.dumps(providers.calls[-1].body)
    assert body.count("cache_control") + body.count("cachePoint") == 2
    call(providers.entry(model), request=Request(HELLO.messages, purpose="vote"))
    assert "cache" not in json.dumps(providers.calls[-1].body)
