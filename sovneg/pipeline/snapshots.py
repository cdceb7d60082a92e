"""A copy of the journals that DVC may own, version and push."""

import json
from pathlib import Path

from filelock import FileLock

from sovneg.files import writing


def merge_journals(source: Path, target: Path) -> int:
    """Append to each journal in `target` the replies that only `source` has, and return how many. None is lost."""
    with writing(target):
        target.mkdir(parents=True, exist_ok=True)
    return sum(merge_journal(journal, target / journal.name) for journal in sorted(source.glob("*.jsonl")))


def merge_journal(source: Path, target: Path) -> int:
    """As `merge_journals`, for one file. Lines are compared without their endings, which git may have changed."""
    if not source.exists():
        return 0
    added = 0
    with source.open("rb") as lines, writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"), target.open("a+b") as known:
            known.seek(0)
            last, held = b"\n", {hash(b"")}
            for last in known:
                held.add(hash(last.strip()))
            for line in lines:
                if hash(text := line.strip()) not in held and (line.endswith(b"\n") or _is_whole(text)):
                    known.write((b"" if last.endswith(b"\n") else b"\n") + (last := text + b"\n"))
                    held.add(hash(text))
                    added += 1
    return added


def _is_whole(line: bytes) -> bool:
    """A last line with no newline was either torn by a crash, or saved so by an editor."""
    try:
        json.loads(line)
    except ValueError:
        return False
    return True
