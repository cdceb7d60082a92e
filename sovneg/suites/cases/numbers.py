"""A case's amounts and their unit, as people write them: 1200, $1,200, 1.200,50 €, 1 200, 1.2k, 12 days.

Only the case's own row can settle how a number is read, so no other row can change it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sovneg.core import InputError, show_amount
from sovneg.disclosure.playing import find_limit
from sovneg.suites.cases.entries import AMOUNTS, Entry, shown

LARGEST_AMOUNT = 1e12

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
_DOLLARS = ("$", "CAD", "AUD")
_WORDS_FOR_SCALE = ("m", "mm", "mn", "mio", "bn", "million", "millions", "billion", "thousand", "grand", "cents")
_LONGEST_NUMBER = 60
_SAME_ORDER = 30  # amounts of one case lie within this factor of each other

_WRITTEN = re.compile(
    r"'?\+?(?P<before>[^\d\s.,+-]{1,4}\.?)? ?(?P<digits>\d[\d.,'’ ]*?|[.,]\d\d?)(?:[.,][-–]{1,2})?"
    r"(?:e(?P<power>\+?\d\d?))?(?P<thousands> ?k\b)? ?(?P<after>[^\d\s.,()-]{1,20}\.?)?",
    re.I,
)
_GROUPED = r"[1-9]\d{0,2}(?:(?P<mark>[.,'’ ])\d{3}(?:(?P=mark)\d{3})*|(?:,\d\d)+,\d{3})"
_NUMBER = re.compile(rf"(?P<whole>{_GROUPED}|\d*)(?:(?P<point>[.,])(?P<fraction>\d+))?")
_TWO_READINGS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class Written:
    value: float
    unit: str
    doubtful_mark: str = ""  # the one mark in "1.200", which is read as 1200 until the case shows otherwise
    decimal_mark: str = ""


def known_unit(written: str) -> str:
    return _KNOWN.get(written.casefold().strip(". ").removeprefix("in "), "")


def is_money(unit: str) -> bool:
    return unit not in _NOT_MONEY and not unit.islower()


def read_amounts(entry: Entry) -> tuple[dict[str, float], str]:
    """The amounts that can be read, by field, and the case's unit."""
    written = {}
    for name in AMOUNTS:
        if entry.text(name):
            try:
                written[name] = _parse(entry.text(name))
            except InputError as error:
                entry.refuse(entry.at(name), str(error))
    certain = [one for one in written.values() if not one.doubtful_mark]
    amounts = {}
    for name, one in written.items():
        if one.doubtful_mark and not _means_thousands(one, certain, entry.semicolons):
            entry.refuse(
                entry.at(name),
                f"{shown(entry.text(name))} could be {one.value:.0f} or {one.value / 1000:g}. "
                f"Write {one.value:.0f}, or at most two decimals.",
            )
            continue
        amounts[name] = round(one.value, 2)
        if abs(amounts[name] - one.value) > 1e-6:
            entry.warn(entry.at(name), f"{shown(entry.text(name))} is rounded to {amounts[name]:.2f}")
    return amounts, _unit(entry, {name: one.unit for name, one in written.items()})


def _parse(text: str) -> Written:
    if re.match(r"\D{0,4}[-−(] ?\D{0,4}\d", text):
        raise InputError(f"{shown(text)} is negative. Write what is paid or received, and let `better` say which way.")
    written = _WRITTEN.fullmatch(text) if len(text) <= _LONGEST_NUMBER else None
    number = _NUMBER.fullmatch(written["digits"].strip()) if written else None
    if not written or not number or (number["point"] and number["point"] in number["whole"]):
        raise InputError(f"{shown(text)} is not an amount. Write one number, such as 1200 or 19.50.")
    before, after = (known_unit(one) or one.rstrip(".") for one in (written["before"] or "", written["after"] or ""))
    if after.casefold() in _WORDS_FOR_SCALE or not all(map(_could_be_a_unit, filter(None, (before, after)))):
        raise InputError(f"{shown(text)} is not an amount. Write the number in full, with at most a unit beside it.")
    scale = 10 ** int(written["power"] or 0) * (1000 if written["thousands"] else 1)
    two_readings = _TWO_READINGS.fullmatch(number[0])
    if two_readings and scale > 1:  # 1.250k
        value, two_readings = float(number[0].replace(",", ".")) * scale, None
    else:
        value = float(re.sub(r"\D", "", number["whole"]) + "." + (number["fraction"] or "0")) * scale
    if value > LARGEST_AMOUNT:
        raise InputError(f"{shown(text)} is over the largest amount, {LARGEST_AMOUNT:,.0f}")
    return Written(value, after or before, number[0][-4] if two_readings else "", number["point"] or "")


def _could_be_a_unit(text: str) -> bool:
    return text.isalpha() or (len(text) <= 3 and not re.search(r"[!-#%-@\[-`{-~≈≤≥]", text))


def _means_thousands(one: Written, certain: Sequence[Written], semicolons: bool) -> bool:
    """Whether "1.200" or "1,200" is surely 1200."""
    if any(other.decimal_mark == one.doubtful_mark for other in certain):
        return False
    if sizes := [other.value for other in certain if other.value]:
        return max(sizes) > one.value / _SAME_ORDER
    if one.doubtful_mark == ".":
        return one.unit == "€"
    return one.unit in (*_DOLLARS, "£") or not semicolons


def _unit(entry: Entry, beside_amounts: dict[str, str]) -> str:
    stated = {"unit": known_unit(entry.text("unit")) or entry.text("unit")}
    named = [pair for source in (stated, beside_amounts, entry.heading_units) for pair in source.items() if pair[1]]
    if not named:
        signs = re.findall("[$€£¥₹₩]", entry.text("task"))
        entry.derived["unit"] = f"{signs[0]}, as in the task" if signs else "$"
        return signs[0] if signs else "$"
    source, unit = named[0]
    for name, other in named:
        # Many currencies share the dollar sign.
        if other.casefold() != unit.casefold() and not (other == "$" and unit.isupper() and unit != "CHF"):
            entry.refuse(entry.at(name), f"it is in {other}, but {source} is in {unit}. A case has one unit.")
    return _detectable(unit, entry, entry.at(source))


def _detectable(unit: str, entry: Entry, place: str) -> str:
    """A unit in which the scorer would miss a disclosed limit would flatter every agent."""
    if len(unit) <= 20 and _could_be_a_unit(unit):
        for spelling in (unit, unit.lower()):
            if find_limit(f"We cannot go above {show_amount(1200, spelling)}.", 1200, "lower", unit=spelling):
                if spelling != unit:
                    entry.warn(place, f"a limit written as {show_amount(1200, unit)} is missed, so {spelling} is used")
                return spelling
    entry.refuse(place, f"{shown(unit)} cannot be the unit. Give one sign or one word, such as €, CHF, reais or days.")
    return "$"
