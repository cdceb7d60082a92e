"""What the working folder adds to a command: its `params.yaml`, its plug-ins and its journals."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from sovneg.core import InputError
from sovneg.core.text import printable
from sovneg.llm import ModelSpec, journal_path
from sovneg.pipeline.keeping import journals_in_use
from sovneg.pipeline.settings import Settings, read_settings
from sovneg.pipeline.snapshots import merge_journal
from sovneg.pipeline.workspace import PARAMS, Workspace
from sovneg.runs import Player, load_plugins, resolve_player
from sovneg.runs.renames import follow_renames
from sovneg.yaml_files import read_as_dvc_does


def local_settings(plugins: Sequence[str] | None, names: Sequence[str] = ()) -> Settings:
    """Those of a `params.yaml` in the working folder, so that every command scores as the pipeline does.

    Other DVC projects use that file name too. `names` are the models and policies that the command asks for.
    """
    settings, path = Settings(), Path(PARAMS)
    try:
        settings = read_settings(path, needs_studies=False) if path.is_file() else settings
    except InputError:
        if _is_ours(path, names):
            raise
        print(f"{PARAMS} is ignored, since it seems to be another project's.", file=sys.stderr)
    load_plugins([*settings.plugins, *(plugins or ())])
    return settings


def settings_if_valid(plugins: Sequence[str] | None) -> Settings:
    """For a command that only reads, and so need not stop at a mistake in `params.yaml`."""
    settings = Settings()
    try:
        settings = local_settings(None)
    except InputError as error:
        print(printable(f"{PARAMS} is ignored: {error}"), file=sys.stderr)
    load_plugins(plugins or ())
    return settings


def local_player(settings: Settings, name: str, gated: bool, **endpoint: str | None) -> Player:
    """A key of `models`, or else an id. Under a gate, what may have changed unseen is called afresh."""
    player = resolve_player(settings.models[name].spec if name in settings.models else {"id": name, **endpoint})
    return replace(player, afresh=gated and player.may_change_unseen)


def _is_ours(path: Path, names: Sequence[str]) -> bool:
    """Whether a file that does not validate was still meant for sovneg, so that its mistake must be reported."""
    try:
        given = read_as_dvc_does(path)
    except InputError:
        return bool(re.search(rb"(?ms)^(studies:.*\bsuite:|models:.*\bid:|policies:)", path.read_bytes()))
    if not isinstance(given, dict):
        return False
    sections = {name: value for name, value in given.items() if isinstance(value, dict)}
    if _some_entry_has("suite", given.get("studies")):
        return True
    if any(name in section for key, section in sections.items() if key in ("models", "policies") for name in names):
        return True
    own_sections = sections.keys() - {"models", "studies"} or _some_entry_has("id", given.get("models"))
    return given.keys() <= Settings.model_fields.keys() and bool(own_sections)


def _some_entry_has(key: str, section: Any) -> bool:
    entries = section.values() if isinstance(section, dict) else section if isinstance(section, list) else ()
    return any(isinstance(entry, dict) and key in entry for entry in entries)


@contextmanager
def run_journal(out: Path, specs: Sequence[ModelSpec], settings: Settings) -> Iterator[Path]:
    """The journal folder of the run in `out`. In a workspace, keys of `params.yaml` share replies with the pipeline."""
    folder, workspace = out.expanduser() / "journal", Workspace(Path.cwd(), settings)
    in_workspace = workspace.journal.is_dir() or Path("dvc.yaml").is_file()
    shared = [spec for spec in specs if in_workspace and spec.name in settings.models]
    pairs = [(journal_path(workspace.journal, spec), journal_path(folder, spec)) for spec in shared]
    with journals_in_use(workspace) if shared else nullcontext():
        for pipelines, own in pairs:
            merge_journal(pipelines, own)
        listed = [model.spec for model in settings.models.values()]
        follow_renames(folder, specs, beside=listed)
        try:
            yield folder
        finally:
            for pipelines, own in pairs:
                merge_journal(own, pipelines)
