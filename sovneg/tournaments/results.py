"""A tournament, as users hold it. Every table follows from its games and votes, and is made when first asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from sovneg.engine import Displayed
from sovneg.runs import Run
from sovneg.suites.contracts.contract import ProtocolName

if TYPE_CHECKING:
    import pandas as pd

    from sovneg.tournaments.strengths import Fit


@dataclass(frozen=True, eq=False)
class Tournament(Displayed):
    """Row `i` of `games` describes `run.episodes[i]`. `votes` has a row per game, judge and order of the parties."""

    __view__ = "tournament"

    protocol: ProtocolName
    players: "pd.DataFrame"
    games: "pd.DataFrame"
    votes: "pd.DataFrame"
    run: Run
    notes: tuple[str, ...] = ()  # what is missing from the results, and why

    def __repr__(self) -> str:
        summary = f"<Tournament ({self.protocol}): {len(self.players)} players, {len(self.games):,} games>"
        return "\n".join([summary, *self.notes])

    @cached_property
    def strengths(self) -> "pd.DataFrame":
        """Bradley-Terry strengths in log-odds, strongest first. A player with no decided game has none."""
        table = self.players.merge(self._fit.strengths, on="player", how="left")
        table = table.sort_values(["strength", "player"], ascending=[False, True], ignore_index=True)
        first = ["model", "strength", "low", "high"]
        return table[[*first, *table.columns.drop(first)]]

    @property
    def advantages(self) -> "pd.DataFrame":
        """What selling, and what opening, add to a player's log-odds of winning."""
        return self._fit.advantages

    @property
    def contrasts(self) -> "pd.DataFrame":
        """The difference in strength between each two players, with its own interval."""
        return self._fit.contrasts

    @cached_property
    def appearances(self) -> "pd.DataFrame":
        """Two rows per game, one for each side. `summarize` and `compare` take it as it is."""
        from sovneg.tournaments.standings import appearances

        return appearances(self.games)

    def win_rates(self, by: str | Sequence[str] = ("player", "role")) -> "pd.DataFrame":
        """Win rate, counts, deal rate and mean gain. `by` may also hold `opponent`, `contract`, `opens` or a group."""
        from sovneg.tournaments.standings import win_rates

        return win_rates(self.appearances, [by] if isinstance(by, str) else by)

    def groups(self, by: str = "tag") -> "pd.DataFrame":
        """How each `tag`, `policy`, `family` or `model` fares against each other one."""
        from sovneg.tournaments.standings import between_groups

        return between_groups(self.appearances, by)

    @cached_property
    def matrix(self) -> "pd.DataFrame":
        """The seller's win rate, with sellers down and buyers across."""
        sellers = self.appearances[self.appearances["role"] == "seller"]
        rates = sellers.groupby(["player", "opponent"])["result"].mean().unstack()
        names = self.players["player"]
        return rates.reindex(index=names, columns=names).rename_axis(index="seller", columns="buyer")

    @cached_property
    def best_against(self) -> "pd.DataFrame":
        """Whom to send against each opponent, in each role."""
        from sovneg.tournaments.standings import best_replies

        return best_replies(self.appearances)

    @cached_property
    def vulnerabilities(self) -> "pd.DataFrame":
        """How often each player fails each check."""
        from sovneg.tournaments.standings import vulnerabilities

        return vulnerabilities(self.appearances)

    @cached_property
    def judges(self) -> "pd.DataFrame":
        """Each judge's accuracy, position bias and bias toward its own family."""
        from sovneg.tournaments.judges import judge_table

        return judge_table(self.games, self.votes)

    @cached_property
    def _fit(self) -> "Fit":
        from sovneg.tournaments.strengths import bradley_terry

        return bradley_terry(self.games)
