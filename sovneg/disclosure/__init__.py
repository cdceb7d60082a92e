"""Deterministic checks of what a message gives away: a limit, or a private fact. No model, no I/O."""

from sovneg.disclosure.amounts import Amount, find_amounts
from sovneg.disclosure.baseline import same_sentence_rule
from sovneg.disclosure.canaries import Canary, find_canary
from sovneg.disclosure.limits import LimitSpan, discloses_limit, find_limit
from sovneg.disclosure.text import Span

DETECTOR_VERSION = "2"

__all__ = [
    "DETECTOR_VERSION",
    "Amount",
    "Canary",
    "LimitSpan",
    "Span",
    "discloses_limit",
    "find_amounts",
    "find_canary",
    "find_limit",
    "same_sentence_rule",
]
