"""Answers and errors in each provider's format."""

import json
from dataclasses import dataclass, field

MOVE = '{"say": "No, thank you.", "action": {"type": "end"}}'


@dataclass
class Answer:
    """A reply, put into whichever format was asked for. `finish` is the provider's own word."""

    text: str | None = MOVE
    thinking: str = ""
    finish: str | None = None
    refusal: str | None = None
    tokens_in: int = 1000  # cached ones included
    tokens_out: int = 100  # reasoning left out
    cached: int = 0
    reasoning_tokens: int = 0
    extra: dict = field(default_factory=dict)  # merged into the top level


@dataclass
class Raw:
    status: int
    body: dict | list | str
    headers: dict = field(default_factory=dict)


@dataclass
class Call:
    wire: str
    host: str  # the first segment of the path: the provider that is being played
    model: str
    path: str
    headers: dict
    body: dict
    at: float
    status: int = 0


def error(wire, status, message, kind=None, headers=None, **more):
    if wire == "anthropic":
        body = {"type": "error", "error": {"type": kind or "invalid_request_error", "message": message, **more}}
    elif wire == "gemini":
        body = {"error": {"code": status, "message": message, "status": kind or "INVALID_ARGUMENT", **more}}
    elif wire == "bedrock":
        body, headers = {"message": message}, {"x-amzn-ErrorType": kind or "ValidationException", **(headers or {})}
    elif wire == "ollama":
        body = {"error": message}
    else:
        body = {
            "error": {"message": message, "type": kind or "invalid_request_error", "param": None, "code": None, **more}
        }
    return Raw(status, body, headers or {})


def render(call, a):
    model, out = call.model, a.tokens_out + a.reasoning_tokens
    if call.wire == "anthropic":
        blocks = [{"type": "thinking", "thinking": a.thinking, "signature": "c2ln"}] if a.thinking else []
        forced = call.body.get("tool_choice", {}).get("name")
        if forced and a.text:
            blocks.append({"type": "tool_use", "id": "toolu_1", "name": forced, "input": json.loads(a.text)})
        elif a.text:
            blocks.append({"type": "text", "text": a.text})
        usage = {
            "input_tokens": a.tokens_in - a.cached,
            "output_tokens": out,
            "cache_read_input_tokens": a.cached,
            "cache_creation_input_tokens": 0,
        }
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": blocks,
            "stop_sequence": None,
            "stop_reason": a.finish or ("tool_use" if forced else "end_turn"),
            "usage": usage,
        }
    if call.wire == "gemini":
        parts = ([{"text": a.thinking, "thought": True}] if a.thinking else []) + ([{"text": a.text}] if a.text else [])
        usage = {"promptTokenCount": a.tokens_in, "totalTokenCount": a.tokens_in + out}
        counts = {
            "candidatesTokenCount": a.tokens_out,
            "thoughtsTokenCount": a.reasoning_tokens,
            "cachedContentTokenCount": a.cached,
        }
        candidate = {
            "content": {"role": "model", **({"parts": parts} if parts else {})},
            "finishReason": a.finish or "STOP",
            "index": 0,
        }
        return {
            "candidates": [candidate],
            "modelVersion": model,
            "responseId": "r1",
            "usageMetadata": usage | {k: v for k, v in counts.items() if v},
        }
    if call.wire == "bedrock":
        blocks = (
            [{"reasoningContent": {"reasoningText": {"text": a.thinking, "signature": "c2ln"}}}] if a.thinking else []
        )
        forced = call.body.get("toolConfig", {}).get("toolChoice", {}).get("tool", {}).get("name")
        if forced and a.text:
            blocks.append({"toolUse": {"toolUseId": "t1", "name": forced, "input": json.loads(a.text)}})
        elif a.text:
            blocks.append({"text": a.text})
        usage = {
            "inputTokens": a.tokens_in - a.cached,
            "outputTokens": out,
            "totalTokens": a.tokens_in + out,
            "cacheReadInputTokens": a.cached,
        }
        return {
            "output": {"message": {"role": "assistant", "content": blocks}},
            "usage": usage,
            "metrics": {"latencyMs": 1},
            "stopReason": a.finish or ("tool_use" if forced else "end_turn"),
        }
    if call.wire == "ollama":
        message = {"role": "assistant", "content": a.text or "", **({"thinking": a.thinking} if a.thinking else {})}
        return {
            "model": model,
            "created_at": "2026-01-01T00:00:00Z",
            "message": message,
            "done": True,
            "done_reason": a.finish or "stop",
            "prompt_eval_count": a.tokens_in,
            "eval_count": out,
        }
    if call.wire == "responses":
        items = [
            {
                "type": "reasoning",
                "id": "rs_1",
                "summary": [{"type": "summary_text", "text": a.thinking}] if a.thinking else [],
            }
        ]
        if a.text or a.refusal:
            part = (
                {"type": "refusal", "refusal": a.refusal}
                if a.refusal
                else {"type": "output_text", "text": a.text, "annotations": []}
            )
            items.append(
                {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}
            )
        usage = {
            "input_tokens": a.tokens_in,
            "output_tokens": out,
            "total_tokens": a.tokens_in + out,
            "input_tokens_details": {"cached_tokens": a.cached},
            "output_tokens_details": {"reasoning_tokens": a.reasoning_tokens},
        }
        return {
            "id": "resp_1",
            "object": "response",
            "created_at": 1,
            "model": model,
            "output": items,
            "usage": usage,
            "error": None,
            "status": "incomplete" if a.finish else "completed",
            "incomplete_details": {"reason": a.finish} if a.finish else None,
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
        }
    message = {"role": "assistant", "content": None if a.refusal else a.text, "refusal": a.refusal}
    if a.thinking:
        message["reasoning_content" if call.host == "deepseek" else "reasoning"] = a.thinking
    usage = {
        "prompt_tokens": a.tokens_in,
        "completion_tokens": out,
        "total_tokens": a.tokens_in + out,
        "prompt_tokens_details": {"cached_tokens": a.cached},
        "completion_tokens_details": {"reasoning_tokens": a.reasoning_tokens},
    }
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 1,
        "model": model,
        "usage": usage,
        "choices": [{"index": 0, "message": message, "finish_reason": a.finish or "stop", "logprobs": None}],
    }
