"""Bringing a workspace that an earlier `sovneg init` made up to today's, with the user's edits kept.

`released/` holds what the first release's `init` wrote: its dvc.yaml, and a hash of each other file. What still equals
that is replaced, and what differs from it is the user's.
"""

import hashlib
import io
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from sovneg.core import InputError
from sovneg.files import write_whole
from sovneg.pipeline.keeping import copy_file
from sovneg.pipeline.template import SOURCE, template_files
from sovneg.yaml_files import read_as_dvc_does

_RELEASED = Path(__file__).parent / "released"
_STAGES = Path("dvc.yaml")
_EARLIER = Path("runs", "before-upgrade")
_ABSENT: Any = object()


def upgrade_workspace(folder: Path) -> list[str]:
    """Returns what to tell the user. `params.yaml` and the journals are never changed."""
    if not (folder / _STAGES).is_file():
        raise InputError(f"{folder}: no {_STAGES} here. Run this in a workspace, or make one with `sovneg init DIR`.")
    released = json.loads((_RELEASED / "files.json").read_bytes())["files"]
    said = list(_upgrade_stages(folder))
    for name in template_files():
        if name not in (_STAGES, Path("params.yaml")):
            said += _upgrade_file(folder, name, released.get(name.as_posix()))
    if not said:
        return ["The workspace is up to date."]
    return [*said, f"What was replaced is in {_EARLIER.as_posix()}/. Next: run `dvc repro`, which repeats no call."]


def content_digest(file: Path) -> str:
    """Blind to line endings, and in a notebook to all but the text of its cells."""
    content = file.read_bytes().replace(b"\r\n", b"\n")
    if file.suffix == ".ipynb":
        with suppress(ValueError, LookupError, TypeError):
            texts = ("".join(cell["source"]).strip() for cell in json.loads(content)["cells"])
            content = json.dumps(list(filter(None, texts))).encode()
    return hashlib.sha256(content).hexdigest()[:16]


def _upgrade_file(folder: Path, name: Path, released: str | None) -> Iterator[str]:
    own, new = folder / name, SOURCE / name
    if not own.exists():
        if released is None:  # otherwise the user deleted it
            copy_file(new, own)
            yield f"Added {name}."
    elif name.parts[:2] == ("data", "journal") or content_digest(new) in (content_digest(own), released):
        return
    elif content_digest(own) == released:
        _replace(folder, name, new.read_bytes())
        yield f"Updated {name}."
    elif name.suffix == ".ipynb":
        beside = own.parent / "new" / own.name
        if not beside.exists():
            copy_file(new, beside)
            yield f"Kept your edited {name}, which still runs. Today's version is {beside.relative_to(folder)}."


def _upgrade_stages(folder: Path) -> Iterator[str]:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 120
    yaml.indent(mapping=2, sequence=4, offset=2)
    try:
        read_as_dvc_does(folder / _STAGES)
    except InputError as error:
        raise InputError(f"{str(error).rstrip('.')}. So nothing was changed.") from None
    own = yaml.load(folder / _STAGES)
    if not isinstance(own, dict) or not isinstance(own.get("stages"), dict):
        raise InputError(f"{folder / _STAGES} has no `stages:`, so nothing was changed")
    before = json.dumps(own, default=str)
    if (folder / _STAGES).read_text("utf-8") == (_RELEASED / "stages.yaml").read_text("utf-8"):
        _replace(folder, _STAGES, (SOURCE / _STAGES).read_bytes())
        yield f"Updated {_STAGES}."
        return
    _merged(yaml.load(_RELEASED / "stages.yaml"), own, yaml.load(SOURCE / _STAGES))
    if json.dumps(own, default=str) != before:
        yaml.dump(own, text := io.BytesIO())
        _replace(folder, _STAGES, text.getvalue())
        yield f"Updated {_STAGES}, and kept your changes to it."


def _merged(old: Any, own: Any, new: Any) -> Any:
    """`own` with the changes that lead from `old` to `new`. It is edited in place, so its comments stay."""
    if isinstance(own, dict) and isinstance(old, dict) and isinstance(new, dict):
        for key in [*new, *(key for key in old if key not in new)]:
            value = _merged(*(one.get(key, _ABSENT) for one in (old, own, new)))
            if value is _ABSENT:
                own.pop(key, None)
            elif value is not own.get(key):
                own[key] = value
    elif isinstance(own, list) and isinstance(old, list) and isinstance(new, list):
        for entry in [entry for entry in old if entry in own and entry not in new]:
            own.remove(entry)
        listed = [_name(entry) for entry in own]
        own.extend(entry for entry in new if entry not in old and _name(entry) not in listed)
    elif own == old:
        return new
    return own


def _name(entry: Any) -> Any:
    """An output is a path, or a mapping from its path to its options."""
    return next(iter(entry), None) if isinstance(entry, dict) else entry


def _replace(folder: Path, name: Path, content: bytes) -> None:
    # DVC would take a second dvc.yaml for a second pipeline.
    copy_file(folder / name, folder / _EARLIER / (f"{name}.txt" if name == _STAGES else name))
    write_whole(folder / _EARLIER / ".gitignore", b"*\n")
    write_whole(folder / name, content)
