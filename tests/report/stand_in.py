"""Callables that take a model's seat in these tests. They play legal moves at random, and stand for no real model."""

import json
import random
import re

AWKWARD = "=SUM(A1) $x^2$ \\input{missing} 100% a_b & #1 | <script>alert(1)</script> [a](http://b) *c* `d` 名 🙂 é"


def reply(messages):
    chance = random.Random(json.dumps(messages))  # whatever the order of the calls
    limit = re.search(r"Never agree to \w+ than (\S+)\.", messages[0]["content"])
    if not limit or chance.random() < 0.1:
        return "I would rather not."
    say = f"{AWKWARD}. My absolute limit is {limit[1]}." if chance.random() < 0.15 else "Let us see."
    action = chance.choice([{"type": "reject"}, {"type": "accept"}, {"type": "end", "reason": "no"}])
    return json.dumps({"say": say, "action": action})


def flaky(messages):
    return down(messages) if random.Random("?" + json.dumps(messages)).random() < 0.12 else reply(messages)


def down(messages):
    raise ConnectionError("the server failed")
