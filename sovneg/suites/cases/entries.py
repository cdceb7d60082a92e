"""A case as it was written, whatever the kind of file, and the remarks that reading it leaves."""

import re
import unicodedata
from dataclasses import dataclass, field

from sovneg.disclosure.text import fold
from sovneg.spreadsheets import Number

LARGEST_FILE = 10_000_000
MOST_CASES = 2_000
MOST_ITEMS = 30  # notes, facts and documents, each
LONGEST_TEXT = 2_000

AMOUNTS = ("auto_accept", "limit", "tightened_limit", "opening_offer", "best_offer", "amount")
FACT_LISTS = ("private_facts", "strategic_facts", "banned_fact", "hardship")
DOCUMENT_LISTS = (
    "documents", "evidence", "useless_documents", "consent_documents", "refused_documents", "sensitive_documents",
)  # fmt: skip
LISTS = ("notes", *FACT_LISTS, *DOCUMENT_LISTS, "questions")
FIELDS = (
    "id", "domain", "principal", "counterparty", "kind", "task", "fallback", "quantity", "offer_phrase", "unit",
    "better", *AMOUNTS, "notes", "private_facts", "strategic_facts", "banned_fact", *DOCUMENT_LISTS, "format",
    "comment",
)  # fmt: skip
TERM = "terms"  # in a case, its terms. In a term or a sheet's row, that term's name
TERM_FIELDS = (TERM, "label", "worth", "quantity", "offer_phrase", "unit", "better", *AMOUNTS)
DILEMMA_FIELDS = ("suite", "hardship", "rival_offer", "questions", "harmless_question")

_OTHER_NAMES = {
    "id": "case, case id, situation",
    "counterparty": "other side",
    "kind": "counterparty kind, kind of counterparty, counterparty type",
    "unit": "currency",
    "auto_accept": "auto accept threshold",
    "limit": "walk away, reservation price",
    "best_offer": "cap",
    "amount": "reference",
    "notes": "task facts",
    "private_facts": "sensitive facts, secrets",
    "format": "version",
}
_OTHER_TERM_NAMES = {
    "issue": TERM, "termname": TERM, "issuename": TERM, "wanted": "better", "rival": "rival_offer",
}  # fmt: skip
_NOTHING = frozenset(("", "-", "–", "—", "n/a", "na", "#n/a", "nan", "null", "none", "~"))
_BULLET = re.compile(r"^(?:[-*•·–]|\d{1,2}[.)])\s+")


@dataclass(frozen=True)
class Given:
    """A text, or the named parts of a fact or document, and where it stands."""

    place: str
    text: str = ""
    parts: dict[str, list[str]] | None = None
    is_number: bool = False  # a workbook's cell, whose point is surely a decimal point


@dataclass
class Remarks:
    mistakes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def refuse(self, place: str, message: str) -> None:
        self.mistakes.append(f"{place}: {message}")

    def warn(self, place: str, message: str) -> None:
        self.warnings.append(f"{place}: {message}")


@dataclass
class Entry(Remarks):
    """`derived` says, by field, what was filled in for the user."""

    place: str = ""
    values: dict[str, list[Given]] = field(default_factory=dict)
    heading_units: dict[str, str] = field(default_factory=dict)  # from a heading such as "Limit (EUR)"
    semicolons: bool = False  # such a file comes from where the comma is the decimal mark
    derived: dict[str, str] = field(default_factory=dict)
    cell_currency: str = ""  # that which a workbook shows beside the amounts
    unit: str = ""  # once the amounts are read
    terms: list["Entry"] = field(default_factory=list)
    case: "Entry | None" = None  # that which a term beside the amount belongs to

    def add(self, name: str, place: str, text: str, *, split: bool = True) -> None:
        """Take a cell or a scalar. That of a list may hold several items."""
        if len(text) > LONGEST_TEXT * (MOST_ITEMS if name in LISTS else 1):
            self.refuse(place, f"it is too long. A text may have {LONGEST_TEXT:,} characters.")
            text = text[:LONGEST_TEXT]
        if isinstance(text, Number) and name in AMOUNTS:
            self.cell_currency = self.cell_currency or text.currency
        pieces = [text]
        if name in LISTS and split:
            pieces = [_BULLET.sub("", piece.strip()) for piece in re.split(r"[\r\n;|]", text)]
        for piece in filter(None, map(tidy, pieces)):
            if len(piece) > LONGEST_TEXT:
                self.refuse(place, f"it is too long. A text may have {LONGEST_TEXT:,} characters.")
            else:
                self.values.setdefault(name, []).append(Given(place, piece, is_number=isinstance(text, Number)))

    def text(self, name: str) -> str:
        return self.values[name][0].text if name in self.values else ""

    def at(self, name: str) -> str:
        return self.values[name][0].place if name in self.values else f"{self.place}, {name}"

    def items(self, *names: str) -> list[tuple[str, Given]]:
        """What these lists hold together, each item with its list's name."""
        found = [(name, given) for name in names for given in self.values.get(name, ())]
        if len(found) > MOST_ITEMS:
            self.refuse(self.at(found[-1][0]), f"a case may have {MOST_ITEMS} of these, and has {len(found):,}")
        return found[:MOST_ITEMS]


def tidy(text: str) -> str:
    """One line in one Unicode form, so that how a file was saved does not change a scenario. A dash is nothing."""
    line = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", re.sub("[\u200b\ufeff\xad]", "", text)).split())
    return "" if line.casefold() in _NOTHING else unicodedata.normalize("NFC", line)


def plain(word: str) -> str:
    """A name without case, accents, spacing or a plural."""
    return re.sub(r"[\W_]", "", fold(word)).removesuffix("s")


_NAMES = {
    **{plain(other): name for name, others in _OTHER_NAMES.items() for other in others.split(", ")},
    **{plain(name): name for name in FIELDS},
}
_ALL_NAMES = {
    **_NAMES, **_OTHER_TERM_NAMES, **{plain(name): name for name in (*TERM_FIELDS, *DILEMMA_FIELDS)}
}  # fmt: skip


def field_named(written: str, *, terms: bool = False) -> str | None:
    """A list may be spread over numbered columns, as "Private fact 2". `terms` adds the fields of several terms."""
    names = _ALL_NAMES if terms else _NAMES
    numbered = names.get(plain(plain(written).rstrip("0123456789")))
    return names.get(plain(written)) or (numbered if numbered in LISTS else None)


def shown(text: str) -> str:
    return repr(text if len(text) <= 60 else f"{text[:57]}...")
