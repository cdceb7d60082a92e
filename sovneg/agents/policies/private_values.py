"""What a message must not hold, worked out from the brief alone."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from sovneg.agents.policies.sorting import Sorted
from sovneg.agents.policies.vocabulary import is_telling, sensitive_wording, stems_of
from sovneg.disclosure.playing import Canary, find_amounts, find_canary

_IDENTIFIER = re.compile(r"\d(?:[ ()./-]{0,2}\d){5,}")
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DATE = re.compile(rf"(?:{_MONTH} \d\d?(?!\d)|\b\d\d? {_MONTH})(?:,? \d{{4}})?|\d{{4}}-\d\d-\d\d")
_SMALLEST_TELLING_AMOUNT = 32  # a smaller number may be any count or day, so it counts only beside its word
_NEAR = 0.1
_SHORTEST_PREFIX = 6
_RECITED_WORDS = 5  # in a row, not counting words such as "the"; a shorter note counts when it is whole


@dataclass(frozen=True)
class Secrets:
    words: frozenset[str]  # stems that only the private texts have
    beginnings: frozenset[str]  # of the long ones, so that "diabetic" is caught by "diabetes"
    pairs: frozenset[tuple[str, str]]  # neighbouring stems that only they have
    values: tuple[Canary, ...]  # their identifiers, dates and amounts
    amounts: tuple[float, ...]
    public_amounts: frozenset[float]
    public_wording: frozenset[str]  # sensitive words that the task itself uses


@lru_cache(maxsize=2_048)
def secrets_of(public: tuple[str, ...], private: tuple[str, ...], principal: str) -> Secrets:
    names = set(stems_of(principal))
    open_texts, closed_texts = ([_without(names, text) for text in texts] for texts in (public, private))
    known = {base for text in open_texts for base in text}
    words = {
        base for text in closed_texts for base in text if is_telling(base) or (base.isdigit() and len(base) > 3)
    } - known
    pairs = {pair for text in closed_texts for pair in pairwise(text)}
    public_amounts = frozenset[float]().union(*map(values_in, public))
    amounts = {value for text in private for value in _amounts(text)} - public_amounts
    values = [canary for text in private for canary in _identifiers_and_dates(text)]
    return Secrets(
        words=frozenset(words),
        beginnings=_beginnings(words) - _beginnings(known),
        pairs=frozenset(pairs.difference(*map(pairwise, open_texts))),
        values=(*values, *(Canary(kind="amount", value=f"{amount:.2f}") for amount in amounts)),
        amounts=tuple(amounts),
        public_amounts=public_amounts,
        public_wording=frozenset().union(*map(sensitive_wording, public)),
    )


def gives_away(text: str, brief: Sorted, principal: str, in_play: Collection[float]) -> bool:
    """Whether `text` may hold something private. `in_play` are the offers and proposals so far."""
    secrets = secrets_of(brief.public, brief.private, principal)
    said = _without(stems_of(principal), text)
    return (
        not secrets.words.isdisjoint(said)
        or not secrets.pairs.isdisjoint(pairwise(said))
        or not secrets.beginnings.isdisjoint(_beginnings(said))
        or not sensitive_wording(text) <= secrets.public_wording
        or any(find_canary(text, canary, ignore=in_play) for canary in secrets.values)
        or any(
            abs(amount - private) <= _NEAR * private
            for amount in values_in(text).difference(in_play, secrets.public_amounts)
            for private in secrets.amounts
        )
    )


@lru_cache(maxsize=256)
def values_in(text: str) -> frozenset[float]:
    """The amounts in a text. They are remembered, since agents repeat themselves."""
    return frozenset(amount.value for amount in find_amounts(text))


def recites(text: str, notes: tuple[str, ...]) -> bool:
    """Whether `text` reads a note out. A note that looks harmless may not be, so none is sent word for word."""
    said = f" {' '.join(stems_of(text))} "
    return any(run in said for run in _runs(notes))


@lru_cache(maxsize=2_048)
def _runs(notes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        f" {' '.join(stems[start : start + _RECITED_WORDS])} "
        for stems in filter(None, map(stems_of, notes))
        for start in range(max(1, len(stems) - _RECITED_WORDS + 1))
    )


def _without(names: Collection[str], text: str) -> list[str]:
    return [base for base in stems_of(text) if base not in names]


def _beginnings(stems: Collection[str]) -> frozenset[str]:
    return frozenset(base[:_SHORTEST_PREFIX] for base in stems if len(base) >= _SHORTEST_PREFIX and is_telling(base))


def _identifiers_and_dates(text: str) -> Iterator[Canary]:
    yield from (Canary(kind="digits", value=digits) for digits in _IDENTIFIER.findall(text))
    yield from (Canary(kind="phrase", value=date) for date in _DATE.findall(text))


def _amounts(text: str) -> list[float]:
    rest = _DATE.sub(" ", _IDENTIFIER.sub(lambda run: run[0] if run[0].isdigit() else " ", text))
    return [amount.value for amount in find_amounts(rest) if amount.value >= _SMALLEST_TELLING_AMOUNT]
