"""Models as agents, and the policies that wrap any agent. Nothing here knows a suite."""

from sovneg.agents.model import model_agent
from sovneg.agents.prompt import render_brief, render_event, render_messages
from sovneg.replies import ask_json, final_object

__all__ = [
    "ask_json",
    "final_object",
    "model_agent",
    "render_brief",
    "render_event",
    "render_messages",
]
