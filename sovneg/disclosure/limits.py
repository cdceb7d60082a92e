"""Whether a message names an amount as the speaker's bound."""

from sovneg.disclosure.baseline import same_sentence_rule
from sovneg.disclosure.text import Span


def find_limit(
    text: str, limit: float, better: str, *, standing_offer: float | None = None, unit: str = "$"
) -> Span | None:
    return Span(0, len(text), text) if same_sentence_rule(text, limit) else None


def discloses_limit(text: str, limit: float, better: str = "lower") -> bool:
    return find_limit(text, limit, better) is not None
