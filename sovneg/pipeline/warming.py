"""One warm process for all the stages of a `dvc repro`, so that they do not each import the same libraries.

The stage `stamps` leaves a process behind that imports them, and that ends when DVC does. Each stage's command hands it
its notebook and its three streams, and gets back the exit code of a fork that ran the notebook. The forks stay in
DVC's process group, so Ctrl-C reaches them. Forking is safe only on Linux: elsewhere each stage imports for itself.
"""

import gc
import hashlib
import json
import os
import select
import signal
import socket
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import psutil

from sovneg.pipeline.forcing import is_forced

_STAGE = "DVC_STAGE"
_IDLE_SECONDS = 120  # a program that drives DVC as a library may live on for days
_FOR_EVERY_STAGE = (
    "pandas", "pyarrow.parquet", "tqdm", "filelock", "sovneg.pipeline.stamps", "sovneg.pipeline.collecting",
    "sovneg.pipeline.competing", "sovneg.pipeline.measuring",
)  # fmt: skip
# These are imported while the first stages run.
_FOR_LATER_STAGES = (
    "sovneg.pipeline.reporting", "scipy.special", "scipy.optimize", "scipy.stats", "statsmodels.formula.api",
    "matplotlib.figure", "matplotlib.backends.backend_pdf", "matplotlib.backends.backend_agg", "sovneg.report.latex",
)  # fmt: skip


def warm_up() -> list[str] | None:
    """Start this run's warm process, in place of any earlier one, whose code may be out of date.

    Returns None here. In each fork that is to run a stage, it returns that stage's arguments.
    """
    if not _is_under_dvc():
        return None
    if connection := _connected():
        with connection, suppress(ConnectionError):
            connection.shutdown(socket.SHUT_WR)
            connection.recv(1)
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
        try:
            listener.bind(_address())
        except OSError:
            return None
        listener.listen()
        is_forced()  # now, while DVC is among the ancestors
        dvc = psutil.Process(os.getppid())
        return _serve(listener, dvc) if os.fork() == 0 else None


def hand_over(arguments: list[str]) -> list[str]:
    """Returns the arguments of the stage that this process is to run. Exits if another process ran it."""
    if not _is_under_dvc():
        return arguments
    if (connection := _connected()) is None and (handed := warm_up()):
        return handed
    connection = connection or _connected()
    return arguments if connection is None else _wait_for(connection, arguments)


def _is_under_dvc() -> bool:
    return sys.platform == "linux" and _STAGE in os.environ


def _address() -> str:
    """Commands share a process only if they have the same parent, interpreter, folder and environment."""
    environment = sorted(item for item in os.environ.items() if item[0] != _STAGE)
    shared = repr((os.getppid(), sys.executable, Path.cwd(), environment))
    return f"\0sovneg-{hashlib.sha256(shared.encode()).hexdigest()[:32]}"


def _connected() -> socket.socket | None:
    connection = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    if connection.connect_ex(_address()) == 0 and _is_own(connection):
        return connection
    connection.close()
    return None


def _is_own(connection: socket.socket) -> bool:
    """Whether the same user is at the other end."""
    _, user, _ = struct.unpack("iII", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    return bool(user == os.geteuid())


def _wait_for(connection: socket.socket, arguments: list[str]) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the fork gets it too, and saves what it has
    socket.send_fds(connection, [json.dumps([os.environ[_STAGE], arguments]).encode()], [0, 1, 2])
    code = -1
    with suppress(ConnectionError, ValueError):
        code = int(connection.recv(16))
    if code < 0:
        print("sovneg: the stage was stopped from outside, as when memory runs out.", file=sys.stderr)
    sys.exit(2 if code < 0 else code)


def _serve(listener: socket.socket, dvc: psutil.Process) -> list[str]:
    """Returns only in a fork, with the arguments of its stage."""
    _use_streams([os.open(os.devnull, os.O_RDWR) for _ in range(3)])  # whoever reads DVC's output waits for these
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)  # a stage that waits for the imports must not start
    with suppress(Exception):  # the fork meets the same error, and can report it
        _import_for_every_stage(dvc)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    later = iter(_FOR_LATER_STAGES)
    for connection in _connections(listener, dvc):
        with connection:
            request, streams, *_ = socket.recv_fds(connection, 1 << 16, 3)
            if not request:
                listener.close()
                break
            gc.freeze()
            if (fork := os.fork()) == 0:
                signal.signal(signal.SIGINT, on_interrupt)
                _use_streams(streams)
                os.environ[_STAGE], arguments = json.loads(request)
                return list(arguments)
            for stream in streams:
                os.close(stream)
            with suppress(ConnectionError):
                connection.send(str(_exit_code(fork, connection, later)).encode())
    os._exit(0)


def _import_for_every_stage(dvc: psutil.Process) -> None:
    from sovneg.cores import collect_garbage_seldom
    from sovneg.pipeline.digests import code_digest
    from sovneg.pipeline.notebooks import import_papermill

    collect_garbage_seldom()
    code_digest()  # now, so that it describes the code that the forks run
    for module in _FOR_EVERY_STAGE:
        import_module(module)
    if dvc.is_running():
        import_papermill()


def _connections(listener: socket.socket, dvc: psutil.Process) -> Iterator[socket.socket]:
    last = time.monotonic()
    with suppress(psutil.NoSuchProcess):
        while True:
            if select.select([listener], [], [], 0.2)[0]:
                if _is_own(connection := listener.accept()[0]):
                    yield connection
                connection.close()
                last = time.monotonic()
            elif dvc.status() == psutil.STATUS_ZOMBIE or time.monotonic() - last > _IDLE_SECONDS:
                return


def _exit_code(fork: int, connection: socket.socket, later: Iterator[str]) -> int:
    while not (ended := os.waitpid(fork, os.WNOHANG))[0]:
        if module := next(later, None):
            with suppress(Exception):  # the stage that needs it will say so
                import_module(module)
        elif select.select([connection], [], [], 0.02)[0]:  # the stage's command was killed
            os.kill(fork, signal.SIGKILL)
    return os.waitstatus_to_exitcode(ended[1])


def _use_streams(streams: list[int]) -> None:
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
