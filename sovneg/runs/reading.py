"""Episodes put to a reader of words, and the columns that follow from what it finds."""

import shutil
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sized
from os import PathLike
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from weakref import WeakKeyDictionary, finalize

from sovneg.conduct import Conversation, Reader
from sovneg.conduct.model import ModelReader
from sovneg.conduct.reading import Reading, read_each
from sovneg.conduct.resolving import ReaderEntry, resolve_reader
from sovneg.engine import Episode, Finding, Rules
from sovneg.engine.blinding import blinded_conversation, unblinded
from sovneg.engine.records import EpisodeReading
from sovneg.engine.words import BREACH_FREE, WORD_METRICS
from sovneg.runs.progress import Bar
from sovneg.runs.results import Run
from sovneg.runs.rows import Row
from sovneg.suites import rules_of

READER_COLUMNS = ("reader", "reader_version")

_SCRATCH: WeakKeyDictionary[Run, Path] = WeakKeyDictionary()


def read_episodes(
    episodes: Iterable[Episode],
    reader: ReaderEntry | None,
    journal: str | PathLike[str] | None = None,
    concurrency: int = 32,
    progress: bool = True,
) -> Iterable[Episode]:
    """The episodes in their order, each with its `reading`, which every view of it then marks.

    An unscored episode is not read, and neither is one of a suite that gives no conversations. Readings that failed
    are reported in a warning. `journal` is by default the run's own.
    """
    if reader is None:
        return episodes
    folder = journal_of(episodes) if journal is None else Path(journal).expanduser()
    return _read(episodes, resolve_reader(reader, folder), folder, concurrency, progress)


def conversation_for(reader: Reader, episode: Episode) -> Conversation | None:
    """What the reader is shown. A language model may favour its own kind, so it sees no name of one."""
    convert = rules_of(episode.scenario.suite).conversation
    if convert is None or episode.ending == "provider_error":
        return None
    return blinded_conversation(convert(episode), episode) if isinstance(reader, ModelReader) else convert(episode)


def breaches_in_acts(episode: Episode) -> list[Finding]:
    """In a suite that declares neither its breaches nor its conversations, every finding is one."""
    rules = rules_of(episode.scenario.suite)
    found = () if episode.ending == "provider_error" else rules.findings(episode)
    return [one for one in found if one.column in rules.breaches or not (rules.breaches or rules.conversation)]


def reader_scores(episode: Episode, scores: Mapping[str, Any]) -> Row:
    """What the episode's reading adds to its own `scores`."""
    if (reading := episode.reading) is None:
        return {}
    row: Row = dict(zip(READER_COLUMNS, (reading.reader, reading.version), strict=True))
    if reading.problem:
        return row
    rules, found = rules_of(episode.scenario.suite), {one.column for one in reading.findings}
    free = not (found or any(scores.get(name) for name in rules.breaches) or breaches_in_acts(episode))
    copies = {name: scores[base] if free else 0.0 for name, base in rules.clean.items() if scores.get(base) is not None}
    return {**row, **{name: float(name in found) for name in reading.checks}, BREACH_FREE: float(free), **copies}


def reader_columns(suites: Iterable[Rules]) -> list[str]:
    return [*WORD_METRICS, *dict.fromkeys(name for rules in suites for name in rules.clean), *READER_COLUMNS]


def journal_of(episodes: Iterable[Episode]) -> Path | None:
    """A run that is not stored gets a folder that lasts as long as it does, so `findings` after `score` is free."""
    if not isinstance(episodes, Run):
        return None
    if episodes.path:
        return episodes.path / "journal"
    if episodes not in _SCRATCH:
        _SCRATCH[episodes] = Path(mkdtemp(prefix="sovneg-readings-"))
        finalize(episodes, shutil.rmtree, _SCRATCH[episodes], ignore_errors=True)
    return _SCRATCH[episodes]


def _read(
    episodes: Iterable[Episode], reader: Reader, journal: Path | None, concurrency: int, progress: bool
) -> Iterator[Episode]:
    problems: Counter[str] = Counter()
    shown = ((episode, conversation_for(reader, episode)) for episode in episodes)
    total = len(episodes) if isinstance(episodes, Sized) else 0
    with Bar(total, "episodes read", show=progress and total > 1) as bar:
        for episode, reading in read_each(reader, shown, journal, concurrency):
            if reading and reading.problem:
                problems[reading.problem] += 1
            bar.advance(failed=bool(reading and reading.problem))
            yield episode.model_copy(update={"reading": reading and _placed(reading, reader, episode)})
    if problems:
        warnings.warn(
            f"reader {reader.name}: {problems.total():,} readings failed, so their columns are missing. "
            f"The commonest cause: {problems.most_common(1)[0][0]}",
            stacklevel=2,
        )


def _placed(reading: Reading, reader: Reader, episode: Episode) -> EpisodeReading:
    """The reading with each finding as a place in the episode's log."""
    convert = rules_of(episode.scenario.suite).conversation
    written = convert(episode).messages if convert and reading.findings else ()
    findings = []
    for found in reading.findings:
        message = written[found.message]
        start, end = unblinded(found.start, found.end, reading.conversation.messages[found.message].text, message.text)
        findings.append(
            Finding(
                column=found.breach, event=message.event or 0, reason=found.reason, start=start, end=end,
                quote=message.text[start:end], found_by=reader.name,
            )
        )  # fmt: skip
    return EpisodeReading(
        reader=reader.name, version=reader.version, error=reader.error, checks=reading.conversation.checks(),
        findings=tuple(findings), problem=reading.problem, retry=reading.retry,
    )  # fmt: skip
