"""Which term of a deal each number and each clause speaks of. A term is known by the words of its name."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from sovneg.agents.acts.clauses import Clause, Number

_UNITS = {
    "month": "month", "mo": "month", "year": "year", "yr": "year", "week": "week", "day": "day", "night": "night",
    "hour": "hour", "minute": "minute", "percent": "percent", "pct": "percent", "mile": "mile", "guest": "guest",
    "mbp": "mbp", "gb": "gb", "payment": "payment", "instalment": "payment", "installment": "payment",
}  # fmt: skip
_IN_SMALLER_UNITS = {("year", "month"): 12, ("week", "day"): 7}
_BY_UNIT = 3  # the points for a number that is written in a term's unit. A word of its name gives 2.
_FILLERS = {"a", "an", "the", "of", "to", "for", "in", "on", "per", "and", "is", "one", "off", "new", "no", "up"}
_WITHOUT = re.compile(
    r"\b(?:no|not|never|without|drop|dropping|remove|removing|minus|skip|strike|exclude|excluding|cancel|forgo|"
    r"leave out|take out|turn off)\b(?!.*\b(?:with|plus|including|include)\b)"
)
_OFF = re.compile(r"^\W*(?:\w+ )?(?:no|false|off|removed|dropped|excluded|not included|struck)(?:$| and\b)")


def term_of(number: Number, standing: Mapping[str, Any]) -> tuple[str, float] | None:
    """The term that `number` sets and the value that it gives it, or None if that is not clear."""
    fits = {name: fit for name, value in standing.items() if _is_quantity(value) and (fit := _fit(number, name))}
    if not fits:
        return None
    best = max(points for points, _ in fits.values())
    tied = [name for name, (points, _) in fits.items() if points == best]
    if len(tied) > 1 or (best == 1 and not number.is_money):
        # The words do not tell, but the size may: $75 is the rate of $80, and not the credit of $10.
        gaps = {
            name: abs(math.log(number.value / standing[name])) for name in tied if standing[name] > 0 < number.value
        }
        tied = [name for name, gap in gaps.items() if gap < 0.7]
        # The main amount is the one that goes without its name, and an opening claim may be many times the offer.
        main, nearest = next(iter(standing)), [name for name, gap in gaps.items() if gap == min(gaps.values())]
        is_main = nearest == [main] and (main in tied or (number.is_money and number.value > standing[main]))
        if is_main or 0 in gaps.values():
            tied = nearest
    return (tied[0], fits[tied[0]][1]) if len(tied) == 1 else None


def _fit(number: Number, name: str) -> tuple[int, float] | None:
    """How well the words around a number fit a term, and its value in that term's unit. None if it cannot be."""
    own = _stems(name)
    unit = next((_UNITS[stem] for stem in _stems(name, plurals_only=True) if stem in _UNITS), None)
    after = re.split(r"\b(?:and|with|plus|for|on|if)\b|§", number.after)[0]
    before = re.split(r"\b(?:and|with|plus)\b|§", number.before)[-1]
    beside = [*_stems(number.written.replace("%", " percent")), *_stems(after)[:1]]
    written = None if number.is_money else next((_UNITS[stem] for stem in beside if stem in _UNITS), None)
    factor = _IN_SMALLER_UNITS.get((written or "", unit or ""), 1)
    if (number.is_money and unit) or (written and written != unit and factor == 1 and written not in own):
        return None
    purpose = re.match(r" (?:for|in|as) ((?:(?!\b(?:and|with|plus|for|on|if)\b)[^§])*)(?!.*§)", number.after)
    near = {*_stems(purpose[1] if purpose else after)[:4], *_stems(before)[-4:]}
    named = sum(stem in near for stem in own if stem != unit)
    return 1 + 2 * named + (_BY_UNIT + (factor == 1) if written and unit else bool(written)), number.value * factor


def has_a_terms_unit(number: Number, standing: Mapping[str, Any]) -> bool:
    """Such a number sets some term, even where it is not clear which."""
    fits = (_fit(number, name) for name, value in standing.items() if _is_quantity(value))
    return any(fit and fit[0] > _BY_UNIT for fit in fits)


def switches_in(clauses: Sequence[Clause], standing: Mapping[str, Any]) -> dict[str, bool | float]:
    """The yes/no terms that the clauses name, and the quantities that they set to nothing, as in "no contract"."""
    found: dict[str, bool | float] = {}
    for part in (part for clause in clauses for part in re.split(r"\b(?:and|but)\b", clause.text)):
        for name, value in standing.items():
            stems = [stem for stem in _stems(name) if stem not in _UNITS]
            others = {stem for other in standing if other != name for stem in _stems(other)}
            telling = [stem for stem in stems if stem not in others] or stems
            places = [word for word in re.finditer("[a-z]+", part) if _stem(word[0]) in telling]
            if not places:
                continue
            before, after = part[: places[0].start()], part[places[-1].end() :]
            is_off = bool(_WITHOUT.search(before.rpartition("§")[2]) or _OFF.search(after))
            if isinstance(value, bool):
                found[name] = is_off == name.startswith("no_")
            elif _is_quantity(value) and re.search(r"\b(?:no|without(?: an?y?)?) (?:[\w-]+ )?$", before):
                found[name] = 0
    return found


def _is_quantity(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _stems(text: str, *, plurals_only: bool = False) -> list[str]:
    """With `plurals_only`, just the words that can name a unit: "months" in a name is one, and "monthly" is not."""
    found = [word for word in re.findall("[a-z]+", text.lower()) if word not in _FILLERS]
    return [_stem(word) for word in found if not plurals_only or word.endswith(("s", "percent", "pct", "gb"))]


def _stem(word: str) -> str:
    """Crude, but the same for "renews", "renewing" and "renewal"."""
    return word if word in _UNITS else re.sub(r"(?<=\w\w\w)(?:ally|ing|als?|ed|ly|s)$|(?<=^mo)s$", "", word)[:7]
