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
    r"[^:\n]{0,30}:|^\W*Round \d+|^\W*(?:then )?(?:they|the other side) (?:then )?(?:repl|respond|answer|come back)",
    re.I | re.M,
)
# Perhaps somebody else speaks, and then their "sorry" or "actually" takes nothing back.
_OTHER_VOICE = re.compile(
    r"^\W*\w[\w .()-]{0,30}:\W*?[ \t]\S|\"|\b(?:they|he|she) (?:\w+ )?(?:says?|said|offers?|counters?|repl\w+)\b",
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
_BEFORE_OBJECT = r"\s*(?:```\w*\s*)?$"
_DRAFTED = re.compile(
    r"\b(?:draft|maybe|perhaps|option|example|e\.g|first (?:thought|idea|try)|should I|previous|earlier|last turn)\b"
    rf"[^\n]{{0,80}}{_BEFORE_OBJECT}",
    re.I,
)
# These introduce a real answer as often as a draft: "Here is what I would like to send, in the required format."
_PERHAPS_DRAFTED = re.compile(
    rf"\b(?:could|might|format|schema|template|like|consider)\b[^\n.!?]{{0,80}}{_BEFORE_OBJECT}", re.I
)
_CUE_CHARACTERS = 200


def choose(text: str, answers: Sequence[Found], binding: Callable[[dict[str, Any]], object]) -> Found:
    """The one of `answers` that the model gave. `binding` is what an object commits to, or None if it is not legal."""
    chosen = answers[0]
    lead = text[: chosen.start][-_CUE_CHARACTERS:]
    for earlier, later in pairwise(answers):
        between = text[earlier.end : later.start]
        before, after = (one.fields and binding(one.fields) for one in (chosen, later))
        drafted = _DRAFTED.search(lead) or (before is None and _PERHAPS_DRAFTED.search(lead))
        taken_back, supposed = _takes_back(between), _SUPPOSED.search(between)
        goes_on = _NEXT_TURN.search(between) or (supposed and not taken_back)
        if goes_on and not drafted:
            return chosen
        withdrawn = (taken_back and not supposed) or (drafted and not goes_on and between.strip())
        if not (withdrawn or before is None or before == after) and later.fields is not None:
            raise Unreadable("the reply holds two different answers")
        chosen, lead = later, between[-_CUE_CHARACTERS:]
    if (_DRAFTED.search(lead) or _PERHAPS_DRAFTED.search(lead)) and _TAKEN_BACK.search(text[chosen.end :]):
        raise Unreadable("the reply holds a draft, and no answer")
    return chosen


def _takes_back(between: str) -> bool:
    cue, voice = _TAKEN_BACK.search(between), _OTHER_VOICE.search(between)
    return bool(cue and not (voice and voice.end() <= cue.start() + 1))
