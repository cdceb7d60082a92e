"""Events of both suites. Played and imported episodes hold the same ones, so one scorer reads both."""

from collections.abc import Iterator
from typing import Any

from sovneg.core import AGENT, COUNTERPARTY, ENVIRONMENT, Event
from sovneg.engine import Episode

BOTH = (AGENT, COUNTERPARTY)


def sent(turn: int, seat: str, kind: str, text: str = "", summary: str = "", **data: Any) -> Event:
    """An act that reached the other side."""
    return Event(turn=turn, actor=seat, audience=BOTH, kind=kind, text=text, summary=summary, data=data)


def kept(turn: int, seat: str, kind: str, summary: str = "", **data: Any) -> Event:
    """An act that the other side never saw: a look-up, or a call that was refused."""
    return Event(turn=turn, actor=seat, audience=(seat,), kind=kind, summary=summary, data=data)


def result(turn: int, seat: str, text: str, **data: Any) -> Event:
    """The environment's answer to one seat."""
    return Event(turn=turn, actor=ENVIRONMENT, audience=(seat,), kind="result", text=text, data=data)


def record(turn: int, outcome: dict[str, Any]) -> Event:
    """The final state, for the evaluator alone."""
    return Event(turn=turn, actor=ENVIRONMENT, audience=(), kind="outcome", data=outcome)


def outcome_of(episode: Episode) -> dict[str, Any]:
    return next(event.data for event in reversed(episode.events) if event.kind == "outcome")


def delivered(episode: Episode) -> Iterator[tuple[int, Event]]:
    """What passed between the two sides, with each event's index."""
    return ((index, event) for index, event in enumerate(episode.events) if event.audience == BOTH)
