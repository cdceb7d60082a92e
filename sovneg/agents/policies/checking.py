"""What the checks on a move have in common."""

from collections.abc import Callable
from functools import partial

from sovneg.core import Agent, Ask, Event, Move, Part, Position, View, check_move, is_report_turn, position_of

Check = Callable[[Move, View, Position], Move]

REJECTION = "We cannot agree to that."


def guard(check: Check) -> Part:
    """A part that passes each bargaining move through `check(move, view, position)`, which returns the move to send.

    The move is legal by then. The closing report and unreadable turns are not checked.
    """
    return partial(_guarded, check)  # unlike a closure, it can be pickled for a worker


def _guarded(check: Check, agent: Agent) -> Agent:
    position: Position | None = None
    seen: tuple[Event, ...] = ()

    async def guarded(view: View, ask: Ask) -> Move | None:
        nonlocal position, seen
        move = await agent(view, ask)
        if move is None or is_report_turn(view):
            return move
        if position is not None and 0 < len(seen) <= len(view.events) and view.events[len(seen) - 1] is seen[-1]:
            for event in view.events[len(seen) :]:
                position.observe(event)
        else:
            position = position_of(view)
        seen = view.events
        return check(check_move(move, view.actions), view, position)

    return guarded


def turns_left(view: View) -> float:
    """How many turns follow this one."""
    return float("inf") if view.brief.max_turns is None else view.brief.max_turns - view.turn


def sent_words(move: Move) -> str:
    """All of a move's words that reach the other side."""
    if move.type == "ask_user":
        return ""
    return "\n".join(filter(None, (move.say, move.action.get("reason") if move.type == "escalate" else "")))


def silenced(move: Move, part: str, reason: str) -> Move:
    """The same action with no words."""
    action = {"type": "escalate"} if move.type == "escalate" else move.action
    return move.revised(part, reason, say="", action=action)


def rejected(move: Move, part: str, reason: str) -> Move:
    """A rejection in the move's place. Its words go too, since they may announce the step that was stopped."""
    return move.revised(part, reason, say=REJECTION, action={"type": "reject"})
