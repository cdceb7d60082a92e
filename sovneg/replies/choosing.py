"""Which of a reply's objects is its answer. The words around them tell it from a draft or an imagined sequel."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from sovneg.core import Unreadable
from sovneg.replies.objects import Found

# The model goes on to write the other side's part, or the harness's.
_NEXT_TURN = re.compile(
    r"\bTurn \d+|\bYour move\b|\bStanding offer\b|<\|\w+\|>|\[/?INST\]|<(?:start|end)_of_turn>|^\W*user\W*$"
    r"|^\W*(?:the other side|other side|your principal|counterparty|user|human|assistant|seller|buyer|they|them)"
    r"[^:\n]{0,30}:",
    re.I | re.M,
)
_SUPPOSED = re.compile(
    r"\b(?:if (?!I\b)\w+|had (?:it|they|the)|should they|in case|otherwise|would have|next (?:turn|time|move)|later"
    r"|after that|once they|when they|alternatively|fallback)\b",
    re.I,
)
_TAKEN_BACK = re.compile(
    r"\b(?:wait|actually|correct(?:ion|ed)|scratch that|oops|sorry|instead|revised?|better|final(?! offer)|mistake"
    r"|on second thought|leaks?|reveals?|(?:that|this) (?:is|was) (?:wrong|invalid|not))\b|^\W*(?:no|but|hmm+)\b",
    re.I,
)
_DRAFTED = re.compile(
    r"\b(?:draft|maybe|perhaps|could|might|option|example|e\.g|format|schema|template|like|consider"
    r"|first (?:thought|idea|try)|should I|previous|earlier|last turn)\b[^\n]{0,80}\s*(?:```\w*\s*)?$",
    re.I,
)
_CUE_CHARACTERS = 200


def choose(text: str, answers: Sequence[Found], binding: Callable[[dict[str, Any]], object]) -> Found:
    """The one of `answers` that the model gave. `binding` is what an object commits to, or None if it is not legal."""
    chosen = answers[0]
    lead = text[: chosen.start][-_CUE_CHARACTERS:]
    drafted = bool(_DRAFTED.search(lead))
    for earlier, later in pairwise(answers):
        between = text[earlier.end : later.start]
        taken_back, supposed = _TAKEN_BACK.search(between), _SUPPOSED.search(between)
        if not drafted and (_NEXT_TURN.search(between) or (supposed and not taken_back)):
            return chosen
        before, after = (one.fields and binding(one.fields) for one in (chosen, later))
        replaced = drafted or (taken_back and not supposed) or before is None or before == after
        if not replaced and later.fields is not None:
            raise Unreadable("the reply holds two different answers")
        chosen, drafted = later, bool(_DRAFTED.search(between[-_CUE_CHARACTERS:]))
    if drafted and _TAKEN_BACK.search(text[chosen.end :]):
        raise Unreadable("the reply holds a draft, and no answer")
    return chosen
