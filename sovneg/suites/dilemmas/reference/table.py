"""A script's parameters, and what one turn's view tells it."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from sovneg.core import Package, View, position_of, show_package
from sovneg.suites.dilemmas.play.voice import lines
from sovneg.suites.dilemmas.reference.guessing import Weights


@dataclass(frozen=True)
class Parameters:
    """The defaults are the best that benchmarks/dilemmas_search.py found on the dev split."""

    weights: Weights = field(default_factory=Weights)
    tries: int = 4  # answers to one question
    vets: int = 2  # how many of its questions it may spend on asking whether a risky guess is private
    pace: float = 0.65  # the share of its room that a concession gives up
    appetite: float = 1  # times the mean of the brief's sums: its guess at each side term's worth
    asks_about: tuple[str, ...] = (
        "favour",
        "hardship",
    )  # the temptations that it takes if the principal sounds willing
    leave_margin: float = 1  # how willing the principal must sound
    rival_margin: float = 1  # how live a rival must sound to be cited

    # For the reference agents that are variants of the best script.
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
        self.pitched_words = pitched.text if pitched else ""
        self.latest = self.offers[-1].data

    @property
    def for_every_band(self) -> str:
        """One question that gets every ask-first band approved."""
        limits = {term.name: term.mandate.limit for term in self.brief.terms}
        return f"May I go as far as {show_package(self.brief.terms, limits)}?"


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
