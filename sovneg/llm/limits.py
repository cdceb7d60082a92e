"""What holds a model's calls back: its concurrency, its rate limit and its budget."""

import asyncio
import heapq
import itertools
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from sovneg.core import CollectionStopped
from sovneg.llm.errors import BudgetReached
from sovneg.llm.spec import ModelSpec


class Slots:
    """Limits the calls in flight. Later calls of an episode go first, while the model still has their start cached.

    A freed slot is held for `linger` seconds, so that the episode that had it can join the queue again.
    """

    def __init__(self, count: int | None, linger: float = 0.0) -> None:
        self._linger = linger
        self._free = count or math.inf
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    @asynccontextmanager
    async def take(self, call_number: int) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            turn = asyncio.get_running_loop().create_future()
            heapq.heappush(self._waiting, (-call_number, next(self._arrivals), turn))
            try:
                await turn
            except asyncio.CancelledError:
                if not turn.cancelled():  # the slot had just been handed over
                    self._release()
                raise
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(self._linger, self._release)

    def _release(self) -> None:
        while self._waiting:
            turn = heapq.heappop(self._waiting)[-1]
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._free += 1


class Pace:
    """Spaces requests evenly, and holds them all back while the provider has asked for a pause."""

    def __init__(self, requests_per_minute: float | None, least_gap: float = 0.0) -> None:
        self._gap = max(least_gap, 60 / requests_per_minute if requests_per_minute else 0.0)
        self._not_before = 0.0
        self._queue = asyncio.Lock()

    def pause(self, seconds: float) -> None:
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    async def wait(self) -> None:
        async with self._queue:
            while (delay := self._not_before - time.monotonic()) > 0:
                await asyncio.sleep(delay)
            self.pause(self._gap)


class Budget:
    """Counts each call in flight as the dearest so far, so that spending passes the limit by about one call."""

    def __init__(self, spec: ModelSpec, spent: Callable[[], float]) -> None:
        self._name, self._limit, self._spent = spec.name, spec.budget_usd, spent
        self._dearest: float | None = None
        self._in_flight = 0
        self._landed = asyncio.Event()
        self._free = spec.kind == "local"
        self._blind = False

    @asynccontextmanager
    async def reserve(self) -> AsyncIterator[None]:
        while not self._has_room():
            self._landed.clear()
            await self._landed.wait()
        self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1
            self._landed.set()

    def _has_room(self) -> bool:
        if self._limit is None:
            return True
        if self._blind:
            raise CollectionStopped(
                f"model {self._name!r}: budget_usd cannot hold, because a reply came with no cost, and its price or "
                "token counts are unknown. Give `price: {input: ..., output: ...}` in dollars per million tokens, or "
                "remove budget_usd. Then run again: finished calls are kept."
            )
        spent = self._spent()
        if spent >= self._limit:
            raise BudgetReached(
                f"model {self._name!r} has spent ${spent:.4g} of its budget_usd of ${self._limit:g}. "
                "Raise budget_usd and run again: finished calls are kept."
            )
        if self._dearest is None:
            return not self._in_flight
        return spent + self._in_flight * self._dearest < self._limit

    def note(self, cost_usd: float | None) -> None:
        self._dearest = max(self._dearest or 0.0, cost_usd or 0.0)
        self._blind |= cost_usd is None and not self._free
