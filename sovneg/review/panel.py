"""Many questions put to a panel of models."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from sovneg.core import InputError, check_count, unknown
from sovneg.core.notices import notify
from sovneg.llm import Client, LeftOut, NotRecorded, journal_path
from sovneg.llm.borrowing import Lenders
from sovneg.llm.remarks import fallback_notice
from sovneg.review.votes import Question, Vote, cast_vote
from sovneg.runs import Player, block_on, resolve_player
from sovneg.runs.jobs import as_list
from sovneg.runs.players import ModelEntry
from sovneg.runs.progress import Bar
from sovneg.runs.workers import opened, side_by_side


@dataclass(frozen=True)
class Ballot:
    """A question, and the names of the judges that get it (None: the whole panel).

    Equal questions with equal scopes share their recorded replies. Give them different scopes to sample afresh.
    """

    question: Question
    scope: tuple[str | int, ...] = ()
    judges: Collection[str] | None = None
    earlier: Question | None = None  # an older wording: a vote that is recorded for it stands, and is not paid again


def resolve_panel(entries: Iterable[ModelEntry] | ModelEntry) -> list[Player]:
    """The judges in order of name, so that the order in which they were listed changes nothing."""
    panel = sorted(map(resolve_player, as_list(entries)), key=lambda judge: judge.name)
    names = [judge.name for judge in panel]
    for judge in panel:
        if not judge.has_model:
            raise InputError(f"judge {judge.name!r} is not a language model, so it cannot read a question")
        if names.count(judge.name) > 1:
            raise InputError(f"the panel lists {judge.name!r} twice. Remove one, or give each its own `name`.")
    return panel


def collect_votes(
    ballots: Iterable[Ballot],
    panel: Iterable[ModelEntry],
    *,
    journal: str | PathLike[str] | None = None,
    concurrency: int = 32,
    offline: bool = False,
    expected: int = 0,
) -> list[tuple[Vote, ...]]:
    """For each ballot in turn, a vote from each of its judges, in order of name. `journal` is a folder.

    Failed calls are not recorded, so the next run makes them again. A bad key or a dead server raises.
    Given the number of votes `expected`, a bar shows the progress. The ballots are read one at a time, not counted.
    """
    check_count("concurrency", concurrency)
    folder = None if journal is None else Path(journal).expanduser()
    judges = resolve_panel(panel)
    with Bar(expected, "votes", show=expected > 0) as bar:
        return block_on(_collect(ballots, judges, folder, concurrency, offline, bar))


async def _collect(
    ballots: Iterable[Ballot], panel: Sequence[Player], journal: Path | None, concurrency: int, offline: bool, bar: Bar
) -> list[tuple[Vote, ...]]:
    clients: dict[str, Client]
    recorded: dict[str, Client]
    votes: dict[int, tuple[Vote, ...]] = {}
    waiting = enumerate(ballots)
    lenders = Lenders(journal, [judge.spec for judge in panel if not judge.function]) if journal else None

    async def recorded_or_new(ballot: Ballot, judge: str) -> Vote:
        if ballot.earlier:
            with suppress(NotRecorded):
                return await cast_vote(recorded[judge].ask("judge", *ballot.scope), ballot.earlier, judge)
        return await cast_vote(clients[judge].ask("judge", *ballot.scope), ballot.question, judge)

    async def vote(ballot: Ballot, judge: str) -> Vote:
        if judge not in clients:
            raise InputError(unknown("judge", judge, clients))
        try:
            cast = await recorded_or_new(ballot, judge)
        except LeftOut as error:
            cast = Vote(judge, "unasked", problem=str(error))
        bar.advance(failed=cast.status != "cast")
        return cast

    async def work() -> None:
        for position, ballot in waiting:
            names = clients if ballot.judges is None else sorted(set(ballot.judges))
            votes[position] = tuple([await vote(ballot, name) for name in names])

    def client_for(judge: Player, offline: bool) -> Client:
        file = journal_path(journal, judge.spec) if journal else None
        return Client(judge.spec, file, function=judge.function, offline=offline, tell=notify, lenders=lenders)

    async with (
        opened((judge.name, client_for(judge, offline)) for judge in panel) as clients,
        opened((judge.name, client_for(judge, True)) for judge in panel) as recorded,
    ):
        await side_by_side(work() for _ in range(concurrency))
    for name, client in clients.items():
        if notice := fallback_notice(name, client.usage.served + recorded[name].usage.served):
            notify(notice)
    return [votes[position] for position in range(len(votes))]
