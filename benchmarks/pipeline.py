"""`dvc repro`, and parsing and scoring, beside the first release. Times are by the clock, so use a quiet machine.

python -m benchmarks.pipeline RELEASE [EPISODES]

RELEASE is a checkout of commit 7fed1af in which `uv sync` has been run. It takes about ten minutes on two cores.
Every workspace is new, so no figure is reused. The mock's moves are no result.
"""

import os
import shutil
import sys
import tempfile
import time
from itertools import chain, count, islice
from pathlib import Path

import yaml

from sovneg.runs.table import FILE_NAME, Table, write_table
from tests.commands import ROOT, command
from tests.mock_server import MockServer

RELEASED_PARAMS = ROOT / "tests/released/v1/default_params.yaml"
MEASURE = """
import os, sys, time
import sovneg as sn
start, run = time.perf_counter(), sn.load_run(sys.argv[1])
assert len(sn.parse(run)) >= len(sn.score(run)) == len(run)
print(time.perf_counter() - start, sum(os.times()[:4]))
"""


def repro(folder, path):
    start = time.perf_counter()
    command(folder, "dvc", "repro", PATH=path)
    return time.perf_counter() - start


def fresh(folder, path, params=None):
    command(folder.parent, "sovneg", "init", folder, PATH=path)
    if params:
        shutil.copyfile(params, folder / "params.yaml")
    return repro(folder, path)


def adding_a_model(folder, path):
    params = yaml.safe_load((folder / "params.yaml").read_text())
    with MockServer() as server:
        params["models"]["added"] = server.model("added", situations=20)
        (folder / "params.yaml").write_text(yaml.safe_dump(params, sort_keys=False))
        seconds = repro(folder, path)
        assert len(server.requests) >= 140
    return seconds


def parse_and_score(source, episodes, path):
    """Seconds by the clock and of CPU, on the source's episodes repeated up to that number."""
    folder, table = source.parent / str(episodes), Table.read(source / FILE_NAME)
    if not folder.exists():
        write_table(folder / FILE_NAME, islice(chain.from_iterable(table.rows() for _ in count()), episodes))
    return [float(one) for one in command(folder, "python", "-c", MEASURE, folder, PATH=path).split()[-2:]]


def compare(name, before, now, target=None):
    verdict = "" if target is None else f"  target {target:.2f}: {'met' if now / before <= target else 'MISSED'}"
    print(f"{name:50}{before:7.1f} s{now:7.1f} s{now / before:7.2f}{verdict}", flush=True)


def main(release, episodes=25_000):
    programs = (Path(release).resolve() / ".venv" / "bin", Path(sys.executable).parent)
    then, now = (f"{folder}{os.pathsep}{os.environ['PATH']}" for folder in programs)
    print(f"{'':50}{'7fed1af':>9}{'now':>9}{'ratio':>7}")
    with tempfile.TemporaryDirectory() as name:
        old, new, shipped = (Path(name, one) for one in ("old", "new", "shipped"))
        baseline = fresh(old, then, RELEASED_PARAMS)
        compare("From nothing, on 7fed1af's params.yaml", baseline, fresh(new, now, RELEASED_PARAMS), 1 / 2)
        compare("Adding a model on 20 situations", adding_a_model(old, then), adding_a_model(new, now), 1 / 3)
        compare("From nothing, each on its own params.yaml", baseline, fresh(shipped, now), 0.9)
        source = old / "data/episodes/reference/main"
        before, small = (parse_and_score(source, episodes, path) for path in (then, now))
        compare(f"Parsing and scoring {episodes:,} episodes", before[0], small[0], 1 / 2)
        compare("  in CPU time", before[1], small[1])
        compare(
            "  ten times as many, against once (both now)", small[0], parse_and_score(source, 10 * episodes, now)[0], 12
        )


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main(sys.argv[1], *map(int, sys.argv[2:]))
