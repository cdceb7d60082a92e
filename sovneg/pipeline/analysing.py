"""Every analysis of the report as a piece of the statistics stage, so that a change in one suite spares the others."""

import hashlib
from dataclasses import fields
from functools import cache
from pathlib import Path

import pandas as pd

from sovneg.pipeline.digests import digest, files_digest, files_in
from sovneg.pipeline.pieces import Piece, made
from sovneg.pipeline.workspace import Workspace
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.registry import Task, tasks_of
from sovneg.report.store import join_items, save_items
from sovneg.runs.table import FILE_NAME


def store_analyses(workspace: Workspace, inputs: Inputs, folder: Path) -> None:
    """Leaves in `folder` the items that `analyse(inputs)` gives."""
    content = cache(lambda study: _content(workspace, study))

    def piece(task: Task) -> Piece:
        def make(own: Path) -> bool:
            save_items(task.items(), own / "items")
            return task.confined

        studies = task.inputs.studies
        keys = [task.name, [content(study) for study in studies] if task.confined else None]
        return Piece(keys, make, size=sum(len(study.scores) for study in studies))

    with made(workspace, "statistics", [piece(task) for task in tasks_of(inputs)]) as folders:
        join_items([one / "items" for one in folders], folder)


def _content(workspace: Workspace, study: StudyData) -> str:
    """A hash of all that an analysis can learn from a study."""
    plain = {one.name: value for one in fields(study) if not callable(value := getattr(study, one.name))}
    scores = hashlib.sha256(pd.util.hash_pandas_object(study.scores).to_numpy().tobytes()).hexdigest()
    plain["scores"] = [scores, study.scores.dtypes.astype(str).to_dict()]
    plain["policies"] = {name: policy.settings() for name, policy in study.policies.items()}
    entries = [*workspace.settings.studies, *workspace.settings.imports]
    own = [name for name in entries if study.name in (name, f"{name}_{study.suite}")]  # an entry may hold two suites
    runs = [stored.path / FILE_NAME for stored in workspace.runs() if stored.study in own]
    return digest(
        plain, files_digest([*(file for name in own for file in files_in(workspace.scenario_file(name))), *runs])
    )
