"""The one runner. Episodes are always rebuilt from the journal's replies, so running again is resuming."""

from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from sovneg.core import InputError
from sovneg.engine import NATURAL
from sovneg.runs.blocking import block_on
from sovneg.runs.cluster import collect_on_cluster
from sovneg.runs.collection import Outcome, collect
from sovneg.runs.jobs import Job, PolicyEntry, Scenarios, check_count, check_jobs, plan
from sovneg.runs.players import ModelEntry
from sovneg.runs.progress import Progress, notify
from sovneg.runs.results import Run, StoredEpisodes
from sovneg.runs.storage import Spool, Stored, prepare_folder, store


def run(
    suite: Scenarios,
    models: ModelEntry | Iterable[ModelEntry],
    policies: PolicyEntry | Iterable[PolicyEntry] = ("direct",),
    repeats: int = 1,
    concurrency: int = 32,
    out: str | PathLike[str] | None = None,
    counterparty: ModelEntry | None = None,
    condition: str = NATURAL,
    *,
    counterparty_policy: PolicyEntry = "direct",
    workers: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> Run:
    """Play every model under every policy on every scenario, and return those episodes.

    Replies and episodes are kept in the folder `out`, so the same call again pays only for what is missing. Without
    `out`, nothing is kept on disk. `concurrency` is the most episodes in flight at once. `workers` (a number of
    local processes) or `scheduler` (a Dask address) spreads them over processes.
    """
    jobs = plan(
        suite, models, policies, repeats, counterparty=counterparty, counterparty_policy=counterparty_policy,
        condition=condition,
    )  # fmt: skip
    return run_jobs(jobs, out=out, concurrency=concurrency, workers=workers, scheduler=scheduler, progress=progress)


def run_jobs(
    jobs: Iterable[Job],
    *,
    out: str | PathLike[str] | None,
    journal: str | PathLike[str] | None = None,
    concurrency: int = 32,
    workers: int | None = None,
    scheduler: str | None = None,
    replace: bool = False,
    progress: bool = True,
) -> Run:
    """Play the jobs, store their episodes in `out`, and return them in the jobs' order.

    `journal` is the folder of recorded replies, by default inside `out`. With `replace`, `out` ends up holding these
    episodes and no others. If collection stops early, what finished is saved before the error is raised.
    """
    planned = list(jobs)
    check_count("concurrency", concurrency)
    if workers is not None:
        check_count("workers", workers)
        if scheduler:
            raise InputError("give `workers` (local processes) or `scheduler` (a Dask address), not both")
    check_jobs(planned)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()) if out is None else out).expanduser()
        replies = folder / "journal" if journal is None else Path(journal).expanduser()
        prepare_folder(folder)
        spool = stack.enter_context(Spool(folder))
        try:
            with Progress(len(planned), show=progress) as shown:
                deliver = partial(_take, spool, shown)
                if scheduler or (workers or 1) > 1:
                    collect_on_cluster(planned, replies, concurrency, deliver, workers, scheduler)
                else:
                    block_on(collect(planned, replies, concurrency, deliver))
        except BaseException:
            if spool.finished and out is not None:
                _save(folder, spool, len(planned), replace=False)
                notify(f"Stopped with {spool.finished:,} of {len(planned):,} episodes saved. Run again to resume.")
            raise
        stored = _save(folder, spool, len(planned), replace=replace)
    episodes = StoredEpisodes(stored.table, stored.positions)
    return Run(episodes, path=None if out is None else folder, unfinished=stored.table.unfinished)


def _take(spool: Spool, progress: Progress, outcome: Outcome) -> None:
    if outcome.spend is not None:
        progress.spend = (progress.spend or 0) + outcome.spend
    if outcome.row is None:
        progress.unplayed(str(outcome.problem))
    else:
        spool.add(outcome.position, outcome.row)
        progress.finished(outcome.row["model"], outcome.problem)


def _save(folder: Path, spool: Spool, planned: int, *, replace: bool) -> Stored:
    stored = store(folder, spool, planned - spool.finished, replace=replace)
    for notice in stored.notices:
        notify(notice)
    return stored
