"""Asynchronous work behind a call that blocks."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from typing import Any, TypeVar

Result = TypeVar("Result")


def block_on(coroutine: Coroutine[Any, Any, Result]) -> Result:
    """Run a coroutine to its end, also where a loop is already running, as in Jupyter.

    On Ctrl-C the coroutine is cancelled, and has cleaned up by the time the interrupt is raised.
    """
    loop = asyncio.new_event_loop()
    task = loop.create_task(coroutine)

    def drive() -> Result:
        with asyncio.Runner(loop_factory=lambda: loop):
            return loop.run_until_complete(task)

    with ThreadPoolExecutor(1, thread_name_prefix="sovneg") as thread:
        try:
            return thread.submit(copy_context().run, drive).result()
        except KeyboardInterrupt:
            with suppress(RuntimeError):  # the loop has closed already
                loop.call_soon_threadsafe(task.cancel)
            raise
