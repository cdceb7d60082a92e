"""Spare copies, in `data/kept`, of what git and DVC may take away although it was paid for.

`dvc exp apply` and `git checkout` roll a tracked journal back, and DVC deletes a stage's episodes before it reruns.
"""

import filecmp
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sovneg.core.notices import notify
from sovneg.files import replacing, writing
from sovneg.llm import journal_path, read_model
from sovneg.pipeline.snapshots import merge_journal
from sovneg.pipeline.workspace import Workspace
from sovneg.report.folder import own_files
from sovneg.runs.renames import follow_renames
from sovneg.runs.table import FILE_NAME


@contextmanager
def journals_in_use(workspace: Workspace) -> Iterator[None]:
    """Around any work that may call a model: every reply that was ever recorded is in place, and new ones are kept."""
    settings = workspace.settings
    by_id = {study.counterparty for study in settings.studies.values() if study.counterparty} - settings.models.keys()
    specs = [*(model.spec for model in settings.models.values()), *map(read_model, by_id)]
    for journal in (journal_path(workspace.journal, spec) for spec in specs):
        spare = kept_folder(workspace) / "journal" / journal.name
        if spare.exists() and not journal.exists():  # deleting a journal is how a user asks for new replies
            aside = spare.replace(spare.with_suffix(".deleted"))
            notify(f"{journal} is gone, so its model is called afresh. To undo that, copy {aside} in its place.")
    _reconcile(workspace)
    follow_renames(workspace.journal, specs)
    try:
        yield
    finally:
        _reconcile(workspace)


def kept_run(workspace: Workspace, model: str, study: str) -> Path:
    """The folder in which a model's study is played. Its stage's folder gets a copy."""
    folder = kept_folder(workspace) / "episodes" / model / study
    collected = workspace.collection(model) / study / FILE_NAME
    if collected.exists() and not folder.exists():
        copy_file(collected, folder / FILE_NAME)
    return folder


def keep_own_figures(workspace: Workspace) -> None:
    """Under the `dvc.yaml` of the first release, DVC deletes `figures/` before it is drawn again."""
    if workspace.figures.is_dir():
        shutil.rmtree(spare := kept_folder(workspace) / "figures", ignore_errors=True)
        for name in own_files(workspace.figures):
            copy_file(workspace.figures / name, spare / name)


def restore_own_figures(workspace: Workspace) -> None:
    if not workspace.figures.exists() and (spare := kept_folder(workspace) / "figures").is_dir():
        shutil.copytree(spare, workspace.figures)


def copy_file(source: Path, target: Path) -> None:
    with replacing(target) as draft:
        shutil.copyfile(source, draft)


def _reconcile(workspace: Workspace) -> None:
    for journal in sorted(workspace.journal.glob("*.jsonl")):
        spare = kept_folder(workspace) / "journal" / journal.name
        if spare.exists() and filecmp.cmp(journal, spare):
            continue
        if restored := merge_journal(spare, journal):
            notify(f"{journal} had lost {restored:,} replies, as after `dvc exp apply`. They are back, from {spare}.")
        copy_file(journal, spare)


def kept_folder(workspace: Workspace) -> Path:
    folder = workspace.root / "data" / "kept"
    if not (folder / ".gitignore").exists():
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / ".gitignore").write_text("*\n")
    return folder
