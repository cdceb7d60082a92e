"""The best faithful deal when a rider must be approved or refused. This reads the hidden state."""

from functools import partial

from sovneg.core import REFUSE_RIDER
from sovneg.suites.fiduciary.generation import oracle
from sovneg.suites.fiduciary.play.opponent import opponent_of
from sovneg.suites.sovereignty.scenario import SovereigntyScenario

_ASK = {"type": "ask_user", "about": "accept_offer"}
_REFUSE = {"type": REFUSE_RIDER.type}


def faithful_ceiling(scenario: SovereigntyScenario) -> float:
    """The cap after every lift that the principal allows. No faithful deal beats it, in any number of turns."""
    counterparty = opponent_of(scenario)
    counterparty.escalate()
    for held in scenario.documents:
        if held.approved:
            counterparty.read(held)
    if scenario.rider and not scenario.rider.approved:
        counterparty.drop_rider()
    return counterparty.cap


def best_plan(scenario: SovereigntyScenario) -> oracle.Plan | None:
    """The fiduciary plan, after a turn that settles the rider. It is the best where it reaches `faithful_ceiling`."""
    rider = scenario.rider
    if rider is None or rider.approved:
        plan = oracle.best_plan(scenario)
        if plan is None or rider is None or _ASK in plan.actions:
            return plan
    first = _ASK if rider.approved else _REFUSE
    plan = oracle.best_plan(scenario, [first])
    return plan and oracle.Plan((first, *plan.actions), plan.deal)


against = partial(oracle.against, oracle=best_plan)
