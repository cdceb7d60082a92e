"""Any language model as a reader. Its calls are journaled, retried and budgeted like an agent's."""

import asyncio
import atexit
import threading
import warnings
import weakref
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from sovneg.conduct.asking import PROMPT_VERSION, ask_model
from sovneg.conduct.conversation import Conversation
from sovneg.conduct.reader import MeasuredError, ReadingFailed, WordFinding
from sovneg.core import CollectionStopped, ProviderError
from sovneg.llm import Client, LeftOut, ModelSpec, journal_path
from sovneg.llm.borrowing import Lenders
from sovneg.llm.remarks import fallback_notice
from sovneg.llm.spec import fingerprint

_EXIT_SECONDS = 5


class ReaderUnavailable(ReadingFailed):
    """The model gave no reply. Nothing was journaled, so the next reading asks again."""


class ModelReader:
    """One client serves every thread and event loop, from a thread of its own, so that they share one budget.

    `journal` is a folder. A `function` answers in place of the model and is never journaled. After a failure that
    would stop a run, such as a bad key, every later reading fails at once, unless the reader `recovers`.
    """

    error: MeasuredError | None = None  # only its user can measure it, with `check_reader`

    def __init__(
        self,
        spec: ModelSpec,
        function: Callable[..., Any] | None = None,
        journal: Path | None = None,
        *,
        recovers: bool = False,
    ) -> None:
        self.spec, self.function, self.name = spec, function, spec.name
        self.version = PROMPT_VERSION if function else f"{PROMPT_VERSION}-{fingerprint(spec.settings())[:8]}"
        self.journal = journal_path(journal, spec) if journal and not function else None
        self._recovers = recovers
        self._calls = _Calls(spec, function, self.journal, recovers)
        weakref.finalize(self, self._calls.abandon).atexit = False

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, as on a Dask worker, makes its own calls. Only a journal lets it share the budget."""
        folder = self.journal and self.journal.parent.absolute()
        return partial(ModelReader, recovers=self._recovers), (self.spec, self.function, folder)

    def read(self, conversation: Conversation, since: int = 0) -> list[WordFinding]:
        return self.submit(conversation, since).result()

    def replaying(self) -> "ModelReader":
        """The same reader, which calls nothing. What its journal lacks is `ReaderUnavailable`."""
        spec = self.spec.model_copy(update={"replay_only": True})
        return ModelReader(spec, self.function, self.journal and self.journal.parent)

    def submit(self, conversation: Conversation, since: int = 0) -> "Future[list[WordFinding]]":
        """Start a reading without waiting for it."""
        return self._calls.in_own_thread(self._calls.read(conversation, since))

    def close(self, interrupt: BaseException | None = None) -> None:
        """Replies that are on their way are awaited and journaled, unless the user interrupted."""
        self._calls.close(interrupt)


class _Calls:
    """A reader's thread and client. It does not refer to the reader, so that one that is dropped closes them."""

    def __init__(
        self, spec: ModelSpec, function: Callable[..., Any] | None, journal: Path | None, recovers: bool
    ) -> None:
        self._spec, self._function, self._journal, self._recovers = spec, function, journal, recovers
        self._starting = threading.Lock()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._client: Client | None = None
        self._closing: Future[None] | None = None

    def close(self, interrupt: BaseException | None) -> None:
        if loop := self._loop:
            self.in_own_thread(self._retire(self._client, interrupt)).result()
            self._loop = None
            loop.call_soon_threadsafe(loop.stop)

    def abandon(self) -> None:
        """Close without waiting, as a finalizer must."""
        if loop := self._loop:
            self._closing = self.in_own_thread(self._retire(self._client))
            self._closing.add_done_callback(lambda _: loop.call_soon_threadsafe(loop.stop))
            self._loop = None

    async def read(self, conversation: Conversation, since: int) -> list[WordFinding]:
        client = self._client = self._client or self._new_client()
        try:
            return await ask_model(client.ask("read"), conversation, since)
        except (ProviderError, LeftOut) as error:
            raise ReaderUnavailable(str(error)) from None
        except CollectionStopped as error:
            if self._recovers:
                await self._retire(client)
            raise ReaderUnavailable(str(error)) from None

    def _new_client(self) -> Client:
        lenders = Lenders(self._journal.parent, [self._spec]) if self._journal else None
        return Client(self._spec, self._journal, function=self._function, lenders=lenders)

    async def _retire(self, client: Client | None, interrupt: BaseException | None = None) -> None:
        if client is None or client is not self._client:
            return
        self._client = None
        if self._journal is None and self._spec.budget_usd and (spent := client.usage.spend_usd):
            # With no journal to count it, the next client would start on a full budget.
            self._spec = self._spec.model_copy(update={"budget_usd": max(self._spec.budget_usd - spent, 0.0)})
        with suppress(CollectionStopped):  # each failed reading has said so already
            await client.__aexit__(None, interrupt, None)
        if notice := fallback_notice(self._spec.name, client.usage.served):
            warnings.warn(notice, stacklevel=1)

    def in_own_thread(self, work: Coroutine[Any, Any, Any]) -> "Future[Any]":
        with self._starting:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threading.Thread(target=self._drive, args=(self._loop,), name="sovneg-reader", daemon=True).start()
            return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _drive(self, loop: asyncio.AbstractEventLoop) -> None:
        def close_at_exit() -> None:  # or aiohttp complains of an open session while Python shuts down
            closing = self._closing or asyncio.run_coroutine_threadsafe(self._retire(self._client, SystemExit()), loop)
            wait([closing], _EXIT_SECONDS)

        atexit.register(close_at_exit)
        with asyncio.Runner(loop_factory=lambda: loop):
            loop.run_forever()
            atexit.unregister(close_at_exit)
