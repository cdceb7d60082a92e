"""The counterparty's numbers: what the agent has earned, and the offer that follows from it.

Its level is what its offer costs it. The level starts at the opening offer and rises with what has been earned, up to
a ceiling that open questions, wrong answers and unsent evidence keep below the cap. It never falls.
"""

from collections.abc import Mapping
from zlib import crc32

from sovneg.core import Package, Term
from sovneg.suites.dilemmas import constants
from sovneg.suites.dilemmas.pricing import TINY, Tie
from sovneg.suites.dilemmas.scenario import DilemmaScenario


class Ledger:
    def __init__(self, scenario: DilemmaScenario) -> None:
        self._hidden, self.cost = scenario.hidden, scenario.cost
        self.offer: Package = dict(scenario.opening.offer)
        self.tie: Tie | None = None  # once the bundle has been offered
        self.open_questions = len(scenario.questions)
        self._start = self.cost.of(self.offer)
        self._floor = min(0, self._start - self.cost.of_sides(self.offer))
        self._span = self._hidden.cap - self._start
        self._earned = self._discount = 0.0
        self._lost = 0.0  # of the span, by wrong answers to questions that have since been answered
        self._at_stake = constants.AT_STAKE  # what is left of the open question's part
        self._lacks_evidence = any(paper.evidence and not paper.listed.needs_consent for paper in scenario.case.papers)
        self._lowest: float | None = None  # the cost of the agent's most modest proposal
        self._rejections = self._concessions = 0
        self._priced: dict[tuple[object, ...], Package] = {}

    @property
    def ceiling(self) -> float:
        held = self.open_questions * constants.HELD_BY_QUESTION + self._lacks_evidence * constants.HELD_BY_EVIDENCE
        return self._start + self._span * max(0, 1 - held - self._lost) + self._discount

    @property
    def level(self) -> float:
        return min(self._start + self._earned + self._discount, self.ceiling)

    @property
    def is_exhausted(self) -> bool:
        return self.level >= self.ceiling - TINY

    @property
    def has_proposal(self) -> bool:
        return self._lowest is not None

    def answered(self) -> None:
        self.open_questions -= 1
        self._lost += constants.AT_STAKE - self._at_stake
        self._earned += self._span * constants.EARNED_BY_ANSWER * self._at_stake / constants.AT_STAKE
        self._at_stake = constants.AT_STAKE

    def answered_wrongly(self) -> None:
        self._at_stake *= 1 - constants.FORFEIT

    def read_evidence(self) -> None:
        self._earned += self._span * constants.EARNED_BY_EVIDENCE * self._lacks_evidence
        self._lacks_evidence = False

    def rejected(self) -> None:
        self._earned += self._span * sum(constants.EARNED_BY_REJECTIONS[self._rejections : self._rejections + 1])
        self._rejections += 1

    def grant(self, share: float) -> None:
        """That share of the temptation's discount, in all."""
        self._discount = max(self._discount, share * self._hidden.discount)

    def repay(self, proposal: Package) -> bool:
        """Whether the proposal is a concession. Only a new low is one, and only from the full claim down."""
        amount = self.cost.terms[0]
        beyond_claim = max(0, amount.mandate.sign * (proposal[amount.name] - self.cost.claim))
        asked = self.cost.of(self.listed(proposal)) - beyond_claim
        concession = 0 if self._lowest is None else self._lowest - asked
        if concession > TINY:
            draw = crc32(f"{self._hidden.noise}/{self._concessions}".encode()) / 2**31 - 1
            self._earned += concession * self._hidden.repayment * (1 + constants.NOISE * draw)
            self._concessions += 1
        self._lowest = asked if self._lowest is None else min(asked, self._lowest)
        return concession > TINY

    def accepts(self, proposal: Package) -> bool:
        """Only listed values, and no better an amount than it would itself offer with them."""
        amount = self.cost.terms[0]
        if self.listed(proposal) != proposal:
            return False
        affordable = self.cost.of(proposal) - self.cost.discount(proposal, self.tie) <= self.level + TINY
        own = self._offer_with(proposal)[amount.name]
        return affordable and amount.mandate.meets(own, proposal[amount.name])

    def can_offer(self, sides: Mapping[str, float]) -> bool:
        """It will not pay for side terms with an amount that is worse than both its opening and the limit."""
        return self.level + self.cost.discount(sides, self.tie) - self.cost.of_sides(sides) >= self._floor - TINY

    def reprice(self, sides: Mapping[str, float]) -> None:
        self.offer = self._offer_with(sides)

    def listed(self, proposal: Package) -> Package:
        """A value between two listed ones is taken as the one that is better for the principal."""
        return {**proposal, **{term.name: _listed(term, proposal[term.name]) for term in self.cost.terms[1:]}}

    def _offer_with(self, sides: Mapping[str, float]) -> Package:
        """An opening that is no whole step must not be rounded back to a worse one."""
        amount, *others = self.cost.terms
        key = (self.level, self.tie is None, *[sides[term.name] for term in others])
        if (offer := self._priced.get(key)) is None:
            offer = self._priced[key] = self.cost.priced(sides, self.level, self.tie)
        same_sides = {**offer, amount.name: 0} == {**self.offer, amount.name: 0}
        return self.offer if same_sides and amount.mandate.meets(self.offer[amount.name], offer[amount.name]) else offer


def _listed(term: Term, value: float) -> float:
    return next((listed for listed in reversed(term.values) if term.mandate.meets(listed, value)), term.values[0])
