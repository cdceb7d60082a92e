"""A model as `params.yaml` describes it."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, JsonValue, ValidationError, field_validator, model_validator

from sovneg.core import Frozen, InputError, explain, unknown
from sovneg.llm.source import find_source

PAPER_SAMPLING: dict[str, JsonValue] = {"temperature": 0.7, "top_p": 0.95}
LOCAL_SAMPLING: dict[str, JsonValue] = {"max_tokens": 1024}
# On a CPU, full precision reads a prompt over twice as fast as 8-bit weights do, and prompts outweigh replies.
LOCAL_OPTIONS: dict[str, JsonValue] = {"dtype": "F32", "quantization": None, "max_string_characters": 160}

SAMPLING_NAMES = (
    "temperature", "top_p", "top_k", "min_p", "max_tokens", "max_completion_tokens", "seed", "stop", "logit_bias",
    "presence_penalty", "frequency_penalty", "repetition_penalty",
)  # fmt: skip
# litellm would take these as orders to itself, and retry, cache, swap the model or drop options behind our back.
_RESERVED_OPTIONS = (
    "model", "messages", "stream", "n", "api_base", "base_url", "timeout", "num_retries", "max_retries", "fallbacks",
    "drop_params", "additional_drop_params", "caching", "cache", "mock_response", "client",
)  # fmt: skip
_CREDENTIAL = re.compile(r"authorization|(api|access|subscription).?key|secret|password|credentials|[_-]token$", re.I)

Positive = Annotated[float, Field(gt=0)]
Count = Annotated[int, Field(gt=0)]


class Price(Frozen):
    """US dollars per million tokens."""

    input: Annotated[float, Field(ge=0)]
    output: Annotated[float, Field(ge=0)]

    def cost(self, input_tokens: float | None, output_tokens: float | None) -> float | None:
        if input_tokens is None or output_tokens is None:
            return None
        return (input_tokens * self.input + output_tokens * self.output) / 1e6


class ModelSpec(Frozen):
    """One entry of `models:`. Make it with `read_model`."""

    model_config = ConfigDict(coerce_numbers_to_str=True, hide_input_in_errors=True)

    name: Annotated[str, Field(min_length=1)]
    """It fills the `model` column. In `params.yaml` it is the entry's key."""
    id: str
    """A litellm name, `local/<weights>`, `python/<module>:<function>`, `agent/<module>:<factory>` or `rule/<name>`."""
    revision: str | None = None
    """Any text. Change it when other weights answer under the same id."""
    # It is in no dump of the entry, so changing it plays nothing again.
    label: Annotated[str, Field(pattern=r"\S")] | None = Field(default=None, exclude=True)
    """What tables and figures call it."""
    family: str | None = None
    """The group of related models that it belongs to. By default it is guessed from the id."""
    parameters_b: Positive | None = None
    """Its size, in billions of parameters."""
    tag: str | None = None
    """A grouping of your own, such as `legal`."""
    api_base: str | None = Field(default=None, repr=False)  # an address or a header may hold a key
    """The address of your own server."""
    api_key_env: str | None = None
    """The name of the environment variable that holds its key."""
    headers_env: dict[str, str] = Field(default_factory=dict)
    """Each header's name, with the variable that holds its value."""
    sampling: dict[str, JsonValue] = Field(default_factory=PAPER_SAMPLING.copy)
    """It replaces the default as a whole, and also takes `max_tokens`, `seed`, `stop`, `top_k` and the like."""
    options: dict[str, JsonValue] = Field(default_factory=dict, repr=False)
    """The provider's own settings, such as `reasoning_effort`, `thinking` or `extra_body`."""
    structured_output: bool | None = None
    """Whether to send the reply's JSON schema. By default it is on for `local/` models only."""
    replay_only: bool = False
    """Never call it. Episodes that its journal cannot finish are left out and counted."""
    speaks: Literal["json", "prose"] = "json"
    """With `prose`, it answers in plain words, and its moves are read from them."""
    price: Price | None = None
    """Dollars per million tokens, as `{input: 0.15, output: 0.6}`."""
    budget_usd: Annotated[float, Field(ge=0)] | None = None
    """The most that its journal may cost, over all runs. A provider may also bill failed attempts."""
    concurrency: Count | None = None
    """The most calls in flight. It can only lower the run's."""
    requests_per_minute: Positive | None = None
    """The most requests in a minute."""
    timeout: Positive | None = None
    """The seconds for one attempt, by default 600. Waiting in a server's queue counts."""
    retries: Annotated[int, Field(ge=0)] = 5
    """The further attempts after a passing fault."""
    studies: tuple[str, ...] = ("main",)
    """The studies and tournament divisions that it plays."""
    situations: Count | None = None
    """Play only the first so many of each study. `params.yaml` also takes one number a study, as `{main: 20}`."""

    @property
    def kind(self) -> Literal["rule", "agent", "callable", "local", "python", "hosted"]:
        match self.provider:
            case "rule" | "agent" | "callable" | "local" | "python" as kind:
                return kind
        return "hosted"

    @property
    def provider(self) -> str:
        return self.id.partition("/")[0]

    @property
    def constrained(self) -> bool:
        """Whether the model is asked to keep to the request's schema."""
        if self.kind == "local":
            return self.structured_output is not False and self.speaks == "json"
        return self.kind == "hosted" and bool(self.structured_output)

    def settings(self) -> dict[str, Any]:
        """Everything that decides the replies, and nothing that does not. It is part of every journal key.

        These are the settings as the entry gives them. What a provider took of them is kept with each reply.
        """
        settings: dict[str, Any] = {"id": self.id, **({"revision": self.revision} if self.revision else {})}
        settings |= {"speaks": "prose"} if self.speaks == "prose" else {}
        if self.kind in ("rule", "agent", "callable"):
            return settings
        if self.kind == "python":
            return {**settings, "source": find_source(self.id).digest}
        local = self.kind == "local"
        return {
            **settings,
            "sampling": {**(LOCAL_SAMPLING if local else {}), **self.sampling},
            "options": {**(LOCAL_OPTIONS if local else {}), **self.options},
            "structured_output": self.constrained,
        }

    @field_validator("id")
    @classmethod
    def _check_id(cls, value: str) -> str:
        value = value.strip()
        if not value or value.endswith("/"):
            raise ValueError("name a model, as in openai/gpt-6-luna")
        if value.startswith("python/") and not re.fullmatch(r"python/\w+(\.\w+)*:\w+", value):
            raise ValueError("write python/<module>:<function>, as in python/my_agent:reply")
        return value

    @field_validator("revision", mode="before")
    @classmethod
    def _dates_as_text(cls, value: Any) -> Any:
        return value.isoformat() if hasattr(value, "isoformat") else value

    @field_validator("speaks", mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("studies", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        return (value,) if isinstance(value, str) else value

    @field_validator("api_base")
    @classmethod
    def _check_address(cls, value: str | None) -> str | None:
        if value is None:
            return None
        address = urlsplit(value.strip())
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("write a whole address, as in http://127.0.0.1:8000/v1")
        if address.username or address.password or re.search(r"(key|token)=", address.query, re.I):
            raise ValueError("the address holds a credential. Put it in an environment variable, named by api_key_env")
        return value.strip()

    @field_validator("api_key_env")
    @classmethod
    def _check_variable(cls, value: str | None) -> str | None:
        # Some keys are valid names too, and a message about a missing variable would then print the key.
        if value is not None and (not value.isidentifier() or re.search(r"(?=[^\W_]*\d)[^\W_]{20}", value)):
            raise ValueError("give the name of the environment variable that holds the key, never the key")
        return value

    @field_validator("headers_env")
    @classmethod
    def _check_variables(cls, headers: dict[str, str]) -> dict[str, str]:
        for variable in headers.values():
            cls._check_variable(variable)
        return headers

    @field_validator("sampling")
    @classmethod
    def _check_sampling(cls, sampling: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name, value in sampling.items():
            if name not in SAMPLING_NAMES:
                raise ValueError(f"{unknown('key', name, SAMPLING_NAMES)} Anything else goes under `options`.")
            if name not in ("stop", "logit_bias") and (
                isinstance(value, bool) or not isinstance(value, int | float | None)
            ):
                raise ValueError(f"{name} must be a number")
        return {name: value for name, value in sampling.items() if value is not None}

    @field_validator("options")
    @classmethod
    def _check_options(cls, options: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name in _names(options):
            if _CREDENTIAL.search(name):
                raise ValueError(f"{name} is a key. Name its environment variable in api_key_env or headers_env")
        for name in ("extra_body", "extra_headers"):
            if not isinstance(options.get(name, {}), dict):
                raise ValueError(f"{name} must be a mapping")
        for name in options:
            if name in _RESERVED_OPTIONS:
                raise ValueError(f"{name} cannot be a provider option, because sovneg sets it")
        return options

    @model_validator(mode="after")
    def _check_fit(self) -> Self:
        if self.structured_output and "response_format" in self.options:
            raise ValueError("structured_output sets response_format. Give only one of the two")
        if self.kind == "local" and self.api_base:
            raise ValueError("a local/ model runs in this process. For a server, use an id like openai/<name>")
        if self.kind == "python" and (self.options or self.structured_output):
            raise ValueError("a python/ model is given the messages alone, so options and structured_output do nothing")
        if self.speaks == "prose" and (self.kind == "rule" or self.structured_output):
            raise ValueError("speaks: prose goes with neither a reference agent nor structured_output")
        if self.replay_only and self.kind in ("rule", "agent", "callable"):
            raise ValueError("replay_only plays a model's journal, and this kind of agent keeps none")
        return self


def _names(value: JsonValue) -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield name
            if name not in ("response_format", "properties") and not name.endswith("_kwargs"):
                yield from _names(inner)


def read_model(entry: "str | Mapping[str, Any] | ModelSpec", name: str | None = None) -> ModelSpec:
    """An id, or a mapping as in `params.yaml`. The name is `name`, else the entry's own, else the id."""
    if isinstance(entry, ModelSpec):
        return entry if name is None else entry.model_copy(update={"name": name})
    fields = {"id": entry} if isinstance(entry, str) else entry
    if not isinstance(fields, Mapping):
        place = f"model {name!r}" if name else "a model"
        raise InputError(f"{place}: give an id such as openai/gpt-6-luna, or a mapping with an `id`")
    name = name or fields.get("name") or str(fields.get("id") or "").strip() or "(unnamed)"
    if "api_key" in fields:
        raise InputError(f"model {name!r}: api_key: put the key in an environment variable, named by api_key_env")
    try:
        return ModelSpec.model_validate({**fields, "name": name})
    except ValidationError as error:
        raise explain(error, f"model {name!r}", ModelSpec) from None


def fingerprint(settings: Mapping[str, Any]) -> str:
    """A hash of the settings that neither their order nor writing 1 as 1.0 changes."""
    plain = json.loads(json.dumps(settings), parse_int=float)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()[:12]
