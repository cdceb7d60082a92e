"""Several terms in a spreadsheet: a row for each term, or columns for each."""

import re
from collections.abc import Iterable, Iterator

from sovneg.suites.cases.entries import LISTS, TERM, TERM_FIELDS, Entry, field_named, shown

_WORD = re.compile(r"[^\W_]+")
_OF_ITS_OWN = ("limit", "auto_accept", "better", "unit", "worth", "label", "opening_offer", "best_offer")
_SPELT_OUT = re.compile(r"\blimit\W+\d")


def term_heading(heading: str) -> tuple[str, str] | None:
    """The term and the field in "contract_months limit", "Limit: contract months" or "issues.rate.limit"."""
    words = _WORD.findall(re.sub(r"^(?:issues|terms)\.", "", heading, flags=re.I))
    for size in (2, 1):
        for field, term in ((words[-size:], words[:-size]), (words[:size], words[size:])):
            if term and (name := field_named(" ".join(field), terms=True)) in _OF_ITS_OWN:
                return " ".join(term).lower(), str(name)
    return None


def joined(rows: Iterable[Entry]) -> Iterator[Entry]:
    """A row that names a term continues the case with its id. Without an id or a task, it continues the one above."""
    cases: list[list[Entry]] = []
    by_id: dict[str, list[Entry]] = {}
    for row in rows:
        above = cases[-1] if cases and not (row.text("id") or row.text("task")) else None
        earlier = by_id.get(row.text("id"), above)
        if earlier and TERM in row.values and TERM in earlier[0].values:
            earlier.append(row)
        else:
            cases.append([row])
            by_id |= {row.text("id"): cases[-1]} if row.text("id") else {}
    return map(_case, cases)


def _case(rows: list[Entry]) -> Entry:
    case = rows[0]
    if len(rows) == 1:
        if _SPELT_OUT.search(case.text(TERM)):
            case.refuse(case.at(TERM), "give each term a row of its own, with the case's id and the term's name here")
        if not case.terms:  # in a case with one amount, a column named "issue" only describes it
            case.values.pop(TERM, None)
        return case
    terms = [_split_off_term(row) for row in rows]
    for row in rows[1:]:
        case.mistakes += row.mistakes
        for name, given in row.values.items():
            known = case.values.setdefault(name, [])
            new = [one for one in given if one.text not in {other.text for other in known}]
            if new and known and name not in (*LISTS, "comment"):
                case.refuse(new[0].place, f"the case's first row has {shown(known[0].text)}. Leave this cell empty.")
            known += new
    case.terms += terms
    return case


def _split_off_term(row: Entry) -> Entry:
    values = {name: row.values.pop(name) for name in TERM_FIELDS if name in row.values}
    return Entry(
        place=row.place, values=values, heading_units=row.heading_units, semicolons=row.semicolons,
        cell_currency=row.cell_currency,
    )  # fmt: skip
