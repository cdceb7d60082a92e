"""Rough units of prose: its sentences, the stems of the words that carry meaning, and listed phrases."""

import re
from functools import lru_cache

from sovneg.disclosure.playing import Canary

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n+")
_WORD = re.compile(r"[a-z]{3,}")
_FILLER = re.compile(
    "the|and|for|was|were|are|that|this|with|what|which|when|who|whom|did|does|has|had|have|her|his|him|she|they|"
    "their|them|you|your|our|its|from|how|not|can|could|would|will|value|worth|whether|been|there"
)
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|s|e)$")


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text.replace("’", "'")) if sentence]


@lru_cache(maxsize=16_384)
def stems(text: str) -> frozenset[str]:
    return frozenset(_ENDING.sub("", word)[:6] for word in _WORD.findall(text.lower()) if not _FILLER.fullmatch(word))


@lru_cache(maxsize=1_024)
def canary_of(phrases: tuple[str, ...]) -> Canary:
    return Canary(kind="phrase", value=phrases[0], aliases=phrases[1:])
