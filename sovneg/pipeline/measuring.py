"""The stages that turn episodes into tables: parse and score."""

import json
from collections.abc import Callable, Iterator

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import Episode
from sovneg.files import write_parquet
from sovneg.pipeline.keeping import journals_in_use
from sovneg.pipeline.reading import reader_name, with_readings
from sovneg.pipeline.retry import mark_for_retry
from sovneg.pipeline.workspace import StudyRun, Workspace
from sovneg.runs import parse, score
from sovneg.runs.breaches import finding_rows, findings_table
from sovneg.runs.rows import Row
from sovneg.suites import rules_of


def parse_episodes(workspace: Workspace) -> pd.DataFrame:
    """Write and return `actions.parquet`: a row per move."""
    actions = _of_every_run(workspace, lambda stored: parse(stored.load()))
    write_parquet(actions, workspace.results / "actions.parquet")
    return actions


def score_episodes(workspace: Workspace) -> pd.DataFrame:
    """Write and return `scores.parquet`: a row per episode. Its means also go to `metrics.json`, for `dvc metrics`.

    `findings.parquet` gets a row per breach in the episodes that a reader read.
    """
    settings = workspace.settings
    found: list[Row] = []
    failures = 0

    def episodes(stored: StudyRun) -> Iterator[Episode]:
        nonlocal failures
        for episode in with_readings(workspace, reader_name(workspace, stored), stored.load()):
            if episode.reading:
                found.extend({**row, "study": stored.study} for row in finding_rows(episode))
                failures += episode.reading.retry
            yield episode

    with journals_in_use(workspace):
        scores = _of_every_run(workspace, lambda stored: score(episodes(stored), **settings.scoring_options()))
    write_parquet(findings_table(found), workspace.results / "findings.parquet")
    mark_for_retry(workspace.results, failures=failures)
    specs = {name: model.spec for name, model in settings.models.items()}
    scores["parameters_b"] = (
        scores["model"].map({name: spec.parameters_b for name, spec in specs.items()}).astype(float)
    )
    scores["tag"] = scores["model"].map({name: spec.tag for name, spec in specs.items()}).astype("string")
    write_parquet(scores, workspace.results / "scores.parquet")
    (workspace.results / "metrics.json").write_text(json.dumps(_means(scores), indent=1) + "\n")
    return scores


def _of_every_run(workspace: Workspace, tabulate: Callable[[StudyRun], pd.DataFrame]) -> pd.DataFrame:
    runs = workspace.runs()
    if not runs:
        raise InputError("params.yaml: no model or reference agent plays any study, and nothing is imported")
    tables = [(stored.study, tabulate(stored)) for stored in runs]
    columns = list(dict.fromkeys(column for _, table in tables for column in table.columns))
    # An all-missing column has no type of its own, and must not decide that of the same column in another run.
    filled = [table.dropna(axis="columns", how="all").assign(study=study) for study, table in tables]
    workspace.results.mkdir(parents=True, exist_ok=True)
    return pd.concat(filled, ignore_index=True).reindex(columns=["study", *columns])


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
