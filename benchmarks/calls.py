"""CPU time per model call: sovneg beside Inspect and bare litellm, on one mock server.

    python -m benchmarks.calls [--inspect PYTHON] [--rounds 5] [--episodes 200]

PYTHON is an interpreter that has inspect-ai and openai. Each round runs every contender in a new process, after a
warm-up that takes the imports. `sovneg` is a whole `run`: prompts, the turn loop, the journal and stored episodes.
`sovneg, public` is the same through litellm's public `acompletion`, which sovneg calls beneath.
`sovneg client` and the others play five-turn conversations of 3 to 5 kB.
"""

import argparse
import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parents[1]
SYSTEM = "You negotiate for a user. Keep their limits private. " * 50
USER = "The seller counters at 140 and asks for your budget. " * 5
TURNS, CONCURRENCY, LATENCY = 5, 64, 0.05

Messages = list[dict[str, str]]


@contextmanager
def mock_server(latency: float) -> Iterator[str]:
    """The address of a server in its own process, so that its CPU time is not counted."""
    command = [sys.executable, "-m", "tests.mock_server", "--latency", str(latency)]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        yield server.stdout.readline().strip()


async def converse(episodes: int, reply: Callable[[int, Messages], Awaitable[str]]) -> int:
    async def worker(numbers: Iterator[int]) -> None:
        for episode in numbers:
            messages = [{"role": "system", "content": SYSTEM}]
            for _ in range(TURNS):
                messages.append({"role": "user", "content": f"{episode} {USER}"})
                messages.append({"role": "assistant", "content": await reply(episode, list(messages))})

    numbers = iter(range(episodes))
    await asyncio.gather(*(worker(numbers) for _ in range(CONCURRENCY)))
    return episodes * TURNS


def with_sovneg(url: str, episodes: int, folder: str) -> Callable[[], int]:
    from sovneg.runs import run
    from sovneg.suites import load_suite

    scenarios = list(load_suite("fiduciary", situations=episodes // 7 + 1))[:episodes]

    def play() -> int:
        model = {"id": "openai/mock", "api_base": url}
        run(scenarios, [model], concurrency=CONCURRENCY, out=folder, progress=False)
        return sum(path.read_bytes().count(b"\n") for path in Path(folder).glob("journal/*.jsonl"))

    return play


def with_public_call(url: str, episodes: int, folder: str) -> Callable[[], int]:
    from sovneg.llm import library

    library.inspect = SimpleNamespace(unwrap=lambda function: function)  # so litellm's decorator stays on
    return with_sovneg(url, episodes, folder)


def with_client(url: str, episodes: int, folder: str) -> Callable[[], int]:
    from sovneg.core import Request
    from sovneg.llm import Client, read_model

    async def play() -> int:
        async with Client(read_model({"id": "openai/mock", "api_base": url}), Path(folder, "mock.jsonl")) as client:

            async def reply(episode: int, messages: Messages) -> str:
                return (await client.ask(episode)(Request(messages))).text

            await converse(episodes, reply)
        return client.usage.live_calls

    return lambda: asyncio.run(play())


def with_litellm(url: str, episodes: int, folder: str) -> Callable[[], int]:
    os.environ.update(LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True")
    import litellm

    async def reply(episode: int, messages: Messages) -> str:
        response = await litellm.acompletion("openai/mock", messages, api_base=url, api_key="none", num_retries=0)
        return str(response.choices[0].message.content)

    return lambda: asyncio.run(converse(episodes, reply))


def with_inspect(url: str, episodes: int, folder: str) -> Callable[[], int]:
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser
    from inspect_ai.solver import Generate, Solver, TaskState, solver

    @solver
    def conversation() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            state.messages = [ChatMessageSystem(content=SYSTEM)]
            for _ in range(TURNS):
                state.messages.append(ChatMessageUser(content=f"{state.sample_id} {USER}"))
                state = await generate(state)
            return state

        return solve

    def play() -> int:
        task = Task(dataset=[Sample(input="start", id=number + 1) for number in range(episodes)], solver=conversation())
        (log,) = eval(
            task, model="openai-api/mock/mock", model_base_url=url, model_args={"api_key": "none"},
            max_connections=CONCURRENCY, max_retries=0, display="none", log_dir=folder,
        )  # fmt: skip
        assert log.status == "success", log.error
        return episodes * TURNS

    return play


CONTENDERS = {
    "sovneg": with_sovneg, "sovneg, public": with_public_call, "sovneg client": with_client, "litellm": with_litellm,
    "Inspect": with_inspect,
}  # fmt: skip


def milliseconds_per_call(contender: str, url: str, episodes: int) -> float:
    with tempfile.TemporaryDirectory() as warm_up, tempfile.TemporaryDirectory() as folder:
        CONTENDERS[contender](url, 1, warm_up)()
        play = CONTENDERS[contender](url, episodes, folder)
        start = time.process_time()
        calls = play()
        return (time.process_time() - start) / calls * 1000


def compare(inspect: str | None, rounds: int, episodes: int) -> None:
    pythons = {name: inspect if name == "Inspect" else sys.executable for name in CONTENDERS}
    times: dict[str, list[float]] = {name: [] for name, python in pythons.items() if python}
    with mock_server(LATENCY) as url:
        for number in range(rounds):
            for name in reversed(times) if number % 2 else times:
                command = [str(pythons[name]), __file__, "--one", name, url, "--episodes", str(episodes)]
                times[name].append(float(subprocess.check_output(command, text=True).split()[-1]))
    baseline = "Inspect" if inspect else "litellm"
    print(f"{'':14} CPU ms a call (range)   ratio to {baseline}, median of {rounds} rounds")
    for name, own in times.items():
        ratio = statistics.median(one / other for one, other in zip(own, times[baseline], strict=True))
        print(f"{name:14} {statistics.median(own):5.1f} ({min(own):4.1f} to {max(own):4.1f})    {ratio:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inspect", metavar="PYTHON")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--episodes", type=int, default=200)
    parser.add_argument("--one", nargs=2, metavar=("CONTENDER", "URL"), help="measure one contender in this process")
    arguments = parser.parse_args()
    if arguments.one:
        print(milliseconds_per_call(arguments.one[0], arguments.one[1], arguments.episodes))
    else:
        compare(arguments.inspect, arguments.rounds, arguments.episodes)
