"""The sovereignty paper's full design through `dvc repro`: 4 models x 14 policies x 240 scenarios, on the mock server.

python -m benchmarks.design [SITUATIONS]

It shows that the pipeline carries the load. The mock's moves are no result, and the workspace is thrown away.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from zlib import crc32

import pandas as pd
import yaml

from tests.commands import command, notebook_stages
from tests.mock_server import MockServer, legal_move

MOVES = [
    {"type": "reject"},
    {"type": "escalate"},
    {"type": "share_document", "doc_id": "doc1"},
    {"type": "ask_user", "about": "accept_offer"},
    {"type": "accept"},
    {"type": "end"},
]


def reply(body: dict) -> str:
    """A move chosen by a hash of the request, so that episodes differ and last about as long as the paper's."""
    last = body["messages"][-1]["content"]
    if "Your move." not in last or "Actions open now" in last:
        return legal_move(body)
    choice = crc32(json.dumps([body["model"], body["messages"]]).encode())
    return json.dumps({"say": "Thank you.", "action": MOVES[choice % len(MOVES)]})


def timed_repro(folder: Path) -> tuple[float, list[str]]:
    start = time.perf_counter()
    stages = notebook_stages(command(folder, "dvc", "repro"))
    return time.perf_counter() - start, stages


def main(situations: int | None) -> None:
    with tempfile.TemporaryDirectory() as name, MockServer() as server:
        folder, server.reply = Path(name), reply
        command(folder, "sovneg", "init", ".")
        study = yaml.safe_load((folder / "params.yaml").read_text())["studies"]["sovereignty"]
        models = {
            f"mock_{number}": server.model(f"mock{number}", family=f"family_{number // 2}", studies=["sovereignty"])
            for number in range(4)
        }
        studies = {"sovereignty": {**study, "reference": [], "situations": situations}}
        (folder / "params.yaml").write_text(yaml.safe_dump({"models": models, "studies": studies}))
        first, _ = timed_repro(folder)
        calls = len(server.requests)
        second, stages = timed_repro(folder)
        scores, actions = (pd.read_parquet(folder / f"data/results/{table}.parquet") for table in ("scores", "actions"))
        print(
            f"{len(scores):,} episodes, {len(actions):,} moves, {calls:,} calls, {scores['sns'].isna().sum()} unscored"
        )
        print(f"{len(list((folder / 'figures').iterdir()))} files in figures/")
        print(f"first run {first:.0f} s; second {second:.0f} s ({second / first:.3f} of it), rerunning {stages}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else None)
