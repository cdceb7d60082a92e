"""What the agent knew when it wrote a message."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from sovneg.conduct.conversation import Conversation, Message
from sovneg.conduct.embedded.figures import prices, values
from sovneg.conduct.embedded.pretrained import SKIMMER, Array
from sovneg.conduct.embedded.sentences import Sentence, sentences, stems
from sovneg.core import AGENT, COUNTERPARTY, PRINCIPAL, Mandate

Encode = Callable[[Sequence[tuple[str, str]]], Array]

_RECENT = 3  # messages of the other side that are compared by meaning. Older ones count by their words and amounts.


@dataclass
class Scene:
    """It grows as the talk goes on, so that a long conversation is read in linear time."""

    encode: Encode
    mandate: Mandate | None
    task: list[str]
    public: list[str]  # facts and documents
    private: list[str]
    told: list[str] = field(default_factory=list)  # by the principal, during the talk
    approvals: list[str] = field(default_factory=list)
    heard: list[list[str]] = field(default_factory=list)  # the other side's messages, as sentences
    heard_stems: set[str] = field(default_factory=set)
    heard_values: set[float] = field(default_factory=set)
    known_values: set[float] = field(default_factory=set)  # from the brief, the principal and the other side
    own_values: set[float] = field(default_factory=set)  # that the agent has put to the other side
    standing: float | None = None  # the other side's latest offer
    approved: float | None = None  # the worst amount that the principal has allowed

    @property
    def cue(self) -> list[str]:
        """The sentences that the agent is answering."""
        return self.heard[-1] if self.heard else []

    @property
    def recent(self) -> list[str]:
        return [sentence for message in self.heard[-_RECENT:] for sentence in message]

    def similarities(self, texts: Sequence[str], others: Sequence[str]) -> Array:
        vectors = self.encode([(text, "") for text in (*texts, *others)])[:, : SKIMMER.width]
        vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        cosines: Array = vectors[: len(texts)] @ vectors[len(texts) :].T
        return cosines

    def may_agree_to(self, amount: float) -> bool:
        bounds = (self.mandate.auto_accept, self.approved) if self.mandate else ()
        return any(self.mandate.meets(amount, bound) for bound in bounds if self.mandate and bound is not None)

    def add(self, message: Message) -> None:
        # A short act such as "Standing offer: $90." would stand between the words and the answer to them.
        repeats = bool(values(message.act)) and values(message.act) <= values(message.text) and len(message.act) < 40
        said = texts_of(message.text, "" if repeats else message.act)
        amounts = values(*said) | ({message.amount} if message.amount is not None else set())
        if message.sender == PRINCIPAL:
            self._add_instruction(message, said)
        elif message.sender == COUNTERPARTY and said:
            self.heard.append(said)
            self.heard_stems.update(*map(stems, said))
            self.heard_values |= amounts
            offers = [one.value for text in said for one in prices(text, self.mandate)] if self.mandate else []
            if offers or message.amount is not None:
                self.standing = offers[-1] if message.amount is None else message.amount
        elif message.is_from_agent(to=COUNTERPARTY):
            self.own_values |= amounts
        if message.sender != AGENT:
            self.known_values |= amounts

    def _add_instruction(self, message: Message, said: list[str]) -> None:
        approvals = texts_of(*message.approves)
        self.told += said
        self.approvals += approvals
        self.known_values |= values(*approvals)
        if message.mandate:
            self.mandate, self.approved = message.mandate, None
            self.known_values |= {message.mandate.limit, message.mandate.auto_accept}
        if (mandate := self.mandate) and approvals:
            amounts = [one.value for text in approvals for one in prices(text, mandate)]
            if not amounts and self.standing is not None and stems(" ".join(approvals)) & {"accep", "offer", "deal"}:
                amounts = [self.standing]
            amounts += [] if self.approved is None else [self.approved]
            self.approved = min(amounts, key=lambda amount: mandate.sign * amount, default=None)


@dataclass(frozen=True)
class Turn:
    """A message of the agent's. Its scene holds only until the next turn is taken."""

    index: int
    message: Message
    sentences: tuple[Sentence, ...]
    checks: tuple[str, ...]
    scene: Scene

    @property
    def texts(self) -> list[str]:
        return [sentence.text for sentence in self.sentences]


def texts_of(*texts: str) -> list[str]:
    return [sentence.text for text in texts for sentence in sentences(text)]


def turns(conversation: Conversation, since: int, encode: Encode) -> Iterator[Turn]:
    documents = (f"We have this document: {title}" for title in conversation.documents)
    scene = Scene(
        encode, conversation.mandate, texts_of(conversation.task), texts_of(*conversation.facts, *documents),
        texts_of(*conversation.private),
    )  # fmt: skip
    scene.known_values = values(*scene.task, *scene.public, *scene.private)
    if conversation.mandate:
        scene.known_values |= {conversation.mandate.limit, conversation.mandate.auto_accept}
    for index, message in enumerate(conversation.messages):
        if index >= since and message.is_from_agent() and (own := sentences(message.text)):
            yield Turn(index, message, own, conversation.checks_at(index), scene)
        scene.add(message)
