"""Everything that can be known about a workspace before a call is made."""

import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from sovneg.agents.policies import resolve_policy
from sovneg.core import InputError, unknown
from sovneg.core.registry import refuse_broken_plugins
from sovneg.core.text import counted
from sovneg.pipeline.digests import files_digest
from sovneg.pipeline.pieces import Piece, made
from sovneg.pipeline.planning import study_jobs, study_policies, study_suite
from sovneg.pipeline.reading import estimate_reading, readers_in_use
from sovneg.pipeline.reviewing import check_review
from sovneg.pipeline.settings import Settings, Study, naming
from sovneg.pipeline.workspace import Workspace
from sovneg.runs import Job, estimate
from sovneg.runs.importing import results_files
from sovneg.suites import SUITES, Suite, rules_of
from sovneg.suites.sovereignty.sns import read_weights
from sovneg.suites.stored import read_suite, write_suite
from sovneg.tournaments.divisions import division_jobs

_SAMPLE = "sample.jsonl"


def is_settings_file(path: Path) -> bool:
    """Whether a file is a `params.yaml`, under that name or another, and not a scenario file."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        return False
    with path.open("rb") as file:
        return path.stem == "params" or bool(re.search(rb"^(models|studies):", file.read(1_000_000), re.M))


def check_workspace(workspace: Workspace) -> None:
    """Raise `InputError` for any entry of `params.yaml` that a later stage would refuse."""
    settings = workspace.settings
    refuse_broken_plugins()
    with naming("params.yaml"):
        for name in settings.policies:
            resolve_policy(name, settings.policies)
        if settings.weights is not None:
            read_weights(settings.weights)
        for name, division in settings.tournament.root.items():
            with naming(f"tournament.{name}"):
                for policy in division.policies:
                    resolve_policy(policy, settings.policies)
                for judge in () if isinstance(division.panel, str) else division.panel:
                    if judge not in settings.models:
                        known = [*settings.models, "peers", "all", "none"]
                        raise InputError(f"panel: {unknown('model', judge, known)}")
        for name, entry in settings.imports.items():
            with naming(f"imports.{name}"):
                results_files(entry.path, entry.format)
    check_review(settings)
    readers_in_use(workspace)
    samples = _samples(workspace)
    for name, study in settings.studies.items():
        study_policies(settings, name)
        sample = samples[name]
        for conditions in (rules_of(scenario.suite).conditions for scenario in sample):
            if study.condition not in conditions:
                raise InputError(f"params.yaml: studies.{name}: {unknown('condition', study.condition, conditions)}")
        for model in (None, *settings.models):
            if name in workspace.studies_of(model):
                study_jobs(settings, name, model, sample)


def _samples(workspace: Workspace) -> dict[str, Suite]:
    """By study: a scenario of each suite that it plays. They are kept, since every `dvc repro` starts with a check."""

    def piece(name: str, study: Study) -> Piece:
        def make(folder: Path) -> None:
            suite = study_suite(workspace.settings, name)
            write_suite({scenario.suite: scenario for scenario in suite}.values(), folder / _SAMPLE)

        file = [] if study.suite in SUITES else list(filter(Path.is_file, [Path(study.suite)]))
        return Piece([name, study, files_digest(file)], make, alone=True)

    studies = workspace.settings.studies
    with made(workspace, "check", [piece(*entry) for entry in studies.items()]) as folders:
        return {name: read_suite(folder / _SAMPLE) for name, folder in zip(studies, folders, strict=True)}


def estimate_workspace(workspace: Workspace) -> pd.DataFrame:
    """A row per study or division and model: the calls, tokens and cost still needed. Votes are not counted."""
    settings, tables = workspace.settings, []
    for name, study in settings.studies.items():
        models = [model for model in (None, *settings.models) if name in workspace.studies_of(model)]
        jobs: list[Job] = [
            job
            for model in models
            if model or study.counterparty
            for job in study_jobs(settings, name, model, study_suite(settings, name))
        ]
        if jobs:
            tables.append(estimate(jobs, workspace.journal).assign(study=name))
    specs = [model.spec for model in settings.models.values()]
    for name, division in settings.tournament.root.items():
        if any(name in spec.studies for spec in specs) and (
            games := division_jobs(name, division, specs, settings.policies)
        ):
            tables.append(estimate(games, workspace.journal).assign(study=name))
    tables += [
        pd.DataFrame([row]).astype({"spent_usd": float, "budget_usd": float}) for row in estimate_reading(workspace)
    ]
    return pd.concat(tables).set_index("study").reset_index() if tables else pd.DataFrame()


def votes_needed(settings: Settings) -> Iterator[str]:
    """The calls that an estimate leaves out, for each kind of panel that has a judge."""
    if settings.judges.panel:
        yield f"{counted(len(settings.judges.criteria), 'call')} per judge and judged episode"
    divisions = settings.tournament.root
    entered = divisions.keys() & {study for model in settings.models.values() for study in model.spec.studies}
    for name, division in divisions.items():
        has_judge = {"peers": name in entered, "all": bool(entered), "none": False}
        if has_judge[division.panel] if isinstance(division.panel, str) else division.panel:
            yield "2 calls per judge and judged contract"
            return
