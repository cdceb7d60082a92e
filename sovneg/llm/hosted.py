"""Any model that litellm can reach."""

import asyncio
import os
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from sovneg.core import Reply, Request
from sovneg.llm.answers import is_chat, read_reply
from sovneg.llm.arguments import amend, arguments_for, settings_for, written_settings
from sovneg.llm.defaults import SYSTEM_MESSAGE, Defaults, defaults_for, refused_default
from sovneg.llm.diagnosis import diagnose
from sovneg.llm.errors import Failure
from sovneg.llm.library import Body, Exchange, complete, litellm
from sovneg.llm.rehearsal import check_settings
from sovneg.llm.schemas import is_enforced
from sovneg.llm.sent import sampling_in
from sovneg.llm.spec import ModelSpec

DEFAULT_TIMEOUT_SECONDS = 600.0
_ANY_REQUEST = Request([{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello"}])
# A cache or retries that a host program had switched on would make repeats share a reply, and multiply our attempts.
# On the Responses route litellm passes no `num_retries` on, but it leaves a call with a `model_group` to its caller.
_ONE_REQUEST = {
    "num_retries": 0, "max_retries": 0, "litellm_metadata": {"model_group": "sovneg"},
    "caching": False, "cache": {"no-cache": True, "no-store": True},
}  # fmt: skip


@dataclass
class _Connections:
    """One event loop's sockets. litellm shares its clients within a loop and never closes them, so we hold them."""

    session: Any
    users: int = 0


_CONNECTIONS: dict[asyncio.AbstractEventLoop, _Connections] = {}


class HostedBackend:
    def __init__(self, spec: ModelSpec, tell: Callable[[str], None]) -> None:
        self._spec, self._tell = spec, tell
        self._timeout = spec.timeout or DEFAULT_TIMEOUT_SECONDS
        self._written, self._defaults = written_settings(spec), defaults_for(spec)
        self._connections: _Connections | None = None
        self._access: dict[str, Any] = {}

    async def open(self) -> None:
        spec = self._spec
        for variable in filter(None, (spec.api_key_env, *spec.headers_env.values())):
            if not _read(variable):
                raise Failure("setup", "", f"a live call needs the key, and the variable {variable} is not set.")
        self._connect()
        # A provider that the host program added to litellm may not show its request before it sends it.
        if all(added["provider"] != spec.provider for added in litellm().custom_provider_map):
            for remark in await check_settings(self._written, self._build):
                self._tell(remark)

    def _connect(self) -> None:
        if self._connections:
            return
        spec, loop = self._spec, asyncio.get_running_loop()
        if loop not in _CONNECTIONS:
            from aiohttp import ClientSession, DummyCookieJar, TCPConnector

            session = ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar())
            _CONNECTIONS[loop] = _Connections(session)
        self._connections = _CONNECTIONS[loop]
        self._connections.users += 1
        own_server = spec.api_base is not None and spec.provider == "openai"
        # Left to itself, litellm would send OPENAI_API_KEY to this other server, or refuse to call without one.
        key = _read(spec.api_key_env) if spec.api_key_env else "none" if own_server else None
        self._access = {"api_base": spec.api_base, "api_key": key, "shared_session": self._connections.session}
        address, _, query = (spec.api_base or "").partition("?")
        if own_server and query:  # litellm would put the endpoint's path after the query
            from openai import AsyncOpenAI

            client = AsyncOpenAI(api_key=key, base_url=address, default_query=dict(parse_qsl(query)), max_retries=0)
            self._access |= {"api_base": address, "client": client}

    async def send(self, request: Request) -> Reply:
        exchange, defaults = await self._giving_way(request, self._written, send=True)
        if exchange.request is None and litellm().cache is not None:  # older versions, on the Responses route
            advice = "litellm.cache answered in the model's place. Set it to None, or upgrade litellm to 1.114."
            raise Failure("setup", "", advice)
        reply = read_reply(exchange, request, self._spec.id)
        self._defaults &= defaults  # only now, since a refusal that came again without them had another cause
        asked = self._spec.constrained and request.schema is not None
        if exchange.request is None:
            return reply.model_copy(update={"constrained": asked})
        sent = sampling_in(exchange.request) | ({} if SYSTEM_MESSAGE in defaults else {SYSTEM_MESSAGE: False})
        constrained = asked and is_enforced(self._spec.provider, exchange.request)
        return reply.model_copy(update={"sent": sent, "constrained": constrained})

    async def _build(self, written: Mapping[str, Any]) -> Body | None:
        exchange, defaults = await self._giving_way(_ANY_REQUEST, written, send=False)
        if written is self._written:
            self._defaults = defaults
        return exchange.request

    async def _giving_way(
        self, request: Request, written: Mapping[str, Any], *, send: bool
    ) -> tuple[Exchange, Defaults]:
        """Ask again without each default that is refused. Gives the answer, and the defaults that it took."""
        defaults = self._defaults
        while True:
            settings = settings_for(self._spec, written, defaults, request)
            exchange = await self._exchange(settings, arguments_for(self._spec, settings, defaults, request), send)
            if exchange.error is None or is_chat(exchange.answer or {}):  # litellm raises on content in parts
                return exchange, defaults
            failure = diagnose(exchange.error, self._spec, settings)
            if (refused := refused_default(defaults, failure)) is None:
                raise failure
            defaults -= {refused}

    async def _exchange(self, settings: Mapping[str, Any], arguments: dict[str, Any], send: bool) -> Exchange:
        if headers := {name: _read(variable) for name, variable in self._spec.headers_env.items()}:
            arguments["extra_headers"] = arguments.get("extra_headers", {}) | headers
        arguments |= {**self._access, **deepcopy(_ONE_REQUEST), "timeout": self._timeout}
        try:
            async with asyncio.timeout(self._timeout if send else None):  # litellm's restarts with every byte received
                return await complete(arguments, partial(amend, self._spec, settings), send=send)
        except TimeoutError as error:
            return Exchange(error=error)

    async def close(self) -> None:
        connections, self._connections = self._connections, None
        if client := self._access.pop("client", None):
            await client.close()
        if connections:
            connections.users -= 1
            if not connections.users:
                await _CONNECTIONS.pop(asyncio.get_running_loop()).session.close()


def _read(variable: str) -> str:
    return os.environ.get(variable, "").strip()
