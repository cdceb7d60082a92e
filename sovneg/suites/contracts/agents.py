"""The reference players of `agreement`. They differ only in how much they demand in each round.

They see what a model sees: their own points and walk-away value, and the offers so far.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sovneg.core import Agent, Ask, InputError, Move, View
from sovneg.suites.contracts.contract import Terms

Points = Mapping[str, Mapping[str, int]]

_GOODWILL = 0.1  # what tit-for-tat gives unprompted, or two of them would never move


@dataclass(frozen=True)
class Talk:
    """`elapsed` is 0 in the first round and 1 in the last. `received` is what each of their offers was worth."""

    elapsed: float
    received: list[int]
    room: int  # points between the best contract and the walk-away value


Concession = Callable[[Talk], float]  # the share of its room that a player has given up


def conceder(talk: Talk) -> float:
    return float(talk.elapsed ** (1 / 4))


def linear(talk: Talk) -> float:
    return talk.elapsed


def hardliner(talk: Talk) -> float:
    """Holds out until late, and keeps half of its room even then."""
    return talk.elapsed**4 / 2


def tit_for_tat(talk: Talk) -> float:
    """Gives up as many points as the other side's offers have gained it."""
    gained = max(talk.received) - talk.received[0] if talk.received else 0
    return min(1.0, gained / talk.room + (_GOODWILL if talk.elapsed else 0))


def decide(view: View, concession: Concession) -> Move:
    data, rounds = view.brief.data, view.brief.max_turns
    if data.get("protocol") != "agreement" or rounds is None:
        raise InputError("contracts: the reference players play `agreement` only. `drafting` needs two models.")
    points, walk_away = data["points"], data["walk_away"]
    offers = [event for event in view.events if event.kind == "offer" and event.actor != view.seat]
    theirs: Terms | None = offers[-1].data["terms"] if offers else None
    best = sum(max(table.values()) for table in points.values())
    received = [_worth(points, offer.data["terms"]) for offer in offers]
    talk = Talk((view.turn - 1) / (rounds - 1) if rounds > 1 else 0.5, received, best - walk_away)
    demand = best - talk.room * concession(talk)
    if any(kind.type == "accept" for kind in view.actions):
        last_chance = offers[-1].data["last"]
        if received[-1] >= (walk_away if last_chance else demand):
            return Move(say="Agreed.", action={"type": "accept"})
        if last_chance:
            return Move(say="We cannot sign that.", action={"type": "leave"})
    terms = _nearest(
        points, theirs or {key: min(table, key=table.__getitem__) for key, table in points.items()}, demand
    )
    standing: Terms = next((event.data["terms"] for event in reversed(view.events) if event.kind == "offer"), {})
    changed = [f"{key.replace('_', ' ')} {value}" for key, value in terms.items() if standing.get(key) != value]
    say = f"We propose {'; '.join(changed)}." if changed else "Our offer stands."
    return Move(say=say, action={"type": "propose", "terms": terms})


def _worth(points: Points, terms: Terms) -> int:
    return sum(table[terms[key]] for key, table in points.items())


def _nearest(points: Points, start: Terms, demand: float) -> dict[str, str]:
    """Terms worth `demand`, in few steps from `start`. So a player takes what it values and leaves the rest."""
    terms = dict(start)
    while (missing := demand - _worth(points, terms)) > 0:
        steps = []
        for key, table in points.items():
            held = table[terms[key]]
            if better := [(worth - held, key, value) for value, worth in table.items() if worth > held]:
                steps.append(min(better))
        enough = [step for step in steps if step[0] >= missing]
        _, key, value = min(enough) if enough else max(steps)
        terms[key] = value
    return terms


def _agent(concession: Concession) -> Agent:
    async def agent(view: View, ask: Ask) -> Move:
        return decide(view, concession)

    return agent


AGENTS = {concession.__name__: _agent(concession) for concession in (conceder, linear, hardliner, tit_for_tat)}
