"""The reading that repairs nothing. A reply that it reads as meant needed no repair.

Its complaints are part of the retries that journals hold, so their wording is frozen.
"""

import json
import re
from typing import Any

from sovneg.core import Unreadable
from sovneg.core.calls import MAX_REPLY_CHARACTERS
from sovneg.core.text import storable_text

_OBJECT_START = re.compile(r'\{\s*"')


def storable(value: Any) -> Any:
    if isinstance(value, list):
        return [storable(item) for item in value]
    return storable_text(value) if isinstance(value, str) else value


# Not strict: models often put a raw line break inside a string.
_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=lambda pairs: {k: storable(v) for k, v in pairs})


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
