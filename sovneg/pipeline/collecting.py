"""The stages that make episodes: generate, collect and import."""

from pathlib import Path

import pandas as pd

from sovneg.core import InputError, unknown
from sovneg.pipeline.keeping import copy_file, journals_in_use, kept_run
from sovneg.pipeline.planning import study_jobs, study_suite
from sovneg.pipeline.retry import mark_for_retry
from sovneg.pipeline.workspace import Workspace
from sovneg.runs import Run, run_jobs, save_run
from sovneg.runs.importing import import_run
from sovneg.runs.rows import is_outage
from sovneg.runs.table import FILE_NAME
from sovneg.suites.stored import read_suite, write_suite


def generate(workspace: Workspace) -> pd.DataFrame:
    """Write each study's scenarios. Returns a row per study."""
    rows = []
    _start(workspace.scenario_file("any").parent)
    for name in workspace.settings.studies:
        suite = study_suite(workspace.settings, name)
        write_suite(suite, workspace.scenario_file(name))
        rows.append(
            {"study": name, "suite": suite[0].suite, "situations": len(suite.situations), "scenarios": len(suite)}
        )
    return pd.DataFrame(rows)


def collect(workspace: Workspace, model: str | None = None) -> pd.DataFrame:
    """Play one entry of `models`, or else the reference agents, in each of its studies. Returns a row per study."""
    settings, folder = workspace.settings, workspace.collection(model)
    if model is not None and model not in settings.models:
        raise InputError(unknown("model", model, settings.models))
    _start(folder)
    with journals_in_use(workspace):
        runs = {study: _play(workspace, study, model) for study in workspace.studies_of(model)}
    mark_for_retry(folder, failures=sum(map(_outages, runs.values())))
    return _summary(runs)


def _play(workspace: Workspace, study: str, model: str | None) -> Run:
    settings, folder = workspace.settings, workspace.collection(model) / study
    own_limit = settings.models[model].spec.concurrency if model else None
    out = folder if model is None else kept_run(workspace, model, study)
    run = run_jobs(
        study_jobs(settings, study, model, read_suite(workspace.scenario_file(study))),
        out=out,
        journal=workspace.journal,
        concurrency=max(own_limit or 0, settings.concurrency),
        workers=settings.workers,
        scheduler=settings.scheduler,
        replace=True,
    )
    if out != folder:
        copy_file(out / FILE_NAME, folder / FILE_NAME)
    return run


def _outages(run: Run) -> int:
    return sum(is_outage(run.episodes[number]) for number in run.index.index[run.index["ending"] == "provider_error"])


def import_results(workspace: Workspace) -> pd.DataFrame:
    """Store each entry of `imports` as a run. Returns a row per entry."""
    folder = workspace.episodes / "imports"
    _start(folder)
    entries = workspace.settings.imports.items()
    return _summary(
        {name: save_run(import_run(one.path, one.format), folder / name, replace=True) for name, one in entries}
    )


def describe(summary: pd.DataFrame) -> str:
    """What a stage prints of the runs that it made."""
    return "Nothing to do." if summary.empty else str(summary.to_string(index=False))


def _start(folder: Path) -> None:
    """DVC wants a stage's folder to exist even when there is nothing to put in it."""
    folder.mkdir(parents=True, exist_ok=True)


def _summary(runs: dict[str, Run]) -> pd.DataFrame:
    rows = [
        (
            name,
            len(run),
            *((run.index["ending"] == end).sum() for end in ("unreadable", "provider_error")),
            run.unfinished,
        )
        for name, run in runs.items()
    ]
    return pd.DataFrame(rows, columns=["study", "episodes", "unreadable", "provider_errors", "unfinished"])
