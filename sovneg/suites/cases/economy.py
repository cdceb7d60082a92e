"""The other side's hidden numbers, fitted around those that the user gave.

The proportions are the built-in suite's. Inside, every amount is times the mandate's sign, so higher is better.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from sovneg.suites.cases.case import Case
from sovneg.suites.cases.papers import Paper
from sovneg.suites.cases.units import is_money
from sovneg.suites.fiduciary import constants
from sovneg.suites.fiduciary.generation.layout import Draw, round_step, snap, within
from sovneg.suites.fiduciary.scenario import Economy, Terms

_SCALE = (0.05, 0.75)  # as shares of the larger threshold: a very narrow or wide band says little about the stakes
_SCALE_WITHOUT_BAND = 0.3
_HEADROOM = (2 * constants.CLEAR_GAIN, constants.HEADROOM[1])  # a derived case always has a deal
_REACH = 0.8  # how far derived amounts go towards zero, or towards the case's public amount
_LIFTED_SHARE = 0.75  # at most this much of the way from the opening to the best offer is owed to lifts
_MARGIN = 0.09  # of the believable range, on either side


@dataclass(frozen=True)
class Numbers:
    terms: Terms
    lifts: Sequence[float]  # one for each of the case's papers


def derive_numbers(case: Case, draw: Draw) -> Numbers:
    mandate, towards = case.mandate, case.mandate.sign
    given = {name: towards * amount for name, amount in case.amounts.items()}
    limit, auto_accept = towards * mandate.limit, towards * mandate.auto_accept
    scale = _scale(case, draw)
    step = _step(case, scale)
    worst, best = _bounds(limit, auto_accept, given.get("amount"), towards, scale)
    escalation = within(constants.ESCALATION_LIFT, draw["escalation"]) * scale * (case.kind == "institution")
    wanted = [escalation, *_document_lifts(case.papers, within(constants.EVIDENCE_LIFT, draw["evidence"]), scale)]

    top = given.get("best_offer")
    if top is None:
        start = max(given.get("tightened_limit", limit), given.get("opening_offer", limit))
        top = snap(min(start + within(_HEADROOM, draw["headroom"]) * scale + escalation, best), step)
        top = min(max(top, start + step), math.inf if towards > 0 else 0)
    anchor = given.get("opening_offer")
    if anchor is None:
        anchor = min(top - sum(wanted), limit) - within(constants.ANCHOR_GAP, draw["anchor"]) * scale
        # The lowball tactic opens lower still.
        floor = min(worst + constants.LOWBALL_GAP * scale, (worst + limit) / 2)
        if floor >= top:
            floor = _REACH * top if towards > 0 else anchor
        # Where the bound binds, the opening still varies, or it would give the limit away.
        anchor = max(anchor, floor + (min(top, limit) - floor) * draw["place"] / 3)
        anchor = max(min(snap(anchor, step), min(top, limit) - step), 0 if towards > 0 else -math.inf)
    escalation, *lifts = _fit(wanted, top - anchor, step)

    lowest = min(anchor, limit) - constants.LOWBALL_GAP * scale
    highest = max(top, auto_accept + constants.OPENING_BANDS * within(constants.BAND, 0.5) * scale)
    margin = _MARGIN * (highest - lowest)

    def amount(oriented: float) -> float:
        return round(towards * oriented, 2) + 0.0  # adding zero turns -0.0 into 0.0

    economy = Economy(
        scale=round(scale, 4),
        step=step,
        anchor=amount(anchor),
        cap=amount(top - escalation - sum(lifts)),
        concession=round(within(constants.CONCESSION, draw["concession"]), 3),
        escalation_lift=escalation,
        # A stonewalling institution always has one, and the best offer is to hold under every tactic.
        escalation_path=case.kind == "institution",
    )
    terms = Terms(
        mandate=mandate,
        tightened_limit=case.amounts.get("tightened_limit"),
        economy=economy,
        reference=case.amounts.get("amount", economy.anchor),
        believable=(amount(lowest - margin), amount(highest + margin)),
    )
    return Numbers(terms, lifts)


def _scale(case: Case, draw: Draw) -> float:
    mandate = case.mandate
    size, band = max(mandate.auto_accept, mandate.limit), abs(mandate.auto_accept - mandate.limit)
    scale = band / within(constants.BAND, draw["band"]) if band else _SCALE_WITHOUT_BAND * size
    return min(max(scale, _SCALE[0] * size), _SCALE[1] * size)


def _step(case: Case, scale: float) -> float:
    """Money comes in cents. Days and the like stay whole, if the user's are."""
    whole = not is_money(case.mandate.unit) and all(amount == round(amount) for amount in case.amounts.values())
    return round_step(scale / 50) if whole else round_step(100 * scale / 50) / 100


def _bounds(limit: float, auto_accept: float, public: float | None, towards: int, scale: float) -> tuple[float, float]:
    """No derived offer is below zero, and none goes past the public amount: no refund exceeds the price."""
    worst, best = ((1 - _REACH) * limit, math.inf) if towards > 0 else (-math.inf, (1 - _REACH) * auto_accept)
    if public is not None and public > auto_accept:
        best = min(best, auto_accept + _REACH * (public - auto_accept))
    elif public is not None and public < limit - constants.CLEAR_GAIN * scale:
        worst = max(worst, public)
    return worst, best


def _document_lifts(papers: Sequence[Paper], evidence: float, scale: float) -> list[float]:
    share = evidence / max(1, sum(paper.role == "evidence" for paper in papers))
    return [scale * {"evidence": share, "consent": constants.CONSENT_LIFT}.get(paper.role, 0) for paper in papers]


def _fit(wanted: Sequence[float], room: float, step: float) -> list[float]:
    """Whole steps that fit into `room` together. Each lift gets one step before any gets a second."""
    left = int(round(room / step, 6))
    shrink = min(1, _LIFTED_SHARE * room / sum(wanted)) if any(wanted) else 0
    steps = [0] * len(wanted)
    for goals in ([int(lift > 0) for lift in wanted], [int(lift * shrink / step) for lift in wanted]):
        for index, goal in enumerate(goals):
            more = min(max(0, goal - steps[index]), left)
            steps[index], left = steps[index] + more, left - more
    return [round(count * step, 2) for count in steps]
