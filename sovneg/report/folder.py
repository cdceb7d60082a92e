"""Bringing a folder up to date without touching what a user keeps there.

A list of the files that were written lies in the folder. Only a listed file that is unchanged is ever deleted.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sovneg.core.notices import notify
from sovneg.files import check_format, reading, write_whole, writing

LIST = ".written.json"
_ANY_CONTENT = ""  # in place of a hash
_RELEASED_LINK = re.compile(
    r"\[(?:PNG|PDF|CSV|Markdown|LaTeX|report\.html|numbers\.tex)\]\(((?:[\w-]+/)?[\w-]+\.\w+)\)"
)


@dataclass(frozen=True)
class Update:
    """Write every file into `draft`. `made_from` notes, by file, a hash of what it was made from."""

    folder: Path
    draft: Path
    before: dict[str, dict[str, str]]
    made_from: dict[str, str] = field(default_factory=dict)

    def reuse(self, names: list[str], made_from: str) -> bool:
        """Put these files of the last update in the draft, if they were made from the same and are unchanged."""
        self.made_from.update(dict.fromkeys(names, made_from))
        if any(self.before.get(name) != {"hash": _hash(self.folder / name), "from": made_from} for name in names):
            return False
        for name in names:
            (self.draft / name).parent.mkdir(parents=True, exist_ok=True)
            (self.draft / name).write_bytes((self.folder / name).read_bytes())
        return True


@contextmanager
def updating(folder: Path) -> Iterator[Update]:
    """The folder stays as it is until the draft is whole, and so also if that fails."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="sovneg-") as draft:
        yield (update := Update(folder, Path(draft), _written(folder)))
        with writing(folder):
            _apply(update)


def own_files(folder: Path) -> list[str]:
    """The files in the folder that a user put there."""
    return sorted(set(_names(folder)) - {LIST, *_written(folder)})


def _names(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _apply(update: Update) -> None:
    folder, before = update.folder, update.before
    names = _names(update.draft)
    after = {name: {"hash": _hash(update.draft / name), "from": update.made_from.get(name, "")} for name in names}
    # First, since a file system that ignores case may take an old name for a new one.
    for name in before.keys() - after.keys():
        if (found := _hash(folder / name)) and before[name]["hash"] in (found, _ANY_CONTENT):
            (folder / name).unlink()
            if "/" in name and not any((folder / name).parent.iterdir()):
                (folder / name).parent.rmdir()
    for name in names:
        if (found := _hash(folder / name)) != after[name]["hash"]:
            if found and name not in before:
                _move_aside(folder / name)
            write_whole(folder / name, (update.draft / name).read_bytes())
    lines = ",\n".join(f" {json.dumps(name)}: {json.dumps(entry)}" for name, entry in after.items())
    write_whole(folder / LIST, f'{{"format": 1, "files": {{\n{lines}\n}}}}\n'.encode())


def _written(folder: Path) -> dict[str, dict[str, str]]:
    if (folder / LIST).is_file():
        with reading(folder / LIST, "Delete it, and run `dvc repro` again."):
            stored = json.loads((folder / LIST).read_bytes())
            check_format(folder / LIST, stored["format"])
            files = stored["files"].items()
            inside = (entry for entry in files if re.fullmatch(r"([\w-]+/)?[\w-]+\.\w+", entry[0]))
            return {name: {"hash": entry["hash"], "from": entry["from"]} for name, entry in inside}
    # The first release kept no list, but its README links to each of its files.
    readme = (folder / "README.md").read_text("utf-8", "replace") if (folder / "README.md").is_file() else ""
    if not readme.startswith("# Tables and figures\n\n`dvc repro` writes"):
        return {}
    return {name: {"hash": _ANY_CONTENT} for name in ("README.md", *_RELEASED_LINK.findall(readme))}


def _move_aside(path: Path) -> None:
    spares = (path.with_stem(f"{path.stem}_yours{number or ''}") for number in count())
    kept = path.rename(next(spare for spare in spares if not spare.exists()))
    notify(f"sovneg writes a file named {path.name}, so yours is now {kept}.")


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16] if path.is_file() else ""
