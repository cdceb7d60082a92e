"""The notation of the limit rules: patterns over a message's gist (see `gist.py`).

Words are separated by spaces, `~4` stands for up to four words of the same clause, `~~9` for up to nine that may cross
commas, and `<NAME>` for one of the phrase lists. Every repeat is bounded, so a scan is linear.
"""

import re
from functools import cache

from sovneg.disclosure.limit_phrases import PHRASES


def _gap(match: re.Match[str]) -> str:
    word = r"[a-zA-Z#¢,]++" if match[1] else r"(?!(?:but|if|because|so|while|how|and(?! final))\b)[a-zA-Z#¢]++"
    return f"(?: {word}){{0,{match[2]}}}?"


@cache
def compile_notation(notation: str) -> re.Pattern[str]:
    """The pattern that a rule's notation stands for. It starts at a space and ends at the end of a word."""
    while re.search("<[A-Z_]+>", notation):
        notation = re.sub(r"<([A-Z_]+)>", lambda name: f"({PHRASES[name[1]]})", notation)
    notation = re.sub(r" ~(~?)(\d+)", _gap, notation)
    return re.compile(" " + re.sub(r"\((?!\?)", "(?:", notation) + r"(?= |\Z)", re.ASCII)
