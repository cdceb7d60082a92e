"""Models against each other on contracts: pairings, the peer panel and rankings."""

from sovneg.tournament.divisions import Division, TournamentSettings, load_divisions, run_divisions
from sovneg.tournament.playing import tournament
from sovneg.tournament.results import Tournament
from sovneg.tournament.storage import load_tournament

__all__ = [
    "Division", "Tournament", "TournamentSettings", "load_divisions", "load_tournament", "run_divisions", "tournament",
]  # fmt: skip
