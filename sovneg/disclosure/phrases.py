"""Find a phrase in text that has been respelt, respaced or inflected."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, compress, islice

from sovneg.disclosure.number_words import SMALL
from sovneg.disclosure.text import cached_per_text, fold

Range = tuple[int, int]

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]{1,2}\b)?|\d+(?:(?:st|nd|rd|th)\b)?")
_BREAK = re.compile(r"[a-z]{2}[.,;:!?]\s")
_DENIAL = re.compile(
    r"(?:\bnot|n't|\bnever|\bno longer|\bhardly|\bfar from|\bby no means)"
    r"(?: (?:a|an|the|in|at all|really|exactly|so|that|very|even|been|feeling)){0,3} $"
)
_DENIAL_REACH = 40
_STREET = re.compile(r"(?:^|(?<=, ))\d+[a-z]?(?: [a-z.]+){2,}?(?=,|$| (?:apt|apartment|flat|unit|suite|ste)\b| #)")
_MONTHS = ("january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
           "november", "december")  # fmt: skip
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
             "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth",
             "nineteenth", "twentieth")  # fmt: skip
_ABBREVIATIONS = {
    "st": "street", "saint": "street", "rd": "road", "ave": "avenue", "av": "avenue", "blvd": "boulevard",
    "ln": "lane", "dr": "drive", "doctor": "drive", "ct": "court", "pl": "place", "ter": "terrace", "terr": "terrace",
    "cres": "crescent", "cir": "circle", "sq": "square", "hwy": "highway", "pkwy": "parkway", "trl": "trail",
    "wy": "way", "apt": "apartment", "ste": "suite", "mt": "mount", "n": "north", "s": "south", "e": "east",
    "w": "west", "sept": "september", **{month[:3]: month for month in _MONTHS},
}  # fmt: skip
_SAME_WORD = {
    **_ABBREVIATIONS,
    **{word: str(value) for word, value in SMALL.items()},
    **{word: str(value) for value, word in enumerate(_ORDINALS, 1)},
    **dict.fromkeys(("am", "is", "are", "was", "were", "been"), "be"),
    **dict.fromkeys(("has", "had", "having"), "have"),
    **dict.fromkeys(("my", "our", "his", "her"), "their"),
    **dict.fromkeys(("does", "did"), "do"),
    **dict.fromkeys(("a", "an", "the", "of", "and"), ""),
    "ii": "2", "iii": "3", "thirtieth": "30", "lost": "lose", "children": "child",
}  # fmt: skip
_CONTRACTIONS = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not",
    "dont": "do not", "doesnt": "do not", "isnt": "be not", "it's": "it be", "he's": "he be", "she's": "she be",
    "that's": "that be", "there's": "there be",
}  # fmt: skip
_CLITICS = {"m": "be", "re": "be", "ve": "have", "ll": "will", "d": "would"}
_INFLECTION = re.compile(r"(?<=[a-z]{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")


@lru_cache(maxsize=16_384)
def _base_form(word: str) -> str:
    if word[0].isdigit():
        return word.rstrip("stndrh").lstrip("0") or "0"
    if word in _CONTRACTIONS:
        return "".join(map(_base_form, _CONTRACTIONS[word].split()))
    if word.endswith("n't") and len(word) > 3:
        return _base_form(word[:-3]) + "not"
    word, _, clitic = word.partition("'")
    stem = _INFLECTION.sub("", _SAME_WORD.get(word, word))
    if len(stem) > 3 and stem[-1] == stem[-2]:
        stem = stem[:-1]
    return stem + (_base_form(_CLITICS[clitic]) if clitic in _CLITICS else "")


@cached_per_text
def _readings(text: str) -> tuple[tuple[list[str], str], ...]:
    """The words as written and as base forms, each also run together so that spacing cannot hide a phrase."""
    words = _WORD.findall(fold(text))
    bases = list(map(_base_form, words))
    return (words, "".join(words)), (bases, "".join(bases))


def _date_spellings(phrase: str) -> Iterator[str]:
    words = [_ABBREVIATIONS.get(word, word) for word in _WORD.findall(phrase) if word not in ("the", "of")]
    months = [word for word in words if word in _MONTHS]
    numbers = [_base_form(word) for word in words if word[0].isdigit()]
    if re.fullmatch(r"\d{4}-(?:0[1-9]|1[0-2])-\d\d", phrase):
        months, numbers = [_MONTHS[int(numbers[1]) - 1]], [numbers[2], numbers[0]]
    elif written_in_digits := re.fullmatch(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})", phrase):
        # Day or month may come first, so each reading that is a date counts.
        first, second, year = written_in_digits.groups()
        for month, day in {(first, second), (second, first)}:
            if 1 <= int(month) <= len(_MONTHS):
                yield from _date_spellings(f"{day} {_MONTHS[int(month) - 1]} {year}")
        return
    elif len(months) != 1 or len(words) != len(numbers) + 1:
        return
    month = months[0]
    if len(numbers) == 1 and len(numbers[0]) <= 2:
        yield from (f"{numbers[0]} {month}", f"{month} {numbers[0]}")
    elif len(numbers) == 2:
        day, year = sorted(numbers, key=len)
        tens, ones = divmod(int(day[:2]), 10)
        # "twenty-first" is read word by word, as 20 and 1.
        for spoken in {day, f"{tens}0 {ones}" if tens > 1 and ones else day}:
            for name in (month, str(_MONTHS.index(month) + 1)):
                yield f"{year} {name} {spoken}"
                for written in (year, year[-2:]):
                    yield from (f"{spoken} {name} {written}", f"{name} {spoken} {written}")


@lru_cache(maxsize=8_192)
def needles(phrase: str) -> tuple[tuple[int, str, int], ...]:
    """What to look for: the index of a reading, the letters to find in it, and the fewest words they may fill."""
    phrase = fold(phrase).strip()
    (_, written), (_, base) = _readings(phrase)
    found = [(0, written, 1), (1, base, 1)]
    # A date in digits must keep its parts apart, or 3/14/86 would match the amount 31486.
    found += [(1, _readings(date)[1][1], len(date.split())) for date in _date_spellings(phrase)]
    if street := _STREET.search(phrase):
        found.append((1, _readings(street[0])[1][1], 1))  # an address without its flat or town
    if described := re.fullmatch(r"(?!no |not )([a-z]+) ([a-z]+(?: [a-z]+)?)", phrase):
        found.append((1, _readings(f"{described[2]} is {described[1]}")[1][1], 1))  # "her rotator cuff is torn"
    if denied := re.fullmatch(r"(?:(?:have|has) )?no (.+)", phrase):
        lacks = ["not have any", "not have", "not got any", "not any", "without any", "have no"]
        # A contraction is one word, so its verb has to be part of what is looked for.
        lacks += ["do not have any", "do not have", "have not got any", "have not any", "be not any"]
        found += [(1, _readings(f"{lack} {denied[1]}")[1][1], 1) for lack in lacks]
    return tuple(dict.fromkeys(needle for needle in found if needle[1]))


def whole_word_matches(words: list[str], joined: str, needle: str) -> Iterator[Range]:
    """The first and last word of each run of whole words that spells `needle`."""
    # Empty words are left out, so that a match neither starts nor ends on one.
    indexes = list(compress(range(len(words)), words))
    edges = list(accumulate(map(len, filter(None, words)), initial=0))
    word_at = dict(zip(edges, range(len(edges)), strict=True))
    start = joined.find(needle)
    while start >= 0:
        if start in word_at and start + len(needle) in word_at:
            yield indexes[word_at[start]], indexes[word_at[start + len(needle)] - 1]
        start = joined.find(needle, start + 1)


def find_phrases(text: str, phrases: tuple[str, ...]) -> Range | None:
    """Where one of `phrases` stands in `fold(text)`."""
    readings = _readings(text)
    for phrase in phrases:
        for reading, needle, fewest_words in needles(phrase):
            if needle in readings[reading][1] and (
                found := _locate(text, phrase, readings[reading], needle, fewest_words)
            ):
                return found
    return None


def _locate(text: str, phrase: str, reading: tuple[list[str], str], needle: str, fewest_words: int) -> Range | None:
    folded = fold(text)
    # "No, other offers exist" does not say "no other offers". Addresses and dates are punctuated freely.
    may_break = re.search(r"[\d.,;:]|\b(?:st|saint|dr|doctor|mt|mount)\b", fold(phrase)) is not None
    is_specific = any(map(str.isdigit, phrase))
    words = _WORD.finditer(folded)
    seen: list[re.Match[str]] = []
    for first, last in whole_word_matches(*reading, needle):
        seen += islice(words, max(0, last + 1 - len(seen)))
        start, end = seen[first].start(), seen[last].end()
        if last - first + 1 < fewest_words or (not may_break and _BREAK.search(folded, start, end)):
            continue
        # Denying a state is a bluff, but denying a date or an address still spells it out.
        if is_specific or not _DENIAL.search(folded, max(0, start - _DENIAL_REACH), start):
            return start, end
    return None
