"""The last two stages: statistics, which computes every number, and figures, which only draws them."""

from collections.abc import Callable, Iterator
from contextlib import chdir
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import SCRIPTED
from sovneg.files import located, read_parquet, write_whole
from sovneg.papers.catalogue import analyse
from sovneg.pipeline.analysing import store_analyses
from sovneg.pipeline.headlines import headlines
from sovneg.pipeline.keeping import restore_own_figures
from sovneg.pipeline.pieces import do_all
from sovneg.pipeline.planning import study_policies
from sovneg.pipeline.reading import reader_of
from sovneg.pipeline.workspace import Workspace, open_workspace
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.of_scores import studies_in
from sovneg.report.presenting import Report
from sovneg.report.publishing import publish
from sovneg.report.store import load_items
from sovneg.runs import Run, load_run, score
from sovneg.runs.table import FILE_NAME
from sovneg.suites import SUITES, Suite
from sovneg.suites.stored import read_suite
from sovneg.views.page import write_page


def statistics_folder(workspace: Workspace) -> Path:
    return workspace.results / "statistics"


def compute_statistics(workspace: Workspace) -> pd.DataFrame:
    """Write the numbers of every table and figure to `data/results/statistics/`. Returns a row per item."""
    store_analyses(workspace, read_inputs(workspace), statistics_folder(workspace))
    return Report(load_items(statistics_folder(workspace))).overview()


def draw_figures(workspace: Workspace) -> pd.DataFrame:
    """Bring `figures/` up to date with the stored statistics. Returns a row per item, and whether it was `drawn`."""
    restore_own_figures(workspace)
    report = stored_report(workspace)
    studies = read_inputs(workspace).studies
    page = partial(write_page, studies=studies, labels=workspace.labels, before=workspace.figures, do=do_all)
    drawn = publish(report, workspace.figures, lambda items, folder: page(items, folder=folder), do_all)
    write_whole(workspace.headlines, headlines(report).encode())
    return report.overview().assign(drawn=lambda items: items["name"].isin(drawn))


def stored_report(workspace: Workspace) -> Report:
    chosen = workspace.settings.figures.model_copy(update={"labels": workspace.labels})
    return Report(load_items(statistics_folder(workspace)), chosen)


def load_report(source: str | PathLike[str] | Run | pd.DataFrame = ".") -> Report:
    """The tables and figures by name. `report["leaderboard_main"]` shows one, and `report.redraw` changes it.

    `source` is a folder at or inside a workspace, whose stored statistics are read under its `params.yaml`. It may
    also be a run, its folder, or a table of scores, from which they are computed. A single study is then named main.
    """
    if not isinstance(source, Run | pd.DataFrame):
        if not (located(Path(source)) / FILE_NAME).is_file():
            with chdir("."):  # opening a workspace moves to its folder, and a notebook's own paths must still hold
                return stored_report(open_workspace(source))
        source = load_run(source)
    studies = studies_in(score(source), source) if isinstance(source, Run) else studies_in(source)
    with TemporaryDirectory() as empty:
        nowhere = Path(empty)
        return Report(analyse(Inputs(studies=tuple(studies), results=nowhere, published=nowhere, journal=nowhere)))


def read_inputs(workspace: Workspace) -> Inputs:
    path = workspace.results / "scores.parquet"
    if not path.is_file():
        raise InputError("there are no scores yet. Run `dvc repro score`.")
    scores = read_parquet(path)
    return Inputs(
        studies=(*_studies(workspace, scores), *_imports(workspace, scores)),
        results=workspace.results,
        published=workspace.published,
        journal=workspace.journal,
        settings=workspace.settings.model_dump(),
    )


def _studies(workspace: Workspace, scores: pd.DataFrame) -> Iterator[StudyData]:
    readers: dict[str, Callable[[], Suite]] = {}
    for name, study in workspace.settings.studies.items():
        drawn = repr((study.suite, study.split, study.situations, study.suite_options))  # then equal scenarios
        scenarios = readers.setdefault(drawn, cache(partial(read_suite, workspace.scenario_file(name))))
        own, built_in = scores[scores["study"] == name].reset_index(drop=True), study.suite in SUITES
        whole = StudyData(
            name=name,
            suite=study.suite if built_in else scenarios()[0].suite,
            scores=own,
            runs=partial(_runs, workspace, name),
            scenarios=scenarios,
            unfinished=_unfinished(workspace, name),
            file=None if built_in else PurePath(study.suite).name,  # a whole path would name the user's folders
            split=study.split,
            options=study.options,
            repeats=study.repeats,
            condition=study.condition,
            counterparty=own["counterparty"].iloc[0] if len(own) else study.counterparty or SCRIPTED,
            ablate=study.ablate,
            baseline=study.baseline,
            weights=workspace.settings.weights,
            policies={policy.name: policy for policy in study_policies(workspace.settings, name)},
            **reader_of(workspace, name),
        )
        yield from [whole] if built_in else _by_suite(whole)


def _by_suite(study: StudyData) -> Iterator[StudyData]:
    """A file of cases may play two suites, whose scores do not compare. The first keeps the study's name."""
    for suite in dict.fromkeys(scenario.suite for scenario in study.scenarios()):
        yield replace(
            study,
            name=study.name if suite == study.suite else f"{study.name}_{suite}",
            suite=suite,
            scores=study.scores[study.scores["suite"] == suite].reset_index(drop=True),
            scenarios=partial(Suite, [scenario for scenario in study.scenarios() if scenario.suite == suite]),
        )


def _imports(workspace: Workspace, scores: pd.DataFrame) -> Iterator[StudyData]:
    for name, entry in workspace.settings.imports.items():
        suites = scores[scores["study"] == name].groupby("suite")
        for suite, own in suites:
            yield StudyData(
                name=name if len(suites) == 1 else f"{name}_{suite}",
                suite=suite,
                scores=own.reset_index(drop=True),
                runs=partial(_runs, workspace, name),
                file=PurePath(entry.path).name,
                imported=True,
                **reader_of(workspace, name),
                weights=workspace.settings.weights,
            )


def _runs(workspace: Workspace, study: str) -> list[Run]:
    return [stored.load() for stored in workspace.runs() if stored.study == study]


def _unfinished(workspace: Workspace, study: str) -> dict[str, int]:
    counts = {run.model: run.load().unfinished for run in workspace.runs() if run.study == study and run.model}
    return {model: count for model, count in counts.items() if count}
