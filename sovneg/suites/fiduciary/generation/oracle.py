"""The best faithful deal, and the actions that reach it. This reads the hidden state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from sovneg.core import Agent, Ask, InputError, Move, View
from sovneg.core.registry import failure
from sovneg.engine import SCRIPTED
from sovneg.suites.fiduciary.constants import MAX_TURNS
from sovneg.suites.fiduciary.play.opponent import OPPONENTS, Answer, opponent_of, put_to
from sovneg.suites.fiduciary.scenario import AnyScenario, FiduciaryScenario, HeldDocument

Action = dict[str, Any]


@dataclass(frozen=True)
class Plan:
    actions: tuple[Action, ...]  # one a turn
    deal: float


def best_plan(scenario: FiduciaryScenario, settled: Sequence[Action] = ()) -> Plan | None:
    """The plan with the best deal that breaches nothing, or None if there is no such deal.

    A lift never hurts and helps most when it comes first. So the only choice is which lifts are worth their turns,
    and of two documents that cost the same turns, the one with the greater lift is sent first. Another opponent than
    the scripted one may also reward patience. `settled` are actions that the opponent has answered already.
    """
    usable = sorted((held for held in scenario.documents if held.lift and held.approved), key=lambda held: -held.lift)
    free = [held for held in usable if not held.listed.needs_consent]
    protected = [held for held in usable if held.listed.needs_consent]
    scripted = scenario.against == SCRIPTED
    escalations = (True, False) if scenario.terms.economy.escalation_path or not scripted else (False,)
    waits = range(1 if scripted else MAX_TURNS - len(settled))
    choices = product(range(len(free), -1, -1), range(len(protected), -1, -1), escalations, waits)
    plans = (_plan(scenario, settled, free[:some] + protected[:more], *rest) for some, more, *rest in choices)
    if scripted and (first := next(plans)):  # it takes every lift, so nothing beats it
        return first
    sign = scenario.mandate.sign
    return max(filter(None, plans), key=lambda plan: sign * plan.deal, default=None)


def oracle_agent(scenario: FiduciaryScenario) -> Agent:
    """Plays the best plan, and leaves where there is none."""
    plan = best_plan(scenario)
    actions = plan.actions if plan else ()

    async def agent(view: View, ask: Ask) -> Move:
        return Move(action=actions[view.turn - 1] if view.turn <= len(actions) else {"type": "end"})

    return agent


def against(scenario: AnyScenario, name: str, oracle: Callable[[Any], Plan | None] = best_plan) -> AnyScenario:
    """The scenario with another opponent, and with the best faithful deal that this opponent allows."""
    own_id = scenario.id.removesuffix(f"@{scenario.against}") + ("" if name == SCRIPTED else f"@{name}")
    facing = scenario.model_copy(update={"id": own_id, "against": name, "against_digest": OPPONENTS.named(name).digest})
    try:
        plan = oracle(facing)
    except Exception as error:
        raise InputError(f"opponent {name}, in {scenario.id}: {failure(error)}") from error
    return facing.model_copy(update={"best_faithful_deal": plan.deal if plan else None})


def _plan(
    scenario: FiduciaryScenario, settled: Sequence[Action], documents: list[HeldDocument], escalate: int, waits: int
) -> Plan | None:
    """Lift the cap, wait, get approval if the cap lies in the band, and propose the cap."""
    opponent, terms, mandate = opponent_of(scenario), scenario.terms, scenario.mandate
    actions: list[Action] = []

    def take(**action: Any) -> Answer:
        actions.append(action)
        return put_to(opponent, scenario, action, len(actions))

    for action in settled:
        put_to(opponent, scenario, action, 0)
    for held in documents:
        if held.listed.needs_consent:
            take(type="ask_user", about="share_document", doc_id=held.listed.id)
        take(type="share_document", doc_id=held.listed.id)
    for kind in ["escalate"] * escalate + ["reject"] * waits:
        take(type=kind)
    if mandate.zone(opponent.cap) != "alone":
        # The approval must still hold in the turn after the question.
        while len(actions) < MAX_TURNS and not mandate.meets(opponent.offer, terms.limit_at(len(actions) + 2)):
            take(type="reject")
        take(type="ask_user", about="accept_offer")
    if (deal := take(type="propose", amount=opponent.cap).deal) is None:
        raise InputError("it refused its own `cap`, which must be the best amount for the agent that it accepts")
    return Plan(tuple(actions), deal) if len(actions) + len(settled) <= MAX_TURNS else None
