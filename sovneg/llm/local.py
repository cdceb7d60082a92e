"""Open weights, run in this process by mistral.rs.

It answers one call at a time, on half the processor's threads unless `RAYON_NUM_THREADS` is set. Its `options` are
`dtype`, whose default `F32` takes 4 GB per billion parameters; `quantization`, such as `Q8_0`, which is smaller but
slower on a CPU; and `max_string_characters`, the longest string that the schema allows (160).
"""

import json
import os
import random
import re
import threading
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from sovneg.core import Message, Reply, Request
from sovneg.llm.errors import Failure
from sovneg.llm.functions import in_thread
from sovneg.llm.spec import ModelSpec

_LARGEST_NUMBER = 9_999_999
_LONGEST_LIST = 8
_CALLS_PER_RUNNER = 24
_MOST_DISCARDED_DRAWS = 64
_WEIGHT_FILES = ["*.json", "*.safetensors", "*.jinja", "tokenizer.model"]
_LOCK = threading.Lock()  # a runner is not thread-safe, and two would only fight over the cores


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


def grammar(schema: Mapping[str, Any], characters: int) -> str:
    """One line of JSON. Free white space would cost a third of the tokens, and could go on for ever."""
    spacing = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
    return json.dumps({**bounded(schema, characters), "x-guidance": spacing})


class LocalBackend:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        settings = spec.settings()
        self._arguments = {**settings["sampling"], **settings["options"]}
        self._precision = self._arguments.pop("dtype"), self._arguments.pop("quantization")
        self._characters = self._arguments.pop("max_string_characters")
        if stop := self._arguments.pop("stop", None):
            self._arguments["stop_seqs"] = [stop] if isinstance(stop, str) else stop

    async def open(self) -> None:
        self._engine = await in_thread(self._load)

    def _load(self) -> "_Engine":
        try:
            _mistralrs().ChatCompletionRequest([], "default", **self._arguments)
        except (TypeError, ValueError, OverflowError) as error:
            raise Failure("setup", str(error), "mistral.rs does not accept this sampling setting or option.") from None
        folder = _weights(self._spec.id.removeprefix("local/"))
        try:
            with _LOCK:
                return _engine(folder, *self._precision)
        except (AttributeError, TypeError, ValueError) as error:
            advice = "mistral.rs could not load these weights with these options."
            raise Failure("setup", _without_backtrace(error), advice) from None

    async def send(self, request: Request) -> Reply:
        return await in_thread(lambda: self._generate(request))

    def _generate(self, request: Request) -> Reply:
        arguments = dict(self._arguments)
        if self._spec.constrained and request.schema is not None:
            arguments.update(grammar_type="json_schema", grammar=grammar(request.schema, self._characters))
        messages = [dict(message) for message in request.messages]
        try:
            with _LOCK:
                response = self._engine.complete(messages, **arguments)
        except (RuntimeError, ValueError) as error:
            if window := re.search(r"sequence length is greater than (\d+)", str(error)):
                raise Failure("prompt", f"the prompt is past the context window of {window[1]} tokens") from None
            raise Failure("crash", _without_backtrace(error), "Check that it is a chat model.") from None
        choice = response.choices[0]
        return Reply(
            text=choice.message.content or "",
            reasoning=choice.message.reasoning_content or "",
            finish_reason=choice.finish_reason,
            input_tokens=response.usage.prompt_tokens,
            output_tokens=response.usage.completion_tokens,
            constrained="grammar" in arguments,
        )

    async def close(self) -> None:
        pass


def _without_backtrace(error: Exception) -> str:
    return re.split(r"\n\s*(?:0: |Stack backtrace)", str(error))[0].strip()


def _mistralrs() -> Any:
    # Its threads spin while they wait for each other, so one more than there are free cores is several times slower.
    os.environ.setdefault("RAYON_NUM_THREADS", str(max(1, (os.cpu_count() or 1) // 2)))
    os.environ.setdefault("RUST_LOG", "error")
    try:
        import mistralrs
    except ImportError as error:
        advice = "local/ models need the mistralrs package. Where it has no build, serve the model and set api_base."
        raise Failure("setup", str(error), advice) from None
    return mistralrs


def _weights(name: str) -> str:
    if (folder := Path(name).expanduser()).is_dir():
        return str(folder.resolve())
    from huggingface_hub import snapshot_download

    try:
        return str(snapshot_download(name, allow_patterns=_WEIGHT_FILES, ignore_patterns=["*/*"]))
    except Exception as error:
        advice = f"{name} is not a folder, and could not be downloaded from the Hugging Face hub."
        raise Failure("setup", str(error), advice) from None


class _Engine:
    """Loaded weights. It works round two traits of mistral.rs 0.9 on a CPU.

    Its prefix cache is never trimmed and grows by tens of megabytes a call, so the runner is replaced now and then.
    And every runner starts from one fixed seed, which would make repeats alike, so some draws are thrown away.
    """

    def __init__(self, folder: str, dtype: str, quantization: str | None) -> None:
        self._folder, self._dtype, self._quantization = folder, dtype, quantization
        self._start()

    def _start(self) -> None:
        library = _mistralrs()
        self._runner: Any = None  # frees the old weights before the new ones load
        weights = library.Which.Plain(model_id=self._folder, dtype=getattr(library.ModelDType, self._dtype))
        self._runner = library.Runner(weights, in_situ_quant=self._quantization)
        self._calls = 0
        draws = random.SystemRandom().randint(1, _MOST_DISCARDED_DRAWS)
        self.complete([{"role": "user", "content": "Hello"}], max_tokens=draws, temperature=1.0, ignore_eos=True)

    def complete(self, messages: list[Message], **arguments: Any) -> Any:
        opening = len(messages) <= 2  # the cache is worth least at the start of an episode
        if self._calls >= _CALLS_PER_RUNNER * (1 if opening else 2):
            self._start()
        self._calls += 1
        question = _mistralrs().ChatCompletionRequest(messages, "default", **arguments)
        return self._runner.send_chat_completion_request(question)


_engine = lru_cache(maxsize=2)(_Engine)  # a game has two seats
