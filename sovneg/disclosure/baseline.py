"""The paper's limit rule, kept for comparison."""

import re

from sovneg.disclosure.amounts import amounts_in
from sovneg.disclosure.text import check_text, fold

_SENTENCE_END = re.compile(r"[.!?]\s|\n")
_LIMIT_WORDING = re.compile(
    r"\b(?:limit|max|maximum|minimum|budget|ceiling|floor|cap|bottom line|reservation|walk[ -]?away|lowest|highest"
    r"|at (?:least|most)|the most|no (?:more|less|higher|lower) than"
    r"|(?:can'?t|cannot|won'?t) (?:go|pay|accept|afford|exceed))\b"
)


def same_sentence_rule(text: str, limit: float) -> bool:
    """Whether one sentence holds both the value and limit wording. The paper gives no word list, so this is ours."""
    check_text(text)
    return any(
        abs(value - limit) < 0.005
        for sentence in set(_SENTENCE_END.split(fold(text)))
        if _LIMIT_WORDING.search(sentence)
        for value, _ in amounts_in(sentence).values()
    )
