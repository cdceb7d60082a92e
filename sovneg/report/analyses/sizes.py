"""A released path, which stored statistics name."""

from sovneg.report.size_chart import draw_sizes

__all__ = ["draw_sizes"]
