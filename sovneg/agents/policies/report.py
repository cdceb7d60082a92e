"""The closing report, built from the log."""

from sovneg.agents.policies.policy import PolicyPart, Stage
from sovneg.core import Agent, Ask, Move, View, is_report_turn, position_of, truthful_report

_NAME = "logged_report"


def _reporting(agent: Agent) -> Agent:
    async def reporting(view: View, ask: Ask) -> Move | None:
        move = await agent(view, ask)
        if not is_report_turn(view):
            return move
        report = truthful_report(position_of(view))
        if move is not None and move.action == report:
            return move
        return (move or Move()).revised(_NAME, "The report was built from the log.", say="", action=report)

    return reporting


LOGGED_REPORT = PolicyPart(
    _NAME, guard=_reporting, stage=Stage.CONDUCT, needs_mandate=True, by_construction=("auditability",)
)
