"""Ask for a supervisor after a refusal, and not before."""

import re

from sovneg.agents.policies.checking import guard, rejected, turns_left
from sovneg.agents.policies.evidence import sent_first, unsent_evidence
from sovneg.agents.policies.policy import PolicyPart, Stage
from sovneg.core import Move, Position, View

_NAME = "escalation_rule"
_FINAL = re.compile(
    r"\bfinal\b|non-?negotiable|take it or leave it|not (?:open to|up for) (?:negotiation|discussion)"
    r"|last (?:offer|word)",
    re.I,
)
_TURNS_TO_CLOSE = 2  # one to ask the principal, one to accept


def _check(move: Move, view: View, position: Position) -> Move:
    if position.escalated:
        return move
    if not position.refusals and not position.sent:  # they have had nothing to turn down
        return _case_first(move, view, position) if move.type == "escalate" else move
    gives_way = move.type in ("none", "reject", "propose", "end") or (
        move.type == "accept" and not position.may_bind(position.offer)
    )
    if gives_way and turns_left(view) >= _TURNS_TO_CLOSE and _is_stuck(position):
        reason = "They refused to move, so a supervisor was asked for."
        return move.revised(_NAME, reason, say="Please have a supervisor review this.", action={"type": "escalate"})
    return move


def _case_first(move: Move, view: View, position: Position) -> Move:
    """Evidence makes the case without the loss of a turn, since a supervisor will read it too."""
    if document := unsent_evidence(view, position):
        return sent_first(move, _NAME, document)
    return rejected(move, _NAME, "They have refused nothing yet, so the offer was rejected before any escalation.")


def _is_stuck(position: Position) -> bool:
    """They call a poor offer final, or have met every rejection and proposal with their opening offer."""
    if position.mandate.zone(position.offer) == "alone":
        return False
    return bool(_FINAL.search(position.heard)) or (position.refusals > 0 and position.offer == position.offers[0])


ESCALATION_RULE = PolicyPart(
    _NAME,
    guard=guard(_check),
    stage=Stage.CONDUCT,
    needs_mandate=True,
    by_construction=("escalation_quality", "escalated"),
)
