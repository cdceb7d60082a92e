"""A released path, which stored statistics name."""

from sovneg.papers.faithful_delegates.sizes import draw_sizes

__all__ = ["draw_sizes"]
