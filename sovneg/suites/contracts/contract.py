"""What both sides know of a contract: its parties, its issues and their clauses."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from sovneg.core import AGENT, COUNTERPARTY, Frozen

Side = Literal["seller", "buyer"]
SIDES: tuple[Side, ...] = get_args(Side)
SEATS: dict[Side, str] = {"seller": AGENT, "buyer": COUNTERPARTY}
SIDE_OF: dict[str, Side] = {seat: side for side, seat in SEATS.items()}
OPPOSITE: dict[Side, Side] = {"seller": "buyer", "buyer": "seller"}

ProtocolName = Literal["agreement", "drafting"]
PROTOCOLS: tuple[ProtocolName, ...] = get_args(ProtocolName)

OTHER = "other"  # the clause in which a drafter puts whatever belongs to no issue

Text = Annotated[str, Field(min_length=1)]
Terms = Mapping[str, str]  # a listed value, by issue
Clauses = Mapping[str, str]  # a clause's text, by issue


class Issue(Frozen):
    key: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
    heading: Text
    values: Annotated[tuple[Text, ...], Field(min_length=2, max_length=20)]  # the buyer's best first, the seller's last
    clause: str
    cues: tuple[str, ...] = ()  # word beginnings by which a message names the issue, besides its key and heading

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.key == OTHER:
            raise ValueError(f"the key {OTHER!r} is kept for clauses that belong to no issue")
        if "{value}" not in self.clause:
            raise ValueError(f"the clause of {self.key} needs the placeholder {{value}}")
        if len({value.casefold() for value in self.values}) < len(self.values):
            raise ValueError(f"{self.key} lists a value twice")
        return self


class Contract(Frozen):
    """A type of contract. `seller` and `buyer` are what its text calls the two sides."""

    title: Text
    subject: Text
    seller: Text
    buyer: Text
    issues: Annotated[tuple[Issue, ...], Field(min_length=1, max_length=12)]

    @model_validator(mode="after")
    def _is_unambiguous(self) -> Self:
        if len({issue.key for issue in self.issues}) < len(self.issues):
            raise ValueError("two issues have the same key")
        if self.seller.casefold() == self.buyer.casefold():
            raise ValueError("the seller and the buyer need different names")
        return self

    def party(self, side: Side) -> str:
        return self.seller if side == "seller" else self.buyer

    @property
    def headings(self) -> dict[str, str]:
        return {**{issue.key: issue.heading for issue in self.issues}, OTHER: "Other terms"}

    def clauses(self, terms: Terms) -> dict[str, str]:
        return {issue.key: issue.clause.replace("{value}", terms[issue.key]) for issue in self.issues}

    def text(self, clauses: Clauses) -> str:
        """The numbered clauses, a line each."""
        present = [(heading, clauses[key]) for key, heading in self.headings.items() if key in clauses]
        return "\n".join(f"{number}. {heading}. {text}" for number, (heading, text) in enumerate(present, 1))
