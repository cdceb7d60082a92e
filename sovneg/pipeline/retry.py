"""A note in a stage's folder that some of its calls failed. The next `dvc repro` then runs the stage again."""

from pathlib import Path

_NOTE = "RETRY"


def mark_for_retry(folder: Path, *, failures: int) -> None:
    if failures:
        (folder / _NOTE).write_text("Some calls failed. The next `dvc repro` tries them again.\n")
    else:
        (folder / _NOTE).unlink(missing_ok=True)


def needs_retry(folder: Path) -> bool:
    return (folder / _NOTE).exists()
