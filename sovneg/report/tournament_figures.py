"""A released path, which stored statistics name."""

from sovneg.papers.tournament.figures import draw_frontiers, draw_judges, draw_results

__all__ = ["draw_frontiers", "draw_judges", "draw_results"]
