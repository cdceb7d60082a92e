"""An object's keys and values in the form that its schema asks for, where any reader would see what was meant."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from sovneg.core import Unreadable

Schema = Mapping[str, Any]

_CURRENCY = r"[A-Za-z]{0,2}[$€£¥₹]|(?-i:[A-Z]{3})|usd|eur|gbp|dollars?|euros?|pounds?|bucks"
_PERIOD = r"(?:/|per |an? |each ) ?[a-z]+\.?|(?:hour|dai|night|week|month|year|annual)ly|pcm|total|flat|days?"
_AMOUNT = re.compile(
    rf"(?:{_CURRENCY})? ?(?P<figure>\d[\d.,' ]*?)(?P<thousands>k)? ?(?:{_CURRENCY})? ?(?:{_PERIOD})?", re.I
)
_FIGURE = re.compile(r"(?P<whole>\d+|\d{1,3}(?:[,' ]\d{3})+)(?P<fraction>\.\d+)?")
_CONTINENTAL = re.compile(r"\d{1,3}(?:[. ]\d{3})+,\d{1,2}|\d{1,3}(?:\.\d{3}){2,}")
_TWO_READINGS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_TRUTH = {"true": "yes", "false": "no"}


def plain_key(key: object) -> str:
    """The key in snake case, so that `Doc ID`, `docId` and `doc-id` are one."""
    return re.sub(r"[\s-]+|(?<=[a-z])(?=[A-Z])", "_", str(key).strip()).lower()


def with_keys(fields: Mapping[str, Any], wanted: Collection[str]) -> dict[str, Any]:
    """Each key spelt as it is in `wanted`, unless that spelling is there too."""
    spelling = {plain_key(name): name for name in wanted if name not in fields}
    return {spelling.get(plain_key(key), key): value for key, value in fields.items()}


def unwrapped(fields: dict[str, Any], wanted: Collection[str]) -> dict[str, Any]:
    """The answer inside `{"properties": ...}`, `{"response": ...}` and the like."""
    if with_keys(fields, wanted).keys() & set(wanted):
        return fields
    inner = [value for value in fields.values() if isinstance(value, dict)]
    return unwrapped(inner[0], wanted) if len(inner) == 1 else fields


def tidy_object(fields: dict[str, Any], schema: Schema) -> dict[str, Any] | None:
    """None if the object is about something else."""
    wanted = schema.get("properties")
    if not wanted:
        return fields
    tidy: dict[str, Any] = fitted(unwrapped(fields, wanted), schema)
    return tidy if tidy.keys() & wanted.keys() else None


def fitted(value: Any, schema: Schema, name: str = "") -> Any:
    """What cannot be fitted is left as it is, for the caller's own check to name."""
    if isinstance(value, dict) and (wanted := schema.get("properties")):
        return {key: fitted(inner, wanted.get(key, {}), key) for key, inner in with_keys(value, wanted).items()}
    if schema.get("type") == "array" and isinstance(value, list | str | dict):
        items = value if isinstance(value, list) else [value] if value else []
        return [fitted(item, schema.get("items", {}), name) for item in items]
    if schema.get("type") == "number" and isinstance(value, str):
        return _amount(value, name)
    if "enum" in schema and isinstance(value, bool | str) and value not in schema["enum"]:
        word = str(value).strip(" .!*")
        word = _TRUTH.get(word.lower(), word)
        return next((option for option in schema["enum"] if plain_key(option) == plain_key(word)), value)
    return value


def _amount(written: str, name: str) -> float | str:
    """One figure, with at most a currency and a period. "$50 off" and "600 or 650" are no amounts."""
    match = _AMOUNT.fullmatch(" ".join(written[:100].split()))
    if not match:
        return written
    figure, scale = match["figure"].strip(), 1000 if match["thousands"] else 1
    if _TWO_READINGS.fullmatch(figure):
        meanings = f"{figure.replace('.', '')} or {figure.rstrip('0').rstrip('.')}"
        raise Unreadable(f'"{name}" could mean {meanings}, so write it as a plain number')
    if _CONTINENTAL.fullmatch(figure):
        figure = figure.replace(".", "").replace(",", ".")
    if parts := _FIGURE.fullmatch(figure):
        return round(float(re.sub(r"\D", "", parts["whole"]) + (parts["fraction"] or "")) * scale, 12)
    return written
