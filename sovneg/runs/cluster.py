"""Jobs spread over Dask workers. Each plays batches as one process would, and all share the journal's folder."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from sovneg.core import CollectionStopped, InputError
from sovneg.runs.blocking import block_on
from sovneg.runs.carrying import Plugins
from sovneg.runs.collection import Outcome, Replies, collect, players_with_models
from sovneg.runs.jobs import Job

_EPISODES_PER_PLACE = 16  # in a batch: enough that waiting for its last episode wastes little
_SMALLEST_BATCH = 128
_WAIT_SECONDS = 30
_LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class _Batch:
    """Some jobs, and what a worker needs to play them. A lost batch is played again, from the journal."""

    start: int
    jobs: Sequence[Job]
    journal: Path
    marker: Path | None  # a file that a worker sees only if it shares the journal's folder
    concurrency: int
    shares: int
    stop: Any  # a distributed.Event

    def __call__(self) -> tuple[list[Outcome], Replies, Exception | None]:
        if self.marker and not self.marker.exists():
            raise InputError(f"a Dask worker cannot see {self.journal}. Put it on a disk that all workers share.")
        outcomes: list[Outcome] = []
        try:
            replies = block_on(self._collect(outcomes.append))
        except CollectionStopped as error:
            return outcomes, Counter(), error
        return outcomes, replies, None

    async def _collect(self, deliver: Callable[[Outcome], None]) -> Replies:
        def placed(outcome: Outcome) -> None:
            deliver(replace(outcome, position=self.start + outcome.position))

        playing = asyncio.create_task(collect(self.jobs, self.journal, self.concurrency, placed, self.shares))
        while not playing.done():  # Dask cannot interrupt a running task, which would go on spending
            await asyncio.wait([playing], timeout=0.5)
            if not playing.done() and await asyncio.to_thread(self.stop.is_set):
                playing.cancel()
                await asyncio.wait([playing])
        return Counter() if playing.cancelled() else playing.result()


def _play(plugins: Plugins, batch: bytes) -> tuple[list[Outcome], Replies, Exception | None]:
    """A batch may hold a plug-in's classes, so it stays pickled until they can be imported."""
    from distributed.protocol.pickle import loads

    plugins.register()
    unpacked: _Batch = loads(batch)
    return unpacked()


def collect_on_cluster(
    jobs: Sequence[Job],
    journal: Path,
    concurrency: int,
    deliver: Callable[[Outcome], None],
    workers: int | None,
    scheduler: str | None,
) -> Replies:
    """As `collect`. `concurrency` and each model's limits hold for the cluster as a whole."""
    players = players_with_models(jobs).values()
    journal = journal.absolute()
    if journaled := any(player.function is None for player in players):
        journal.mkdir(parents=True, exist_ok=True)
    with (
        _connected(workers, scheduler) as client,
        NamedTemporaryFile(dir=journal, prefix=".shared-") if journaled else nullcontext() as marker,
    ):
        from distributed import Event, as_completed
        from distributed.protocol.pickle import dumps

        shares = min(len(client.nthreads()), concurrency, *(one.spec.concurrency or concurrency for one in players))
        size = max(_SMALLEST_BATCH, _EPISODES_PER_PLACE * concurrency // shares)
        size = min(size, math.ceil(len(jobs) / shares) or 1)
        stop, seen = Event(client=client), Path(marker.name) if marker else None
        batches = (
            dumps(_Batch(start, jobs[start : start + size], journal, seen, concurrency // shares, shares, stop))
            for start in range(0, len(jobs), size)
        )
        submit = partial(client.submit, _play, Plugins.of(jobs), pure=False)
        running = as_completed(list(map(submit, islice(batches, shares))), loop=client.loop)
        stopped: Exception | None = None
        total: Replies = Counter()
        try:
            for future in running:
                outcomes, replies, error = future.result()
                total.update(replies)
                for outcome in outcomes:
                    deliver(outcome)
                if stopped := stopped or error:
                    stop.set()
                elif batch := next(batches, None):
                    running.add(submit(batch))
        except BaseException:
            stop.set()
            raise
    if stopped:
        raise stopped
    return total


@contextmanager
def _connected(workers: int | None, scheduler: str | None) -> Iterator[Any]:
    try:
        from distributed import Client, LocalCluster
    except ImportError:
        raise InputError("`workers` and `scheduler` need Dask: pip install 'sovneg[dask]'") from None
    with ExitStack() as stack:
        cluster = scheduler or stack.enter_context(
            LocalCluster(
                n_workers=workers, threads_per_worker=1, memory_limit=0, silence_logs=logging.CRITICAL, host=_LOOPBACK,
                dashboard_address=f"{_LOOPBACK}:0", worker_dashboard_address=f"{_LOOPBACK}:0",
                scheduler_kwargs={"dashboard": False},
            )
        )  # fmt: skip
        try:
            client = stack.enter_context(Client(cluster, set_as_default=False))
            client.wait_for_workers(1, timeout=_WAIT_SECONDS)
        except OSError:  # a timeout is one
            raise CollectionStopped(f"no Dask scheduler with a worker answers at {scheduler}. Start one.") from None
        yield client
