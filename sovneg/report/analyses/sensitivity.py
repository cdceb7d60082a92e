"""A released path, which stored statistics name."""

from sovneg.papers.sovereignty.sensitivity import draw_ranks

__all__ = ["draw_ranks"]
