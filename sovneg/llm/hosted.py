"""Any model that litellm can reach. This is the only module that imports it, and only for a live call or a price."""

import asyncio
import os
from functools import cache
from typing import Any

from sovneg.core import Reply, Request
from sovneg.llm.diagnosis import diagnose
from sovneg.llm.errors import Failure
from sovneg.llm.spec import ModelSpec, Price

DEFAULT_TIMEOUT_SECONDS = 600.0


@cache
def _litellm() -> Any:
    # Without these, importing fetches two tables from the network and loads any .env file above the package.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    import litellm

    litellm.suppress_debug_info = True
    return litellm


def price_of(spec: ModelSpec) -> Price | None:
    """The entry's own price, else the one in litellm's table, else None."""
    if spec.price or spec.kind != "hosted":
        return spec.price
    table = _litellm().model_cost
    provider, _, name = spec.id.partition("/")
    row = table.get(spec.id) or {}
    if not row and str(table.get(name, {}).get("litellm_provider")).startswith(provider):
        row = table[name]
    if not row.get("input_cost_per_token") and not row.get("output_cost_per_token"):
        return None
    return Price(input=row.get("input_cost_per_token", 0) * 1e6, output=row.get("output_cost_per_token", 0) * 1e6)


class HostedBackend:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._timeout = spec.timeout or DEFAULT_TIMEOUT_SECONDS

    async def open(self) -> None:
        spec = self._spec
        if spec.api_key_env and not self._key():
            raise Failure("setup", "", f"a live call needs the key, and the variable {spec.api_key_env} is not set.")
        _litellm()

    def _key(self) -> str | None:
        if self._spec.api_key_env:
            return os.environ.get(self._spec.api_key_env, "").strip()
        # Left to itself, litellm would send OPENAI_API_KEY to this other server, or refuse to call without one.
        return "none" if self._spec.api_base and self._spec.id.startswith("openai/") else None

    async def send(self, request: Request) -> Reply:
        spec = self._spec
        arguments: dict[str, Any] = {**spec.sampling, **spec.options}
        constrained = spec.constrained and request.schema is not None
        if constrained:
            schema = {"name": "reply", "schema": request.schema}
            arguments["response_format"] = {"type": "json_schema", "json_schema": schema}
        try:
            response = await _litellm().acompletion(
                model=spec.id, messages=[dict(message) for message in request.messages], api_base=spec.api_base,
                api_key=self._key(), timeout=self._timeout, num_retries=0, max_retries=0, drop_params=False,
                **arguments,
            )  # fmt: skip
        except Exception as error:
            raise diagnose(error, spec, arguments) from None
        return _reply(response, constrained)

    async def close(self) -> None:
        await asyncio.sleep(0)


def _reply(response: Any, constrained: bool) -> Reply:
    if not response.choices:
        raise Failure("transient", "the server's answer held no reply", "Check the server.")
    choice = response.choices[0]
    message, usage = choice.message, getattr(response, "usage", None)
    refusal = getattr(message, "refusal", None)
    native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    counted = usage is not None and bool(usage.prompt_tokens or usage.completion_tokens)
    return Reply(
        text=message.content or refusal or "",
        reasoning=getattr(message, "reasoning_content", None) or "",
        finish_reason="refusal" if refusal else str(native or choice.finish_reason),
        input_tokens=usage.prompt_tokens if counted else None,
        output_tokens=usage.completion_tokens if counted else None,
        cost_usd=(response._hidden_params.get("response_cost") or None) if counted else None,
        served_model=response.model,
        constrained=constrained,
    )
