"""A released path, which stored statistics name."""

from sovneg.report.forest import draw_forest

__all__ = ["draw_forest"]
