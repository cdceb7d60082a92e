"""A released path, which stored statistics name."""

from sovneg.papers.faithful_delegates.agreements import draw_deals, draw_thesis

__all__ = ["draw_deals", "draw_thesis"]
