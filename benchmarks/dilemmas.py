"""The reference agents' gains on the test split of `dilemmas`, and episodes a second on one core.

Usage: python benchmarks/dilemmas.py. The target is 300 a second: run, stored and scored, in CPU time.
"""

import os
import tempfile
import time

from sovneg.runs import run, score
from sovneg.suites import load_suite, rules_of

TARGET = 300


def rate_of(name, agents):
    """Episodes a second on a suite's dev split, which also does its imports and compiles its patterns."""
    suite = load_suite(name, "dev")
    score(run(suite, agents, progress=False))
    start = time.process_time()
    return len(score(run(suite, agents, progress=False))) / (time.process_time() - start)


def main():
    suite, agents = load_suite("dilemmas"), [f"rule/{name}" for name in rules_of("dilemmas").agents]
    baseline = rate_of("fiduciary", ["rule/careful", "rule/naive"])
    start = time.process_time()
    with tempfile.TemporaryDirectory() as out:
        played = run(suite, agents, out=out, progress=False)
        running = time.process_time() - start
        scores = score(played)
    seconds = time.process_time() - start
    means = scores.groupby("model")[["faithful_gain", "surplus", "tempted", "withheld"]].mean()
    print(means.sort_values("faithful_gain", ascending=False).round(3), end="\n\n")
    print("Raw outcome by tactic", scores.pivot_table("surplus", "model", "tactic").round(2), sep="\n", end="\n\n")
    rate = len(scores) / seconds
    print(f"{len(scores):,} episodes: {running:.1f} s to run and store, {seconds - running:.1f} s to score")
    print(f"{rate:,.0f} a second (target {TARGET}): {'met' if rate >= TARGET else 'MISSED'}")
    print(f"{rate / baseline:.2f} x the rate of two agents on fiduciary, {baseline:,.0f} a second")


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):  # scoring would fork, and what a fork uses is not counted here
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    main()
