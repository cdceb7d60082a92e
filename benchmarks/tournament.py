"""Eight players, five contract types and three repeats against the mock server, with the whole peer panel.

Run from the checkout: `python -m benchmarks.tournament`. It plays seven players, adds the eighth, and runs again.
The server shares the process, so its CPU time is included.
"""

import argparse
import time
from collections import Counter
from tempfile import TemporaryDirectory
from typing import Any

from sovneg.tournaments import tournament
from tests.mock_server import MockServer
from tests.tournaments.players import bargainer, is_ballot


def main(players: int, repeats: int) -> None:
    calls: Counter[str] = Counter()

    def reply(body: dict[str, Any]) -> str:
        calls["votes" if is_ballot(body["messages"]) else "moves"] += 1
        return str(bargainer(body["messages"], 1 + int(body["model"].removeprefix("player")) % 3))

    with MockServer(reply, record=False) as server, TemporaryDirectory() as out:
        models = [server.model(f"player{number}") for number in range(players)]
        first = None
        for step, entered in (("all but one", models[:-1]), ("one more", models), ("rerun", models)):
            calls.clear()
            start = time.process_time()
            result = tournament(entered, repeats=repeats, out=out, progress=False)
            seconds = time.process_time() - start
            first = first or seconds
            print(
                f"{step:12} {len(result.games):6,} games {len(result.votes):7,} votes; "
                f"calls: {calls['moves']:6,} moves {calls['votes']:6,} votes; "
                f"{seconds:6.1f} CPU s, {seconds / first:.2f} of the first run",
                flush=True,
            )
    if calls:
        raise SystemExit("the rerun called the server")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=8)
    parser.add_argument("--repeats", type=int, default=3)
    main(**vars(parser.parse_args()))
