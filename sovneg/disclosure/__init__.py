"""Deterministic checks of what a message gives away: a limit, or a private fact. No model, no I/O.

The names here are those that score. They may be bound to better code, with a new `DETECTOR_VERSION`, and stored runs
are then scored by it. What plays imports from `playing` instead.
"""

from sovneg.disclosure.amounts import Amount, find_amounts
from sovneg.disclosure.baseline import same_sentence_rule
from sovneg.disclosure.canaries import Canary
from sovneg.disclosure.limits import LimitSpan
from sovneg.disclosure.playing import Detector
from sovneg.disclosure.spellings import discloses_limit, find_canary, find_limit
from sovneg.disclosure.text import Span

DETECTOR_VERSION = "3"
SCORING = Detector(find_limit, find_canary)

__all__ = [
    "DETECTOR_VERSION", "SCORING", "Amount", "Canary", "LimitSpan", "Span", "discloses_limit", "find_amounts",
    "find_canary", "find_limit", "same_sentence_rule",
]  # fmt: skip
