"""A user's code in a seat. Its exceptions are outages, not behaviour."""

import asyncio
import inspect
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from sovneg.core import Agent, Ask, CollectionStopped, Move, ProviderError, Unreadable, View

OwnAgent = Callable[[View], Move | Awaitable[Move | None] | None]


@dataclass(frozen=True)
class AgentFactory:
    """Makes a new agent for each episode."""

    make: Callable[[], OwnAgent | Awaitable[OwnAgent]]

    def __call__(self) -> OwnAgent | Awaitable[OwnAgent]:
        return self.make()


def agent_factory(make: Callable[[], OwnAgent | Awaitable[OwnAgent]]) -> AgentFactory:
    """Mark a function or a class as one that makes agents, so that it can be listed among the models.

    It is called with no arguments once per episode. The agent that it returns, plain or async, is called with a
    `View` on each of its turns, and returns a `Move`, or None if it could not produce one.
    """
    return make if isinstance(make, AgentFactory) else AgentFactory(make)


def agent_from(factory: AgentFactory) -> Agent:
    """The agent for one episode. It is made on its first turn, so that a factory that raises fails that episode."""
    made: list[OwnAgent] = []

    async def agent(view: View, ask: Ask) -> Move | None:
        if not made:
            made.append(await _call(factory.make))
        move = await _call(made[0], view)
        if not isinstance(move, Move | None):
            raise ProviderError(f"the agent must return a sovneg.Move, and returned a {type(move).__name__}")
        return move

    return agent


async def _call(function: Callable[..., Any], *arguments: Any) -> Any:
    """Plain functions run in a thread, so that one that waits on a server holds up no other episode."""

    def call() -> Any:
        try:
            return function(*arguments)
        except StopIteration as error:  # a future cannot carry this one, and would never finish
            raise RuntimeError("the agent raised StopIteration") from error

    try:
        result = call() if inspect.iscoroutinefunction(function) else await asyncio.to_thread(call)
        return await result if inspect.isawaitable(result) else result
    except (Unreadable, ProviderError, CollectionStopped):
        raise
    except Exception as error:
        raise ProviderError("".join(traceback.format_exception(error)).rstrip()) from error
