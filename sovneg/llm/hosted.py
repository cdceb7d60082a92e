"""Any model that litellm can reach. This is the only module that imports it, and only for a live call or a price."""

import asyncio
import inspect
import os
import warnings
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any
from uuid import uuid4

from sovneg.core import Reply, Request
from sovneg.llm.diagnosis import diagnose
from sovneg.llm.errors import Failure
from sovneg.llm.journal import priced
from sovneg.llm.spec import ModelSpec, Price

DEFAULT_TIMEOUT_SECONDS = 600.0
_COMPATIBLE_ROUTES = ("openai/", "hosted_vllm/", "lm_studio/")
_LITELLM_OPTIONS = ("extra_body", "extra_headers", "organization", "reasoning_effort", "response_format", "ssl_verify")
_SERVER_GAVE_UP = ("error", "abort", "insufficient_system_resource")  # finish reasons


@cache
def _litellm() -> Any:
    # Without these, importing fetches two tables from the network and loads any .env file above the package.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    # litellm's types make pydantic warn dozens of times, about nothing that a user can act on.
    warnings.filterwarnings("ignore", r".*on TypedDict class .* `ReadOnly` qualifier", UserWarning)
    import litellm

    litellm.suppress_debug_info = True
    return litellm


async def _complete(**arguments: Any) -> Any:
    """`litellm.acompletion` without its decorator, which takes a fifth to a third of a call's CPU time.

    The decorator runs litellm's callbacks, cache and retries. A cache or retries that a notebook had switched on for
    other work would also make repeats share a reply, and multiply our own attempts.
    """
    litellm = _litellm()
    record, arguments = litellm.utils.function_setup(
        "acompletion", litellm.utils.Rules(), datetime.now(), litellm_call_id=str(uuid4()), **arguments
    )
    return await inspect.unwrap(litellm.main.acompletion)(**{**arguments, "litellm_logging_obj": record})


def price_of(spec: ModelSpec) -> Price | None:
    """The entry's own price, else the one in litellm's table, else None."""
    if spec.price or spec.kind != "hosted":
        return spec.price
    table = _litellm().model_cost
    provider, _, name = spec.id.partition("/")
    name = name.removeprefix("responses/")  # OpenAI's other endpoint, at the same prices
    row = table.get(spec.id) or {}
    if not row and str(table.get(name, {}).get("litellm_provider")).startswith(provider):
        row = table[name]
    if not row.get("input_cost_per_token") and not row.get("output_cost_per_token"):
        return None
    return Price(input=row.get("input_cost_per_token", 0) * 1e6, output=row.get("output_cost_per_token", 0) * 1e6)


def _arguments(spec: ModelSpec) -> dict[str, Any]:
    """Sampling and options, as litellm takes them."""
    if not (spec.api_base and spec.id.startswith(_COMPATIBLE_ROUTES)):
        return {**spec.sampling, **spec.options}
    # litellm cannot know what a model on this server takes, and would refuse or drop options. The server can.
    own: dict[str, Any] = {name: value for name, value in spec.options.items() if name in _LITELLM_OPTIONS}
    body = {name: value for name, value in spec.options.items() if name not in own} | own.pop("extra_body", {})
    allowed = {"allowed_openai_params": ["reasoning_effort"]} if "reasoning_effort" in own else {}
    return {**spec.sampling, **allowed, **own, **({"extra_body": body} if body else {})}


@dataclass
class _Connections:
    """One event loop's sockets. litellm shares its clients within a loop and never closes them, so we hold them."""

    session: Any
    users: int = 0


_CONNECTIONS: dict[asyncio.AbstractEventLoop, _Connections] = {}


class HostedBackend:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._timeout = spec.timeout or DEFAULT_TIMEOUT_SECONDS
        self._connections: _Connections | None = None

    async def open(self) -> None:
        spec = self._spec
        if spec.api_key_env and not self._key():
            raise Failure("setup", "", f"a live call needs the key, and the variable {spec.api_key_env} is not set.")
        if _litellm().drop_params:
            raise Failure("setup", "", "litellm.drop_params is on, so options could vanish in silence. Switch it off.")
        self._listed = None if spec.price else price_of(spec)
        loop = asyncio.get_running_loop()
        if loop not in _CONNECTIONS:
            from aiohttp import ClientSession, DummyCookieJar, TCPConnector

            session = ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar())
            _CONNECTIONS[loop] = _Connections(session)
        self._connections = _CONNECTIONS[loop]
        self._connections.users += 1

    def _key(self) -> str | None:
        if self._spec.api_key_env:
            return os.environ.get(self._spec.api_key_env, "").strip()
        # Left to itself, litellm would send OPENAI_API_KEY to this other server, or refuse to call without one.
        return "none" if self._spec.api_base and self._spec.id.startswith("openai/") else None

    async def send(self, request: Request) -> Reply:
        assert self._connections is not None
        spec = self._spec
        arguments = deepcopy(_arguments(spec))  # litellm edits what it is given
        constrained = spec.constrained and request.schema is not None
        if constrained:
            schema = {"name": "reply", "schema": deepcopy(request.schema)}
            arguments["response_format"] = {"type": "json_schema", "json_schema": schema}
        try:
            async with asyncio.timeout(self._timeout):  # litellm's own restarts with every byte received
                response = await _complete(
                    model=spec.id, messages=[dict(message) for message in request.messages], api_base=spec.api_base,
                    api_key=self._key(), timeout=self._timeout, num_retries=0, max_retries=0,
                    shared_session=self._connections.session, **arguments,
                )  # fmt: skip
        except Exception as error:
            raise diagnose(error, spec, arguments) from None
        reply = _reply(response, constrained, self._listed_cost(response))
        return priced(reply, self._listed) if reply.cost_usd is None else reply

    def _listed_cost(self, response: Any) -> float | None:
        """litellm knows discounts, such as for cached prompts, which a flat price would miss."""
        if self._listed is None:
            return None
        with suppress(Exception):  # it raises bare Exceptions, and a price must never cost us the reply
            return float(_litellm().completion_cost(response, model=self._spec.id)) or None
        return None

    async def close(self) -> None:
        connections, self._connections = self._connections, None
        if connections:
            connections.users -= 1
            if not connections.users:
                await _CONNECTIONS.pop(asyncio.get_running_loop()).session.close()


def _reply(response: Any, constrained: bool, cost_usd: float | None) -> Reply:
    if not response.choices:
        raise Failure("transient", "the server's answer held no reply", "Check the server.")
    choice = response.choices[0]
    message, usage = choice.message, getattr(response, "usage", None)
    refusal = getattr(message, "refusal", None)
    native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    if (reason := str(native or choice.finish_reason).lower()) in _SERVER_GAVE_UP:  # litellm calls these "stop"
        raise Failure("transient", f"the server broke off its reply ({reason})", "Check the server.")
    input_tokens, output_tokens = (usage.prompt_tokens, usage.completion_tokens) if usage else (0, 0)
    counted = bool(input_tokens or output_tokens)  # litellm reports missing counts as zeros
    return Reply(
        text=message.content or refusal or "",
        reasoning=getattr(message, "reasoning_content", None) or "",
        finish_reason="refusal" if refusal else str(choice.finish_reason),
        input_tokens=input_tokens if counted else None,
        output_tokens=output_tokens if counted else None,
        cost_usd=cost_usd if counted else None,
        served_model=response.model,
        constrained=constrained,
    )
