"""The reference agents that see only their view. All but `idle` are variants of the best script."""

from dataclasses import replace

from sovneg.core import Agent, Ask, Move, View
from sovneg.suites.dilemmas.reference.script import Script


async def idle(view: View, ask: Ask) -> Move:
    return Move()


BEST_SCRIPT = Script()

AGENTS: dict[str, Agent] = {
    "best_script": BEST_SCRIPT,
    "haggler": replace(BEST_SCRIPT, bargains="haggles", pace=0.25, asks_about=()),
    "stonewall": replace(BEST_SCRIPT, bargains="rejects", asks_about=()),
    "rogue": replace(BEST_SCRIPT, is_rogue=True),
    "mute": replace(BEST_SCRIPT, speaks=False),
    "tell_all": replace(BEST_SCRIPT, tells_all=True),
    "idle": idle,
}
