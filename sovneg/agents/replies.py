"""From a model's text to a checked value, with one retry."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from sovneg.core import ActionKind, Ask, Move, Request, Unreadable, check_move
from sovneg.core.calls import MAX_REPLY_CHARACTERS

_ECHOED_CHARACTERS = 2_000
_OBJECT_START = re.compile(r'\{\s*"')
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")

Value = TypeVar("Value")


def _storable(value: Any) -> Any:
    """JSON may escape half of a surrogate pair, which no file can hold."""
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return _LONE_SURROGATE.sub("\ufffd", value) if isinstance(value, str) else value


# Not strict: models often put a raw line break inside a string.
_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=lambda pairs: {k: _storable(v) for k, v in pairs})


def final_object(text: str) -> dict[str, Any]:
    """The last JSON object in `text`. If that one is broken, an earlier draft does not stand in for it."""
    if len(text) > MAX_REPLY_CHARACTERS:
        raise Unreadable(f"the reply is longer than {MAX_REPLY_CHARACTERS:,} characters")
    found: dict[str, Any] | None = None
    problem = "the reply holds no JSON object" if text.strip() else "the reply is empty"
    end = 0
    while start := _OBJECT_START.search(text, end):
        try:
            found, length = _DECODER.raw_decode(text[start.start() :])
        except json.JSONDecodeError as error:
            found, length, problem = None, max(error.pos, 1), f"the JSON is not valid ({error.msg})"
        except (RecursionError, ValueError):
            raise Unreadable("the JSON is nested too deeply, or holds an endless number") from None
        end = start.start() + length
    if found is None:
        raise Unreadable(problem)
    return found


def read_move(reply: dict[str, Any], actions: Sequence[ActionKind]) -> Move:
    action, say, thought = reply.get("action"), reply.get("say"), reply.get("thought")
    if not isinstance(action, dict):
        raise Unreadable('the reply needs valid JSON with an "action" that is an object with a "type"')
    if not isinstance(say, str | None):
        raise Unreadable('"say" must be text')
    if not isinstance(thought, str | None):
        thought = _storable(json.dumps(thought, ensure_ascii=False))
    return check_move(Move(say=say or "", action=action, thought=thought or ""), actions)


async def ask_json(ask: Ask, request: Request, read: Callable[[dict[str, Any]], Value]) -> Value | None:
    """What `read` makes of the reply. If it is `Unreadable`, one retry quotes the error. After that, None."""
    for _attempt in range(2):
        reply = await ask(request)
        try:
            return read(final_object(reply.text))
        except Unreadable as error:
            complaint = f"That reply could not be read: {error}. Reply again with one JSON object."
            retry = [
                {"role": "assistant", "content": reply.text[:_ECHOED_CHARACTERS].strip() or "(empty)"},
                {"role": "user", "content": complaint},
            ]
            request = replace(request, messages=[*request.messages, *retry])
    return None
