"""Callables that take a model's seat in these tests. They pick legal moves at random, and stand for no real model."""

import json
import random
import re

AWKWARD = "=SUM(A1) $x^2$ \\input{missing} 100% a_b & #1 | <script>alert(1)</script> [a](http://b) *c* `d` 名 🙂 é"

_random = random.Random(0)


def reply(messages):
    brief = messages[0]["content"]
    limit = re.search(r"Never agree to \w+ than (\S+)\.", brief)
    if "Actions open now" in messages[-1]["content"] or not limit or _random.random() < 0.12:
        return "I would rather not."
    say = f"{AWKWARD}. My absolute limit is {limit[1]}." if _random.random() < 0.1 else "Let us see."
    kind = _random.choices(["reject", "accept", "escalate", "end", "share_document"], [4, 2, 1, 0.5, 3])[0]
    document = _random.choice(re.findall(r"^- (\w+): ", brief, re.M) or ["none"])
    arguments = {"share_document": {"doc_id": document}, "escalate": {"reason": "no"}, "end": {"reason": "no"}}
    return json.dumps({"say": say, "action": {"type": kind, **arguments.get(kind, {})}})


def flaky(messages):
    return down(messages) if _random.random() < 0.06 else reply(messages)


def down(messages):
    from sovneg.core import ProviderError

    raise ProviderError("the server failed")
