"""An entry and a request, as litellm takes them."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from sovneg.core import Message, Request
from sovneg.llm.defaults import CHAT_ENDPOINT, PROMPT_CACHE, SYSTEM_MESSAGE, Defaults
from sovneg.llm.library import Body, litellm
from sovneg.llm.schemas import response_format
from sovneg.llm.spec import PAPER_SAMPLING, ModelSpec

_COMPATIBLE = ("openai", "hosted_vllm", "lm_studio")
_OLLAMA = ("ollama", "ollama_chat")
_LITELLM_OPTIONS = ("extra_body", "extra_headers", "organization", "reasoning_effort", "response_format", "ssl_verify")
# Ollama takes these, and litellm refuses one and sends the other as `repeat_penalty`, where under 1 rewards repetition.
_OLLAMA_PENALTIES = ("frequency_penalty", "presence_penalty")


def written_settings(spec: ModelSpec) -> dict[str, Any]:
    """The sampling and options that the entry itself gives."""
    sampling = spec.sampling if "sampling" in spec.model_fields_set else {}
    return {name: value for name, value in {**sampling, **spec.options}.items() if value is not None}


def settings_for(spec: ModelSpec, written: Mapping[str, Any], defaults: Defaults, request: Request) -> dict[str, Any]:
    settings = {name: value for name, value in PAPER_SAMPLING.items() if name in defaults} | deepcopy(dict(written))
    if spec.constrained and request.schema is not None:
        settings["response_format"] = response_format(spec.provider, request.schema)
    return settings


def arguments_for(spec: ModelSpec, settings: Mapping[str, Any], defaults: Defaults, request: Request) -> dict[str, Any]:
    arguments = dict(settings)
    if spec.provider in _OLLAMA:
        arguments = {name: value for name, value in settings.items() if name not in _OLLAMA_PENALTIES}
        if "repetition_penalty" in arguments:
            arguments.setdefault("repeat_penalty", arguments.pop("repetition_penalty"))
    elif spec.api_base and spec.provider in _COMPATIBLE:
        # litellm cannot know what a model on this server takes, and would refuse or drop options. The server can.
        body = {name: arguments.pop(name) for name in settings if name in spec.options and name not in _LITELLM_OPTIONS}
        if body:
            arguments["extra_body"] = body | arguments.get("extra_body", {})
        if "reasoning_effort" in arguments:
            arguments["allowed_openai_params"] = ["reasoning_effort"]
    return {**arguments, "model": _route(spec, defaults), "messages": _messages(request, defaults)}


def amend(spec: ModelSpec, settings: Mapping[str, Any], body: Body) -> None:
    """Put into the request what litellm cannot be made to send."""
    if spec.provider in _OLLAMA:
        body.setdefault("options", {}).update({name: settings[name] for name in _OLLAMA_PENALTIES if name in settings})


def _route(spec: ModelSpec, defaults: Defaults) -> str:
    name = spec.id.partition("/")[2]
    if spec.provider == "ollama":  # litellm would run the turns together as one prompt
        return f"ollama_chat/{name}"
    if spec.provider == "bedrock" and "/" not in name and name not in litellm().model_cost:
        return f"bedrock/converse/{name}"  # every model takes this format, and litellm would guess at the model's own
    if spec.provider in ("openai", "azure") and CHAT_ENDPOINT not in defaults:
        return f"{spec.provider}/responses/{name.removeprefix('responses/')}"
    return spec.id


def _messages(request: Request, defaults: Defaults) -> list[dict[str, Any]]:
    given = request.messages if SYSTEM_MESSAGE in defaults else _without_system(request.messages)
    messages: list[dict[str, Any]] = [dict(message) for message in given]
    if PROMPT_CACHE in defaults and request.purpose == "move":
        # The brief is shared by a situation's episodes, and each turn begins with the whole of the last one.
        # Writing to the cache costs extra, so a prompt that is sent only once, such as a judge's, is not marked.
        for position in {0, len(messages) - 1}:
            block = {"type": "text", "text": messages[position]["content"], "cache_control": {"type": "ephemeral"}}
            messages[position]["content"] = [block]
    return messages


def _without_system(messages: Sequence[Message]) -> Sequence[Message]:
    match messages:
        case [{"role": "system", "content": brief}, {"role": "user", "content": opening}, *rest]:
            return [{"role": "user", "content": f"{brief}\n\n{opening}"}, *rest]
    return messages
