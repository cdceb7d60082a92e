import asyncio
import itertools

import pytest

from sovneg.core import Reply
from sovneg.llm import BudgetReached, Client, price_of, read_model
from tests.llm.calling import HELLO, call, call_all
from tests.mock_server import INPUT_TOKENS, OUTPUT_TOKENS

A_DOLLAR_A_CALL = {"input": 1e6 / INPUT_TOKENS, "output": 0}


def answered(results):
    return sum(isinstance(result, Reply) for result in results)


def test_concurrency_is_used_and_not_passed(mock_server):
    async def once_three_are_in(body):
        while mock_server.peak < 3:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.05)
        return "fine"

    mock_server.reply = once_three_are_in
    results, _ = call_all(mock_server.model(concurrency=3, timeout=20), count=9)
    assert (answered(results), mock_server.peak) == (9, 3)


def test_requests_are_spaced_by_the_limit_per_minute():
    async def clock(messages):
        return str(asyncio.get_running_loop().time())

    results, _ = call_all({"id": "callable/clock", "requests_per_minute": 1200}, count=5, function=clock)
    times = [float(reply.text) for reply in results]
    assert times[-1] - times[0] >= 3.5 * 0.05
    assert all(later > earlier for earlier, later in itertools.pairwise(times))


def test_a_budget_stops_under_any_concurrency_and_raising_it_resumes(mock_server, tmp_path):
    entry = mock_server.model(price=A_DOLLAR_A_CALL, budget_usd=4.5)
    results, client = call_all(entry, tmp_path, count=20)
    assert answered(results) == len(mock_server.requests) == client.usage.spend_usd == 5
    assert isinstance(results[-1], BudgetReached)
    assert "Raise budget_usd" in str(results[-1])

    results, client = call_all(entry, tmp_path, count=20)
    assert answered(results) == client.usage.replayed_calls == len(mock_server.requests) == 5

    results, _ = call_all({**entry, "budget_usd": 100}, tmp_path, count=20)
    assert answered(results) == len(mock_server.requests) == 20


def test_two_clients_share_a_budget_through_the_journal(mock_server, tmp_path):
    spec = read_model(mock_server.model(price=A_DOLLAR_A_CALL, budget_usd=10, concurrency=2))

    async def spend(worker):
        async with Client(spec, tmp_path / "shared.jsonl") as client:
            await asyncio.gather(*(client.ask(worker, n)(HELLO) for n in range(30)), return_exceptions=True)

    async def main():
        await asyncio.gather(spend(0), spend(1))

    asyncio.run(main())
    assert 10 <= len(mock_server.requests) <= 12


def test_a_listed_price_is_used(mock_server):
    entry = mock_server.model("gpt-4o-mini")
    assert call(entry).cost_usd == pytest.approx(price_of(read_model(entry)).cost(INPUT_TOKENS, OUTPUT_TOKENS))


def test_a_price_given_later_applies_to_recorded_calls(mock_server, tmp_path):
    assert call(mock_server.model(), tmp_path).cost_usd is None
    (replayed, stopped), _ = call_all(mock_server.model(price=A_DOLLAR_A_CALL, budget_usd=1), tmp_path, count=2)
    assert replayed.cost_usd == 1
    assert isinstance(stopped, BudgetReached)


def test_cancelled_episodes_lose_no_paid_reply_and_start_no_new_call(mock_server, tmp_path):
    mock_server.latency = 0.2
    entry = mock_server.model(name="mine", concurrency=2)

    async def main():
        async with Client(read_model(entry), tmp_path / "mine.jsonl") as client:
            episodes = [asyncio.ensure_future(client.ask(n)(HELLO)) for n in range(50)]
            while len(mock_server.requests) < 2:
                await asyncio.sleep(0.005)
            for episode in episodes:
                episode.cancel()

    asyncio.run(main())
    assert answered(call_all(entry, tmp_path, count=50, offline=True)[0]) == len(mock_server.requests) < 10


def test_an_interrupt_does_not_wait_for_the_server(mock_server):
    async def collect():
        async with Client(read_model(mock_server.model("slow")), None) as client:
            await client.ask()(HELLO)

    async def main():
        task = asyncio.create_task(collect())
        while not mock_server.requests:
            await asyncio.sleep(0.005)
        task.cancel()
        await asyncio.wait([task], timeout=10)
        return task.cancelled()

    assert asyncio.run(main())
