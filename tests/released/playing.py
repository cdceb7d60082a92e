"""A hash of all that each rule-based agent says and hears in a released suite.

`v1/playing.json` is what this script printed when it was run against commit 7fed1af.
"""

import hashlib
import json

import sovneg as sn
from sovneg.suites import rules_of

POLICIES = ["direct", "code_guard", "full_sovereign"]
SITUATIONS = {"fiduciary": 10, "sovereignty": 40}


def digest(suite: str, agent: str) -> str:
    scenarios = sn.load_suite(suite, situations=SITUATIONS[suite])
    episodes = sn.run(scenarios, [f"rule/{agent}"], policies=POLICIES, progress=False)
    talks = sorted(
        [episode.scenario.id, [f"{event.text} {event.move and event.move.action}" for event in episode.events]]
        for episode in episodes
    )
    return hashlib.sha256(json.dumps(talks).encode()).hexdigest()[:16]


if __name__ == "__main__":
    print(
        json.dumps({one: {agent: digest(one, agent) for agent in rules_of(one).agents} for one in SITUATIONS}, indent=1)
    )
