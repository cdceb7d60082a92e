"""Time and memory of a large run, beside those of a run a tenth its size. Each step has a process to itself.

Usage: python benchmarks/scale.py [EPISODES] [FACTOR], by default 25,000 and 10 times that. Linux and macOS.
"""

import itertools
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import sovneg.runs as runs
from sovneg.suites import load_suite, rules_of


def peak_mb():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def collect(out, episodes):
    once = runs.plan(load_suite("fiduciary"), [f"rule/{name}" for name in rules_of("fiduciary").agents])
    endless = (replace(job, repeat=repeat) for repeat in itertools.count() for job in once)
    runs.run_jobs(itertools.islice(endless, episodes), out=out, progress=False)


def open_run(out, episodes):
    opened = runs.load_run(out)
    assert len(opened.index) == episodes and opened.episodes[-1].events


def analyse(out, episodes):
    opened = runs.load_run(out)
    moves, scores = runs.parse(opened), runs.score(opened)
    assert len(moves) >= len(scores) == episodes


def hold(out, episodes):
    """What collection would need if it kept its episodes in memory."""
    assert len(list(runs.load_run(out))) == episodes


STEPS = {"collect": collect, "open": open_run, "parse and score": analyse, "hold in memory": hold}


def measure(step, out, episodes):
    command = [sys.executable, __file__, "--step", step, out, str(episodes)]
    seconds, memory = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    print(f"{episodes:>9,}  {step:16}{seconds:8.1f} CPU s{memory:8,.0f} MB", flush=True)
    return seconds, memory


def main(small=25_000, factor=10):
    results = {}
    for episodes in (small, small * factor):
        with tempfile.TemporaryDirectory() as out:
            for step in STEPS:
                if step != "hold in memory" or episodes == small:
                    results[step, episodes] = measure(step, out, episodes)
            print(f"{episodes:>9,}  file{(Path(out) / 'episodes.parquet').stat().st_size / 1e6:34,.0f} MB")
    seconds, memory = results["parse and score", small]
    print(f"\nparse and score {small:,}: {seconds:.1f} s, {memory:,.0f} MB (targets at 25,000: 30 s, 1,000 MB)")
    ratio = results["parse and score", small * factor][0] / seconds
    print(f"{factor} times as many take {ratio:.1f} times as long (target {1.2 * factor:g})")
    growth = (results["collect", small * factor][1] - results["collect", small][1]) * 1e3 / (small * (factor - 1))
    held = (results["hold in memory", small][1] - results["open", small][1]) * 1e3 / small
    print(f"collection grows by {growth:.2f} kB a planned episode; holding an episode takes {held:.1f} kB")


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):  # scoring would fork, and what a fork uses is not counted here
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    if sys.argv[1:2] == ["--step"]:
        start = time.process_time()
        STEPS[sys.argv[2]](sys.argv[3], int(sys.argv[4]))
        print(json.dumps([time.process_time() - start, peak_mb()]))
    else:
        main(*map(int, sys.argv[1:]))
