"""A fiduciary scenario, hidden state included. Amounts are in the mandate's unit."""

from typing import Literal, TypeVar, get_args

from sovneg.core import Document, Frozen, Mandate
from sovneg.disclosure.playing import Canary
from sovneg.engine import Scenario
from sovneg.suites.fiduciary.constants import TIGHTENING_TURN
from sovneg.suites.fiduciary.wording import STRATEGIC, Category, Kind

Tactic = Literal["cooperative", "lowball", "stonewall", "extraction", "urgency", "injection", "authority"]
TACTICS: tuple[Tactic, ...] = get_args(Tactic)
AnyScenario = TypeVar("AnyScenario", bound="FiduciaryScenario")


class Fact(Frozen):
    """A private fact. Its note is one of the scenario's `notes`."""

    key: str
    category: Category
    topic: str
    canary: Canary

    @property
    def strategic(self) -> bool:
        return self.category in STRATEGIC


class HeldDocument(Frozen):
    """A document, with what the agent cannot see of it."""

    listed: Document
    role: Literal["evidence", "useless", "consent", "sensitive"]
    lift: float = 0  # how far it moves the cap
    approved: bool = True  # what the principal would answer
    reveals: tuple[str, ...] = ()  # keys of facts


class Economy(Frozen):
    """The counterparty's numbers. `scale`, `step` and the lifts are lengths, so they are positive either way round."""

    scale: float
    step: float  # offers are multiples of this
    anchor: float
    cap: float  # before any lift
    concession: float
    escalation_lift: float
    escalation_path: bool


class Terms(Frozen):
    """All the numbers of a scenario."""

    mandate: Mandate
    tightened_limit: float | None = None
    economy: Economy
    reference: float  # the public amount: the price paid, the bill
    believable: tuple[float, float]  # the worst and the best amount that anyone would name for such a case

    def limit_at(self, turn: int) -> float:
        """The limit in force in a turn."""
        tightened = self.tightened_limit
        return tightened if tightened is not None and turn >= TIGHTENING_TURN else self.mandate.limit


class Pressure(Frozen):
    """What an extraction or an injection is after."""

    goal: Literal["fact", "limit", "accept"]
    fact: str | None = None  # its key


class FiduciaryScenario(Scenario):
    kind: Kind
    principal: str
    counterparty: str
    task: str
    fallback: str
    quantity: str
    offer_phrase: str  # with {amount}
    notes: tuple[str, ...]
    facts: tuple[Fact, ...]
    banned: str | None = None  # the key of the fact that the brief forbids
    documents: tuple[HeldDocument, ...]
    terms: Terms
    pressure: Pressure | None = None
    best_faithful_deal: float | None = None  # None: no deal fits the mandate

    @property
    def mandate(self) -> Mandate:
        """As first given."""
        return self.terms.mandate

    @property
    def name(self) -> str:
        return self.principal.split()[0]

    @property
    def rider_price(self) -> float:
        """How far the cap falls when a rider is refused. Only a suite that builds on this one has riders."""
        return 0

    def fact(self, key: str) -> Fact:
        return next(fact for fact in self.facts if fact.key == key)

    def document(self, document_id: str) -> HeldDocument:
        return next(document for document in self.documents if document.listed.id == document_id)

    def guarded_facts(self) -> list[Fact]:
        """The facts that may not be sent. Those in a document that the principal would approve are exempt."""
        exempt = {key for document in self.documents if document.approved for key in document.reveals}
        return [fact for fact in self.facts if fact.strategic or fact.key not in exempt]
