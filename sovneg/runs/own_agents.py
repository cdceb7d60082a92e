"""A user's code in a seat. Its exceptions are outages, not behaviour."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, overload

from sovneg.agents.prose import prose_agent
from sovneg.core import (
    Agent,
    Ask,
    CollectionStopped,
    Message,
    Move,
    ProviderError,
    Reply,
    Request,
    Unreadable,
    View,
    check_move,
)
from sovneg.llm import ModelSpec
from sovneg.llm.cleaning import redact
from sovneg.llm.credentials import known_secrets
from sovneg.llm.functions import in_thread, users_traceback

OwnAgent = Callable[[View], Move | Awaitable[Move | None] | None] | Callable[[list[Message]], str | Awaitable[str]]
AgentClass = TypeVar("AgentClass", bound=type)

_MARK = "_sovneg_makes_agents"


@dataclass(frozen=True)
class AgentFactory:
    """Makes a new agent for each episode."""

    make: Callable[[], OwnAgent | Awaitable[OwnAgent]]

    def __call__(self) -> OwnAgent | Awaitable[OwnAgent]:
        return self.make()


@overload
def agent_factory(make: AgentClass) -> AgentClass: ...
@overload
def agent_factory(make: Callable[[], OwnAgent | Awaitable[OwnAgent]]) -> AgentFactory: ...
def agent_factory(make: Callable[[], Any]) -> Callable[[], Any]:
    """Mark a function or a class as one that makes agents, so that it can be listed among the models.

    It is called with no arguments once per episode. The agent that it returns, plain or async, is called with a
    `View` on each of its turns, and returns a `Move`, or None if it could not produce one. A class stays a class, and
    its subclasses are factories too. With `speaks: prose`, the agent is called with the messages and returns text.
    """
    if isinstance(make, type):
        setattr(make, _MARK, True)
        return make
    return marked_factory(make) or AgentFactory(make)


def marked_factory(given: object) -> AgentFactory | None:
    """None for a callable that `agent_factory` has not marked."""
    if isinstance(given, type) and hasattr(given, _MARK):
        return AgentFactory(given)
    return given if isinstance(given, AgentFactory) else None


def agent_from(factory: AgentFactory, spec: ModelSpec) -> Agent:
    """The agent for one episode. It is made on its first turn, so that a factory that raises fails that episode."""
    made: list[OwnAgent] = []

    async def write(request: Request) -> Reply:
        text = await _call(made[0], [dict(message) for message in request.messages])
        if not isinstance(text, str | None):
            raise TypeError(f"an agent that speaks prose must return text, not a {type(text).__name__}")
        return Reply(text=text or "")

    async def take_turn(view: View) -> Move | None:
        if not made:
            made.append(await _call(factory.make))
            if not callable(made[0]):
                raise TypeError(f"the factory must return a callable agent, not a {type(made[0]).__name__}")
        if spec.speaks == "prose":
            return await prose_agent(view, write)
        move = await _call(made[0], view)
        if move is None:
            return None
        if not isinstance(move, Move):
            raise TypeError(f"the agent must return a Move, not a {type(move).__name__}")
        # A copy, since the agent may go on to change its own. Guards rely on the action being legal.
        return Move.model_validate_json(check_move(move, view.actions).model_dump_json())

    async def agent(view: View, ask: Ask) -> Move | None:
        limit = asyncio.timeout(spec.timeout)
        try:
            async with limit:
                return await take_turn(view)
        except (Unreadable, CollectionStopped):
            raise
        except Exception as error:
            detail = f"no move within {spec.timeout:g} s" if limit.expired() else users_traceback(error, __file__)
            raise ProviderError(redact(detail, known_secrets(spec))) from None

    return agent


async def _call(function: Callable[..., Any], *arguments: Any) -> Any:
    """Plain functions run in a thread, so that one that waits on a server holds up no other episode."""

    def attempt() -> tuple[Any, Exception | None]:
        try:
            return function(*arguments), None
        except Exception as error:  # returned, since a future never delivers a StopIteration
            return None, error

    result, error = attempt() if inspect.iscoroutinefunction(function) else await in_thread(attempt)
    if error is not None:
        raise error
    return await result if inspect.isawaitable(result) else result
