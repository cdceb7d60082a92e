"""One model's calls: answered from the journal where possible, otherwise made, retried and recorded."""

import asyncio
import itertools
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from sovneg.core import Ask, CollectionStopped, Reply, Request
from sovneg.llm.backends import backend_for
from sovneg.llm.borrowing import Lenders
from sovneg.llm.cleaning import clean_reply
from sovneg.llm.credentials import known_secrets
from sovneg.llm.errors import Failure, LeftOut, NotRecorded
from sovneg.llm.failures import Failures, backoff
from sovneg.llm.hosted import HostedBackend
from sovneg.llm.journal import Journal, call_key, is_stored_outage, priced, server_of
from sovneg.llm.limits import Budget, Pace, Slots
from sovneg.llm.local import LocalBackend
from sovneg.llm.remarks import Remarks
from sovneg.llm.spec import ModelSpec, fingerprint
from sovneg.llm.usage import Usage

# Requests sent together come back together, and each then waits while the others are processed. A gap of about one
# call's CPU time, in seconds, spreads them out and costs no throughput.
_STAGGER = 0.004
_HARMLESS = Request([{"role": "user", "content": "Reply with the word OK."}], purpose="probe")


class Client:
    """Use it as `async with`, in one event loop. `journal` is the model's file: see `journal_path`.

    A `function` answers in place of the model and is never journaled. An `offline` client only replays. Without
    `replay`, every request is sent, and its reply is recorded behind any that the journal already holds. `tell` is
    given what the user should hear while the model plays. A judge or reader has `lenders`, which are asked for what
    its own journal lacks.
    """

    def __init__(
        self,
        spec: ModelSpec,
        journal: Path | None,
        *,
        function: Callable[..., Any] | None = None,
        offline: bool = False,
        replay: bool = True,
        tell: Callable[[str], None] = warnings.warn,
        lenders: Lenders | None = None,
    ) -> None:
        self.spec = spec
        self.usage = Usage()
        self._remarks = Remarks(spec, tell)
        self._backend = backend_for(spec, function, self._remarks.say)
        self._offline, self._replay, self._lenders = offline, replay, lenders
        self._settings = "" if function else fingerprint(spec.settings())
        self._journal = Journal(Path(journal), self._settings, spec.price) if journal and not function else None
        self._secrets = known_secrets(spec)
        self._slots = Slots(1, linger=0.1) if isinstance(self._backend, LocalBackend) else Slots(spec.concurrency)
        self._pace = Pace(spec.requests_per_minute, _STAGGER if isinstance(self._backend, HostedBackend) else 0.0)
        self._budget = Budget(spec, self.total_spend_usd)
        self._opening, self._probing = asyncio.Lock(), asyncio.Lock()
        self._opened = False
        self._calls: dict[object, asyncio.Task[Reply]] = {}
        self._sending: set[asyncio.Task[Any] | None] = set()
        self._failures = Failures(spec)
        self._stopped: str | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        """Requests already sent are paid for, so they are awaited and recorded, unless the user interrupted."""
        stopped, self._stopped = self._stopped, self._stopped or f"the client of model {self.spec.name!r} is closed"
        interrupted = error is not None and not isinstance(error, Exception)
        calls = list(self._calls.values())
        for call in calls:
            if interrupted or call not in self._sending:
                call.cancel()
        try:
            await asyncio.gather(*calls, return_exceptions=True)
        finally:
            if self._journal:
                self._journal.close()
            await self._backend.close()
        if error is None and not stopped and not self._settings_answered():
            self._failures.check_not_all_rejected()

    def ask(self, *scope: str | int) -> Ask:
        """Calls are numbered within the scope, so that the same request twice is two samples, and each replays."""
        numbers = itertools.count()
        return lambda request: self._answer(scope, next(numbers), request)

    def total_spend_usd(self) -> float:
        """The known cost of all that the journal holds, from any run or process. `budget_usd` limits this."""
        if self._journal is None:
            return self.usage.spend_usd or 0.0
        self._journal.catch_up()
        return self._journal.spend_usd

    async def _answer(self, scope: tuple[str | int, ...], number: int, request: Request) -> Reply:
        key = call_key(self._settings, scope, number, request) if self._journal else None
        recorded = self._recorded(key) if self._replay and key else None
        # An outage that a retry made good did no harm, and asking again would orphan all the replies after it.
        if recorded and not (request.last_try and is_stored_outage(recorded)):
            self.usage.replayed_calls += 1
            reply = priced(recorded, self.spec.price)
        else:
            reply = await self._live(key, number, request)
            self.usage.outages_redone += recorded is not None
        if not self._offline:
            self._remarks.see(request, reply)
        if reply.served_name:
            self.usage.served[reply.served_name] += 1
        return reply

    def _recorded(self, key: str) -> Reply | None:
        own = self._journal.get(key) if self._journal else None
        return own or (self._lenders.reply(self.spec, key) if self._lenders else None)

    async def _live(self, key: str | None, number: int, request: Request) -> Reply:
        if self._offline:
            raise NotRecorded(f"model {self.spec.name!r}: the journal holds no reply to this request", request)
        if self.spec.replay_only:
            raise LeftOut(self._why_left_out())
        identity = key or object()
        if identity not in self._calls:
            call = self._calls[identity] = asyncio.create_task(self._call(key, number, request))
            call.add_done_callback(lambda _: self._forget(identity))
        # Shielded: cancelling an episode must not lose a reply that is being paid for.
        return await asyncio.shield(self._calls[identity])

    def _why_left_out(self) -> str:
        opening = f"model {self.spec.name!r} is replay_only, and"
        if self._journal is None or not self._journal.path.exists():
            return f"{opening} it has no journal here."
        if not self._journal.settings_answered:
            return f"{opening} its journal holds no reply under this id, revision, sampling and options."
        return f"{opening} its journal does not hold all their replies."

    def _forget(self, identity: object) -> None:
        call = self._calls.pop(identity)
        if not call.cancelled():
            call.exception()  # its episode may be gone, and asyncio would log the error as unseen

    async def _call(self, key: str | None, number: int, request: Request) -> Reply:
        retrying = AsyncRetrying(
            retry=retry_if_exception(self._worth_retrying),
            stop=stop_after_attempt(self.spec.retries + 1),
            wait=lambda state: backoff(state, reached=self.usage.live_calls > 0),
            before_sleep=self._count_retry,
            reraise=True,
        )
        try:
            reply: Reply = await retrying(self._attempt, key, number, request)
        except Failure as failure:
            async with self._probing:
                if self._failures.is_last_refusal(failure) and self._settings_answered() and not self._stopped:
                    await self._probe()
                error = self._verdict(failure)
        else:
            return reply
        raise error  # outside the handler, so that it keeps no link to the provider's error, which may quote the key

    async def _probe(self) -> None:
        """Prompts that always fail may be all that a rerun has left. An answer to this one clears their count."""
        with suppress(Failure, CollectionStopped):
            await self._attempt(uuid4().hex, sys.maxsize, _HARMLESS)

    async def _attempt(self, key: str | None, number: int, request: Request) -> Reply:
        async with self._slots.take(number), self._budget.reserve():
            await self._open()
            await self._pace.wait()
            self._check_running()
            self._sending.add(asyncio.current_task())
            began = time.monotonic()
            try:
                reply = await self._backend.send(request)
            except Failure as failure:
                self._pace.pause(failure.retry_after or 0.0)
                raise
            finally:
                self._sending.discard(asyncio.current_task())
            self.usage.seconds += time.monotonic() - began
            return self._record(key, reply)

    async def _open(self) -> None:
        async with self._opening:
            self._check_running()
            if not self._opened:
                self._write(lambda journal: journal.prepare())
                await self._backend.open()
                self._opened = True

    def _record(self, key: str | None, reply: Reply) -> Reply:
        reply = priced(clean_reply(reply, self._secrets), self.spec.price)
        self._failures.reset()
        self.usage.add(reply)
        self._budget.note(reply.cost_usd)
        if self._journal is None or key is None:
            return reply
        dated = reply.model_copy(update={"date": datetime.now(UTC).date().isoformat()})
        # The time sets a reply that was paid for again apart from a line that was only copied.
        notes = {"server": server_of(self.spec), "afresh": None if self._replay else datetime.now(UTC).isoformat()}
        notes["role"] = "review" if self._lenders else None  # so that no agent takes this journal for its old one
        self._write(lambda journal: journal.append(key, dated, **notes))
        if not self._replay:
            return dated
        return priced(self._journal.get(key) or dated, self.spec.price)  # another process may have been first

    def _write(self, action: Callable[[Journal], None]) -> None:
        if self._journal is None:
            return
        try:
            action(self._journal)
        except OSError as error:
            self._stopped = (
                f"cannot write the journal {self._journal.path}: {error.strerror or error}. "
                "Free some space or fix the folder, and run again: recorded calls are kept."
            )
            raise CollectionStopped(self._stopped) from None

    def _check_running(self) -> None:
        if self._stopped:
            raise CollectionStopped(self._stopped)

    def _worth_retrying(self, error: BaseException) -> bool:
        passing = isinstance(error, Failure) and error.cause in ("unreachable", "transient", "rate_limit")
        return passing and not self._stopped

    def _count_retry(self, _: RetryCallState) -> None:
        self.usage.retries += 1

    def _verdict(self, failure: Failure) -> Exception:
        error = self._failures.verdict(failure, self._settings_answered())
        self.usage.failed_calls += 1
        if isinstance(error, CollectionStopped):
            self._stopped = self._stopped or str(error)
        return CollectionStopped(self._stopped) if self._stopped else error

    def _settings_answered(self) -> bool:
        return bool(self.usage.live_calls or (self._journal and self._journal.settings_answered))
