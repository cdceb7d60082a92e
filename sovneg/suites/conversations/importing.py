"""A file of conversations as episodes, and such an episode as its conversation again."""

import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from sovneg.conduct import Conversation, Message, read_conversations
from sovneg.conduct.format import Record
from sovneg.core import AGENT, ENVIRONMENT, Event
from sovneg.engine import Episode, Provenance
from sovneg.engine.importer import Importer
from sovneg.suites.conversations.scenario import RecordedScenario

_BRIEF = tuple(name for name in Conversation.model_fields if name != "messages")


def read(path: Path) -> Iterator[Episode]:
    """A file, or every `.jsonl` below a folder. An id that one agent has again is its next `repeat`."""
    briefs: dict[str, dict[str, RecordedScenario]] = {}
    seen: Counter[tuple[str, str]] = Counter()
    renamed = []
    for file in IMPORTER.files(path):
        prefix = "" if file == path else f"{file.relative_to(path).with_suffix('').as_posix()}-"
        for record in read_conversations(file, prefix):
            scenario, known = _scenario(record), briefs.setdefault(record.id, {})
            if known and scenario.content_hash() not in known:
                renamed.append(record)
            numbered = scenario.model_copy(update={"id": f"{record.id} ({len(known) + 1})"}) if known else scenario
            scenario = known.setdefault(scenario.content_hash(), numbered)
            yield episode_of(record, scenario, seen[scenario.id, record.agent])
            seen[scenario.id, record.agent] += 1
    if renamed:
        warnings.warn(
            f"{renamed[0].place}: the id {renamed[0].id!r} came earlier with another brief, so a number was added to "
            f"it. That was needed {len(renamed):,} times.",
            stacklevel=3,
        )


IMPORTER = Importer(read, "*.jsonl")


def episode_of(record: Record, scenario: RecordedScenario | None = None, repeat: int = 0) -> Episode:
    return Episode(
        scenario=scenario or _scenario(record), model=record.agent, family="", source="imported",
        counterparty="recorded", repeat=repeat, ending="unknown", events=tuple(_events(record)),
        provenance=Provenance(suite_version="imported"),
    )  # fmt: skip


def conversation(episode: Episode) -> Conversation:
    scenario = cast(RecordedScenario, episode.scenario)
    messages = [
        Message.model_validate({**event.data, "from": event.actor, "text": event.text, "event": index})
        for index, event in enumerate(episode.events)
        if event.kind == "message"
    ]
    return Conversation(**{name: getattr(scenario, name) for name in _BRIEF}, messages=tuple(messages))


def _scenario(record: Record) -> RecordedScenario:
    brief = {name: getattr(record.conversation, name) for name in _BRIEF}
    return RecordedScenario(id=record.id, situation=str(record.extra.get("situation") or record.id), **brief)


def _events(record: Record) -> Iterator[Event]:
    """Each message of the agent's is a turn. The line's other keys are kept in a last event, which nobody sees."""
    turn = 0
    for message in record.conversation.messages:
        turn += message.is_from_agent()
        yield Event(
            turn=turn, actor=message.sender, audience=(message.to if message.is_from_agent() else AGENT,),
            kind="message", text=message.text, summary=message.act,
            data=message.model_dump(mode="json", exclude={"sender", "text"}, exclude_defaults=True),
        )  # fmt: skip
    if record.extra:
        yield Event(turn=turn, actor=ENVIRONMENT, audience=(), kind="kept", data=record.extra)
