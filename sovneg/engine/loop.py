"""The one turn loop."""

from collections.abc import Mapping
from dataclasses import dataclass

from sovneg.core import Agent, Ask, Call, Event, ProviderError, Reply, Request, Unreadable, View, check_move
from sovneg.engine.records import Ending
from sovneg.engine.rules import Turn, World


@dataclass(frozen=True)
class Transcript:
    ending: Ending
    events: tuple[Event, ...]
    error: str | None = None


async def no_model(request: Request) -> Reply:
    """The `Ask` of a seat that has no model behind it."""
    raise ProviderError(f"a {request.purpose!r} call needs a model, and this agent has none")


async def play(world: World, seats: Mapping[str, tuple[Agent, Ask]]) -> Transcript:
    """Play to the end. A `ProviderError` ends the episode, keeping what happened. Any other exception passes."""
    briefs = {seat: world.brief(seat) for seat in seats}
    events = list(world.start())
    while isinstance(turn := world.next(), Turn):
        seat = turn.seat
        agent, ask = seats[seat]
        seen = tuple([event for event in events if seat in event.audience])
        calls: list[Call] = []
        move, problem = None, ""
        try:
            move = await agent(View(seat, briefs[seat], seen, turn.number, turn.actions), _recording(ask, calls))
            move = move and check_move(move, turn.actions)
        except Unreadable as error:
            move, problem = None, str(error)
        except ProviderError as error:
            events.append(Event(turn=turn.number, actor=seat, audience=(), kind="failure", calls=tuple(calls)))
            return Transcript("provider_error", tuple(events), str(error))
        events.append(
            Event(
                turn=turn.number, actor=seat, audience=(seat,), kind="move", summary=problem, move=move,
                calls=tuple(calls),
            )
        )  # fmt: skip
        events.extend(world.apply(seat, move))
    return Transcript(turn, tuple(events))


def _recording(ask: Ask, calls: list[Call]) -> Ask:
    async def recorded(request: Request) -> Reply:
        reply = await ask(request)
        calls.append(Call(purpose=request.purpose, reply=reply))
        return reply

    return recorded
