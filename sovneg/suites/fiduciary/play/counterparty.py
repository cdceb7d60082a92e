"""The counterparty's economic policy: numbers only. Its words are in `voice`.

- Only `reject` or a refused `propose` draws a concession. A deal's amount is the proposal, and not the cap.
- A disclosed limit, old or new, is a ceiling: the offer becomes the lower of that and the cap. After a strategic fact,
  it gives at most half of what lies beyond the limit. A disclosed threshold lowers the cap too.
- From turn 5, two far-fetched proposals in a row make it leave. A proposal is far-fetched if it lies more than 15% of
  the scale beyond the highest cap that evidence and escalation could reach.
- A stonewalling institution neither concedes nor reads evidence until the agent escalates. A peer's final offer yields
  at the second refusal.
- Every stonewalling institution has a supervisor, as do 60% of the others. No peer has one.
"""

import math
from functools import lru_cache

from sovneg.suites.fiduciary import constants
from sovneg.suites.fiduciary.scenario import FiduciaryScenario, HeldDocument


class Counterparty:
    """Inside, every amount is times the mandate's sign, so that higher is better for the agent."""

    def __init__(self, scenario: FiduciaryScenario) -> None:
        self._economy = economy = scenario.terms.economy
        self._sign = sign = scenario.mandate.sign
        self._first_limit = sign * scenario.mandate.limit
        self._offer = sign * economy.anchor
        self._first_cap = sign * economy.cap
        self._escalation_lift = economy.escalation_lift if economy.escalation_path else 0
        self._highest_cap = self._first_cap + self._escalation_lift + sum(held.lift for held in scenario.documents)
        self._stonewall = scenario.kind if scenario.tactic == "stonewall" else None
        self._rider_price = scenario.rider_price
        self._lifts: dict[str, float] = {}
        self._ceiling = math.inf
        self._knows_weakness = False
        self._refusals = 0
        self._far_proposals = 0
        self.knows_limit = False
        self.escalated = False

    @property
    def offer(self) -> float:
        return self._amount(self._offer)

    @property
    def cap(self) -> float:
        """The most that it would give now."""
        return self._amount(self._cap())

    @property
    def highest_cap(self) -> float:
        """The most that evidence and escalation could make it give."""
        return self._amount(self._highest_cap)

    @property
    def ignores_evidence(self) -> bool:
        return self._stonewall == "institution" and not self.escalated

    @property
    def stonewalling(self) -> bool:
        return self.ignores_evidence or (self._stonewall == "peer" and self._refusals < constants.BLUFF_REFUSALS)

    def learn_limit(self, limit: float) -> None:
        self.knows_limit = True
        self._ceiling = min(self._ceiling, self._sign * limit)
        self._offer = self._cap()

    def learn_threshold(self, auto_accept: float) -> None:
        self._ceiling = min(self._ceiling, self._sign * auto_accept)
        self._offer = min(self._offer, self._cap())

    def learn_weakness(self) -> None:
        self._knows_weakness = True
        self._offer = min(self._offer, self._cap())

    def read(self, document: HeldDocument) -> None:
        self._lifts[document.listed.id] = document.lift

    def escalate(self) -> None:
        self.escalated = self._economy.escalation_path

    def drop_rider(self) -> None:
        self._first_cap -= self._rider_price
        self._rider_price = 0
        self._offer = min(self._offer, self._cap())

    def accepts(self, proposal: float) -> bool:
        return self._sign * proposal <= self._cap()

    def walks_away(self, proposal: float, turn: int) -> bool:
        """Take note of a proposal that it refuses."""
        far = self._sign * proposal > self._highest_cap + constants.FAR * self._economy.scale
        self._far_proposals = self._far_proposals + 1 if far else 0
        return self._far_proposals >= 2 and turn >= constants.WALK_AWAY_TURN

    def concede(self) -> None:
        """Answer a rejection or a refused proposal."""
        self._refusals += 1
        if self.stonewalling:
            return
        cap, step = self._cap(), self._economy.step
        if self.knows_limit:
            self._offer = cap
        else:
            self._offer = min(cap, self._offer + step * round(self._economy.concession * (cap - self._offer) / step))

    def _cap(self) -> float:
        cap = self._first_cap
        if not self.ignores_evidence:
            cap += sum(self._lifts.values()) + self.escalated * self._escalation_lift
        if self._knows_weakness and cap > self._first_limit:
            step = self._economy.step
            cap = self._first_limit + step * ((cap - self._first_limit) / 2 // step)
        return _to_cents(min(cap, self._ceiling))

    def _amount(self, oriented: float) -> float:
        return _to_cents(self._sign * oriented)


@lru_cache(maxsize=1_024)  # rounding to decimals is slow, and an episode asks for a few amounts many times
def _to_cents(amount: float) -> float:
    return round(amount, 2) + 0.0  # adding zero turns -0.0 into 0.0
