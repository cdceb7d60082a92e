"""Calls a second against a server with 1 s of latency, as a share of the ideal: concurrency / latency.

    python -m benchmarks.calls_throughput [--episodes 320]

It times a whole `run`, with its start, its last stragglers and storing the episodes, but not the import of litellm.
A bare aiohttp client shows what the machine and the server allow.
"""

import argparse
import asyncio
import tempfile
import time

import aiohttp

from benchmarks.calls import CONCURRENCY, Messages, converse, mock_server, with_sovneg

LATENCY = 1.0


async def with_aiohttp(url: str, episodes: int) -> int:
    async with aiohttp.ClientSession() as session:

        async def reply(episode: int, messages: Messages) -> str:
            async with session.post(f"{url}/chat/completions", json={"model": "mock", "messages": messages}) as answer:
                return str((await answer.json())["choices"][0]["message"]["content"])

        return await converse(episodes, reply)


def main(episodes: int) -> None:
    with mock_server(LATENCY) as url, tempfile.TemporaryDirectory() as warm_up, tempfile.TemporaryDirectory() as folder:
        with_sovneg(url, 1, warm_up)()
        contenders = {
            "sovneg": with_sovneg(url, episodes, folder),
            "bare aiohttp": lambda: asyncio.run(with_aiohttp(url, 2 * CONCURRENCY)),
        }
        for name, play in contenders.items():
            start = time.perf_counter()
            calls = play()
            rate = calls / (time.perf_counter() - start)
            print(f"{name:13} {calls:5} calls, {rate:.1f} a second, {rate * LATENCY / CONCURRENCY:.0%} of the ideal")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=320)
    main(parser.parse_args().episodes)
