"""Work spread over the processor's cores, in forks of this process."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Result = TypeVar("Result")

_MOST_FORKS = 8  # each may hold a whole run in memory
_tasks: Sequence[Callable[[], Any]] = ()  # a fork inherits them, so they need not be pickled


@contextmanager
def in_forks(tasks: Sequence[Callable[[], Result]]) -> Iterator[Iterator[Result]]:
    """Starts the tasks in their order, and gives their results in that order.

    With one task or one core, or outside Linux, each is done here when its result is asked for.
    """
    global _tasks
    forks = min(len(os.sched_getaffinity(0)), len(tasks), _MOST_FORKS) if sys.platform == "linux" else 1
    if forks < 2:
        yield (task() for task in tasks)
        return
    _tasks, others = tasks, set(multiprocessing.active_children())
    with ProcessPoolExecutor(forks, multiprocessing.get_context("fork"), _start_fork) as pool:
        try:
            yield pool.map(_do, range(len(tasks)))
        except BaseException:
            for fork in set(multiprocessing.active_children()) - others:
                fork.kill()
            raise


def in_a_fork() -> bool:
    return multiprocessing.parent_process() is not None


def _do(number: int) -> Any:
    return _tasks[number]()


def collect_garbage_seldom() -> None:
    """Bulk work makes millions of objects and next to no cycles, so Python's frequent searches for them are wasted."""
    gc.set_threshold(100_000, 20, 20)


def _start_fork() -> None:
    gc.freeze()  # a search through the parent's objects would copy all their memory
    collect_garbage_seldom()
    _end_with_parent()


def _end_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its forks
    threading.Thread(target=watch, daemon=True).start()
