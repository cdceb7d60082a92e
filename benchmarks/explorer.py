"""How soon the explorer shows a large stored run. The baseline scores the whole run first, as a script would.

Usage: python benchmarks/explorer.py [EPISODES]. The target is under 3 s for 25,000 episodes.
"""

import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from multiprocessing import get_context

import sovneg as sn

TARGET_SECONDS = 3
OPEN = "open, with imports"
BASELINE = "score the whole run"


def build(folder, episodes):
    """Reference agents play the test split once. That is stored again, as further repeats, until the run is full."""
    from sovneg.runs import save_run

    played = list(sn.run(sn.load_suite("fiduciary"), ["rule/careful", "rule/naive", "rule/idle"], progress=False))
    copies = (episode.model_copy(update={"repeat": repeat}) for repeat in count() for episode in played)
    save_run(islice(copies, episodes), folder)


def measure(folder):
    """Wall and CPU seconds of each step, in a process that has imported nothing but `sovneg`."""
    seconds = {}

    def timed(name, step):
        wall, cpu = time.perf_counter(), time.process_time()
        result = step()
        seconds[name] = (time.perf_counter() - wall, time.process_time() - cpu)
        return result

    explorer = timed(OPEN, lambda: sn.explore(folder))
    assert explorer.episode.scenario.id in explorer.view.value
    timed("open again", lambda: sn.explore(folder))
    timed("open another episode", lambda: setattr(explorer.listing, "index", 1))
    timed("set one beside it", lambda: setattr(explorer.beside, "index", 1))
    timed("filter by tactic", lambda: setattr(explorer.filters["tactic"], "value", "urgency"))
    timed("filter by a common breach", lambda: setattr(explorer.filters["breach"], "value", "loyalty_breach"))
    assert explorer.episode.model == "rule/naive"
    timed(BASELINE, lambda: sn.score(folder))
    return seconds


def main(episodes):
    with tempfile.TemporaryDirectory() as folder:
        build(folder, episodes)
        with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
            seconds = fresh.submit(measure, folder).result()
    print(f"{f'{episodes:,} episodes':28}{'wall s':>8}{'CPU s':>8}{'of the baseline':>17}")
    for name, (wall, cpu) in seconds.items():
        print(f"{name:28}{wall:8.2f}{cpu:8.2f}{cpu / seconds[BASELINE][1]:17.1%}")
    wall = seconds[OPEN][0]
    print(f"opens in {wall:.2f} s (target {TARGET_SECONDS}): {'met' if wall < TARGET_SECONDS else 'MISSED'}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 25_000)
