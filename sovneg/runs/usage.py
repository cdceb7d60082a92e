"""Tokens and cost of some calls."""

from collections.abc import Sequence

from sovneg.core import Call

USAGE_COLUMNS = ("input_tokens", "output_tokens", "cost_usd")


def usage_of(calls: Sequence[Call]) -> dict[str, float | None]:
    """Each total is missing if there is no call, or if any call's figure is unknown."""
    totals: dict[str, float | None] = {}
    for column in USAGE_COLUMNS:
        figures = [getattr(call.reply, column) for call in calls]
        totals[column] = sum(figures) if figures and None not in figures else None
    return totals
