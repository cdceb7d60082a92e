"""A model that was renamed keeps the replies that it paid for under its old name."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sovneg.core.notices import notify
from sovneg.files import replacing
from sovneg.llm import ModelSpec, journal_path
from sovneg.llm.journal import is_from_server_of, lines_under
from sovneg.llm.spec import fingerprint


def follow_renames(folder: Path, specs: Iterable[ModelSpec], beside: Iterable[ModelSpec] = ()) -> None:
    """Start each missing journal from one that was made under the same settings, by a name that is no longer in use.

    The names in `specs` and `beside` are in use, so two of them stay independent samples. The old journal stays.
    """
    paths = {journal_path(folder, spec): spec for spec in specs if spec.kind in ("hosted", "local", "python")}
    unclaimed = sorted(set(folder.glob("*.jsonl")) - paths.keys() - {journal_path(folder, spec) for spec in beside})
    for path, spec in paths.items():
        if unclaimed and not path.exists():
            _take_over(path, spec, unclaimed)


def former_name(folder: Path, spec: ModelSpec) -> str:
    """The name under which the model first played. The other seat's replies are filed under it."""
    with suppress(OSError, ValueError, LookupError, TypeError), journal_path(folder, spec).open("rb") as file:
        return str(json.loads(file.readline())["formerly"])
    return spec.name


def _take_over(path: Path, spec: ModelSpec, unclaimed: list[Path]) -> None:
    settings = fingerprint(spec.settings())
    # A judge's or reader's replies are not followed here: see `llm.borrowing`.
    matches = {
        old: [is_from_server_of(spec, line) for _, line in lines_under(old, settings) if "role" not in line]
        for old in unclaimed
    }
    old = max(matches, key=lambda old: (any(matches[old]), len(matches[old])))
    count, name = len(matches[old]), spec.id if _was_named_by_id(old, spec) else old.stem
    if any(matches[old]):
        with replacing(path) as draft, draft.open("wb") as file:
            for _, line in lines_under(old, settings):
                renamed = {**line, "formerly": line.get("formerly", name)}
                file.write(json.dumps(renamed, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
        notify(
            f"{spec.name} has the settings of {name}, so it was taken to be renamed, and reuses its {count:,} replies. "
            f"For new ones, give {spec.name} a `revision` of its own."
        )
    elif count:
        notify(
            f"{spec.name} is called afresh, although {old} holds {count:,} replies under the same settings, since they "
            f"may be another server's. If you only renamed {name}, stop now and rename that file to {path.name}."
        )


def _was_named_by_id(old: Path, spec: ModelSpec) -> bool:
    return old == journal_path(old.parent, spec.model_copy(update={"name": spec.id}))
