"""DVC tells no stage that it was forced, so this is read from its command line."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil


@cache
def is_forced() -> bool:
    """Whether this runs under `dvc repro --force`, by which a user says that something changed which no hash covers."""
    for parent in psutil.Process().parents():
        with suppress(psutil.Error):
            words = parent.cmdline()
            if {"repro", "run"} & {*words} and any(Path(word).stem == "dvc" for word in words):
                return any(re.match(r"--force|-[a-zA-Z]*f", word) for word in words)
    return False
