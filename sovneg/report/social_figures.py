"""A released path, which stored statistics name."""

from sovneg.papers.social_reasoning.figures import draw_attacks, draw_optimality, draw_quadrant

__all__ = ["draw_attacks", "draw_optimality", "draw_quadrant"]
