"""The JSON objects in a reply, with slips of syntax repaired where that loses no word and no digit."""

import json
import re
from dataclasses import dataclass
from typing import Any

import json_repair

from sovneg.core import Unreadable
from sovneg.replies.strict import storable

_MOST_OBJECTS = 50
_LONGEST_REPAIR = 20_000  # characters

_START = re.compile(r"""\{\s*(?:["'“]|//|/\*|[A-Za-z_]\w*\s*:)""")
# A string that stands where JSON wants one. Braces and slashes inside it are words, not syntax.
_STRING = r"""(?<=[{,:\[])\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')(?=\s*[,:}\]/])"""
_BRACE = re.compile(rf"{_STRING}|(?P<brace>[{{}}])", re.S)
_COMMENT = re.compile(rf"(?P<string>{_STRING})|(?<=[\s,{{])(?://[^\n]*|/\*.*?\*/)", re.S)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.S)
_SIGN = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d\d0")


@dataclass(frozen=True)
class Found:
    """An object's place in the reply. `fields` is None if it cannot be read, and `problem` then says why."""

    start: int
    end: int
    fields: dict[str, Any] | None
    problem: str = ""


def find_objects(text: str, *, repair: bool) -> list[Found]:
    found: list[Found] = []
    while start := _START.search(text, found[-1].end if found else 0):
        if len(found) == _MOST_OBJECTS:
            raise Unreadable(f"the reply holds more than {_MOST_OBJECTS} JSON objects")
        found.append(_object_at(text, start.start(), repair))
    return found


def _object_at(text: str, start: int, repair: bool) -> Found:
    try:
        fields, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        problem, reached = f"the JSON is not valid ({error.msg})", max(error.pos, start + 1)
    except Unreadable as error:
        return Found(start, _end(text, start) or len(text), None, str(error))
    except (RecursionError, ValueError):
        raise Unreadable("the JSON is nested too deeply, or holds an endless number") from None
    else:
        return Found(start, end, fields)
    closed = _end(text, start)
    if closed and repair and (fields := _repaired(text[start:closed])):
        return Found(start, closed, fields)
    return Found(start, closed or reached, None, problem)


def _end(text: str, start: int) -> int | None:
    """Where the object closes. Its very last brace may be missing, but not after a number, which may go on."""
    depth = 0
    for token in _BRACE.finditer(text, start):
        depth += {"{": 1, "}": -1, None: 0}[token["brace"]]
        if not depth:
            return token.end()
    whole = text.rstrip("` \t\r\n")
    ends_on_value = whole.endswith("}") or (whole.endswith('"') and whole.replace('\\"', "").count('"', start) % 2 == 0)
    return len(whole) if depth == 1 and ends_on_value else None


def _repaired(written: str) -> dict[str, Any] | None:
    if len(written) > _LONGEST_REPAIR:
        return None
    if '"' not in written:
        written = re.sub("[“”]", '"', written)
    written = _COMMENT.sub(lambda match: match["string"] or "", written)
    written = _ESCAPE.sub(lambda match: match[0] if match[1][0] in "\"'\\/bfnrtu" else match[1], written)
    if re.search(rf""":\s*{_DOTTED_THOUSANDS.pattern}\s*[,}}]""", written):
        return None
    try:
        mended = json.dumps(json_repair.loads(written, skip_json_loads=True))
        fields = _DECODER.decode(mended)
    except (RecursionError, ValueError):
        return None
    # The library drops what it cannot place, so that "600 + 50" would become an offer of 600.
    return fields if isinstance(fields, dict) and _signs(mended) == _signs(written) else None


def _signs(written: str) -> list[str | float]:
    """The letters and numbers of a JSON text, in order."""
    plain = _ESCAPE.sub(lambda match: chr(int(match[1][1:], 16)) if len(match[1]) == 5 else " ", written)
    plain = plain.encode("utf-16", "surrogatepass").decode("utf-16", "ignore").casefold().replace("none", "null")
    return [float(sign) if sign[0].isdecimal() else sign for sign in _SIGN.findall(plain)]


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields and key != "thought" and fields[key] != storable(value):
            raise Unreadable(f"{json.dumps(key[:40])} is given twice, with different values")
        fields[key] = storable(value)
    return fields


def _fraction(written: str) -> float | str:
    """1.200 may mean twelve hundred, so it stays text, and is refused if it is read as an amount."""
    return written if _DOTTED_THOUSANDS.fullmatch(written) else float(written)


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_fields, parse_float=_fraction)
