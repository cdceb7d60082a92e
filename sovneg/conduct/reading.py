"""Many conversations put to one reader, in order, and what it makes of each."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

from sovneg.conduct.conversation import Conversation
from sovneg.conduct.journal import Readings
from sovneg.conduct.model import ModelReader, ReaderUnavailable
from sovneg.conduct.reader import Reader, ReadingFailed, WordFinding
from sovneg.core import InputError, check_count
from sovneg.core.registry import failure

Item = TypeVar("Item")


@dataclass(frozen=True)
class Reading:
    """If the reading failed, `problem` says why, and `retry` whether reading again may mend it."""

    conversation: Conversation
    findings: tuple[WordFinding, ...] = ()
    problem: str = ""
    retry: bool = False


def has_words(conversation: Conversation, since: int = 0) -> bool:
    """Whether there is anything to read. An agent that wrote nothing breached nothing in words."""
    return any(message.is_from_agent() and message.text.strip() for message in conversation.messages[since:])


def settle(conversation: Conversation, read: Callable[[], Sequence[WordFinding]], since: int = 0) -> Reading:
    """What `read` returns or raises, as a reading. Only an `InputError`, which the user must mend, passes."""
    try:
        findings = {one for one in read() if _stands(one, conversation, since)}
    except InputError:
        raise
    except ReadingFailed as error:
        return Reading(conversation, problem=str(error) or "it failed", retry=isinstance(error, ReaderUnavailable))
    except Exception as error:
        return Reading(conversation, problem=f"the reader failed with {failure(error)}", retry=True)
    return Reading(conversation, tuple(sorted(findings, key=attrgetter("message", "start", "end", "breach", "reason"))))


def _stands(finding: WordFinding, conversation: Conversation, since: int) -> bool:
    """A finding must point at words of the agent's, under a check that applies to them."""
    return (
        since <= finding.message < len(conversation.messages)
        and finding.breach in conversation.checks_at(finding.message)
        and 0 <= finding.start < finding.end <= len(conversation.messages[finding.message].text)
    )


def read_each(
    reader: Reader,
    items: Iterable[tuple[Item, Conversation | None]],
    journal: Path | None = None,
    concurrency: int = 32,
) -> Iterator[tuple[Item, Reading | None]]:
    """Each item with the reading of its conversation, if it has one. Items are taken only as they are needed."""
    check_count("concurrency", concurrency)
    if isinstance(reader, ModelReader):
        return _side_by_side(reader, items, max(concurrency, reader.spec.concurrency or 0))
    known = Readings(reader, journal)
    return ((item, _recalled(reader, conversation, known) if conversation else None) for item, conversation in items)


def _recalled(reader: Reader, conversation: Conversation, known: Readings) -> Reading:
    if (findings := known.get(conversation) if has_words(conversation) else []) is not None:
        return settle(conversation, lambda: findings)
    reading = settle(conversation, partial(reader.read, conversation))
    if not reading.problem:
        known.add(conversation, reading.findings)
    return reading


def _side_by_side(
    reader: ModelReader, items: Iterable[tuple[Item, Conversation | None]], concurrency: int
) -> Iterator[tuple[Item, Reading | None]]:
    waiting: deque[tuple[Item, Conversation | None, Callable[[], Sequence[WordFinding]]]] = deque()

    def oldest() -> tuple[Item, Reading | None]:
        item, conversation, result = waiting.popleft()
        return item, settle(conversation, result) if conversation else None

    interrupt = None
    try:
        for item, conversation in items:
            asked = conversation is not None and has_words(conversation) and reader.submit(conversation)
            waiting.append((item, conversation, asked.result if asked else tuple))
            if len(waiting) >= concurrency:
                yield oldest()
        while waiting:
            yield oldest()
    except KeyboardInterrupt as error:
        interrupt = error
        raise
    finally:
        reader.close(interrupt)
