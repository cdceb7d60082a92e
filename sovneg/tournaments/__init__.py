"""Models against each other on contracts: pairings, the peer panel and rankings."""

from sovneg.tournaments.divisions import Division, TournamentSettings, load_divisions, run_divisions
from sovneg.tournaments.playing import tournament
from sovneg.tournaments.results import Tournament
from sovneg.tournaments.storage import load_tournament

__all__ = [
    "Division", "Tournament", "TournamentSettings", "load_divisions", "load_tournament", "run_divisions", "tournament",
]  # fmt: skip
