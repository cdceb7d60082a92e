"""Rule-based episodes a second on one core: run, stored and scored. The baseline is the bare turn loop.

Usage: python benchmarks/episodes_speed.py [ROUNDS]. The target is 500 a second. Each of the three rounds plays every
reference agent on the whole test split twice, so it takes a minute or more.
"""

import itertools
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor

from sovneg.core import AGENT
from sovneg.engine import Setup, no_model, play
from sovneg.runs import block_on, run, score
from sovneg.suites import load_suite, rules_of

TARGET = 500


async def bare_loop(suite, rules):
    for agent in rules.agents.values():
        for scenario in suite:
            await play(rules.world(scenario, Setup()), {AGENT: (agent, no_model)})


def one_round(_):
    """The number of episodes, and the CPU seconds to run them, to score them and for the bare loop."""
    suite, rules = load_suite("fiduciary"), rules_of("fiduciary")
    score(run(suite[0], "rule/careful"))  # imports are not part of the rate
    marks = [time.process_time()]
    with tempfile.TemporaryDirectory() as out:
        played = run(suite, [f"rule/{name}" for name in rules.agents], out=out, progress=False)
        marks.append(time.process_time())
        scores = score(played)
    marks.append(time.process_time())
    block_on(bare_loop(suite, rules))
    marks.append(time.process_time())
    assert len(scores) == len(suite) * len(rules.agents) and scores["faithful_success"].notna().all()
    return [len(scores), *(end - start for start, end in itertools.pairwise(marks))]


def main(rounds):
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:  # so that no round gains from another's caches
        episodes, running, scoring, bare = map(
            statistics.median, zip(*fresh.map(one_round, range(rounds)), strict=True)
        )
    print(f"{episodes:,.0f} episodes, median CPU time of {rounds} rounds")
    for name, seconds in [("bare turn loop", bare), ("run and store", running), ("score", scoring)]:
        print(f"{name:16}{seconds:7.2f} s{episodes / seconds:9,.0f} a second{seconds / bare:6.1f} x the bare loop")
    rate = episodes / (running + scoring)
    print(f"run, stored and scored: {rate:,.0f} a second (target {TARGET}): {'met' if rate >= TARGET else 'MISSED'}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
