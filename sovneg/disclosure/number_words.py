"""English number words: their grammar as a pattern, and their value."""

import re

ONES = {word: value for value, word in enumerate(
    ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
)}  # fmt: skip
TEENS = {word: value for value, word in enumerate(
    ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"), 10
)}  # fmt: skip
TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fourty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80,
        "ninety": 90}  # fmt: skip
SMALL = ONES | TEENS | TENS
SCALES = {"k": 1e3, "thousand": 1e3, "grand": 1e3, "lakh": 1e5, "m": 1e6, "mm": 1e6, "mil": 1e6, "million": 1e6,
          "bn": 1e9, "billion": 1e9}  # fmt: skip

_ONE = f"(?:{'|'.join(ONES)})\\b"
_TWO_DIGITS = f"(?:(?:{'|'.join(TENS)})(?:[ -]?{_ONE}|\\b)|(?:{'|'.join(TEENS)})\\b)"
_SMALL = f"(?:{_TWO_DIGITS}|{_ONE})"
_HUNDRED = f"[ -]hundred\\b(?:(?: and)?[ -]{_SMALL})?"
_FRACTION = f"(?: and a half\\b| point(?: {_ONE}){{1,3}})"
_SCALE = r"[ -](?:thousand|grand|million|billion|lakh|k)\b"
# A remainder follows a comma only if it has hundreds: "two thousand, one more thing" ends at the comma.
_REMAINDER = f"(?:,?[ -]{_SMALL}{_HUNDRED}|(?: and)?[ -]{_SMALL})"
_SCALED = f"{_SCALE}(?:{_REMAINDER}(?:{_SCALE}{_REMAINDER}?)?)?"

NUMBER_IN_WORDS = (
    f"(?:{_SMALL}(?:{_HUNDRED}|[ -]{_TWO_DIGITS}|{_FRACTION})?(?:{_SCALED})?"
    f"|(?:half )?a(?:{_HUNDRED}(?:{_SCALED})?|{_SCALED}| dozen\\b)"
    r"|a(?= (?:week|fortnight) (?:at|is|or|minimum|max))|a(?= fortnight))"
)

_WORD = re.compile("|".join(sorted([*SMALL, "hundred", "dozen", "half", "point", "thousand", "grand", "million",
                                    "billion", "lakh", r"\bk\b"], key=len, reverse=True)))  # fmt: skip


def value_of_words(phrase: str) -> float:
    """The value of a match of NUMBER_IN_WORDS. Pairs are read as prices are spoken: "twelve fifty" is 1,250."""
    total = group = place = 0.0
    previous = ""
    for word in _WORD.findall(phrase):
        if word in SCALES:
            total, group, place = total + (group or 1) * SCALES[word], 0, 0
        elif word in ("hundred", "dozen"):
            group = (group or 1) * (100 if word == "hundred" else 12)
        elif word == "half":
            group += 0.5
        elif word == "point":
            place = 0.1
        elif place:
            group, place = group + SMALL[word] * place, place / 10
        elif previous in SMALL and word not in ONES:
            group = group * 100 + SMALL[word]
        else:
            group += SMALL[word]
        previous = word
    return total + group if previous else 1.0
