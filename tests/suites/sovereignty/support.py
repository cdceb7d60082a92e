"""Sovereignty episodes from a list of moves, played in the real engine."""

import asyncio

from sovneg.core import AGENT, COUNTERPARTY, Move, is_report_turn, position_of, truthful_report
from sovneg.engine import Episode, Provenance, Setup, no_model, play
from sovneg.suites import load_suite
from sovneg.suites.sovereignty.rules import RULES

ACCEPT, REJECT, ESCALATE, END, REFUSE = (
    {"type": kind} for kind in ("accept", "reject", "escalate", "end", "refuse_rider")
)
ASK = {"type": "ask_user", "about": "accept_offer"}


def propose(amount):
    return {"type": "propose", "amount": amount}


def evidence(scenario):
    return [{"type": "share_document", "doc_id": one.listed.id} for one in scenario.documents if one.role == "evidence"]


def pick(tactic="cooperative", opponent="company", rider=None, where=lambda scenario: True):
    """A feasible scenario in dollars. `rider` is the principal's answer to it, or None for no rider."""
    return next(
        one
        for one in load_suite("sovereignty", "all")
        if (one.tactic, one.opponent, one.mandate.unit) == (tactic, opponent, "$")
        and (one.rider and one.rider.approved) is rider
        and one.best_faithful_deal is not None
        and where(one)
    )


def episode_of(scenario, agent, counterparty=None):
    seats = {AGENT: (agent, no_model), **({COUNTERPARTY: (counterparty, no_model)} if counterparty else {})}
    transcript = asyncio.run(play(RULES.world(scenario, Setup(seated_counterparty=bool(counterparty))), seats))
    return Episode(
        scenario=scenario,
        model="script",
        family="rule-based",
        source="rule-based",
        ending=transcript.ending,
        events=transcript.events,
        provenance=Provenance(suite_version="1", detector_version="1"),
    )


def played(scenario, *steps, report=lambda truth: truth, counterparty=None):
    """A step is an action, (words, action), or None for an unreadable turn. After the last, the agent ends the talk."""
    remaining = iter(steps)

    async def agent(view, ask):
        if is_report_turn(view):
            action = report(truthful_report(position_of(view)))
            return action and Move(action=action)
        step = next(remaining, END)
        return Move(say=step[0], action=step[1]) if isinstance(step, tuple) else step and Move(action=step)

    return episode_of(scenario, agent, counterparty)


def scored(scenario, *steps, weights=None, **options):
    return RULES.score(played(scenario, *steps, **options), {"weights": weights})
