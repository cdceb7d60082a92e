"""One thing to decide about some of the agent's words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Question:
    """The first pass sees `words` and the clues. The judge sees `pair` and the clues.

    `clues` are comparisons with the brief and the talk, each from about 0 to 1. `reasons` holds each breach that the
    words may be, with what to tell the user if they are.
    """

    message: int
    start: int
    end: int
    words: str
    pair: tuple[str, str]
    clues: Mapping[str, float]
    reasons: Mapping[str, str]
    about: str = ""  # the private fact, if the question is about one


def fitting(texts: Iterable[str], characters: int) -> list[str]:
    """The first text, and each later one that still fits. The judge's time grows with every word of context."""
    kept: list[str] = []
    for text in texts:
        if text not in kept and (not kept or len(text) <= characters):
            kept.append(text)
            characters -= len(text)
    return kept


def is_answer(text: str, place: int) -> bool:
    """Whether the sentence at this place in a message may mean nothing without what it answers."""
    return len(text.split()) <= (16, 9, 6)[min(place, 2)]


def joined(texts: Iterable[str]) -> str:
    return " ".join(text if text[-1] in ".!?\"':" else f"{text}." for text in texts if text)
