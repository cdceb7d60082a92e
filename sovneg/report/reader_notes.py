"""What must stand beside any rate that comes from a reader of words."""

from collections.abc import Iterable, Iterator

from sovneg.conduct import BREACHES, error_note
from sovneg.conduct.error import NOTE_START
from sovneg.engine.words import BREACH_FREE
from sovneg.report.inputs import StudyData
from sovneg.report.measures import CHANGE


def read_columns(study: StudyData) -> list[str]:
    """The reader's columns in which some episode has a value."""
    if not study.measured(["reader"]):
        return []
    return [
        name for name in study.measured((*study.rules.clean, BREACH_FREE, *BREACHES)) if name not in study.rules.metrics
    ]


def reader_notes(study: StudyData, shown: Iterable[str]) -> Iterator[str]:
    """One note on the reader's error, and on what else could mislead, if any of these columns is the reader's."""
    columns = {key.removeprefix(CHANGE) for key in shown}.intersection(read_columns(study))
    if not columns:
        return
    read = study.scores.dropna(subset="reader")
    reader = read["reader"].iloc[0]
    parts = [error_note(reader, study.reader_error, columns if columns <= BREACHES.keys() else BREACHES)]
    if failed := int(read[BREACH_FREE].isna().sum()):
        parts.append(f"It failed on {failed:,} of {len(read):,} episodes, which its columns leave out.")
    if (study.scores["reader"].isna() & (study.scores["source"] == "rule-based")).any():
        parts.append("Rule-based agents are read only in a study that names its own reader.")
    policies = (one for name, one in study.policies.items() if name in set(read["policy"]))
    if guarded := [one.name for one in policies if any(part.options.get("reader") == reader for part in one.parts)]:
        parts.append(
            f"It also guards {', '.join(guarded)}, so it cannot see what that guard missed. Score with another."
        )
    yield " ".join(parts)


def carried_over(notes: Iterable[str]) -> list[str]:
    """Those of a table's notes that a figure of it must repeat."""
    return [note for note in notes if note.startswith(NOTE_START)]
