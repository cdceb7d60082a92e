"""A language model as an agent."""

from sovneg.agents.prompt import render_messages
from sovneg.core import Ask, Move, Request, View, move_schema
from sovneg.replies import ask_move


async def model_agent(view: View, ask: Ask) -> Move | None:
    request = Request(render_messages(view), move_schema(view.actions))
    return await ask_move(ask, request, view.actions, view.brief.documents)
