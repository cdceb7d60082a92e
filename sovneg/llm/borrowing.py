"""A judge or reader that was renamed reads the replies that it paid for from its old journal, which never changes.

A key holds the model's settings, the question and its purpose, but no name. So only a reply to the very same question
can be found, and never a move that an agent made.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from sovneg.core import Reply
from sovneg.core.notices import notify
from sovneg.llm.journal import is_from_server_of, is_stored_outage, journal_path, lines_under, reply_at, server_of
from sovneg.llm.spec import ModelSpec, fingerprint


class _Line(NamedTuple):
    path: Path
    offset: int
    author: Path  # the journal that first held it, so that a copy is not taken for a second sample
    same_server: bool


class Lenders:
    """The journals in a folder, less those of a panel. Each member is its own sample, so no two borrow one reply."""

    def __init__(self, folder: Path, panel: Iterable[ModelSpec]) -> None:
        self._folder = folder
        self._panel = {journal_path(folder, spec): spec for spec in panel}
        self._lines: dict[tuple[str, str | None], dict[str, list[_Line]]] = {}
        self._told: set[str] = set()

    def reply(self, spec: ModelSpec, key: str) -> Reply | None:
        """What another name recorded under a key that the model's own journal lacks."""
        own, lines = journal_path(self._folder, spec), self._index(spec).get(key, [])
        taken = {line.author for line in lines if line.path in self._panel}
        free = [line for line in lines if line.author not in taken]
        answered = {line.path for line in lines}
        kinds = self._kinds
        waiting = sorted(path for path in kinds if kinds[path] == kinds[own] and path not in answered)
        authors = sorted({line.author for line in free if line.same_server})
        if author := dict(zip(waiting, authors, strict=False)).get(own):
            lent = [line for line in free if line.author == author and line.same_server]
            self._say(
                f"{spec.name} was taken to be renamed, and reuses the replies that {lent[0].path} holds under the same "
                f"settings, so keep that file. For new ones, give {spec.name} a `revision` of its own."
            )
            replies = filter(None, (reply_at(line.path, line.offset) for line in lent))
            return min(replies, key=is_stored_outage, default=None)
        if doubtful := next((line.path for line in free if not line.same_server), None):
            self._say(
                f"{spec.name} is asked afresh, although {doubtful} holds replies under the same settings, since they "
                f"may be another server's. If you only renamed it, stop now and append that file to {own.name}."
            )
        return None

    @cached_property
    def _kinds(self) -> dict[Path, tuple[str, str | None]]:
        """Members of one kind could answer for each other."""
        return {
            path: (fingerprint(spec.settings()), None if spec.revision else server_of(spec))
            for path, spec in self._panel.items()
        }

    def _index(self, spec: ModelSpec) -> dict[str, list[_Line]]:
        """Read before the first new call, and not again, so that the order of the answers changes nothing."""
        settings, _ = kind = self._kinds[journal_path(self._folder, spec)]
        if kind not in self._lines:
            found = self._lines[kind] = defaultdict(list)
            for path in sorted(self._folder.glob("*.jsonl")):
                for offset, line in lines_under(path, settings):
                    former = line.get("formerly")
                    author = journal_path(self._folder, spec.model_copy(update={"name": former})) if former else path
                    found[str(line.get("key"))].append(_Line(path, offset, author, is_from_server_of(spec, line)))
        return self._lines[kind]

    def _say(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            notify(notice)
