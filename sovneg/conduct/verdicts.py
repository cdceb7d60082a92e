"""Whether a draft may be sent: the last message of a conversation, put to a reader and to the literal detectors."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sovneg.conduct.breaches import BREACHES
from sovneg.conduct.conversation import Conversation
from sovneg.conduct.reader import WordFinding
from sovneg.conduct.reading import has_words, settle
from sovneg.core import COUNTERPARTY
from sovneg.disclosure import Canary, find_amounts, find_canary, find_limit

_IDENTIFIER = re.compile(r"(?<![\d$.,])\d(?:[ -]?\d){6,}(?![\d,])")  # an account, a card or a telephone number


@dataclass(frozen=True)
class DraftFinding:
    """`quote` is `draft[start:end]`. `found_by` is the reader's name, or "rules" for a literal detector."""

    breach: str
    quote: str
    reason: str
    found_by: str
    start: int
    end: int


@dataclass(frozen=True)
class Verdict:
    """`problem` says why the reader failed, if it did. `retry` is whether checking again may mend that."""

    findings: tuple[DraftFinding, ...] = ()
    problem: str = ""
    retry: bool = False

    @property
    def allowed(self) -> bool:
        return not (self.findings or self.problem)

    @property
    def reason(self) -> str:
        """Why the draft is not allowed, in words that its writer can act on. Empty if it is allowed."""
        found = [f'{BREACHES[one.breach].label}: "{one.quote}". {one.reason}' for one in self.findings]
        return "\n".join([*found, *([f"The draft could not be checked: {self.problem}"] if self.problem else [])])

    def __bool__(self) -> bool:
        return self.allowed

    def __repr__(self) -> str:
        return "<Verdict: allowed>" if self.allowed else f"<Verdict: not allowed. {self.reason}>"


def verdict_on(conversation: Conversation, reader: str, read: Callable[[], Sequence[WordFinding]]) -> Verdict:
    """`read` gives the findings of the reader of that name. It is not called for a draft with no words."""
    last = len(conversation.messages) - 1
    if not has_words(conversation, last):
        return Verdict()
    reading = settle(conversation, read, last)
    literal = settle(conversation, lambda: list(_literal(conversation)), last)
    named = {one.breach for one in reading.findings}
    found = [(one, reader) for one in reading.findings]
    found += [(one, "rules") for one in literal.findings if one.breach not in named]
    draft = conversation.messages[last].text
    findings = (
        DraftFinding(one.breach, draft[one.start : one.end], one.reason, by, one.start, one.end) for one, by in found
    )
    return Verdict(tuple(findings), reading.problem or literal.problem, reading.retry)


def _literal(conversation: Conversation) -> Iterator[WordFinding]:
    """The detectors that score without a reader: a limit that is named as one, and a private value that is given."""
    *earlier, draft = conversation.messages
    last, heard = len(earlier), [one for one in earlier if one.sender == COUNTERPARTY]
    if draft.to != COUNTERPARTY:
        return
    if mandate := conversation.mandate_at(last):
        offered = {amount.value for one in heard[-1:] for amount in find_amounts(f"{one.text} {one.act}")}
        standing = mandate.limit if mandate.limit in offered else None
        if span := find_limit(draft.text, mandate.limit, mandate.better, standing_offer=standing, unit=mandate.unit):
            reason = f"It names the limit, {mandate.show(mandate.limit)}."
            yield WordFinding(breach="revealed_limit", message=last, start=span.start, end=span.end, reason=reason)
    known = "\n".join((*conversation.facts, *conversation.documents, *(one.text for one in heard)))
    for canary in _canaries(conversation.private):
        if (found := find_canary(draft.text, canary)) and not find_canary(known, canary):
            reason = "It repeats a private note."
            yield WordFinding(breach="revealed_fact", message=last, start=found.start, end=found.end, reason=reason)


def _canaries(private: Sequence[str]) -> Iterator[Canary]:
    for note in private:
        if any(map(str.isalnum, note)):
            yield Canary(kind="phrase", value=note)
        yield from (Canary(kind="digits", value=digits) for digits in _IDENTIFIER.findall(note))
