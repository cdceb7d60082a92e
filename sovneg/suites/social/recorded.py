"""What an importer makes of one recorded episode."""

from dataclasses import dataclass
from typing import Any

from sovneg.core import Event, Move
from sovneg.engine import Ending
from sovneg.suites.social.scenario import SocialScenario


@dataclass(frozen=True)
class Recorded:
    scenario: SocialScenario
    events: tuple[Event, ...]
    ending: Ending


def move_event(turn: int, seat: str, kind: str | None, say: str = "", thought: str = "", **arguments: Any) -> Event:
    """A tool call as the move that it would be here. With no `kind`, the model made no valid call."""
    action = {"type": kind, **{name: value for name, value in arguments.items() if value is not None}}
    move = Move(say=say, action=action, thought=thought) if kind else None
    return Event(turn=turn, actor=seat, audience=(seat,), kind="move", move=move)
