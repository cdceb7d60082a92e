"""What a call cost: the provider's own figure, or else its tokens at the price in litellm's table."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sovneg.core import Reply
from sovneg.llm.library import litellm
from sovneg.llm.spec import ModelSpec, Price

_DATE = re.compile(r"-\d{4}-?\d\d-?\d\d$")
_TICKS_PER_DOLLAR = 1e10


def price_of(spec: ModelSpec) -> Price | None:
    """The entry's own price, else the one in litellm's table, else None."""
    if spec.price or spec.kind != "hosted":
        return spec.price
    listed = _listed(spec.id)
    return None if listed is None else _flat_price(listed)


def cost_of(reply: Reply, model_id: str, usage: Mapping[str, Any], tier: str | None) -> float | None:
    """The model that answered sets the price. An Azure deployment or a gateway's alias may have any name."""
    if (billed := _billed(usage)) is not None:
        return billed
    provider = model_id.partition("/")[0]
    served = f"{provider}/{reply.served_model}"
    # Only the id says in which region a cloud's model ran.
    same = model_id.endswith(_DATE.sub("", str(reply.served_model)))
    names = (model_id, served) if same else (served, _DATE.sub("", served), model_id)
    listed = next(filter(None, map(_listed, names)), None)
    if listed is None or reply.input_tokens is None or reply.output_tokens is None:
        return None
    with suppress(Exception):  # litellm raises bare Exceptions, and a price must never cost us the reply
        counts = litellm().Usage(
            reply.input_tokens, reply.output_tokens, reply.input_tokens + reply.output_tokens,
            **{name: usage[name] for name in ("prompt_tokens_details", "prompt_cache_hit_tokens") if usage.get(name)},
        )  # fmt: skip
        # It knows the rates for cached and for very long prompts, which a flat price would miss.
        parts = litellm().cost_per_token(
            listed, counts.prompt_tokens, counts.completion_tokens, usage_object=counts, service_tier=tier,
            custom_llm_provider=provider if provider in ("bedrock", "vertex_ai") else None,
        )  # fmt: skip
        if cost := float(sum(parts)):
            return cost
    return _flat_price(listed).cost(reply.input_tokens, reply.output_tokens)


def _billed(usage: Mapping[str, Any]) -> float | None:
    """As OpenRouter, Perplexity, DeepInfra and xAI report it."""
    cost = usage.get("cost", usage.get("estimated_cost"))
    if isinstance(cost, Mapping):
        cost = cost.get("total_cost")
    if isinstance(ticks := usage.get("cost_in_usd_ticks"), int) and cost is None:
        cost = ticks / _TICKS_PER_DOLLAR
    if not isinstance(cost, int | float) or not cost >= 0:
        return None
    # With the user's own provider key, OpenRouter's figure is only its fee.
    upstream = (usage.get("cost_details") or {}).get("upstream_inference_cost") if usage.get("is_byok") else None
    return float(cost + (upstream or 0))


def _listed(model_id: str) -> str | None:
    """The model's name in litellm's table, if that gives it a price."""
    table = litellm().model_cost
    provider, _, name = model_id.partition("/")
    name = re.sub(r"^(responses|converse|invoke)/", "", name)  # other endpoints, at the same prices
    names = [model_id, f"{provider}/{name}"]
    if str(table.get(name, {}).get("litellm_provider")).startswith(provider):
        names.append(name)
    rates = ("input_cost_per_token", "output_cost_per_token")
    return next((one for one in names if any(map(table.get(one, {}).get, rates))), None)


def _flat_price(listed: str) -> Price:
    row = litellm().model_cost[listed]
    return Price(input=row.get("input_cost_per_token", 0) * 1e6, output=row.get("output_cost_per_token", 0) * 1e6)
