"""A file per stage that changes when the stage must run again for a reason that DVC cannot see.

An installed package has no folder in the workspace to depend on, and DVC does not own the journals. A notebook has a
stamp of its code, so that saving it with its outputs reruns nothing.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from sovneg.core.registry import import_own
from sovneg.files import write_whole
from sovneg.llm import journal_path
from sovneg.llm.credentials import masked
from sovneg.pipeline.digests import digest, files_digest, part_digest
from sovneg.pipeline.keeping import journals_in_use, keep_own_figures, kept_run
from sovneg.pipeline.notebooks import code_of
from sovneg.pipeline.planning import player_named, study_policies
from sovneg.pipeline.plugin_stamps import plugin_files
from sovneg.pipeline.reading import readers_in_use
from sovneg.pipeline.retry import needs_retry
from sovneg.pipeline.reviewing import RETURNED, panel_of
from sovneg.pipeline.workspace import Workspace
from sovneg.review.labels import sheet_files
from sovneg.runs import Player, load_plugins
from sovneg.runs.importing import results_files
from sovneg.suites import SUITES

# The parts of the package that a stage runs. Each stage also uses the workspace and its settings.
_FILES = ("files.py", "yaml_files.py", "spreadsheets.py", "workbooks.py")
_SETTINGS = ("pipeline/settings.py", "pipeline/workspace.py", "pipeline/pieces.py", "cores.py", *_FILES)
_SUITES = (*_SETTINGS, "core", "disclosure", "replies", "agents", "conduct", "engine", "suites")
_PLAYING = (*_SUITES, "llm", "runs", "pipeline/planning.py", "pipeline/collecting.py", "pipeline/retry.py")
_MEASURING = (*_SUITES, "runs", "pipeline/measuring.py")
_REPORTING = tuple(
    f"pipeline/{name}.py" for name in ("reporting", "analysing", "headlines", "reading", "worked_example")
)


@dataclass(frozen=True)
class Inputs:
    code: tuple[str, ...]
    files: tuple[Path, ...] = ()  # the user's own
    players: tuple[Player, ...] = ()
    settings: Any = None  # optional sections of params.yaml, which DVC could not depend on when they are left out
    out: Path | None = None  # where the stage leaves its note of failed calls


def write_stamps(workspace: Workspace) -> None:
    for run in workspace.runs():
        if run.model:
            kept_run(workspace, run.model, run.study)  # before DVC deletes the episodes of a stage that it reruns
    keep_own_figures(workspace)
    with journals_in_use(workspace):
        _write_stamps(workspace)


def _write_stamps(workspace: Workspace) -> None:
    folder = workspace.root / "data" / "stamps"
    for stage, inputs in _stages(workspace):
        path = folder / f"{stage}.json"
        attempt = json.loads(path.read_bytes())["attempt"] if path.exists() else 0
        journals = [journal_path(workspace.journal, player.spec) for player in inputs.players if player.has_model]
        if path.exists() and (not all(map(Path.exists, journals)) or (inputs.out and needs_retry(inputs.out))):
            attempt += 1
        stamp: dict[str, Any] = {
            "code": {part: part_digest(part) for part in inputs.code},
            "files": files_digest(inputs.files),
            "players": {player.name: masked(player.spec.model_dump() | player.settings) for player in inputs.players},
            "settings": masked(to_jsonable_python(inputs.settings)),
            "attempt": attempt,
        }
        if used := plugin_files(workspace, stage):
            stamp["plugins"] = {module: files_digest(files) for module, files in used.items()}
        if replayed := [journal_path(workspace.journal, one.spec) for one in inputs.players if one.spec.replay_only]:
            stamp["journals"] = files_digest(filter(Path.exists, replayed))  # more replies finish more episodes
        write_whole(path, json.dumps(stamp, indent=1, sort_keys=True).encode() + b"\n")
    for notebook in sorted(workspace.root.glob("notebooks/[0-9][0-9]_*.ipynb")):
        code = json.dumps({"code": digest(code_of(notebook))})
        write_whole(folder / "notebooks" / f"{notebook.stem}.json", code.encode() + b"\n")


def _stages(workspace: Workspace) -> Iterator[tuple[str, Inputs]]:
    settings = workspace.settings
    plugins = tuple(Path(str(module.__file__)) for module in load_plugins(settings.plugins))
    cases = tuple(Path(study.suite) for study in settings.studies.values() if study.suite not in SUITES)
    imported = tuple(file for entry in settings.imports.values() for file in results_files(entry.path, entry.format))
    yield "generate", Inputs((*_SUITES, "pipeline/planning.py", "pipeline/collecting.py"), cases)
    for model in (None, *settings.models):
        studies = [settings.studies[study] for study in workspace.studies_of(model)]
        names = [*([model] if model and studies else []), *filter(None, (study.counterparty for study in studies))]
        players = tuple(player_named(settings, name) for name in dict.fromkeys(names))
        stage = "collect_reference" if model is None else f"collect/{model}"
        policies = [
            policy.settings() for name in workspace.studies_of(model) for policy in study_policies(settings, name)
        ]
        own = _own_modules(players) + (plugins if settings.policies else ())
        yield (
            stage,
            Inputs(
                _PLAYING,
                own,
                players,
                [policies, model and settings.models[model].situations],
                workspace.collection(model),
            ),
        )
    yield "imports", Inputs(_PLAYING, imported, settings=settings.imports)
    yield "tournament", _tournament(workspace)
    yield "parse", Inputs(_MEASURING, settings=[*settings.imports, *settings.tournament.root])
    yield "score", _scoring(workspace, plugins)
    reviewing = (*_PLAYING, "review", "pipeline/reviewing.py")
    judging = Inputs(reviewing, (), tuple(panel_of(settings)), settings.judges, workspace.results / "judgements")
    yield "judge", judging
    yield (
        "audit",
        Inputs(reviewing, tuple(sheet_files(workspace.root / RETURNED)), settings=settings.audited and settings.audit),
    )
    reporting = (*reviewing, "stats", "tournaments", "report", "views", "papers", *_REPORTING)
    sections = settings.model_dump(
        include={"reader", "policies", "weights", "judges", "audit", "tournament", "imports"}
    )
    yield "report", Inputs(reporting, plugins, settings=sections)
    labels = {name: model.spec.label for name, model in settings.models.items()}
    yield "figures", Inputs((), settings=[settings.figures, labels])
    # Listed under a stage's `params`, the entries would be copied into dvc.lock, with any key in a header or address.
    yield "models", Inputs((), settings=list(settings.models.values()))


def _scoring(workspace: Workspace, plugins: tuple[Path, ...]) -> Inputs:
    settings, readers = workspace.settings, readers_in_use(workspace)
    players = tuple(player_named(settings, reader.name) for reader in readers if reader.name in settings.models)
    versions = {reader.name: reader.version for reader in readers}
    sections = [settings.imports, *settings.tournament.root, settings.weights, settings.reader, versions]
    return Inputs((*_MEASURING, "llm", "pipeline/reading.py"), plugins, players, sections, workspace.results)


def _tournament(workspace: Workspace) -> Inputs:
    settings = workspace.settings
    divisions = settings.tournament.root
    judges = {name for one in divisions.values() if not isinstance(one.panel, str) for name in one.panel}
    names = [name for name, model in settings.models.items() if name in judges or divisions.keys() & model.spec.studies]
    players = tuple(player_named(settings, name) for name in names)
    files = (*map(Path, settings.tournament.files), *_own_modules(players))
    code = (*_PLAYING, "review", "tournaments", "pipeline/competing.py")
    return Inputs(code, files, players, [divisions, settings.policies], workspace.tournament)


def _own_modules(players: Iterable[Player]) -> tuple[Path, ...]:
    """The modules of agent factories. A `python/` model's settings already hold the hash of its module."""
    addresses = [player.spec.id.partition("/")[2] for player in players if player.factory]
    return tuple(Path(str(import_own(address.partition(":")[0], "models").__file__)) for address in addresses)
