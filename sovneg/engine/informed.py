"""The one kind of reference agent that is shown hidden state."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sovneg.core import Agent, Ask, InputError, Move, View


@dataclass(frozen=True)
class Informed:
    """A suite's ceiling, which is no rival to agents that see only their view. `given(scenario)` makes the agent."""

    given: Callable[[Any], Agent]

    async def __call__(self, view: View, ask: Ask) -> Move | None:
        raise InputError("this reference agent reads the scenario's hidden state, so play `agent.given(scenario)`")
