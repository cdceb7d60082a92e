"""The stages that make episodes: generate, collect and import."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pandas as pd

from sovneg.core import InputError, unknown
from sovneg.cores import in_a_fork
from sovneg.llm import journal_path
from sovneg.pipeline.digests import files_digest
from sovneg.pipeline.keeping import copy_file, journals_in_use, kept_run
from sovneg.pipeline.pieces import Piece, made
from sovneg.pipeline.planning import player_named, study_jobs, study_policies, study_suite
from sovneg.pipeline.retry import mark_for_retry
from sovneg.pipeline.workspace import Workspace
from sovneg.runs import Run, load_run, run_jobs, save_run
from sovneg.runs.importing import import_run
from sovneg.runs.rows import is_outage
from sovneg.runs.table import FILE_NAME
from sovneg.suites import Suite
from sovneg.suites.stored import read_suite, write_suite


def generate(workspace: Workspace, suites: Mapping[str, Suite] | None = None) -> pd.DataFrame:
    """Write each study's scenarios, by default those that `params.yaml` asks for. Returns a row per study."""
    rows = []
    _start(workspace.scenario_file("any").parent)
    for name in workspace.settings.studies:
        suite = study_suite(workspace.settings, name) if suites is None else suites[name]
        write_suite(suite, workspace.scenario_file(name))
        rows.append(
            {
                "study": name,
                "suite": " and ".join(dict.fromkeys(one.suite for one in suite)),
                "situations": len(suite.situations),
                "scenarios": len(suite),
            }
        )
    return pd.DataFrame(rows)


def collect(workspace: Workspace, model: str | None = None) -> pd.DataFrame:
    """Play one entry of `models`, or else the reference agents, in each of its studies. Returns a row per study."""
    settings, folder = workspace.settings, workspace.collection(model)
    if model is not None and model not in settings.models:
        raise InputError(unknown("model", model, settings.models))
    _start(folder)
    studies = workspace.studies_of(model)
    pieces = [_piece(workspace, study, model) for study in studies]
    with journals_in_use(workspace), made(workspace, f"collect@{model or ''}", pieces) as results:
        for study, result in zip(studies, results, strict=True):
            copy_file(result / FILE_NAME, folder / study / FILE_NAME)
    runs = {study: load_run(folder / study) for study in studies}
    mark_for_retry(folder, failures=sum(map(_outages, runs.values())))
    return _summary(runs)


def _piece(workspace: Workspace, name: str, model: str | None) -> Piece:
    settings, study, scenarios = workspace.settings, workspace.settings.studies[name], workspace.scenario_file(name)
    if not scenarios.is_file():
        raise InputError(f"{scenarios} is missing. Run `dvc repro generate` first.")
    players = [player_named(settings, one) for one in (model, study.counterparty) if one]
    policies = study_policies(settings, name)
    inputs = [
        name,
        files_digest([scenarios]),
        study.model_dump(exclude={"baseline", "reader", *(["reference"] if model else [])}),
        [policy.settings() for policy in policies],
        [(one.spec.model_dump(exclude={"label", "studies", "situations"}), one.settings) for one in players],
        model and settings.models[model].situations[name],
    ]

    def make(folder: Path) -> bool:
        run = _play(workspace, name, model, folder)
        # An agent factory has no journal to show that it would play the same again.
        return not (run.unfinished or _outages(run) or any(one.factory for one in players))

    return Piece(
        inputs,
        make,
        journals=tuple(journal_path(workspace.journal, one.spec) for one in players if one.is_journaled),
        size=scenarios.stat().st_size * len(study.reference) * sum(not policy.needs_model for policy in policies),
        alone=bool(players or settings.workers or settings.scheduler),
    )


def _play(workspace: Workspace, study: str, model: str | None, folder: Path) -> Run:
    settings = workspace.settings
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
        progress=not in_a_fork(),
    )
    if out != folder:
        copy_file(out / FILE_NAME, folder / FILE_NAME)
    return run


def _outages(run: Run) -> int:
    return sum(is_outage(run.episodes[number]) for number in run.index.index[run.index["ending"] == "provider_error"])


def import_results(workspace: Workspace, read: Callable[[str, str], Run] = import_run) -> pd.DataFrame:
    """Store each entry of `imports`, as `read(path, format)` gives it. Returns a row per entry."""
    folder = workspace.episodes / "imports"
    _start(folder)
    entries = workspace.settings.imports.items()
    return _summary({name: save_run(read(one.path, one.format), folder / name, replace=True) for name, one in entries})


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
