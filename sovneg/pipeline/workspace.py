"""A folder with a `params.yaml`, and where each stage keeps its files in it."""

import os
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from sovneg.core import InputError
from sovneg.pipeline.settings import Settings, naming, read_settings
from sovneg.runs import Run, load_plugins, load_run

PARAMS = "params.yaml"


@dataclass(frozen=True)
class StudyRun:
    """One study's stored episodes. `model` is None for reference agents, an import or a tournament's division."""

    study: str
    model: str | None
    path: Path

    def load(self) -> Run:
        return load_run(self.path)


@dataclass(frozen=True)
class Workspace:
    root: Path
    settings: Settings

    @property
    def journal(self) -> Path:
        """Every model reply. DVC does not own this folder, so it never deletes it."""
        return self.root / "data" / "journal"

    @property
    def snapshot(self) -> Path:
        return self.root / "data" / "snapshot"

    @property
    def episodes(self) -> Path:
        return self.root / "data" / "episodes"

    @property
    def results(self) -> Path:
        return self.root / "data" / "results"

    @property
    def tournament(self) -> Path:
        return self.results / "tournament"

    @property
    def headlines(self) -> Path:
        return self.results / "headlines.txt"

    @property
    def published(self) -> Path:
        return self.root / "data" / "published"

    @property
    def figures(self) -> Path:
        return self.root / "figures"

    @property
    def labels(self) -> dict[str, str]:
        """The display name of whatever has one."""
        models = self.settings.models.items()
        return {name: model.spec.label for name, model in models if model.spec.label} | self.settings.figures.labels

    def scenario_file(self, study: str) -> Path:
        return self.root / "data" / "scenarios" / f"{study}.jsonl"

    def collection(self, model: str | None) -> Path:
        """The folder of a collection stage: a model's, or the reference agents'."""
        return self.episodes / "reference" if model is None else self.episodes / "models" / model

    def studies_of(self, model: str | None) -> list[str]:
        if model is None:
            return [name for name, study in self.settings.studies.items() if study.reference]
        return list(self.settings.models[model].situations)

    def runs(self) -> list[StudyRun]:
        """What `params.yaml` asks for. The folders may also hold what it asked for earlier."""
        played = [
            StudyRun(study, model, self.collection(model) / study)
            for model in (None, *self.settings.models)
            for study in self.studies_of(model)
        ]
        imported = [StudyRun(name, None, self.episodes / "imports" / name) for name in self.settings.imports]
        games = [StudyRun(name, None, self.tournament / name) for name in self.settings.tournament.root]
        return [*played, *imported, *(run for run in games if run.path.is_dir())]  # a division needs two players


def open_workspace(start: str | PathLike[str] = ".") -> Workspace:
    """The workspace at or above `start`, with its plug-ins loaded. Its folder becomes the working one."""
    here = Path(start).resolve()
    for params in [here] if here.is_file() else [folder / PARAMS for folder in (here, *here.parents)]:
        if params.is_file():
            os.chdir(params.parent)
            settings = read_settings(params)
            with naming(params.name):
                load_plugins(settings.plugins)
            return Workspace(params.parent, settings)
    raise InputError(f"no {PARAMS} in {start} or above it. Make a workspace with `sovneg init DIR`.")
