"""A new workspace, copied from the repository's own pipeline."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from sovneg.core import InputError

# A wheel carries these files under `template/` (see pyproject.toml). An editable install reads the checkout.
_PACKAGE = Path(__file__).parents[1]
SOURCE = _PACKAGE / "template" if (_PACKAGE / "template").is_dir() else _PACKAGE.parent
FILES = (
    "params.yaml", "dvc.yaml", ".dvcignore", "data/.gitignore", "notebooks/.gitignore", "notebooks/*.ipynb",
    "notebooks/learn/*.ipynb",
    "examples/cases*", "examples/paper/*.tex",
    "data/published/*", "data/journal/smollm*.jsonl", "data/journal/readings/*",
    "examples/conversations.jsonl", "examples/*.py",
)  # fmt: skip


@dataclass(frozen=True)
class Created:
    written: list[Path]
    kept: list[Path]  # they were there already


def template_files() -> list[Path]:
    return [file.relative_to(SOURCE) for pattern in FILES for file in sorted(SOURCE.glob(pattern))]


def create_workspace(folder: Path) -> Created:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give a folder for the workspace.")
    if shutil.which("git") is None:
        raise InputError("git is not installed. A workspace needs it, for DVC's experiments and versions.")
    folder.mkdir(parents=True, exist_ok=True)
    created = Created([], [])
    for name in template_files():
        if os.path.lexists(folder / name):
            created.kept.append(name)
            continue
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(SOURCE / name, folder / name)
        created.written.append(name)
    _set_up_versioning(folder)
    return created


def _set_up_versioning(folder: Path) -> None:
    inside = subprocess.run(["git", "rev-parse", "--show-prefix"], cwd=folder, capture_output=True, text=True)
    if inside.returncode:
        _call(folder, "git", "init", "--quiet")
    if (folder / ".dvc").exists():
        return
    dvc = (sys.executable, "-m", "dvc")
    _call(folder, *dvc, "init", "--quiet", *(["--subdir"] if inside.stdout.strip() else []))
    (folder / ".dvc" / "config").write_text("[core]\n    analytics = false\n    check_update = false\n", newline="\n")


def _call(folder: Path, *command: str) -> None:
    environment = {**os.environ, "DVC_NO_ANALYTICS": "1"}
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=environment)
    if done.returncode:
        raise InputError(f"{folder}: could not set up git and DVC. {done.stderr.strip()}")
