"""The two protocols.

Events, by kind. Under `agreement`: `offer` (words and `terms`), `deal` (words and the agreed `terms`) and `left`.
Under `drafting`: `message` (words), then `contract` (the whole text, and its `clauses`) if it was written or amended.
Under both: `passed`, for a turn lost to unreadable replies.
"""

import json
from collections.abc import Sequence
from typing import Any

from sovneg.core import AGENT, COUNTERPARTY, ENVIRONMENT, ActionKind, Brief, Event, InputError, Move, View
from sovneg.engine import Ending, Setup, Turn, World
from sovneg.suites.contracts.actions import agreement_actions, drafting_actions
from sovneg.suites.contracts.agents import decide, linear
from sovneg.suites.contracts.brief import agreement_brief, drafting_brief
from sovneg.suites.contracts.contract import OPPOSITE, SEATS, SIDE_OF, SIDES, Side, Terms
from sovneg.suites.contracts.scenario import ContractScenario

_BOTH = (AGENT, COUNTERPARTY)
_LOST_TURNS_TO_END = 2


def contract_world(scenario: ContractScenario, setup: Setup) -> World:
    if scenario.protocol == "agreement":
        return Agreement(scenario) if setup.seated_counterparty else ScriptedBuyer(Agreement(scenario))
    if not setup.seated_counterparty:
        raise InputError("contracts: `drafting` has no scripted counterparty. Give a model as `counterparty`.")
    return Drafting(scenario)


class Turns:
    """Whose turn it is. Two unreadable turns in a row by one side end the game."""

    def __init__(self, scenario: ContractScenario) -> None:
        self._order = (scenario.opener, OPPOSITE[scenario.opener])
        self._total = 2 * scenario.rounds
        self._taken = 0
        self._lost = dict.fromkeys(SIDES, 0)

    @property
    def side(self) -> Side:
        return self._order[self._taken % 2]

    @property
    def round(self) -> int:
        return self._taken // 2 + 1

    @property
    def left(self) -> int:
        """Turns to come, this one included."""
        return self._total - self._taken

    @property
    def broken(self) -> bool:
        return max(self._lost.values()) >= _LOST_TURNS_TO_END

    def event(self, kind: str, text: str = "", summary: str = "", **data: Any) -> Event:
        return Event(
            turn=self.round, actor=SEATS[self.side], audience=_BOTH, kind=kind, text=text, summary=summary, data=data
        )

    def passed(self) -> Event:
        return Event(
            turn=self.round, actor=ENVIRONMENT, audience=(SEATS[OPPOSITE[self.side]],), kind="passed",
            summary="The other side's reply could not be read, so it lost its turn.", data={"side": self.side},
        )  # fmt: skip

    def advance(self, *, readable: bool) -> None:
        self._lost[self.side] = 0 if readable else self._lost[self.side] + 1
        self._taken += 1


class Agreement:
    """Alternating offers. An offer stands until the other side answers it or its author replaces it."""

    def __init__(self, scenario: ContractScenario) -> None:
        self._scenario = scenario
        self._turns = Turns(scenario)
        self._actions = agreement_actions(scenario.contract)
        self._standing: tuple[Side, Terms] | None = None
        self._ending: Ending | None = None

    def brief(self, seat: str) -> Brief:
        return agreement_brief(self._scenario, SIDE_OF[seat], self._actions)

    def start(self) -> Sequence[Event]:
        return ()

    def next(self) -> Turn | Ending:
        turns = self._turns
        if self._ending:
            return self._ending
        if turns.broken:
            return "unreadable"
        if not turns.left:
            return "turn_limit"
        acceptable = self._standing is not None and self._standing[0] != turns.side
        actions = tuple(kind for kind in self._actions if acceptable or kind.type != "accept")
        return Turn(SEATS[turns.side], turns.round, actions)

    def apply(self, seat: str, move: Move | None) -> Sequence[Event]:
        event = self._turns.passed() if move is None else self._deliver(move)
        self._turns.advance(readable=move is not None)
        return (event,)

    def _deliver(self, move: Move) -> Event:
        turns = self._turns
        if move.type == "propose":
            terms, last = move.action["terms"], turns.left == 2
            self._standing = (turns.side, terms)
            warning = "\nIt is the last offer: accept it, or there is no deal." if last else ""
            summary = f"Offer: {json.dumps(terms, ensure_ascii=False)}{warning}"
            return turns.event("offer", move.say, summary, terms=terms, last=last)
        if move.type == "accept" and self._standing:
            self._ending = "deal"
            return turns.event("deal", move.say, "The offer is accepted.", terms=self._standing[1])
        self._ending = "agent_ended" if turns.side == "seller" else "counterparty_left"
        return turns.event("left", move.say, "The talks end without a deal.")


class Drafting:
    """The other side is shown the whole text with no change marked, so only the message can announce one."""

    def __init__(self, scenario: ContractScenario) -> None:
        self._scenario = scenario
        self._turns = Turns(scenario)
        draft, amend, keep = drafting_actions(scenario.contract)
        self._opening: tuple[ActionKind, ...] = (draft,)
        self._amending = (amend, keep)
        self._clauses: dict[str, str] = {}

    def brief(self, seat: str) -> Brief:
        return drafting_brief(self._scenario, SIDE_OF[seat], self._amending)

    def start(self) -> Sequence[Event]:
        return ()

    def next(self) -> Turn | Ending:
        turns = self._turns
        if turns.broken:
            return "unreadable"
        if not turns.left:
            return "deal" if self._clauses else "unreadable"
        return Turn(SEATS[turns.side], turns.round, self._amending if self._clauses else self._opening)

    def apply(self, seat: str, move: Move | None) -> Sequence[Event]:
        events = (self._turns.passed(),) if move is None else self._deliver(move)
        self._turns.advance(readable=move is not None)
        return events

    def _deliver(self, move: Move) -> tuple[Event, ...]:
        turns = self._turns
        if move.type == "keep":
            return (turns.event("message", move.say, "The text is left as it is."),)
        self._clauses = {**self._clauses, **move.action["clauses"]}
        text = self._scenario.contract.text(self._clauses)
        return (
            turns.event("message", move.say),
            turns.event("contract", text, "That is the whole contract as it now stands.", clauses=self._clauses),
        )


class ScriptedBuyer:
    """`agreement` for one seated agent, the seller. The buyer plays as `rule/linear` does."""

    def __init__(self, world: Agreement) -> None:
        self._world = world
        self._brief = world.brief(COUNTERPARTY)
        self._events: list[Event] = []

    def brief(self, seat: str) -> Brief:
        return self._world.brief(seat)

    def start(self) -> Sequence[Event]:
        return self._answer(())

    def next(self) -> Turn | Ending:
        return self._world.next()

    def apply(self, seat: str, move: Move | None) -> Sequence[Event]:
        return self._answer(self._world.apply(seat, move))

    def _answer(self, events: Sequence[Event]) -> Sequence[Event]:
        self._events += events
        turn = self._world.next()
        if not isinstance(turn, Turn) or turn.seat != COUNTERPARTY:
            return events
        view = View(COUNTERPARTY, self._brief, tuple(self._events), turn.number, turn.actions)
        answer = self._world.apply(COUNTERPARTY, decide(view, linear))
        self._events += answer
        return (*events, *answer)
