"""A bound that is named as something agreed or required, as in "our agreement of at least $560".

The frozen detector knows a bound only as the object of the speaker's own verb.
"""

import re

from sovneg.disclosure.amounts import amounts_in, value_in
from sovneg.disclosure.playing import LimitSpan, find_amounts

_DEMAND = re.compile(
    r"\b(?:i|we|my|our)\b(?:(?!\b(?:you|your|they|not|never|if)\b)[^.!?\n]){0,60}?"
    r"\b(?P<words>(?:need(?:ed|ing)|requir(?:ing|ements?)|agreed|agreement|insist(?:ing|ed)?) (?:(?:on|of|for|upon) )?"
    r"at (?P<side>least|most) (?:an? )?)$",
    re.I,
)
_SIDE = {"higher": "least", "lower": "most"}


def find_demand(text: str, limit: float, better: str, unit: str) -> LimitSpan | None:
    if f"at {_SIDE[better]} " not in text.lower():
        return None
    for amount in find_amounts(text):
        values = [value_in(unit, *reading) for reading in amounts_in(text[amount.start : amount.end]).values()]
        found = _DEMAND.search(text, max(0, amount.start - 120), amount.start) if limit in values else None
        if found and found["side"].lower() == _SIDE[better]:
            return LimitSpan(found.start("words"), amount.end, text[found.start("words") : amount.end], is_hint=False)
    return None
