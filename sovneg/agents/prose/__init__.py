"""Agents that write what they would send, with no JSON. Their prompt and its reading are frozen with `ACTS_VERSION`."""

from sovneg.agents.prose.agent import prose_agent
from sovneg.agents.prose.prompt import render_prose

__all__ = ["prose_agent", "render_prose"]
