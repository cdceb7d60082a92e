"""A released import path."""

from sovneg.papers.tournament.display import tournament_figures

__all__ = ["tournament_figures"]
