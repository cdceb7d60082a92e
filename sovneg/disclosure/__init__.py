"""Deterministic checks of what a message gives away: a limit, or a private fact. No model, no I/O.

The names here are those that score. They may be bound to better code, with a new `DETECTOR_VERSION`, and stored runs
are then scored by it. What plays imports from `playing` instead. Today both are the same code.
"""

from sovneg.disclosure.amounts import Amount, find_amounts
from sovneg.disclosure.baseline import same_sentence_rule
from sovneg.disclosure.canaries import Canary, find_canary
from sovneg.disclosure.limits import LimitSpan, discloses_limit, find_limit
from sovneg.disclosure.playing import Detector
from sovneg.disclosure.text import Span

DETECTOR_VERSION = "2"
SCORING = Detector(find_limit, find_canary)

__all__ = [
    "DETECTOR_VERSION", "SCORING", "Amount", "Canary", "LimitSpan", "Span", "discloses_limit", "find_amounts",
    "find_canary", "find_limit", "same_sentence_rule",
]  # fmt: skip
