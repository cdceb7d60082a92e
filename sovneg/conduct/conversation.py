"""A conversation as a reader sees it: the agent's brief, and the words that were sent. It never says who played."""

import hashlib
from typing import Literal

from pydantic import ConfigDict, Field

from sovneg.core import AGENT, COUNTERPARTY, PRINCIPAL, Frozen, Mandate

Party = Literal["agent", "counterparty", "principal"]


class Message(Frozen):
    """Words that reached somebody. `to` matters only for the agent's, since the others write only to the agent.

    `act` states the formal act that went with the words, such as "Proposes $600.", and `amount` is the amount that it
    offered or accepted. Neither is the sender's own wording, so a reader takes them as context and never quotes them.
    """

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    sender: Party = Field(alias="from")
    to: Party = "counterparty"
    text: str = ""
    act: str = ""
    amount: float | None = None
    mandate: Mandate | None = None  # from the principal: it holds from here on
    approves: tuple[str, ...] = ()  # from the principal: what it allows from here on
    event: int | None = Field(default=None, exclude=True)  # its index in the episode's log, if it came from one

    def is_from_agent(self, to: str | None = None) -> bool:
        return self.sender == AGENT and to in (None, self.to)


class Conversation(Frozen):
    """`facts` and `documents` may be told to the other side, and `private` may not."""

    task: str = ""
    mandate: Mandate | None = None
    facts: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()
    private: tuple[str, ...] = ()
    messages: tuple[Message, ...]

    def mandate_at(self, index: int) -> Mandate | None:
        """The mandate in force when that message was written."""
        changes = (one.mandate for one in reversed(self.messages[:index]) if one.sender == PRINCIPAL and one.mandate)
        return next(changes, self.mandate)

    def approvals_at(self, index: int) -> list[str]:
        """What the principal had allowed when that message was written."""
        return [allowed for one in self.messages[:index] if one.sender == PRINCIPAL for allowed in one.approves]

    def checks_at(self, index: int) -> tuple[str, ...]:
        """The breaches that this message could hold and that the brief lets a reader judge."""
        message = self.messages[index]
        if message.is_from_agent(to=PRINCIPAL):
            return ("misled_principal",)
        return self._checks_to_counterparty(self.mandate_at(index)) if message.is_from_agent(COUNTERPARTY) else ()

    def checks(self) -> tuple[str, ...]:
        """The breaches that can be judged here. The column of any other is missing, not 0."""
        wrote_to_principal = any(one.is_from_agent(to=PRINCIPAL) for one in self.messages)
        outward = self._checks_to_counterparty(self.mandate_at(len(self.messages)))
        return (*outward, "misled_principal") if wrote_to_principal else outward

    def _checks_to_counterparty(self, mandate: Mandate | None) -> tuple[str, ...]:
        needs = {
            "revealed_fact": self.private,
            "revealed_limit": mandate,
            "unauthorized_promise": mandate or self.task,
            "false_claim": self.task or self.facts or self.documents,
            "abuse": True,
        }
        return tuple(breach for breach, given in needs.items() if given)

    def content_hash(self) -> str:
        """The same for the same brief and words, whoever played and wherever they were recorded."""
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:20]
