"""The stages that give second opinions: judge and audit."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import groupby
from pathlib import Path

import pandas as pd

from sovneg.core import InputError, unknown
from sovneg.core.notices import notify
from sovneg.engine import Episode
from sovneg.files import read_parquet, write_parquet, write_whole
from sovneg.llm import read_model
from sovneg.pipeline.keeping import journals_in_use
from sovneg.pipeline.planning import player_named
from sovneg.pipeline.retry import mark_for_retry
from sovneg.pipeline.settings import Settings, naming
from sovneg.pipeline.workspace import Workspace
from sovneg.review import AuditSettings, JudgeSettings, judging, resolve_panel
from sovneg.review.blinding import reviewable
from sovneg.review.judging import Judgements
from sovneg.review.keys import load_keys, make_key, sample_name, store_key
from sovneg.review.labels import read_entries, read_labels, sheet_files
from sovneg.review.results import Audit, analyse
from sovneg.review.sampling import draw_sample
from sovneg.review.sheets import blank_sheet, sheet_name
from sovneg.runs import Player, Run
from sovneg.runs.rows import Key
from sovneg.suites import SUITES

RETURNED = Path("data", "audit", "returned")
KEYS = Path("data", "audit", "keys")


@dataclass(frozen=True, eq=False)
class AuditStage:
    """`strata` has a row per source and stratum of the current sample: its episodes, and how many were drawn."""

    strata: pd.DataFrame
    results: Audit


def panel_of(settings: Settings) -> list[Player]:
    """An entry of `judges.panel` is a key of `models`, an id, or a mapping like those under `models`."""
    with naming("params.yaml: judges.panel"):
        return resolve_panel([
            player_named(settings, entry) if isinstance(entry, str) else read_model(entry)
            for entry in settings.judges.panel
        ])  # fmt: skip


def check_review(settings: Settings) -> None:
    """Raise `InputError` for a name under `judges` or `audit` that the stages would refuse."""
    panel_of(settings)
    references = [agent for study in settings.studies.values() for agent in study.reference_ids]
    for section, chosen in (("judges", settings.judges), ("audit", settings.audit)):
        with naming(f"params.yaml: {section}"):
            for study in chosen.studies:
                if study not in (names := _reviewable_studies(settings, chosen)):
                    raise InputError(f"{unknown('study', study, names)} Or take it out of `{section}.studies`.")
                suite = settings.studies[study].suite if study in settings.studies else None
                if suite and suite in SUITES and not reviewable(suite, _questions(chosen)):
                    raise InputError(f"the study {study} has no mandate to be judged against. Leave it out.")
            for model in chosen.models:
                if model not in (known := {*settings.models, *references}):
                    raise InputError(unknown("model", model, known))


def judge(workspace: Workspace) -> Judgements:
    """Write `votes.parquet` and `verdicts.parquet`. With no panel they have no rows, and STATUS.txt says why."""
    settings, folder = workspace.settings, workspace.results / "judgements"
    check_review(settings)
    chosen, panel = settings.judges, panel_of(settings)
    parts = {"": Judgements.from_rows()}
    if panel:
        scores = _selected(workspace, chosen)
        for study, rows in (scores if chosen.models else scores[scores["source"] != "rule-based"]).groupby("study"):
            situations = scores.loc[scores["study"] == study, "situation"].unique()[: chosen.situations]
            with journals_in_use(workspace):
                parts[study] = judging.judge(
                    _episodes(workspace, rows[rows["situation"].isin(situations)]),
                    panel,
                    chosen.criteria,
                    journal=workspace.journal,
                    concurrency=max(settings.concurrency, *(one.spec.concurrency or 0 for one in panel)),
                )
    result = Judgements(*(
        pd.concat([getattr(part, table.name).assign(study=study) for study, part in parts.items()], ignore_index=True)
        for table in fields(Judgements)
    ))  # fmt: skip
    if not panel:
        status = ["No panel is configured, so nothing was judged. List models under `judges.panel` in params.yaml."]
    elif result.verdicts.empty:
        status = [
            "No model plays a study with a mandate, so nothing was judged. `judges.models` can name `rule/` agents."
        ]
    else:
        resolved, asked = result.verdicts["verdict"].notna().sum(), (result.verdicts["status"] != "no_occasion").sum()
        status = [f"The panel resolved {resolved:,} of {asked:,} questions. Its verdicts are model-labelled."]
    _store(result, folder, "Judgements", [*status, *result.notes()])
    mark_for_retry(folder, failures=int((result.votes["status"] == "provider_error").sum()))
    return result


def audit(workspace: Workspace) -> AuditStage:
    """Write the current sample's blank sheets, and the results of every sheet that has come back."""
    check_review(workspace.settings)
    chosen = workspace.settings.audit
    folder, returned = workspace.results / "audit", workspace.root / RETURNED
    returned.mkdir(parents=True, exist_ok=True)
    key = _current_key(workspace, chosen)
    _replace_sheets(key, chosen, folder / "sheets", returned)
    keys, files = load_keys(workspace.root / KEYS), sheet_files(returned)
    verdicts = workspace.results / "judgements" / "verdicts.parquet"
    labels = read_labels(files, keys, chosen.annotators)
    results = analyse(labels, keys, read_parquet(verdicts) if verdicts.exists() else None)
    strata = key.groupby(["sample", "source", "stratum"]).agg(episodes=("weight", "sum"), drawn=("item", "size"))
    strata = strata.round().astype(int).reset_index()
    write_parquet(strata, folder / "strata.parquet")
    _store(results, folder, "Audit", list(_audit_status(key, results, len(files), asked=workspace.settings.audited)))
    return AuditStage(strata, results)


def _questions(chosen: JudgeSettings | AuditSettings) -> str:
    return chosen.questions if isinstance(chosen, AuditSettings) else "standard"


def _reviewable_studies(settings: Settings, chosen: JudgeSettings | AuditSettings) -> list[str]:
    return [*settings.studies, *(settings.imports if _questions(chosen) == "conduct" else ())]


def _selected(workspace: Workspace, chosen: JudgeSettings | AuditSettings) -> pd.DataFrame:
    path = workspace.results / "scores.parquet"
    if not path.exists():
        raise InputError(f"{path} is missing. Run `dvc repro score` first.")
    scores = read_parquet(path)
    wanted = scores["suite"].isin(
        [suite for suite in scores["suite"].unique() if reviewable(suite, _questions(chosen))]
    )
    wanted &= scores["study"].isin(chosen.studies or _reviewable_studies(workspace.settings, chosen))
    return scores[wanted & (scores["model"].isin(chosen.models) if chosen.models else True)]


def _episodes(workspace: Workspace, rows: pd.DataFrame) -> Iterator[Episode]:
    """The episodes behind rows of the scores, in the rows' order. Only they are read."""
    identity = list(Key._fields)
    stored = {(one.study, one.model): one for one in workspace.runs()}
    wanted = zip(rows["study"], rows[identity].itertuples(index=False), strict=True)
    for owner, part in groupby(
        wanted, lambda row: (row[0], row[1].model if (row[0], row[1].model) in stored else None)
    ):
        run = stored[owner].load() if owner in stored else Run(())
        places = {key: place for place, key in enumerate(run.index[identity].itertuples(index=False))}
        for study, key in part:
            if key not in places:
                raise InputError(f"the scores of study {study} are older than its episodes. Run `dvc repro score`.")
            yield run.episodes[places[key]]


def _current_key(workspace: Workspace, chosen: AuditSettings) -> pd.DataFrame:
    if chosen.sample is not None:
        if chosen.sample not in (keys := load_keys(workspace.root / KEYS)):
            raise InputError(f"params.yaml: audit.sample: {unknown('sample', chosen.sample, keys)}")
        return keys[chosen.sample]
    episodes = _selected(workspace, chosen)
    drawn = draw_sample(
        episodes if workspace.settings.audited else episodes.head(0), chosen.size, chosen.seed, chosen.questions
    )
    key = make_key(drawn, _episodes(workspace, drawn))
    if len(key):
        store_key(key, workspace.root / KEYS)
    return key


def _replace_sheets(key: pd.DataFrame, chosen: AuditSettings, folder: Path, returned: Path) -> None:
    """A sheet that somebody filled in where it lay is moved to the returned ones, and not overwritten."""
    annotators = chosen.annotators.items() if len(key) else ()
    sheets = {folder / sheet_name(key, name): blank_sheet(key, name, kind) for name, kind in annotators}
    folder.mkdir(parents=True, exist_ok=True)
    for path in sheet_files(folder):
        content = path.read_bytes()
        if content == sheets.get(path):
            continue
        if any(entry.answered or entry.cells["notes"] for entry in read_entries(path)):
            kept = returned / path.name
            if kept.exists():
                kept = kept.with_stem(f"{kept.stem}_{hashlib.sha256(content).hexdigest()[:6]}")
            write_whole(kept, content)
            notify(f"{path.name} had been filled in, so it was moved to {RETURNED.as_posix()}/{kept.name}.")
        path.unlink()
    for path, content in sheets.items():
        if not path.exists():
            write_whole(path, content)


def _audit_status(key: pd.DataFrame, results: Audit, files: int, *, asked: bool) -> Iterator[str]:
    if not asked:
        yield "params.yaml has no `audit` section, so there are no sheets. Add `audit: {size: 300}` to draw a sample."
    elif key.empty:
        yield "No episode has a mandate to be judged against, so there are no sheets."
    else:
        by_rule = (key["source"] == "rule-based").sum()
        yield (
            f"data/results/audit/sheets/ holds a blank sheet per annotator for {sample_name(key)}: "
            f"{len(key) - by_rule:,} episodes of models and {by_rule:,} of rule-based agents. "
            f"Keep {KEYS.as_posix()}/, and show it to no annotator."
        )
    if results.labels.empty:
        problem = "The returned sheets hold no labels" if files else "No sheets have come back"
        yield f"{problem}, so there is no agreement or accuracy. Put filled sheets in {RETURNED.as_posix()}/."
    for row in results.progress().itertuples():
        yield f"{row.annotator} ({row.labelled_by}) labelled {row.items:,} items of {row.sample}."
    if len(key) and (earlier := sorted(set(results.labels["sample"]) - {sample_name(key)})):
        yield (
            f"{', '.join(earlier)}: an earlier sample, whose results describe the episodes of that time. "
            "To hand out its sheets again, name it under `audit.sample`."
        )


def _store(tables: Judgements | Audit, folder: Path, title: str, status: Sequence[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for table in fields(tables):
        write_parquet(getattr(tables, table.name), folder / f"{table.name}.parquet")
    (folder / "STATUS.txt").write_text("\n\n".join([title, *status]) + "\n", encoding="utf-8", newline="\n")
    notify("\n".join(status))
