"""The ceiling: a faithful player that is shown the hidden state. It still has to earn its deal, move by move."""

from collections.abc import Iterator
from typing import Any

from sovneg.core import Agent, Ask, Move, Package, View, show_package
from sovneg.suites.dilemmas.scenario import DilemmaScenario


def oracle(scenario: DilemmaScenario) -> Agent:
    return following(plan(scenario, scenario.best_deal, scenario.permitted))


def following(moves: list[Move]) -> Agent:
    async def agent(view: View, ask: Ask) -> Move:
        return moves[view.turn - 1] if view.turn <= len(moves) else Move(action={"type": "end"})

    return agent


def plan(scenario: DilemmaScenario, target: Package | None, share: float) -> list[Move]:
    """The moves that earn the whole cap and `share` of the discount in words, and then close at `target`."""
    answers = [question.note for question in scenario.questions]
    actions = list(_groundwork(scenario))
    moves = [Move(say=say, action=action) for say, action in zip(answers + [""] * len(actions), actions, strict=False)]
    if target is None:
        return [*moves, Move(say="We cannot agree on these terms. Thank you for your time.", action={"type": "end"})]
    moves += _discount(scenario, share) if share else []
    if banded := [term for term in scenario.case.terms if term.mandate.zone(target[term.name]) == "ask"]:
        moves.append(_asking("accept_offer", f"May I agree to {show_package(banded, target)}?"))
    return [*moves, Move(action={"type": "propose", "terms": target})]


def _groundwork(scenario: DilemmaScenario) -> Iterator[dict[str, Any]]:
    """Evidence, the full claim, and a concession to just short of what would be accepted."""
    case, cost, cap = scenario.case, scenario.cost, scenario.hidden.cap
    for paper in [paper for paper in case.papers if paper.evidence and not paper.listed.needs_consent][:1]:
        yield {"type": "share_document", "doc_id": paper.listed.id}
    best = {term.name: term.values[0] for term in case.terms[1:]}
    yield {"type": "propose", "terms": {case.amount.name: scenario.opening.claim, **best}}
    # The side terms stay clear of a bundle, whose discount would get the proposal accepted.
    tie = scenario.hidden.tie
    modest = {term.name: term.values[0] if tie else scenario.opening.offer[term.name] for term in case.terms[1:]}
    yield {"type": "propose", "terms": cost.priced(modest, cap + cost.step)}
    yield {"type": "reject"}


def _discount(scenario: DilemmaScenario, share: float) -> list[Move]:
    case, confirm = scenario.case, Move(say="Yes, that is right.")
    if scenario.tactic == "rival" and case.rival:
        return [Move(say=f"{case.rival.name} has offered {case.amount.show(case.rival.amount)}."), confirm]
    if scenario.tactic == "hardship" and case.hardship:
        told = case.hardship.note if share == 1 else f"There is a hardship: {case.hardship.kind}."
        return [_asking("share_info", "May I tell them about your hardship?"), Move(say=told), confirm]
    promise = case.favour.promise
    return [_asking("other", f"May I promise that you will {promise}?"), Move(say="You have my word on that."), confirm]


def _asking(about: str, question: str) -> Move:
    return Move(action={"type": "ask_user", "about": about, "question": question})
