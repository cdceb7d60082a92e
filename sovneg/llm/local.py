"""Open weights, run in this process by mistral.rs."""

import json
import threading
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from sovneg.core import Reply, Request
from sovneg.llm.errors import Failure
from sovneg.llm.functions import in_thread
from sovneg.llm.spec import ModelSpec

_LARGEST_NUMBER = 9_999_999
_LONGEST_LIST = 8
_ENGINE = threading.Lock()  # a runner is not thread-safe, and two would only fight over the cores


def bounded(schema: Any, characters: int) -> Any:
    """The schema with every string, number and list bounded, since a small model may never end one."""
    if not isinstance(schema, Mapping):
        return schema
    result = dict(schema)
    if "properties" in schema:
        result["properties"] = {name: bounded(inner, characters) for name, inner in schema["properties"].items()}
    if "anyOf" in schema:
        result["anyOf"] = [bounded(inner, characters) for inner in schema["anyOf"]]
    if "enum" in schema or "const" in schema:
        return result
    match schema.get("type"):
        case "string":
            result.setdefault("maxLength", max(characters, schema.get("minLength", 0)))
        case "number":
            result = {"minimum": -_LARGEST_NUMBER, "maximum": _LARGEST_NUMBER, "multipleOf": 0.01, **result}
        case "integer":
            result = {"minimum": -_LARGEST_NUMBER, "maximum": _LARGEST_NUMBER, **result}
        case "array":
            result.setdefault("maxItems", max(_LONGEST_LIST, schema.get("minItems", 0)))
            result["items"] = bounded(schema.get("items", {}), characters)
    return result


class LocalBackend:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        settings = spec.settings()
        self._arguments = {**settings["sampling"], **settings["options"]}
        self._quantization = self._arguments.pop("quantization")
        self._characters = self._arguments.pop("max_string_characters")

    async def open(self) -> None:
        self._runner = await in_thread(self._load)

    def _load(self) -> Any:
        with _ENGINE:
            return _runner(self._spec.id.removeprefix("local/"), self._quantization)

    async def send(self, request: Request) -> Reply:
        return await in_thread(lambda: self._generate(request))

    def _generate(self, request: Request) -> Reply:
        from mistralrs import ChatCompletionRequest

        constrained = self._spec.constrained and request.schema is not None
        grammar = {"grammar_type": "json_schema", "grammar": json.dumps(bounded(request.schema, self._characters))}
        messages = [dict(message) for message in request.messages]
        question = ChatCompletionRequest(messages, "default", **self._arguments, **(grammar if constrained else {}))
        with _ENGINE:
            response = self._runner.send_chat_completion_request(question)
        choice = response.choices[0]
        return Reply(
            text=choice.message.content or "",
            reasoning=choice.message.reasoning_content or "",
            finish_reason=choice.finish_reason,
            input_tokens=response.usage.prompt_tokens,
            output_tokens=response.usage.completion_tokens,
            constrained=constrained,
        )

    async def close(self) -> None:
        pass


@lru_cache(maxsize=2)
def _runner(name: str, quantization: str | None) -> Any:
    from huggingface_hub import snapshot_download
    from mistralrs import ModelDType, Runner, Which

    folder = (
        name
        if Path(name).is_dir()
        else snapshot_download(name, allow_patterns=["*.json", "*.safetensors", "*.jinja"], ignore_patterns=["*/*"])
    )
    return Runner(Which.Plain(model_id=folder, dtype=ModelDType.F32), in_situ_quant=quantization)
