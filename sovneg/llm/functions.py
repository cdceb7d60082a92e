"""A Python function as a model: it gets the messages, and returns the reply's text."""

import asyncio
import inspect
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, TypeVar

from sovneg.core import CollectionStopped, InputError, Reply, Request
from sovneg.llm.errors import Failure
from sovneg.llm.spec import ModelSpec

Value = TypeVar("Value")


def in_thread(work: Callable[[], Value]) -> "asyncio.Future[Value]":
    """Like `asyncio.to_thread`, whose pool is too small for many episodes and holds up Ctrl-C until work returns."""
    result: Future[Value] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except BaseException as error:
                result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(result)


class FunctionBackend:
    def __init__(self, spec: ModelSpec, load: Callable[[], Callable[..., Any]]) -> None:
        self._spec, self._load = spec, load

    async def open(self) -> None:
        try:
            self._function = self._load()
        except InputError:
            raise
        except Exception:
            raise Failure("setup", traceback.format_exc(), "its module could not be imported.") from None

    async def send(self, request: Request) -> Reply:
        messages = [dict(message) for message in request.messages]  # the function may change its copy

        def begin() -> Any:
            with _crashes_reported():  # here, since a future would mangle a TimeoutError or a StopIteration
                return self._function(messages)

        try:
            async with asyncio.timeout(self._spec.timeout):
                answer = begin() if inspect.iscoroutinefunction(self._function) else await in_thread(begin)
                if inspect.isawaitable(answer):
                    with _crashes_reported():
                        answer = await answer
        except TimeoutError:
            raise Failure("crash", f"no reply within {self._spec.timeout:g} s", "Raise `timeout`.") from None
        if isinstance(answer, Reply):
            return answer
        if not isinstance(answer, str | None):
            raise Failure("setup", "", f"the function must return the reply's text, not a {type(answer).__name__}.")
        return Reply(text=answer or "")

    async def close(self) -> None:
        pass


@contextmanager
def _crashes_reported() -> Iterator[None]:
    try:
        yield
    except CollectionStopped:
        raise
    except Exception as error:
        raise Failure("crash", users_traceback(error, __file__), "Fix the function.") from None


def users_traceback(error: Exception, caller: str) -> str:
    """Without the frames of the file `caller`, so that it starts in the user's own code."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename != caller]
    return "".join(report.format()).strip()
