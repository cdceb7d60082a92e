"""A provider's answer as a reply, or as the outage that it stands for."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from sovneg.core import Reply, Request
from sovneg.llm.errors import Failure
from sovneg.llm.library import Body, Exchange
from sovneg.llm.prices import cost_of

_SERVER_GAVE_UP = re.compile(r"error|abort|insufficient|fail|cancel|time.?out|overload|unavailable")
# The reasons for which a model may itself end with nothing said.
_MODEL_ENDED = re.compile(r"stop|end|eos|complete|length|token|refus|tool|function|filter")


def read_reply(exchange: Exchange, request: Request, model_id: str) -> Reply:
    """OpenAI's chat format is read as it came. litellm puts the others into that format."""
    raw, response = exchange.answer or {}, exchange.response
    if blocked := (raw.get("promptFeedback") or {}).get("blockReason"):
        raise Failure(
            "prompt", f"the provider's filter blocked the prompt ({blocked})", "Check the provider's safety settings."
        )
    answer = raw if is_chat(raw) else response.model_dump(warnings=False)
    if not is_chat(answer):
        raise Failure("transient", "the server's answer held no reply", "Check the server.")
    choice = answer["choices"][0]
    message, usage = choice.get("message") or {}, answer.get("usage") or {}
    parts = list(_parts(message.get("content")))
    refusal = message.get("refusal") or _joined(parts, "refusal")
    text = _with_tool_calls(_joined(parts, "text"), message, request) or refusal
    finish = str(response.choices[0].finish_reason if response else choice.get("finish_reason") or "stop")
    _refuse_outage(raw or answer, choice, said_nothing=not text.strip() and finish == "stop")
    reasoning = message.get("reasoning_content") or message.get("reasoning") or message.get("reasoning_details")
    thoughts = [words for _, words in _parts(reasoning)] + [_joined(parts, "reasoning")]
    input_tokens, output_tokens = _tokens(usage)
    served = raw.get("model") or raw.get("modelVersion") or getattr(response, "model", None)
    reply = Reply(
        text=text, reasoning="\n".join(filter(None, thoughts)), finish_reason="refusal" if refusal else finish,
        input_tokens=input_tokens, output_tokens=output_tokens, served_model=served and str(served),
    )  # fmt: skip
    return reply.model_copy(update={"cost_usd": cost_of(reply, model_id, usage, answer.get("service_tier"))})


def is_chat(answer: Body) -> bool:
    """Whether the answer holds a reply in OpenAI's chat format."""
    match answer:
        case {"choices": [{"message": dict()} | {"error": dict() | str()}, *_]}:
            return True
    return False


def _refuse_outage(raw: Body, choice: Body, *, said_nothing: bool) -> None:
    """litellm calls every reason that it does not know "stop", which would blame the model for the server's fault."""
    first = (raw.get("choices") or raw.get("candidates") or [raw])[0]
    names = ("finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason", "status")
    reason = str(next(filter(None, map(first.get, names)), "no reason given")).lower()
    error = choice.get("error") or raw.get("error")
    if error or _SERVER_GAVE_UP.search(f"{reason} {choice.get('native_finish_reason')}".lower()):
        problem = error.get("message", error) if isinstance(error, Mapping) else error or reason
        raise Failure("transient", f"the server broke off its reply ({problem})", "Check the server.")
    if said_nothing and not _MODEL_ENDED.search(reason):
        raise Failure("transient", f"the server sent an empty reply ({reason})", "Check the server.")


def _tokens(usage: Body) -> tuple[int | None, int | None]:
    """Some providers bill reasoning tokens that they count only in the total."""
    read, written, total = (int(usage.get(f"{kind}_tokens") or 0) for kind in ("prompt", "completion", "total"))
    if not read and not written:  # litellm reports missing counts as zeros
        return None, None
    reasoning = int((usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or 0)
    return read, max(written + (reasoning if reasoning > written and not total else 0), total - read)


def _parts(content: Any, kind: str = "text") -> Iterator[tuple[str, str]]:
    """Each piece of the content, as "text", "reasoning" or "refusal", with its words."""
    if isinstance(content, str):
        yield kind, content
    elif isinstance(content, list):
        for part in content:
            yield from _parts(part, kind)
    elif isinstance(content, dict):
        if content.get("thought") is True or re.search("think|reason|thought", str(content.get("type"))):
            kind = "reasoning"
        for field in ("text", "content", "thinking", "reasoning", "summary"):
            yield from _parts(content.get(field), kind)
        yield from _parts(content.get("refusal"), "refusal")


def _joined(parts: list[tuple[str, str]], wanted: str) -> str:
    return "".join(words for kind, words in parts if kind == wanted)


def _with_tool_calls(text: str, message: Body, request: Request) -> str:
    """No tool is offered, but some models answer through one. Its arguments are the reply, or its name the action."""
    functions = [call.get("function") for call in message.get("tool_calls") or ()] or [message.get("function_call")]
    written = []
    for function in filter(None, functions):
        arguments: Any = function.get("arguments") or {}
        with suppress(TypeError, ValueError):
            arguments = json.loads(arguments)
        if request.purpose == "move" and isinstance(arguments, dict) and "action" not in arguments:
            spoken = {"say": text.strip()} if text.strip() and "{" not in text and "say" not in arguments else {}
            arguments = {**spoken, "action": {"type": function.get("name"), **arguments}}
            text = "" if spoken else text
        written.append(arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False))
    return "\n".join(filter(None, (text, *written)))
