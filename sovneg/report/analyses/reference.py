"""A released path, which stored statistics name."""

from sovneg.papers.faithful_delegates.reference import draw_beside

__all__ = ["draw_beside"]
