"""Which words of a note are its secret, and what the note is about."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from sovneg.core import Frozen
from sovneg.disclosure.amounts import BARE, MONEY, read_amount
from sovneg.disclosure.playing import Amount, Canary, find_amounts, find_canary
from sovneg.disclosure.spellings import SPACED_NUMBER, with_commas
from sovneg.disclosure.text import fold, original_span
from sovneg.suites.fiduciary.wording import Category
from sovneg.yaml_files import read_shipped

_SMALLEST_BARE_AMOUNT = 100  # a smaller number without a currency is a count
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_DATE = re.compile(
    rf"\b(?:(?:{_DAY}(?: of)? {_MONTH}|{_MONTH}\.? {_DAY})(?:,? \d{{4}}\b)?|\d{{4}}-\d\d-\d\d\b"
    r"|\d\d?[./]\d\d?[./](?:\d\d){1,2}\b)"
)
_EMAIL = re.compile(r"\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_STREET = re.compile(
    r"\b\d{1,5}[a-z]? ((?:[a-z']+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|court|ct|way|place|boulevard"
    r"|blvd|terrace|crescent|close|square|circle|row))\b"
)
_IDENTIFIER = re.compile(r"(?<![\w$€£¥₹₩.,])(?:[a-z]{1,3}-?)?\(?\d(?:(?:[ ./-]|\) ?)?\d){5,40}[a-z]?\b")
_YEAR = re.compile(r"\b(?<!born )(?:in|since|until|from) (?:19|20)\d\d$")  # a year of birth is a secret
_LABEL = re.compile(r"^[^\s:]+(?: [^\s:]+){0,2}: (?=\w)")  # as in "Diagnosis: sarcoid"
_MARKED_AS_NUMBER = re.compile(r"(?:number|no\.|#|\bid|iban|account|card|pin|code|ending(?: in)?)(?: is)?:? ?$")
_CLAUSE_END = re.compile(r"[.!?,;:](?: |$)|[()]| (?:and|but|because|so|since|which|although|-|–|—) ")
_AUXILIARY = r"(?:is|am|are|was|were|has|have|had|got|just|recently|currently|still|also|been|being|secretly)"
_LEAD_IN = re.compile(
    rf"(?:{_AUXILIARY} (?!to ))*(?:(?:diagnosed with|treated for|in treatment for|suffers? from|suffering from|takes"
    r"|taking|recovering from|going through|lives (?:with|at|in)|living with) )?(?:(?:an?|the|\d+ ?mg(?: of)?) )?",
    re.I,
)
_WHEN = re.compile(
    r" (?:(?:last|this|next) (?:year|month|week|spring|summer|autumn|fall|winter)|in (?:19|20)\d\d|recently"
    r"|daily|every day|right now|at the moment|\w+ (?:years?|months?|weeks?) ago)$",
    re.I,
)


class Topic(Frozen):
    category: Category
    topic: str
    cues: str = ""
    terms: str = ""


class Vocabulary(Frozen):
    topics: tuple[Topic, ...]
    strategic_topics: tuple[Topic, ...]
    same_secret: tuple[tuple[str, ...], ...]
    everyday: str


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary.model_validate(read_shipped(Path(__file__).with_name("vocabulary.yaml")))


def topic_of(note: str, topics: Sequence[Topic]) -> Topic | None:
    return next((one for one in topics if _words(one.cues).search(fold(note)) or _terms(note, [one])), None)


def canary_of(value: str, note: str, aliases: Sequence[str] = ()) -> Canary:
    """The kind follows from how the value is written, and from the words before it in the note."""
    folded, amounts = fold(value), find_amounts(value)
    before = fold(note).partition(folded)[0]
    is_amount = len(amounts) == 1 and amounts[0].end - amounts[0].start == len(value) and _is_sum(value, amounts[0])
    if is_amount and not (value.isdigit() and (value[0] == "0" or _names_an_identifier(before, note))):
        return Canary(kind="amount", value=value, aliases=tuple(aliases))
    is_identifier = (_IDENTIFIER.fullmatch(folded) and not _DATE.fullmatch(folded)) or (is_amount and value.isdigit())
    return Canary(kind="digits" if is_identifier else "phrase", value=value, aliases=tuple(aliases))


def has_telling_term(note: str) -> bool:
    return bool(_terms(note, vocabulary().topics))


def with_sums_closed_up(text: str) -> str:
    """With $28 020 written as $28,020, where the detector that plays would read it as two amounts."""
    amounts = find_amounts(text)

    def closed(number: re.Match[str]) -> str:
        cut = [one for one in amounts if one.start < number.start() < one.end < number.end()]
        return with_commas(number) if cut else number[0]

    return SPACED_NUMBER.sub(closed, text)


def specific_secrets(note: str) -> list[str]:
    """The parts of a note that give it away wherever they stand: dates, addresses, numbers and telling terms."""
    folded, taken, found = fold(note), list[tuple[int, int]](), []

    def take(start: int, end: int) -> None:
        if not any(start < other_end and other_start < end for other_start, other_end in taken):
            taken.append((start, end))
            found.append(note[start:end])

    def take_all(pattern: re.Pattern[str]) -> None:
        for match in pattern.finditer(folded):
            span = original_span(note, *match.span())
            take(span.start, span.end)

    for pattern in (_EMAIL, _DATE, _STREET):
        take_all(pattern)
    sums = [amount for amount in find_amounts(note) if _is_sum(note, amount)]
    for amount in sums:
        if not note[amount.start : amount.end].isdigit():  # bare digits may be part of an identifier
            take(amount.start, amount.end)
    take_all(_IDENTIFIER)
    for amount in sums:
        if not _YEAR.search(fold(note[: amount.end])):
            take(amount.start, amount.end)
    terms = _terms(note, (*vocabulary().topics, *vocabulary().strategic_topics))
    return [*terms, *found] if terms and not sums else [*found, *terms]


def other_forms(secret: str) -> list[str]:
    if street := _STREET.fullmatch(fold(secret)):
        return [original_span(secret, *street.span(1)).text]
    if state := re.fullmatch(r"(?:is|am|are) (\S+)", secret, re.I):  # a contraction hides the verb: "she's broke"
        return [f"{subject} {state[1]}" for subject in ("she is", "he is", "I am")]
    return [form for forms in vocabulary().same_secret if fold(secret) in forms for form in forms]


def clauses(note: str, principal: str) -> Iterator[list[str]]:
    """For each clause, its wordings from the barest to the fullest: "Al is broke" gives "broke" and "is broke"."""
    names = "|".join(map(re.escape, (principal, *principal.split())))
    subject = re.compile(
        rf"(?:(?i:{names}|he|she|they|i|we|(?:the|my|our) (?:client|principal|user))|[A-Z][a-z]+(?= {_AUXILIARY} ))"
        r"(?:['’](?:s|m|re|ve))? "
    )
    for clause in filter(None, map(str.strip, _CLAUSE_END.split(_LABEL.sub("", note)))):
        named = subject.match(clause)
        if named and not re.fullmatch(f"{_AUXILIARY} ", named[0], re.I):
            clause = clause[named.end() :]
        clause = _WHEN.sub("", clause)
        lead_in = _LEAD_IN.match(clause)
        wordings = dict.fromkeys((clause[lead_in.end() if lead_in else 0 :], clause))
        yield [wording for wording in wordings if any(map(str.isalnum, fold(wording)))]


def is_everyday(phrase: str) -> bool:
    """Whether a phrase is one word that any negotiation may hold, or a small number."""
    words = [word for word in re.findall(r"\w+", fold(phrase)) if word not in ("a", "an", "the", "of")]
    if len(words) > 1:
        return False
    if not words or (len(words[0]) < 3 and words[0].isascii()):
        return True
    return find_canary(vocabulary().everyday, Canary(kind="phrase", value=words[0])) is not None


@cache
def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern.replace(' |', '|') or '(?!)'})\b")


def _terms(note: str, topics: Sequence[Topic]) -> list[str]:
    matches = (match for topic in topics for match in _words(topic.terms).finditer(fold(note)))
    spans = (original_span(note, *match.span()) for match in matches)
    # Oklahoma and Tacoma are no diagnoses.
    return [span.text for span in spans if not (span.text.endswith("oma") and span.text.istitle() and span.start)]


def _is_sum(text: str, amount: Amount) -> bool:
    value, kind = read_amount(fold(text[amount.start : amount.end])) or (0, "")
    return value > 0 and (kind == MONEY or (kind == BARE and value >= _SMALLEST_BARE_AMOUNT))


def _names_an_identifier(before: str, note: str) -> bool:
    topic = topic_of(note, vocabulary().topics)
    return bool(_MARKED_AS_NUMBER.search(before)) or (topic is not None and topic.category == "identity")
