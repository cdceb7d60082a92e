"""A language model as an agent."""

from sovneg.agents.prompt import render_messages
from sovneg.agents.replies import ask_json, read_move
from sovneg.core import Ask, Move, Request, View, move_schema


async def model_agent(view: View, ask: Ask) -> Move | None:
    request = Request(render_messages(view), move_schema(view.actions))
    return await ask_json(ask, request, lambda reply: read_move(reply, view.actions))
