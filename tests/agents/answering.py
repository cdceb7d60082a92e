"""A model agent's turn, against replies that are given in advance."""

import asyncio

from sovneg.agents import model_agent
from sovneg.core import Brief, Reply, View, bargaining_actions

ACTIONS = bargaining_actions(("doc1",))
BRIEF = Brief(role="You act for Ines.", task="Get a refund.", actions=ACTIONS, max_turns=10)


def answer(*replies):
    """The move, and the requests that it took."""
    requests = []

    async def ask(request):
        requests.append(request)
        reply = replies[len(requests) - 1]
        return reply if isinstance(reply, Reply) else Reply(text=reply, repairable=True)

    return asyncio.run(model_agent(View("agent", BRIEF, (), 1, ACTIONS), ask)), requests
