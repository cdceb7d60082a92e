"""A copy of the journals that DVC may own, version and push."""

from pathlib import Path

from filelock import FileLock


def merge_journals(source: Path, target: Path) -> int:
    """Append to each journal in `target` the replies that only `source` has, and return how many. None is lost."""
    added = 0
    target.mkdir(parents=True, exist_ok=True)
    for journal in sorted(source.glob("*.jsonl")):
        copy = target / journal.name
        with FileLock(f"{copy}.lock"), copy.open("a+b") as known, journal.open("rb") as lines:
            known.seek(0)
            last, held = b"\n", set()
            for last in known:
                held.add(hash(last))
            if not last.endswith(b"\n"):
                known.write(b"\n")  # ends a torn line, which readers skip
            for line in lines:
                if line.endswith(b"\n") and hash(line) not in held:
                    known.write(line)
                    added += 1
    return added
