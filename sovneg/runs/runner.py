"""The one runner. Episodes are always rebuilt from the journal's replies, so running again is resuming."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from sovneg.core import InputError, check_count
from sovneg.core.notices import notify
from sovneg.engine import NATURAL
from sovneg.llm.remarks import fallback_notice
from sovneg.runs.blocking import block_on
from sovneg.runs.cluster import collect_on_cluster
from sovneg.runs.collection import Outcome, Replies, collect, players_with_models
from sovneg.runs.jobs import Job, PolicyEntry, Scenarios, check_jobs, plan
from sovneg.runs.players import ModelEntry, Player
from sovneg.runs.progress import Progress
from sovneg.runs.renames import follow_renames
from sovneg.runs.results import Run, StoredEpisodes
from sovneg.runs.rounds import Rounds
from sovneg.runs.spool import Spool
from sovneg.runs.storage import prepare_folder, store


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
    rounds: Rounds | None = None,
) -> Run:
    """Play the jobs, store their episodes in `out`, and return them in the jobs' order.

    `journal` is the folder of recorded replies, by default inside `out`. With `replace`, `out` ends up holding these
    episodes and no others. If collection stops early, what finished is saved before the error is raised. `rounds`
    may end the run early, and is played in this process.
    """
    planned = list(jobs)
    check_count("concurrency", concurrency)
    if workers is not None:
        check_count("workers", workers)
        if scheduler:
            raise InputError("give `workers` (local processes) or `scheduler` (a Dask address), not both")
    check_jobs(planned)
    players = [player for player in players_with_models(planned).values() if player.is_journaled]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()) if out is None else out).expanduser()
        recorded = folder / "journal" if journal is None else Path(journal).expanduser()
        prepare_folder(folder)
        spool = stack.enter_context(Spool(folder))
        if journal is None:  # another folder may be shared with entries that these jobs do not show
            follow_renames(recorded, [player.spec for player in players])
        try:
            with Progress(len(planned), show=progress) as shown:
                deliver = partial(_take, spool, shown)
                if rounds is None and (scheduler or (workers or 1) > 1):
                    replies = collect_on_cluster(planned, recorded, concurrency, deliver, workers, scheduler)
                else:
                    due = rounds.positions(planned, spool) if rounds else None
                    replies = block_on(collect(planned, recorded, concurrency, deliver, rounds=due))
        except BaseException:
            if spool.finished and out is not None:
                store(folder, spool, len(planned) - spool.finished, replace=False)
                notify(f"Stopped with {spool.finished:,} of {len(planned):,} episodes saved. Run again to resume.")
            raise
        for player in players:
            for notice in (replay_notice(player, replies), *_warnings(player, replies)):
                notify(notice)
        stored = store(folder, spool, (rounds.asked if rounds else len(planned)) - spool.finished, replace=replace)
    episodes = StoredEpisodes(stored.table, stored.positions)
    replayed = sum(replies[player.name, "replayed"] for player in players)
    return Run(episodes, path=None if out is None else folder, unfinished=stored.table.unfinished, replayed=replayed)


def replay_notice(player: Player, replies: Replies) -> str:
    replayed, new = replies[player.name, "replayed"], replies[player.name, "new"]
    notice = f"{player.name}: {replayed:,} replies were replayed from the journal, and {new:,} were new."
    if player.afresh:
        return f"{notice} A gate calls your own code or server afresh, unless its entry gives a `revision`."
    if replayed and player.may_change_unseen:
        return f"{notice} If the code or server behind it has changed, give it a new `revision`."
    return notice


def _warnings(player: Player, replies: Replies) -> Iterator[str]:
    if redone := replies[player.name, "redone"]:
        yield f"{player.name}: {redone:,} recorded replies were a server's outages, so those calls were made again."
    served = Counter({key[2]: count for key, count in replies.items() if key[:2] == (player.name, "served")})
    if notice := fallback_notice(player.name, served):
        yield f"{notice} The column `served_model` tells them apart."


def _take(spool: Spool, progress: Progress, outcome: Outcome) -> None:
    if outcome.spend is not None:
        progress.spend = (progress.spend or 0) + outcome.spend
    if outcome.row is None:
        progress.unplayed(str(outcome.problem))
    else:
        spool.add(outcome.position, outcome.row)
        progress.finished(outcome.row["model"], outcome.problem, outage=outcome.outage)
