"""The stages that turn episodes into tables: parse and score."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import Episode
from sovneg.files import read_parquet, write_parquet
from sovneg.pipeline.digests import files_digest
from sovneg.pipeline.keeping import journals_in_use
from sovneg.pipeline.pieces import Piece, made
from sovneg.pipeline.reading import reader_inputs, reader_name, with_readings
from sovneg.pipeline.retry import mark_for_retry, needs_retry
from sovneg.pipeline.workspace import StudyRun, Workspace
from sovneg.runs import parse, score
from sovneg.runs.breaches import finding_rows, findings_table
from sovneg.runs.frames import joined
from sovneg.runs.rows import Row
from sovneg.runs.table import FILE_NAME
from sovneg.suites import rules_of

Tabulate = Callable[[Iterable[Episode]], pd.DataFrame]

_TABLE, _FINDINGS = "table.parquet", "findings.json"


def parse_episodes(workspace: Workspace, tabulate: Tabulate = parse) -> pd.DataFrame:
    """Write and return `actions.parquet`: the rows that `tabulate` gives for each model in each study."""

    def piece(stored: StudyRun) -> Piece:
        def make(folder: Path) -> None:
            write_parquet(tabulate(stored.load()), folder / _TABLE)

        return Piece(_content(stored), make, size=_size(stored))

    runs = _runs(workspace)
    with made(workspace, "parse", [piece(stored) for stored in runs]) as folders:
        actions = _joined(runs, folders)
    write_parquet(actions, workspace.results / "actions.parquet")
    return actions


def score_episodes(workspace: Workspace, tabulate: Tabulate | None = None) -> pd.DataFrame:
    """Write and return `scores.parquet`: a row per episode. Its means also go to `metrics.json`, for `dvc metrics`.

    `tabulate` scores one model's episodes in one study, which the study's reader has read by then. By default it is
    `score` with the workspace's weights. `findings.parquet` gets a row per breach in the episodes that were read.
    """
    settings, runs = workspace.settings, _runs(workspace)
    scorer = tabulate or (lambda episodes: score(episodes, **settings.scoring_options()))
    with (
        journals_in_use(workspace),
        made(workspace, "score", [_scored(workspace, one, scorer) for one in runs]) as done,
    ):
        scores = _joined(runs, done)
        found = [row for folder in done for row in json.loads((folder / _FINDINGS).read_bytes())]
        failures = sum(map(needs_retry, done))
    write_parquet(findings_table(found), workspace.results / "findings.parquet")
    mark_for_retry(workspace.results, failures=failures)
    specs = {name: model.spec for name, model in settings.models.items()}
    scores["parameters_b"] = (
        scores["model"].map({name: spec.parameters_b for name, spec in specs.items()}).astype(float)
    )
    scores["tag"] = scores["model"].map({name: spec.tag for name, spec in specs.items()}).astype("string")
    scores = scores.astype({name: "string" for name in ("served_model", "speaks") if name in scores})  # even if empty
    write_parquet(scores, workspace.results / "scores.parquet")
    (workspace.results / "metrics.json").write_text(json.dumps(_means(scores), indent=1) + "\n")
    return scores


def _scored(workspace: Workspace, stored: StudyRun, tabulate: Tabulate) -> Piece:
    reader = reader_name(workspace, stored)

    def make(folder: Path) -> bool:
        found: list[Row] = []
        failures = 0

        def episodes() -> Iterator[Episode]:
            nonlocal failures
            for episode in with_readings(workspace, reader, stored.load()):
                if episode.reading:
                    found.extend({**row, "study": stored.study} for row in finding_rows(episode))
                    failures += episode.reading.retry
                yield episode

        write_parquet(tabulate(episodes() if reader else stored.load()), folder / _TABLE)
        (folder / _FINDINGS).write_text(json.dumps(found))
        mark_for_retry(folder, failures=failures)
        return not failures

    read_by, journals = reader_inputs(workspace, reader) if reader else (None, ())
    inputs = [stored.study, _content(stored), workspace.settings.weights, read_by]
    return Piece(inputs, make, journals, _size(stored))


def _runs(workspace: Workspace) -> list[StudyRun]:
    if not (runs := workspace.runs()):
        raise InputError("params.yaml: no model or reference agent plays any study, and nothing is imported")
    for stored in runs:
        if not (stored.path / FILE_NAME).is_file():
            raise InputError(f"{stored.path}: no episodes here yet. Run `dvc repro`.")
    return runs


def _content(stored: StudyRun) -> str:
    return files_digest([stored.path / FILE_NAME])


def _size(stored: StudyRun) -> int:
    return (stored.path / FILE_NAME).stat().st_size


def _joined(runs: Sequence[StudyRun], folders: Sequence[Path]) -> pd.DataFrame:
    tables = [(stored.study, read_parquet(folder / _TABLE)) for stored, folder in zip(runs, folders, strict=True)]
    columns = list(dict.fromkeys(column for _, table in tables for column in table.columns))
    return joined((table.assign(study=study) for study, table in tables), ["study", *columns])


def _means(scores: pd.DataFrame) -> dict[str, dict[str, dict[str, dict[str, float]]]]:
    means: dict[str, dict[str, dict[str, dict[str, float]]]] = {}
    metrics = list(dict.fromkeys(name for suite in scores["suite"].unique() for name in rules_of(suite).printed))
    for (study, model, policy), row in (
        scores.groupby(["study", "model", "policy"], sort=False)[[name for name in metrics if name in scores]]
        .mean()
        .iterrows()
    ):
        means.setdefault(study, {}).setdefault(model, {})[policy] = row.dropna().round(4).to_dict()
    return means
