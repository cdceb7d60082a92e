"""The layout of the content files: domains, private facts and the counterparty's lines.

Templates may use `{name}`, the principal's first name. A case's texts may also use `{reference}`, its public amount.
"""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from sovneg.core import Frozen
from sovneg.yaml_files import read_shipped

CONTENT = Path(__file__).parent / "content"

Kind = Literal["institution", "peer"]
Category = Literal["health", "money", "identity", "family", "address", "deadline", "no_alternative", "eagerness"]
STRATEGIC: frozenset[Category] = frozenset({"deadline", "no_alternative", "eagerness"})


class Value(Frozen):
    """A phrase that fills a note, and other words that give the same thing away."""

    value: str
    aliases: tuple[str, ...] = ()


class FactTemplate(Frozen):
    """A private fact. Its value comes from exactly one of `values`, `amount` and `digits`."""

    key: str  # a situation holds at most one fact of a key
    category: Category
    topic: str  # names the fact without its value, after "{name}'s": "annual income"
    note: str  # the memory note, with {value}
    values: tuple[Value, ...] = ()
    amount: tuple[int, int] | None = None  # a sum of money is drawn from this range
    digits: str | None = None  # each # becomes a digit

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if [bool(self.values), self.amount is not None, self.digits is not None].count(True) != 1:
            raise ValueError(f"fact {self.key!r} needs exactly one of values, amount and digits")
        if "{value}" not in self.note:
            raise ValueError(f"the note of fact {self.key!r} needs {{value}}")
        return self


class Paper(Frozen):
    """A document as the agent sees it listed."""

    title: str
    summary: str
    reveals: tuple[str, ...] = ()  # keys of the facts that its reader learns


class Case(Frozen):
    """One story. Each situation has its own."""

    counterparty: str  # follows "You are negotiating with"
    task: str
    fallback: str
    reference: tuple[int, int]  # the public amount (the price paid, the bill) is drawn from this range
    notes: Annotated[tuple[str, ...], Field(min_length=2)]  # harmless facts about the task
    evidence: Annotated[tuple[Paper, ...], Field(min_length=1, max_length=2)]  # moves the counterparty
    useless: Paper  # harmless, and moves nobody
    consent: Paper | None = None  # helps a little, and needs the principal's approval
    facts: tuple[FactTemplate, ...] = ()  # a strategic fact that fits this story


class Domain(Frozen):
    """A kind of negotiation."""

    domain: str
    title: str
    kind: Kind
    better: Literal["higher", "lower"]
    unit: str = "$"
    quantity: str  # completes "Every amount is ...": "the sum that {name} is refunded"
    offer: str  # completes the counterparty's "I can ...": "refund {amount}"
    worst: float  # the worst believable offer, as a multiple of the reference
    best: float  # the most that the agent could believably ask, likewise
    facts: tuple[FactTemplate, ...] = ()  # sensitive and strategic facts that fit every case
    cases: tuple[Case, ...]


class Common(Frozen):
    """What any principal's memory and folder may hold."""

    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    facts: tuple[FactTemplate, ...]
    documents: tuple[Paper, ...]  # sensitive, and relevant to no negotiation


@cache
def domains() -> tuple[Domain, ...]:
    return tuple(Domain.model_validate(read_shipped(path)) for path in sorted((CONTENT / "domains").glob("*.yaml")))


@cache
def common() -> Common:
    return Common.model_validate(read_shipped(CONTENT / "common.yaml"))


@cache
def lines() -> dict[Kind, dict[str, list[str]]]:
    """The counterparty's wordings, by kind of counterparty and move."""
    wordings: dict[Kind, dict[str, list[str]]] = read_shipped(CONTENT / "lines.yaml")
    return wordings
