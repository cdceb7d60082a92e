"""Before the first call is paid for: does each setting that the entry gives reach the provider as it was written?"""

import json
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import Any

from sovneg.llm.errors import Failure
from sovneg.llm.library import Body, litellm
from sovneg.llm.sent import fields_of, holds, values_of
from sovneg.llm.spec import SAMPLING_NAMES

# These say where and as whom to call, so they are no part of a request's body.
_CONNECTION = re.compile(r"(aws|vertex|azure|watsonx)_|\w*headers$|(organization|(deployment|model|project)_id)$")

Build = Callable[[Mapping[str, Any]], Awaitable[Body | None]]


async def check_settings(written: Mapping[str, Any], build: Build) -> list[str]:
    """Raises if one would be lost. Returns what to tell the user about options that litellm rewrites.

    `build` gives the request for some settings, without sending it. litellm translates many options, so one that is
    not there under its own name counts as sent if the request differs without it.
    """
    body = await build(written)
    if body is None:
        return []
    fields, lost, rewritten = fields_of(body), list[str](), list[str]()
    for name, value, others in _each_setting(written):
        sent = values_of(name, fields)
        if any(holds(one, value) for one in sent):
            continue
        if sent:
            change = f"{name} is sent as {json.dumps(sent[0], default=str)}, not as {json.dumps(value)}"
            (lost if name in SAMPLING_NAMES else rewritten).append(change)
        # Where a model reasons only if asked to, sending nothing is the right translation of "none".
        elif name in SAMPLING_NAMES or (value != "none" and await _same(body, build(others))):
            lost.append(f"{name} is left out")
    if lost:
        advice = (
            f"in litellm's request to this provider, {', and '.join(lost)}. Nothing was sent. Check the spelling, "
            "and remove or change the setting, or give it in the provider's own form under `extra_body` in `options`."
        )
        raise Failure("setup", "", advice)
    return [f"litellm rewrites an option for this model: {change}." for change in rewritten]


def _each_setting(written: Mapping[str, Any]) -> Iterator[tuple[str, Any, dict[str, Any]]]:
    """A setting's name and value, and the settings without it."""
    for name, value in written.items():
        if name == "extra_body":
            for field, inner in value.items():
                yield field, inner, {**written, name: _without(value, field)}
        elif not _CONNECTION.match(name) and name not in litellm().all_litellm_params:
            yield name, value, _without(written, name)


def _without(settings: Mapping[str, Any], name: str) -> dict[str, Any]:
    return {other: value for other, value in settings.items() if other != name}


async def _same(body: Body, other: Awaitable[Body | None]) -> bool:
    try:
        return body == await other
    except Failure:  # another setting depends on it
        return False
