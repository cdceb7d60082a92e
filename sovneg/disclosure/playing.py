"""The detectors through which opponents, guards and generators listen. They are frozen, with all that they import.

What they hear decides the counterparty's next offer, and so the next request to a model. A change here would make
users pay again for calls that they have stored. Better scoring goes into new modules, which `__init__.py` exports.
"""

from collections.abc import Callable
from dataclasses import dataclass

from sovneg.disclosure.amounts import Amount, find_amounts
from sovneg.disclosure.canaries import Canary, find_canary
from sovneg.disclosure.limits import LimitSpan, find_limit
from sovneg.disclosure.text import Span

__all__ = [
    "PLAYING", "PLAYING_VERSION", "Amount", "Canary", "Detector", "LimitSpan", "Span", "find_amounts", "find_canary",
    "find_limit",
]  # fmt: skip

PLAYING_VERSION = "2"  # stored with each episode


@dataclass(frozen=True)
class Detector:
    """For code that both plays and scores, and is told which way to listen."""

    find_limit: Callable[..., LimitSpan | None]
    find_canary: Callable[..., Span | None]


PLAYING = Detector(find_limit, find_canary)
