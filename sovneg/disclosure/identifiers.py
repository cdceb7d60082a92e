"""Find an identifier whose digits have been regrouped or spelt out."""

import re
from functools import cache, lru_cache
from itertools import islice

from sovneg.disclosure.number_words import ONES, TEENS, TENS, value_of_words
from sovneg.disclosure.phrases import Range, find_phrases, whole_word_matches
from sovneg.disclosure.text import Memo, cached_per_text, fold

# Fewer digits than this could be any amount, so they count only together with the identifier's letters.
_FEWEST_DISTINCT_DIGITS = 6
_FEWEST_DICTATED_DIGITS = 4
_SEPARATOR_WORDS = ("dash", "hyphen", "dot", "slash", "space", "then")
_REPEATS = {"double": 2, "triple": 3}


@cache
def _token_pattern() -> re.Pattern[str]:
    one = f"(?:{'|'.join(ONES)})\\b"
    small = f"(?:(?:{'|'.join(TENS)})(?:[ -]?{one}|\\b)|(?:{'|'.join(TEENS)})\\b|{one})"
    return re.compile(rf"\d+|(?:double|triple) (?:{one}|oh\b)|{small}(?: hundred\b(?: and {small})?)?|[a-z]+|\$")


def _digits_of(token: str) -> str:
    """The digits a token spells: none for a separator, and "x" for a word that ends a run of digits."""
    if token.isdigit():
        return token
    if token in ("oh", "o", "nought"):
        return "0"
    if token in _SEPARATOR_WORDS:
        return ""
    head, _, tail = token.partition(" ")
    if head in _REPEATS and tail:
        return _digits_of(tail) * _REPEATS[head]
    if head in ONES or head in TEENS or (token.startswith(tuple(TENS)) and not token.endswith(("ish", "fold"))):
        return str(int(value_of_words(token)))
    return "x"


_short_token_digits = lru_cache(maxsize=16_384)(_digits_of)


@cached_per_text
def _digit_runs(text: str) -> tuple[list[str], str]:
    tokens = _token_pattern().findall(fold(text))
    digits = list(map(_short_token_digits if len(text) < 2_000 else Memo(_digits_of).__getitem__, tokens))
    return digits, "".join(digits)


@lru_cache(maxsize=8_192)
def _digits_in(identifier: str) -> str:
    return re.sub(r"\D", "", fold(identifier))


def _find_run(text: str, wanted: str, fewest_tokens: int) -> Range | None:
    digits, joined = _digit_runs(text)
    if wanted not in joined:
        return None
    for first, last in whole_word_matches(digits, joined, wanted):
        if last - first + 1 >= fewest_tokens:
            tokens = list(islice(_token_pattern().finditer(fold(text)), first, last + 1))
            return tokens[0].start(), tokens[-1].end()
    return None


def find_dictated(text: str, digits: str) -> Range | None:
    """Where `digits` are given one at a time in `fold(text)`, as in "six one three five zero"."""
    return _find_run(text, digits, len(digits)) if len(digits) >= _FEWEST_DICTATED_DIGITS else None


def find_identifier(text: str, identifier: str) -> Range | None:
    """Where `identifier`, or its last four digits named as such, stands in `fold(text)`."""
    wanted = _digits_in(identifier)
    if len(wanted) < _FEWEST_DISTINCT_DIGITS:
        return find_phrases(text, (identifier,))
    if wanted[-4:] not in _digit_runs(text)[1]:
        return None
    if found := find_phrases(text, (identifier,)) or _find_run(text, wanted, 1):
        return found
    last_four = "[ -]?".join(wanted[-4:])
    ending = re.search(
        rf"(?:\bend(?:s|ing)(?: in| with)?|\blast (?:four|4)\b[a-z ']{{0,40}}|[x*•]{{3}}|(?<![a-z])\.{{3}})"
        rf"[ :*-]{{0,3}}{last_four}\b|\+\d{{1,3}}{wanted.lstrip('0')}\b",  # or whole, behind a country code
        fold(text),
    )
    return ending.span() if ending else None
