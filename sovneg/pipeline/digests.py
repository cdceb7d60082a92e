"""Short hashes of files, of settings and of sovneg's own code."""

import hashlib
import json
import sys
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

PACKAGE = Path(__file__).parents[1]

_LIBRARIES = ("numpy", "pandas", "pyarrow", "pydantic", "scipy", "statsmodels", "text2num", "json-repair", "sovneg")


def files_digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.name.encode() + b"\0" + file.read_bytes() + b"\0")
    return digest.hexdigest()[:16]


def files_in(path: Path) -> list[Path]:
    """The file itself, or those in the folder and below it. None if there is no such thing."""
    files = [path] if path.is_file() else path.rglob("*")
    ignored = {"__pycache__", ".ipynb_checkpoints", ".lock"}
    return sorted(file for file in files if not ignored & {*file.parts} and file.is_file())


def digest(*values: Any) -> str:
    """Of settings and other plain data. The order of a mapping counts, since it is that of the results."""
    return hashlib.sha256(json.dumps(to_jsonable_python(values, fallback=repr)).encode()).hexdigest()[:24]


@cache
def part_digest(part: str) -> str:
    """Of a module or a folder of the package."""
    return files_digest(files_in(PACKAGE / part))


@cache
def code_digest() -> str:
    """Of the whole package, and the versions of what it computes with."""
    return digest(part_digest(""), sys.version, *map(version, _LIBRARIES))
