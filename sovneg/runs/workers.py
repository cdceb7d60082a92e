"""Coroutines that work side by side, and the model clients that they share."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from sovneg.llm import Client


@asynccontextmanager
async def opened(clients: Iterable[tuple[str, Client]]) -> AsyncIterator[dict[str, Client]]:
    """The clients by name. If one cannot be opened, those before it are closed."""
    async with AsyncExitStack() as stack:
        yield {name: await stack.enter_async_context(client) for name, client in clients}


async def side_by_side(work: Iterable[Coroutine[Any, Any, None]]) -> None:
    """The first error cancels the rest and is raised as it is, where a TaskGroup would wrap it in a group."""
    workers = [asyncio.create_task(one) for one in work]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)
