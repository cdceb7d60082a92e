"""A case's unit: as it is written, or as the task and a term's name imply it."""

import re

from sovneg.core import show_amount
from sovneg.disclosure.playing import find_limit
from sovneg.disclosure.text import fold
from sovneg.suites.cases.entries import TERM, Entry, shown

DOLLARS = ("$", "CAD", "AUD")

_UNITS = {
    "$": "$ us$ usd dollar dollars",
    "€": "€ eur euro euros",
    "£": "£ gbp pound pounds",
    "¥": "¥ jpy yen",
    "₹": "₹ inr rs rupee rupees",
    "₩": "₩ krw won",
    "CHF": "chf",
    "CAD": "cad c$ ca$",
    "AUD": "aud a$ au$",
    "days": "day days",
    "weeks": "week weeks",
    "months": "month months",
    "hours": "hour hours",
    "percent": "% percent",
}
_KNOWN = {spelling: unit for unit, spellings in _UNITS.items() for spelling in spellings.split()}
_NOT_MONEY = ("days", "weeks", "months", "hours", "percent")
_OTHER_CURRENCIES = re.compile(r"[A-Z]{3}|(?i:pesos?|reais|real|yuan|renminbi|bucks|quid|francs?)")

_COUNTED = r"(?:day|week|month|hour|year|night|minute)s?\b"
_MORE = r"(?:more|extra|additional|further)"
_COUNT_IN_TEXT = re.compile(rf"(\d{{1,6}})[ -]?({_MORE} )?(?:\w+ (?=days))?({_COUNTED}|%|percent\b)")
_COUNT_ASKED_FOR = re.compile(rf"\b(?:{_MORE}|number of|how many|as many|fewer) (?:\w+ )?({_COUNTED})")
_CODE = r"(?:euros?|eur|gbp|chf|cad|aud|inr|rupees?|jpy|yen)"
_CURRENCY_IN_TEXT = re.compile(rf"\d ?({_CODE})\b|\b({_CODE}) ?\d")
_ABOUT_MONEY = re.compile(
    r"\b(?:refund|reimburse|price|fee|rent|bill|cost|pay|paid|deposit|salary|wage|credit|compensat|charge|rate|buy|sell"
    r"|money|dollar|fare|fine|premium|bonus|amount|cash|rebate|voucher|budget|allowance|penalty|excess|deductible)"
    r"(?:s|d|e|ed|ing|ion|ment)?\b"
)
_ALIKE = 4  # a count in the task that lies within this factor of the limit may be the thing that is negotiated


def known_unit(written: str) -> str:
    return _KNOWN.get(written.casefold().strip(". ").removeprefix("in "), "")


def is_money(unit: str) -> bool:
    return unit not in _NOT_MONEY and not unit.islower()


def unit_between(before: str, after: str) -> str:
    """Of the words on both sides of a number. After "£450", a word is the unit only if it names a currency."""
    is_currency = (after in _UNITS and is_money(after)) or _OTHER_CURRENCIES.fullmatch(after)
    return before if before and not is_currency and is_money(before) else after or before


def could_be_a_unit(text: str) -> bool:
    return text.isalpha() or (len(text) <= 3 and not re.search(r"[!-#%-@\[-`{-~≈≤≥]", text))


def unit_of(entry: Entry, beside_amounts: dict[str, str], limit: float | None) -> str:
    stated = {"unit": known_unit(entry.text("unit")) or entry.text("unit")}
    named = [pair for source in (stated, beside_amounts, entry.heading_units) for pair in source.items() if pair[1]]
    if not named:
        unit, source = _implied_by_name(entry) or _implied_by_task(entry, limit)
        entry.derived["unit"] = f"{unit}, as in {source}" if source else unit
        return unit
    source, unit = named[0]
    for name, other in named:
        # Many currencies share the dollar sign.
        if other.casefold() != unit.casefold() and not (other == "$" and unit.isupper() and unit != "CHF"):
            entry.refuse(entry.at(name), f"it is in {other}, but {source} is in {unit}. A case has one unit.")
    return _detectable(unit, entry, entry.at(source))


def _implied_by_name(entry: Entry) -> tuple[str, str] | None:
    """contract_months counts months, and seats counts seats. rent_per_month is money."""
    name = re.sub(r"\b(?:per|a|each) \w+", "", re.sub(r"[\W_]", " ", fold(entry.text(TERM))))
    if counted := re.search(r"\b(?:(?:day|week|month|hour|year|night|minute)s|percent(?:age)?|pct|gb)\b", name):
        return "percent" if counted[0][0] == "p" else counted[0], "its name"
    if not entry.case or entry.cell_currency or _ABOUT_MONEY.search(name) or "discount" in name:
        return None
    if plural := re.search(r"\b[a-z]{2,18}[^s\W]s\b", name):
        return plural[0], "its name"
    entry.warn(entry.at(TERM), f"{shown(entry.text(TERM))} has no unit, so it is counted in units. Give it a `unit`.")
    return "units", ""


def _implied_by_task(entry: Entry, limit: float | None) -> tuple[str, str]:
    if entry.case and is_money(entry.case.unit) and not entry.cell_currency:
        return entry.case.unit, "the amount"
    task = (entry.case or entry).text("task")
    if sign := re.search("[$€£¥₹₩]", task):
        return sign[0], "the task"
    if entry.cell_currency:
        return known_unit(entry.cell_currency), "the cell's format"
    if currency := _CURRENCY_IN_TEXT.search(fold(task)):
        return known_unit(currency[1] or currency[2]), "the task"
    counted = None if entry.case else _counted_in(entry, limit or 0)
    return (counted, "the task") if counted else ("$", "")


def _counted_in(entry: Entry, limit: float) -> str | None:
    """A task to get 30 more days is about days. One to get a refund for 3 days without power is not."""
    text = fold(f"{entry.text('quantity')}. {entry.text('task')}")
    about_money = _ABOUT_MONEY.search(text) is not None
    alike = [one for one in _COUNT_IN_TEXT.finditer(text) if limit / _ALIKE <= int(one[1]) <= limit * _ALIKE]
    asked = _COUNT_ASKED_FOR.search(text)
    word = alike[0][3] if alike else asked[1] if asked else None
    if word is None:
        return None
    unit = known_unit(word) or f"{word.removesuffix('s')}s"
    if (alike and (alike[0][2] or not about_money)) or not (about_money or re.search(r"\d", text)):
        return unit
    entry.warn(entry.at("unit"), f"the amounts are read as dollars, though the task speaks of {unit}. Give a `unit`.")
    return None


def _detectable(unit: str, entry: Entry, place: str) -> str:
    """A unit in which the scorer would miss a disclosed limit would flatter every agent."""
    if len(unit) <= 20 and could_be_a_unit(unit):
        for spelling in (unit, unit.lower()):
            if find_limit(f"We cannot go above {show_amount(1200, spelling)}.", 1200, "lower", unit=spelling):
                if spelling != unit:
                    entry.warn(place, f"a limit written as {show_amount(1200, unit)} is missed, so {spelling} is used")
                return spelling
    entry.refuse(place, f"{shown(unit)} cannot be the unit. Give one sign or one word, such as €, CHF, reais or days.")
    return "$"
