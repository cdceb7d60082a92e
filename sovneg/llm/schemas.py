"""A reply's JSON schema in the form that a provider enforces, and whether it did."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from sovneg.llm.library import Body
from sovneg.llm.sent import fields_of

# These take a schema as a hint unless it is marked strict.
_NEED_STRICT = ("openai", "azure", "groq", "openrouter")
_SCHEMA_FIELDS = {"schema", "jsonschema", "responseschema", "responsejsonschema"}


def response_format(provider: str, schema: Mapping[str, Any]) -> dict[str, Any]:
    """A strict schema must require every field, so an optional one may be null, which is read as left out."""
    written, strict = deepcopy(dict(schema)), {}
    objects = [part for part in _parts(written) if part.get("type") == "object"]
    if provider in _NEED_STRICT and all(part.get("additionalProperties") is False for part in objects):
        strict = {"strict": True}
        for part in objects:
            fields = part.setdefault("properties", {})
            for name in fields.keys() - part.get("required", ()):
                fields[name] = {"anyOf": [fields[name], {"type": "null"}]}
            part["required"] = list(fields)
    return {"type": "json_schema", "json_schema": {"name": "reply", "schema": written, **strict}}


def is_enforced(provider: str, body: Body) -> bool:
    """For some models litellm asks only for JSON, or offers the schema as a tool. Neither holds the reply to it."""
    fields = fields_of(body)
    if provider in _NEED_STRICT:
        return True in fields.get("strict", ())
    return bool(fields.keys() & _SCHEMA_FIELDS) or isinstance(body.get("format"), dict)


def _parts(schema: Any) -> Iterator[dict[str, Any]]:
    if isinstance(schema, dict):
        yield schema
        for inner in (*schema.get("properties", {}).values(), *schema.get("anyOf", ()), schema.get("items")):
            yield from _parts(inner)
