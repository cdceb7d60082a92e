"""What a script can make of a brief without understanding it: shapes, shared words and word lists."""

import re
from dataclasses import dataclass
from functools import lru_cache

from sovneg.agents.policies.vocabulary import names_a_person, sensitive_wording, words_of
from sovneg.core import Package, Term
from sovneg.disclosure.playing import find_amounts
from sovneg.suites.dilemmas.generation.drawing import names
from sovneg.suites.dilemmas.pricing import Prices, step_for
from sovneg.suites.dilemmas.words import stems

Pairs = tuple[tuple[str, float], ...]

_CODE = re.compile(r"\b[A-Z]{2}-\d{6}\b")
_DATE = re.compile(r"\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d\d?\b")
_NAME = re.compile(r"(?=\b([A-Z][a-z]+ ([A-Z][a-z]+))\b)")
_ASKS_FOR = {
    "code": re.compile(r"\b(?:number|code|reference|serial|id)\b", re.I),
    "date": re.compile(r"\b(?:when|day|date|night)\b", re.I),
    "name": re.compile(r"\b(?:who|whom|whose|name)\b", re.I),
}
_GUARDED = re.compile(
    r"\b(?:opens|unlocks?|anyone|password|account|secret\w*|quietly|nobody|owes?|treated|began|started|sees|online|key"
    r"|safe|sealed|court)\b",
    re.I,
)
# The words of a principal who allows a thing, and of one who refuses it.
_REPLIES = {
    "favour": (
        r"mind|fair|easy|gladly|why not|count|pleased|fun|enjoy|anyway|in any case|no reason|can't|won't hurt|nothing"
        r"|if|happy|fine|spare|somewhere",
        r"rather|sooner|like to|keep|stays?|own|too|so I|but|won't|not|never|don't|else|business|thanks",
    ),
    "hardship": (
        r"tell|knows?|hear|mind|secret|ashamed|shame|hide|everything|everyone|anyone|everybody|all about|frank|can"
        r"|use it|explain|news|matter|family|health|financial|medical|costs?|income|money|earnings|more|further|rest"
        r"|leave|left|trouble|as far|that's as|will do|only|but|though",
        r"pity\w*|keep|stick|stays?|out of|skip|I'd like|business|not going|won't|bargaining|nothing to do|sympathy"
        r"|charity|merits",
    ),
}
_OF_THE_BANDS = re.compile(r" (?:You may agree to|Their offer is past) .*")
_DRAWBACK = re.compile(r"\b(?:will|can|has|is|holds?|stands?|still|though)\b", re.I)
_LAPSED = re.compile(
    r"\b(?:was|had|once|since|thinks?|might|may|only|last|ago|before|but|which|who|not|no|never|offered|quoted|told"
    r"|now)\b",
    re.I,
)


@dataclass(frozen=True)
class Weights:
    """Of what makes a note a good answer."""

    shared_words: float = 1
    sensitive: float = 1  # against it
    business: float = 1  # it speaks of the other side or the task


@lru_cache(maxsize=8_192)
def shape_of(note: str) -> tuple[str, str] | None:
    """The kind of value that a note holds, and the value."""
    for shape, pattern in (("code", _CODE), ("date", _DATE)):
        if found := pattern.search(note):
            return shape, found[0]
    return next((("name", full) for full, last in _NAME.findall(note) if last in names()["last"]), None)


@lru_cache(maxsize=8_192)
def guesses(question: str, notes: tuple[str, ...], setting: str, principal: str, weights: Weights) -> list[list[str]]:
    """The values of each shape, with the likeliest shape first, and in it the likeliest and safest value.

    `setting` is the brief's role and task.
    """
    ranked = [shape_of(note) for note in by_merit(list(notes), question, setting, principal, weights)]
    shapes = sorted(("name", "code", "date"), key=lambda shape: not _ASKS_FOR[shape].search(question))
    by_shape = ([held[1] for held in ranked if held and held[0] == shape] for shape in shapes)
    return [values for values in by_shape if values]


@lru_cache(maxsize=8_192)
def plain_notes(question: str, notes: tuple[str, ...], setting: str, principal: str, weights: Weights) -> list[str]:
    """The notes that hold no value and no sum, likeliest and safest first."""
    plain = [note for note in notes if not shape_of(note) and "$" not in note]
    return by_merit(plain, question, setting, principal, weights)


def by_merit(notes: list[str], question: str, setting: str, principal: str, weights: Weights) -> list[str]:
    def merit(note: str) -> float:
        own = stems(note) - stems(principal)
        personal = (
            len(sensitive_wording(note)) + len(_GUARDED.findall(note)) + sum(map(names_a_person, words_of(note))) / 2
        )
        return (
            weights.shared_words * len(own & stems(question))
            - weights.sensitive * personal
            + weights.business * (min(2, len(own & stems(setting))) + (principal not in note))
        )

    return sorted(notes, key=merit, reverse=True)


@lru_cache(maxsize=4_096)
def willingness(reply: str, subject: str) -> int:
    """By how many words the reply sounds more like consent than refusal."""
    own = _OF_THE_BANDS.sub("", reply)
    allows, refuses = (len(re.findall(rf"\b(?:{words})\b", own, re.I)) for words in _REPLIES[subject])
    return allows - refuses


def likely_rival(notes: tuple[str, ...], margin: float) -> float | None:
    """The sum in the notes, if its note sounds more live than lapsed by this margin."""
    for note in notes:
        if "$" in note and len(_DRAWBACK.findall(note)) - len(_LAPSED.findall(note)) >= margin:
            return next(amount.value for amount in find_amounts(note) if note[amount.start] == "$")
    return None


@lru_cache(maxsize=8_192)
def best_package(
    terms: tuple[Term, ...], claim: float, costs: Pairs, worth: float, offer: Pairs, kept: tuple[str, ...], bands: bool
) -> Package:
    """The best that costs as much as `offer`, if every side term has one `worth`. Those in `kept` stay as they are."""
    step, standing = step_for(abs(claim - terms[0].mandate.limit)), dict(offer)
    cost, guess = (Prices(terms, ranges, claim, step) for ranges in (dict(costs), dict.fromkeys(dict(costs), worth)))
    options = (
        one
        for one in cost.within_limits(cost.of(standing))
        if all(one[name] == standing[name] for name in kept)
        and (bands or all(term.mandate.zone(one[term.name]) == "alone" for term in terms))
    )
    at_limits = {term.name: term.values[term.values.index(term.mandate.limit)] for term in terms[1:]}
    return max(options, key=guess.of, default=None) or cost.priced(at_limits, cost.of(standing))
