"""Which of a workspace's episodes are put to a reader of words, and what that will cost."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from sovneg.conduct import BreachAccuracy, MeasuredError, Reader
from sovneg.conduct.journal import readings_path
from sovneg.conduct.model import ModelReader
from sovneg.conduct.resolving import resolve_reader
from sovneg.engine import Episode
from sovneg.files import read_parquet
from sovneg.llm import journal_path
from sovneg.pipeline.planning import study_jobs, study_suite
from sovneg.pipeline.settings import naming
from sovneg.pipeline.workspace import StudyRun, Workspace
from sovneg.runs import read_episodes, run
from sovneg.runs.importing import import_run
from sovneg.runs.reading_costs import estimate_readings
from sovneg.runs.table import FILE_NAME
from sovneg.suites import rules_of

_REHEARSALS = 20


def reader_name(workspace: Workspace, stored: StudyRun) -> str | None:
    """A study's own `reader` reads all of it. The top-level one leaves out the rule-based agents."""
    settings = workspace.settings
    entry = settings.studies.get(stored.study) or settings.imports.get(stored.study)
    if entry is None:  # a tournament's games give no conversations
        return None
    if "reader" in entry.model_fields_set:
        return entry.reader
    is_model = stored.model is not None and settings.models[stored.model].spec.kind != "rule"
    return settings.reader if is_model or stored.study in settings.imports else None


def reader_named(workspace: Workspace, name: str) -> Reader:
    """Nothing is loaded or called until it reads words that the journal does not know."""
    models = workspace.settings.models
    with naming("params.yaml: reader"):
        return resolve_reader(models[name].spec if name in models else name, workspace.journal)


def reader_inputs(workspace: Workspace, name: str) -> tuple[Any, tuple[Path, ...]]:
    """What a reader's findings depend on: its settings, and the journal that holds them."""
    reader = reader_named(workspace, name)
    if isinstance(reader, ModelReader):
        settings = [reader.name, reader.version, reader.spec.model_dump(exclude={"label"}), reader.spec.settings()]
        return settings, (journal_path(workspace.journal, reader.spec),)
    return [reader.name, reader.version], (readings_path(workspace.journal, reader),)


def readers_in_use(workspace: Workspace) -> list[Reader]:
    names = dict.fromkeys(reader_name(workspace, stored) for stored in workspace.runs())
    return [reader_named(workspace, name) for name in names if name]


def with_readings(workspace: Workspace, name: str | None, episodes: Iterable[Episode]) -> Iterable[Episode]:
    """The episodes, as read by the reader of that name, if there is one."""
    reader = reader_named(workspace, name) if name else None
    return read_episodes(episodes, reader, workspace.journal, workspace.settings.concurrency)


def reader_of(workspace: Workspace, study: str) -> dict[str, Any]:
    """What a report needs of a study's reader, as fields of its `StudyData`."""
    name = next(filter(None, (reader_name(workspace, one) for one in workspace.runs() if one.study == study)), None)
    if name is None:
        return {}
    reader = reader_named(workspace, name)
    return {
        "reader_error": reader.error or _audited_error(workspace, reader),
        "marked": lambda episode: next(iter(read_episodes([episode], reader, workspace.journal))),
    }


def _audited_error(workspace: Workspace, reader: Reader) -> MeasuredError | None:
    """From the filled sheets of an audit of conduct: the group of labels that holds the most, people's first."""
    path = workspace.results / "audit" / "detectors.parquet"
    if not path.is_file():
        return None
    rows = read_parquet(path)
    rows = rows[(rows["detector"] == reader.name) & (rows["detector_version"] == reader.version)]
    groups = [own for _, own in rows.groupby(["sample", "labelled_by", "source"])]
    if not groups:
        return None
    best = max(groups, key=lambda own: (own["labelled_by"].iloc[0] == "person", own["items"].sum()))
    labellers = "labelled by people" if best["labelled_by"].iloc[0] == "person" else "model-labelled"
    known = best.astype(object).where(best.notna(), None).itertuples()
    return MeasuredError(
        data=f"{best['items'].max():,} audited episodes of this workspace, {labellers}",
        breaches={
            row.criterion: BreachAccuracy(precision=row.precision, recall=row.recall, n=row.items) for row in known
        },
    )


def estimate_reading(workspace: Workspace) -> Iterator[dict[str, Any]]:
    """A row, like those of `estimate`, for each study that a language model reads. The embedded reader is free."""
    groups: dict[tuple[str, str], list[StudyRun]] = {}
    for stored in workspace.runs():
        if name := reader_name(workspace, stored):
            groups.setdefault((stored.study, name), []).append(stored)
    for (study, name), runs in groups.items():
        if isinstance(reader := reader_named(workspace, name), ModelReader):
            row = estimate_readings(reader, *_played_and_not(workspace, study, runs))
            yield {"study": f"{study} (reading)", **row}


def _played_and_not(
    workspace: Workspace, study: str, runs: list[StudyRun]
) -> tuple[Iterable[Episode], int, Iterable[Episode]]:
    """The episodes that exist, how many more are planned, and some that stand in for those."""
    settings = workspace.settings
    if entry := settings.imports.get(study):
        return import_run(entry.path, entry.format), 0, ()
    suite = study_suite(settings, study)
    played = [stored.load() for stored in runs if (stored.path / FILE_NAME).is_file()]
    planned = sum(len(study_jobs(settings, study, stored.model, suite)) for stored in runs)
    unplayed = max(planned - sum(map(len, played)), 0)
    agents = rules_of(suite[0].suite).agents
    stand_in = "careful" if "careful" in agents else next(iter(agents), None)
    sample = run(suite[:_REHEARSALS], f"rule/{stand_in}", progress=False) if unplayed and stand_in else ()
    return (episode for one in played for episode in one), unplayed, sample
