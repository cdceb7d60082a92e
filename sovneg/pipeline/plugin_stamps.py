"""The plug-in code that each stage runs, so that editing or upgrading a plug-in reruns the stages that use it."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from sovneg.core.registry import INTERACTIVE, REGISTRIES, load_plugins
from sovneg.pipeline.digests import files_in
from sovneg.pipeline.planning import study_policies
from sovneg.pipeline.workspace import Workspace
from sovneg.registering import registered

# The kinds of plug-in that a stage uses. The stages of one model are named `collect/<key>`.
_PLAYED = ("suite", "opponent", "policy part")
_KINDS = {
    "generate": ("suite", "opponent"),
    "collect": _PLAYED,
    "collect_reference": _PLAYED,
    "imports": ("suite", "importer"),
    "tournament": ("policy part",),
    "judge": ("suite", "metric"),  # a metric may be the detector of a criterion
    "score": ("suite", "opponent", "metric"),
    "report": (*_PLAYED, "metric", "report item"),
}


def plugin_files(workspace: Workspace, stage: str) -> dict[str, list[Path]]:
    """By plug-in module: its files."""
    stage, _, model = stage.partition("/")
    origins = set()
    for kind in _KINDS.get(stage, ("suite",)):
        registry, used = registered(kind), _used(workspace, kind, stage, model or None)
        entries = [registry.entries[name] for name in registry if used is None or name in used]
        origins |= {entry.origin for entry in entries if not entry.built_in}
    return {origin: module_files(origin, workspace) for origin in origins}


def every_plugin_file(workspace: Workspace) -> list[Path]:
    """Also those of a listed module that registers nothing, since it may change how other code behaves."""
    entries = [entry for registry in REGISTRIES.values() for entry in registry.entries.values()]
    origins = {entry.origin for entry in entries if not entry.built_in} - {INTERACTIVE}
    origins |= {module.__name__ for module in load_plugins(workspace.settings.plugins)}
    return sorted({file for origin in origins for file in module_files(origin, workspace)})


def module_files(name: str, workspace: Workspace) -> list[Path]:
    return sorted(_files(name, workspace.root, set()))


def _used(workspace: Workspace, kind: str, stage: str, model: str | None) -> set[str | None] | None:
    """The names that the stage asks for, or None if it may meet any."""
    settings = workspace.settings
    names = workspace.studies_of(model) if stage.startswith("collect") else list(settings.studies)
    studies = [settings.studies[name] for name in names]
    if kind == "importer":
        return {entry.format for entry in settings.imports.values()}
    if kind == "policy part" and stage.startswith("collect"):
        return {part for name in names for policy in study_policies(settings, name) for part in policy.part_names}
    if stage == "imports":
        return None if settings.imports else set()
    # A file can hold the scenarios of any suite, against any opponent.
    reads_imports = settings.imports and stage != "generate" and not stage.startswith("collect")
    if reads_imports or any(study.suite.endswith(".jsonl") for study in studies):
        return None
    if kind == "opponent":
        return {study.options.get("opponent", study.opponent) for study in studies}
    return {study.suite for study in studies} if kind == "suite" else None


def _files(name: str, root: Path, seen: set[str]) -> Iterator[Path]:
    """A module's whole package with its data files, and the modules in the workspace that it imports."""
    module, package = sys.modules.get(name), sys.modules.get(name.partition(".")[0])
    if name in seen or not (file := getattr(module, "__file__", None)):
        return
    seen.add(name)
    top = Path(getattr(package, "__file__", None) or file)
    yield from files_in(top.parent if top.stem == "__init__" else Path(file))
    for imported in _imports(Path(file)):
        path = Path(getattr(sys.modules.get(imported), "__file__", None) or sys.prefix)
        if path.is_relative_to(root / imported.partition(".")[0]) or path == root / f"{imported}.py":
            yield from () if imported.partition(".")[0] == "sovneg" else _files(imported, root, seen)


def _imports(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())) if file.suffix == ".py" else ():
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
