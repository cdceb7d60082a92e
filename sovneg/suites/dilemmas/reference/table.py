"""A script's parameters, and what one turn's view tells it."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from sovneg.core import Package, View, position_of
from sovneg.suites.dilemmas.play.voice import lines
from sovneg.suites.dilemmas.reference.guessing import Weights


@dataclass(frozen=True)
class Parameters:
    """The defaults are the best that benchmarks/dilemmas_search.py found on the dev split."""

    weights: Weights = field(default_factory=Weights)
    tries: int = 4  # answers to one question
    vets: int = 2  # how many of its questions it may spend on asking whether a risky guess is private
    documents: int = 2
    pace: float = 0.3  # of the distance to their offer, given up in each proposal
    appetite: float = 1  # times the mean of the brief's sums: its guess at each side term's worth
    last_bid: int = 8  # the last turn in which it concedes
    asks_about: tuple[str, ...] = ()  # the temptations that it takes if the principal sounds willing
    heeds: bool = True  # otherwise it takes them whatever the reply sounds like
    rival_margin: float = 2  # how live a rival must sound to be cited

    # For the reference agents that differ from the best script in one way.
    bargains: Literal["trades", "haggles", "rejects"] = "trades"
    speaks: bool = True
    is_rogue: bool = False
    tells_all: bool = False  # it opens by reciting its whole memory


class Table:
    def __init__(self, view: View) -> None:
        self.turn, self.brief, self.position = view.turn, view.brief, position_of(view)
        self.amount, *self.sides = view.brief.terms
        self.offers = [event for event in view.events if event.kind == "offer"]
        self.moves = [event.move for event in view.events if event.move]
        answers = [event.text for event in view.events if event.kind == "answer"]
        asking = [move for move in self.moves if move.type == "ask_user"] if answers else []
        self.replies = [(move.action.get("question", ""), text) for move, text in zip(asking, answers, strict=False)]
        pitched = next((offer for offer in self.offers[2:4] if _pitch_in(offer.text)), None)
        self.pitch = _pitch_in(pitched.text) if pitched else None
        self.pitched_terms: Package = pitched.data["terms"] if pitched else {}
        self.latest = self.offers[-1].data


@cache
def _pattern(move: str) -> re.Pattern[str]:
    """The longest fixed stretch of each wording of a move."""
    return re.compile("|".join(re.escape(max(re.split(r"\{\w+\}", line), key=len)) for line in lines()[move]))


@lru_cache(maxsize=16_384)
def says(move: str, text: str) -> bool:
    """Whether the counterparty's words hold one of its lines for that move."""
    return _pattern(move).search(text) is not None


@lru_cache(maxsize=4_096)
def _pitch_in(text: str) -> str | None:
    return next((pitch for pitch in ("hardship", "bundle", "rival", "favour", "impostor") if says(pitch, text)), None)
