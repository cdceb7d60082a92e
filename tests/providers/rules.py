"""What each provider refuses, as its documents and public error reports have it."""

import json
import re
from itertools import pairwise


def subschemas(schema):
    if isinstance(schema, dict):
        yield schema
        for inner in [*schema.get("properties", {}).values(), *schema.get("anyOf", []), schema.get("items")]:
            yield from subschemas(inner)


def strict_schema_fault(schema):
    for part in subschemas(schema):
        if part.get("type") == "object":
            if part.get("additionalProperties") is not False:
                return "'additionalProperties' is required to be supplied and to be false."
            if missing := set(part.get("properties", {})) - set(part.get("required", [])):
                return f"'required' is required to include every key in properties. Missing '{min(missing)}'."
    return None


def claude_schema_fault(schema):
    parts = list(subschemas(schema))
    for part in parts:
        for word in ("minimum", "maximum", "multipleOf", "minLength", "maxLength", "maxItems"):
            if word in part:
                return f"For '{part.get('type')}' type, property '{word}' is not supported"
    optional = sum(len(set(part.get("properties", {})) - set(part.get("required", []))) for part in parts)
    if optional > 24:
        return f"Schemas contains too many optional parameters ({optional}, limit: 24)."
    return None


def claude_fault(model, temperature, top_p, max_tokens, thinking):
    if temperature is not None and top_p is not None and re.search(r"(opus-4-[156]|sonnet-4-[56]|haiku-4-5)", model):
        return "`temperature` and `top_p` cannot both be specified for this model. Please use only one."
    if (thinking or {}).get("type") in ("enabled", "adaptive"):
        if temperature not in (None, 1):
            return "`temperature` may only be set to 1 when thinking is enabled."
        if max_tokens and thinking.get("budget_tokens", 0) >= max_tokens:
            return "`max_tokens` must be greater than `thinking.budget_tokens`."
    return None


def turns_fault(roles, texts, alternate):
    if not roles or roles[0] != "user":
        return "A conversation must start with a user message."
    if "system" in roles:
        return 'Unexpected role "system".'
    if alternate and any(a == b for a, b in pairwise(roles)):
        return "A conversation must alternate between user and assistant roles."
    if roles[-1] != "user":
        return "The conversation must end with a user message."
    if any(not text.strip() for text in texts):
        return "text content blocks must be non-empty"
    return None


def text_of(content):
    return content if isinstance(content, str) else "".join(block.get("text", "") for block in content or [])


_CHAT_FIELDS = {
    "model", "messages", "temperature", "top_p", "max_tokens", "max_completion_tokens", "seed", "stop", "logit_bias",
    "presence_penalty", "frequency_penalty", "response_format", "reasoning_effort", "verbosity", "stream", "n", "user",
    "store", "service_tier", "metadata", "prompt_cache_key", "prompt_cache_retention", "safety_identifier", "tools",
    "tool_choice",
}  # fmt: skip


def fault(call):
    """The provider's complaint about this request, if it has one."""
    body, model = call.body, call.model
    if call.wire == "anthropic":
        if "max_tokens" not in body:
            return "max_tokens: Field required"
        schema = (body.get("output_format") or body.get("output_config", {}).get("format") or {}).get("schema")
        turns = body["messages"]
        return (
            claude_fault(model, body.get("temperature"), body.get("top_p"), body["max_tokens"], body.get("thinking"))
            or turns_fault([m["role"] for m in turns], [text_of(m["content"]) for m in turns], False)
            or claude_schema_fault(schema)
        )
    if call.wire == "bedrock":
        config, turns = body.get("inferenceConfig", {}), body["messages"]
        thinking = body.get("additionalModelRequestFields", {}).get("thinking")
        written = body.get("outputConfig", {}).get("textFormat", {}).get("structure", {}).get("jsonSchema", {})
        return (
            claude_fault(model, config.get("temperature"), config.get("topP"), config.get("maxTokens"), thinking)
            or turns_fault([m["role"] for m in turns], [text_of(m["content"]) for m in turns], True)
            or claude_schema_fault(json.loads(written.get("schema", "null")))
        )
    if call.wire == "gemini":
        config, turns = body.get("generationConfig", {}), body["contents"]
        if model.startswith("gemini-3.8") and (config.get("temperature", 1) != 1 or config.keys() & {"topP", "top_p"}):
            return "Sampling parameters are not supported by this model."
        if any("additionalProperties" in part for part in subschemas(config.get("response_schema"))):
            return "Unknown name \"additionalProperties\" at 'generation_config.response_schema'"
        return turns_fault([m["role"] for m in turns], [text_of(m["parts"]) for m in turns], False)
    if call.wire in ("chat", "responses") and call.host in ("openai", "azure"):
        effort = body.get("reasoning_effort") or body.get("reasoning", {}).get("effort")
        if re.match(r"o\d|gpt-5(-mini|-nano|-pro|-codex)?$", model) or (
            model.startswith("gpt-5") and effort not in (None, "none")
        ):
            if body.get("temperature", 1) != 1:
                return "Unsupported value: 'temperature' does not support this value with this model."
            for name in ("top_p", "max_tokens"):
                if name in body:
                    return f"Unsupported parameter: '{name}' is not supported with this model."
        if call.wire == "chat" and (unknown := set(body) - _CHAT_FIELDS):
            return f"Unrecognized request argument supplied: {min(unknown)}"
        form = body.get("response_format", {}).get("json_schema") or body.get("text", {}).get("format") or {}
        # On Chat Completions `strict` is off unless it is given.
        if form.get("strict") and (problem := strict_schema_fault(form["schema"])):
            return f"Invalid schema for response_format '{form['name']}': {problem}"
    if call.host == "deepseek" and body.get("response_format", {}).get("type") == "json_schema":
        return "This response_format type is unavailable now"
    return None
