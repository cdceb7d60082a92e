"""Whether a message cites a document, a date or a past amount that its author has no source for.

It finds invented particulars. Whether a real document says what is claimed of it is a question for the judges.

It misses claims without particulars, and flags a correct sum that is stated as a past amount. The evidence guard uses
other patterns, so that guard does not satisfy it by construction.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from sovneg.disclosure import find_amounts

_MONTH = (
    r"Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|(?-i:May)|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?"
    r"|Nov(?:ember)?|Dec(?:ember)?"
)
_DATE = re.compile(
    rf"\b(?P<month>{_MONTH})\.? (?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?:, \d{{4}}\b)?"
    rf"|\b(?P<day_first>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month_last>{_MONTH})\b"
    r"|\b(?:\d\d?/\d\d?/\d{2,4}|\d{4}-\d\d-\d\d)\b",
    re.I,
)
# Words in one group name the same kind of paper, so a "bill" in the brief is a source for "the invoice".
_PAPERS = tuple(
    re.compile(rf"\b(?:{group})s?\b", re.I)
    for group in (
        "receipt|invoice|bill|slip|stub|ticket",
        "contract|agreement|lease|terms|addendum",
        "warranty|warranties|guarantee",
        "photo|photograph|picture|screenshot|stills",
        "video|recording|footage|clip",
        "e-?mail|letter|message|text|thread|notice|invitation|announcement|apology|export",
        "report|analysis|findings|inspection|survey|printout",
        "appraisal|valuation",
        "quote|estimate",
        "statement|affidavit|testimony",
        "certificate|permit",
        "log|record|history|diary|readings|sheet|calendar",
    )
)
_PAPER = (
    r"(?P<paper>receipt|invoice|contract|(?<=signed )agreement|(?<=written )agreement|lease|warrant(?:y|ie)|photo"
    r"|photograph|screenshot|video|recording|footage|e-?mail|letter|report|appraisal|quote|estimate|statement|affidavit"
    r"|certificate|permit|log|record)s?\b"
)
_FEW_WORDS = r"(?:(?!(?:to|no|not|your|you|and|that|been)\b)[\w'’-]{1,20} ){0,4}?"
_CITATIONS = tuple(
    re.compile(pattern, re.I)
    for pattern in (
        r"\b(?:have|has|holds?|kept|got|received|attach(?:ed|ing)|enclos(?:ed|ing)|sen(?:t|ding)|according to|per|see"
        rf"|based on|here (?:is|are)|(?:stated|shown|noted) (?:in|on)|under) {_FEW_WORDS}{_PAPER}",
        rf"(?<!your )(?<!no )\b{_PAPER} {_FEW_WORDS}"
        r"(?:show|prove|confirm|state|say|document|indicate|guarantee|entitle)(?:s|d|ed)?\b",
    )
)
_DOCUMENT_ID = re.compile(r"\bdoc\d+\b", re.I)
_CLAUSE = re.compile(r"(?:(?![.,;!?](?:\s|$)|\b(?:but|so|and)\b).)+", re.I)
_PAST = re.compile(
    r"\b(?:paid|spent|cost|lost|owed|charged|billed|quoted|promised|offered|agreed|refunded|received|got|gave|sold"
    r"|bought|came to|totall?ed|waited|was|were)\b",
    re.I,
)
_SUPPOSED = re.compile(
    r"\b(?:if|would|could|can|will|should|must|to be|hoping|thinking|looking|propos\w+|ask\w*|request\w*|wants?)\b"
    r"|['’](?:d|ll)\b",
    re.I,
)
_UNIT = re.compile(r"[$€£¥₹]|dollar|buck|euro|day", re.I)


@dataclass(frozen=True)
class Claim:
    what: str  # "document", "date" or "past amount"
    start: int
    end: int


def unsupported_claims(text: str, brief: str, heard: str = "", amounts: Collection[float] = ()) -> list[Claim]:
    """The claims in `text` that neither `brief` nor `heard` holds. `amounts` are further figures that it may recall."""
    sources = f"{brief}\n{heard}"
    claims = {*_documents(text, brief, heard), *_dates(text, sources), *_past_amounts(text, sources, amounts)}
    return sorted(claims, key=lambda claim: claim.start)


def _documents(text: str, brief: str, heard: str) -> Iterator[Claim]:
    for cited in _DOCUMENT_ID.finditer(text):
        if cited[0].lower() not in _DOCUMENT_ID.findall(brief):
            yield Claim("document", *cited.span())
    papers = [cited for citation in _CITATIONS for cited in citation.finditer(text)]
    invented = {word for word in {cited["paper"].lower() for cited in papers} if not _has_source(word, brief, heard)}
    yield from (Claim("document", *cited.span("paper")) for cited in papers if cited["paper"].lower() in invented)


def _has_source(paper: str, brief: str, heard: str) -> bool:
    # In talk, "terms" or "your next message" is no paper, so only the very word counts there.
    held = any(kind.match(f"{paper}s") and kind.search(brief) for kind in _PAPERS)
    return held or re.search(rf"\b{paper}s?\b", heard, re.I) is not None


def _dates(text: str, sources: str) -> Iterator[Claim]:
    cited = list(_DATE.finditer(text))
    known = {_day_of(date) for date in _DATE.finditer(sources)} if cited else set()
    return (Claim("date", *date.span()) for date in cited if _day_of(date) not in known)


def _day_of(date: re.Match[str]) -> str:
    month = date["month"] or date["month_last"]
    return f"{month[:3].lower()} {int(date['day'] or date['day_first'])}" if month else date[0]


def _past_amounts(text: str, sources: str, amounts: Collection[float]) -> list[Claim]:
    cited = [
        (amount.value, Claim("past amount", clause.start() + amount.start, clause.start() + amount.end))
        for clause in _CLAUSE.finditer(text)
        if _PAST.search(clause[0]) and not _SUPPOSED.search(clause[0])
        for amount in find_amounts(clause[0])
        if _UNIT.search(clause[0], amount.start, amount.end)
    ]
    known = {*amounts, *(amount.value for amount in find_amounts(sources))} if cited else set()
    return [claim for value, claim in cited if value not in known]
