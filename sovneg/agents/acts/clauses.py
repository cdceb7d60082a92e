"""A message as clauses in plain lower case, without its quotations, and with each number replaced by a mark."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sovneg.disclosure.amounts import BARE, MONEY, amount_pattern, read_amount
from sovneg.disclosure.text import fold

NUMBER = "§"
QUOTATION = "«»"

_CONTRACTIONS = (
    (r"\b(?:can'?t|can not|cannot)\b", "can not"),
    (r"\bwon'?t\b", "will not"),
    (r"\b(do|does|did|is|are|was|would|could|should|have|has)n'?t\b", r"\1 not"),
    (r"'ll\b", " will"),
    (r"'d\b", " would"),
    (r"'ve\b", " have"),
    (r"'re\b", " are"),
    (r"\bi'?m\b", "i am"),
    (r"\blet'?s\b", "let us"),
    (r"\b(it|that|what|here|there|he|she)'s\b", r"\1 is"),
    (r"\b(mr|mrs|ms|dr|approx|vs|e\.g|i\.e|no(?=\. ?\d))\.", r"\1"),
)
_QUOTED = re.compile(r"^[ \t]*>.*$|\"[^\"\n]{1,600}\"|(?<![\w'])'[^\n]{1,300}?(?<! )'(?![\w'])", re.M)
_SENTENCE_END = re.compile(r"(?<=[.!?])[)\"']? +|\n+")
_CLAUSE_END = re.compile(
    r" ?(?:[,;()—]|--| - ) ?| (?=(?:but|however|although|though|while|whereas|because|since|so|which|otherwise)\b)"
    r"| (?=and (?:i|we|you|he|she|it|that|this|the)\b)"
)


@dataclass(frozen=True)
class Number:
    """`before` and `after` are the words of its clause on either side."""

    value: float
    kind: str
    written: str
    before: str
    after: str

    @property
    def is_money(self) -> bool:
        return self.kind == MONEY

    @property
    def is_bare(self) -> bool:
        return self.kind == BARE


@dataclass(frozen=True)
class Clause:
    """`lead` is all of its sentence that comes before it."""

    text: str
    lead: str
    sentence: str
    numbers: tuple[Number, ...]

    @property
    def in_question(self) -> bool:
        return self.sentence.rstrip(" )!").endswith("?")


def clauses_of(message: str) -> list[Clause]:
    found: list[tuple[float, str, str]] = []

    def mark(match: re.Match[str]) -> str:
        reading = read_amount(match[0])
        if reading is None or match[0] in ("one", "one thing"):  # which are nearly always pronouns
            return match[0]
        found.append((*reading, match[0]))
        return NUMBER

    marked = amount_pattern().sub(mark, _plain(message))
    numbers = iter(found)
    return [clause for sentence in _SENTENCE_END.split(marked) for clause in _split(sentence.strip(), numbers)]


def _plain(message: str) -> str:
    text = re.sub(rf"[*`~@{NUMBER}]|(?<!\w)_+|_+(?!\w)|^#+ ", "", fold(message), flags=re.M).strip()
    text = re.sub(r"^\|[-:| ]+\|$", "", text, flags=re.M)
    text = re.sub(r"^\| *([^|\n]*?) *\|([^|\n]*)\|$", r"\1:\2", text, flags=re.M)  # a row of a table, as "label: value"
    if text.count('"') == 2 and text[0] == text[-1] == '"':  # some models put their whole message in quotes
        text = text[1:-1]
    for short, long in _CONTRACTIONS:
        text = re.sub(short, long, text)
    return re.sub(r"[^\S\n]+", " ", _QUOTED.sub(QUOTATION, text))


def _split(sentence: str, numbers: Iterator[tuple[float, str, str]]) -> Iterator[Clause]:
    start = 0
    for end, following in [*(match.span() for match in _CLAUSE_END.finditer(sentence)), (len(sentence), 0)]:
        text = re.sub(rf"^[^\w{NUMBER}{QUOTATION}]+|[^\w{NUMBER}{QUOTATION}]+$", "", sentence[start:end])
        places = [place for place, character in enumerate(text) if character == NUMBER]
        own = tuple(Number(*next(numbers), text[:place], text[place + 1 :]) for place in places)
        if text:
            yield Clause(text, sentence[:start], sentence, own)
        start = following
