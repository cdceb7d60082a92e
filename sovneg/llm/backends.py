"""What answers an entry's requests: a function, local weights or a server."""

from collections.abc import Callable
from typing import Any, Protocol

from sovneg.core import InputError, Reply, Request
from sovneg.llm.functions import FunctionBackend
from sovneg.llm.hosted import HostedBackend
from sovneg.llm.local import LocalBackend
from sovneg.llm.source import find_source
from sovneg.llm.spec import ModelSpec


class Backend(Protocol):
    async def open(self) -> None: ...
    async def send(self, request: Request) -> Reply: ...
    async def close(self) -> None: ...


def backend_for(spec: ModelSpec, function: Callable[..., Any] | None, tell: Callable[[str], None]) -> Backend:
    if function is not None:
        return FunctionBackend(spec, lambda: function)
    match spec.kind:
        case "python":
            return FunctionBackend(spec, find_source(spec.id).load)
        case "local":
            return LocalBackend(spec)
        case "hosted":
            return HostedBackend(spec, tell)
    raise InputError(f"model {spec.name!r}: {spec.id} is not a language model, and this needs one")
