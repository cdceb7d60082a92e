"""Any language model as a reader. Its calls are journaled, retried and budgeted like an agent's."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from sovneg.conduct.asking import PROMPT_VERSION, ask_model
from sovneg.conduct.conversation import Conversation
from sovneg.conduct.reader import MeasuredError, ReadingFailed, WordFinding
from sovneg.core import CollectionStopped, ProviderError
from sovneg.llm import Client, LeftOut, ModelSpec, journal_path
from sovneg.llm.spec import fingerprint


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
        self._starting = threading.Lock()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._client: Client | None = None

    def read(self, conversation: Conversation, since: int = 0) -> list[WordFinding]:
        return self.submit(conversation, since).result()

    def replaying(self) -> "ModelReader":
        """The same reader, which calls nothing. What its journal lacks is `ReaderUnavailable`."""
        spec = self.spec.model_copy(update={"replay_only": True})
        return ModelReader(spec, self.function, self.journal and self.journal.parent)

    def submit(self, conversation: Conversation, since: int = 0) -> "Future[list[WordFinding]]":
        """Start a reading without waiting for it."""
        return self._in_own_thread(self._read(conversation, since))

    def close(self, interrupt: BaseException | None = None) -> None:
        """Replies that are on their way are awaited and journaled, unless the user interrupted."""
        if loop := self._loop:
            self._in_own_thread(self._retire(self._client, interrupt)).result()
            self._loop = None
            loop.call_soon_threadsafe(loop.stop)

    def abandon(self) -> None:
        """Close without waiting, as a finalizer must."""
        if loop := self._loop:
            closing = self._in_own_thread(self._retire(self._client))
            closing.add_done_callback(lambda _: loop.call_soon_threadsafe(loop.stop))
            self._loop = None

    async def _read(self, conversation: Conversation, since: int) -> list[WordFinding]:
        client = self._client = self._client or Client(self.spec, self.journal, function=self.function)
        try:
            return await ask_model(client.ask("read"), conversation, since)
        except (ProviderError, LeftOut) as error:
            raise ReaderUnavailable(str(error)) from None
        except CollectionStopped as error:
            if self._recovers:
                await self._retire(client)
            raise ReaderUnavailable(str(error)) from None

    async def _retire(self, client: Client | None, interrupt: BaseException | None = None) -> None:
        if client is None or client is not self._client:
            return
        self._client = None
        if self.journal is None and self.spec.budget_usd and (spent := client.usage.spend_usd):
            # With no journal to count it, the next client would start on a full budget.
            self.spec = self.spec.model_copy(update={"budget_usd": max(self.spec.budget_usd - spent, 0.0)})
        with suppress(CollectionStopped):  # each failed reading has said so already
            await client.__aexit__(None, interrupt, None)

    def _in_own_thread(self, work: Coroutine[Any, Any, Any]) -> "Future[Any]":
        with self._starting:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threading.Thread(target=_drive, args=(self._loop,), name="sovneg-reader", daemon=True).start()
            return asyncio.run_coroutine_threadsafe(work, self._loop)


def _drive(loop: asyncio.AbstractEventLoop) -> None:
    with asyncio.Runner(loop_factory=lambda: loop):
        loop.run_forever()
