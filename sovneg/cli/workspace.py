"""Commands on a workspace."""

from pathlib import Path
from typing import Annotated

import typer

from sovneg.cli.output import print_table
from sovneg.core import InputError
from sovneg.core.text import printable


def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a workspace that is ready for `dvc repro`. Files that exist are left as they are."""
    from sovneg.pipeline.template import create_workspace

    created = create_workspace(folder)
    for name in created.kept:
        print(f"Kept your {name}")
    print(f"Wrote {len(created.written)} files. Next: change to {folder}, and run `dvc repro`.")


def check(
    path: Annotated[Path, typer.Argument(help="A workspace, its params.yaml, or a scenario file.")] = Path(),
    live: Annotated[bool, typer.Option("--live", help="Also play one real turn with each model.")] = False,
    model: Annotated[list[str] | None, typer.Option("--model", "-m", help="With --live, try only this model.")] = None,
) -> None:
    """Validate params.yaml and estimate calls and cost, or validate a scenario file. Only --live calls a model."""
    from sovneg.pipeline.checking import check_workspace, estimate_workspace, is_settings_file, votes_needed
    from sovneg.pipeline.workspace import open_workspace

    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if model and not live:
        raise InputError("--model picks the models that --live tries, so give --live too")
    if path.is_file() and not is_settings_file(path):
        if live:
            raise InputError(f"{path}: --live tries the models of a params.yaml, and this is a scenario file")
        _check_scenarios(path)
        return
    workspace = open_workspace(path)
    check_workspace(workspace)
    print("params.yaml is valid.")
    estimates = estimate_workspace(workspace)
    if estimates.empty:
        print("No model plays any study, so no call is needed.")
    else:
        print("Still needed, beyond what the journal holds. A dash is unknown: give the model a `price`.")
        print_table(estimates)
        if (estimates["basis"] == "rehearsal").any():
            print("A rehearsal counts a script's turns. A model that haggles for longer makes more calls.")
        if votes := list(votes_needed(workspace.settings)):
            print(f"Judges' votes are extra: {', and '.join(votes)}.")
    if live:
        from sovneg.cli.live import check_live

        if not check_live(workspace.settings, estimates, model or ()):
            raise typer.Exit(1)


def _check_scenarios(path: Path) -> None:
    from sovneg.cli.local import settings_if_valid
    from sovneg.suites import Suite
    from sovneg.suites.cases.building import CaseFile
    from sovneg.suites.cases.files import read_file
    from sovneg.suites.cases.summary import describe

    settings_if_valid(None)
    content = read_file(path)
    print(printable(describe(content) if isinstance(content, CaseFile) else repr(Suite(content))))


def snapshot(
    restore: Annotated[bool, typer.Option("--restore", help="Copy from the snapshot to the journals.")] = False,
) -> None:
    """Copy the journals to data/snapshot, for `dvc add` and `dvc push`. No reply is ever removed from either."""
    from sovneg.pipeline.snapshots import merge_journals
    from sovneg.pipeline.workspace import open_workspace

    workspace = open_workspace()
    source, target = (workspace.snapshot, workspace.journal) if restore else (workspace.journal, workspace.snapshot)
    if not source.is_dir():
        raise InputError("no data/snapshot: run `dvc pull data/snapshot.dvc` first" if restore else "no journal yet")
    print(f"Added {merge_journals(source, target):,} replies to {target.relative_to(workspace.root)}.")


def upgrade(folder: Annotated[Path, typer.Argument(metavar="DIR")] = Path()) -> None:
    """Bring a workspace's dvc.yaml and notebooks up to this version of sovneg. Your own edits are kept."""
    from sovneg.pipeline.upgrading import upgrade_workspace

    for line in upgrade_workspace(folder):
        print(line)


def summary() -> None:
    """The pipeline's last stage: print the headline scores."""
    print("\n" + Path("data", "results", "headlines.txt").read_text(encoding="utf-8"))


def stamps() -> None:
    """The pipeline's first stage: validate params.yaml, and note what DVC cannot see."""
    from sovneg.cores import collect_garbage_seldom
    from sovneg.pipeline.warming import warm_up

    if stage := warm_up():
        return _run_stage(*stage)

    from sovneg.pipeline.checking import check_workspace
    from sovneg.pipeline.pieces import as_stage
    from sovneg.pipeline.stamps import write_stamps
    from sovneg.pipeline.workspace import open_workspace

    collect_garbage_seldom()
    workspace = open_workspace()
    with as_stage([]):
        check_workspace(workspace)
    return write_stamps(workspace)


def papermill(notebook: Path, key: Annotated[str | None, typer.Option()] = None) -> None:
    """Run a stage's notebook through papermill."""
    from sovneg.pipeline.warming import hand_over

    _run_stage(*hand_over([str(notebook), key or ""]))


def _run_stage(notebook: str, key: str) -> None:
    from sovneg.pipeline.notebooks import run_notebook

    run_notebook(Path(notebook), key or None)
