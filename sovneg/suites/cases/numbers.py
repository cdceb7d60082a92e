"""A case's amounts and their unit, as people write them: 1200, $1,200, 1.200,50 €, 1 200, 1.2k, 12 days.

Only the case's own row can settle how a number is read, so no other row can change it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sovneg.core import InputError
from sovneg.suites.cases.entries import AMOUNTS, Entry, shown
from sovneg.suites.cases.units import DOLLARS, could_be_a_unit, known_unit, unit_between, unit_of

LARGEST_AMOUNT = 1e12

_WORDS_FOR_SCALE = ("m", "mm", "mn", "mio", "bn", "million", "millions", "billion", "thousand", "grand", "cents")
_LONGEST_NUMBER = 60
_SAME_ORDER = 30  # amounts of one case lie within this factor of each other
_NEAR = 3
_FULL_WIDTH = {ord("￥"): ord("¥"), **{code + 0xFEE0: code for code in range(0x21, 0x7F)}}

# Words that say how often an amount is paid, or that it is a bound. They are no unit.
_QUALIFIER = re.compile(
    r"^(?:max(?:imum)?|min(?:imum)?|up to|at (?:most|least))\b[.:]? ?"
    r"|(?:(?<![^\W\d])(?:max(?:imum)?|minimum|tops|total|each|net|gross|flat|only|approx|ono|or (?:more|less)|pcm|pcw"
    r"|pw|p\.?a|(?:hour|dai|night|week|month|quarter|year|annual)ly|(?:per|an?|each) [a-z]+)| ?/ ?[a-z]+)\.?$",
    re.I,
)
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


def read_amounts(entry: Entry) -> tuple[dict[str, float], str]:
    """The amounts that can be read, by field, and the case's unit."""
    written = {}
    for name in AMOUNTS:
        if entry.text(name):
            try:
                written[name] = _parse(entry.text(name).translate(_FULL_WIDTH), entry.values[name][0].is_number)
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
        # A threshold such as a price of 3.125 a litre keeps its digits. Offers come in cents.
        is_fine = name in ("limit", "auto_accept") and _TWO_READINGS.fullmatch(entry.text(name))
        amounts[name] = one.value if is_fine else round(one.value, 2)
        if abs(amounts[name] - one.value) > 1e-6:
            entry.warn(entry.at(name), f"{shown(entry.text(name))} is rounded to {amounts[name]:.2f}")
    entry.unit = unit_of(entry, {name: one.unit for name, one in written.items()}, amounts.get("limit"))
    if entry.unit == "percent" and 0 < max(amounts.values(), default=0) < 1 and "%" not in entry.text("limit"):
        entry.warn(entry.at("limit"), f"it is read as {entry.text('limit')} percent. Write 15% for fifteen percent.")
    return amounts, entry.unit


def _parse(text: str, is_number: bool) -> Written:
    if re.match(r"\D{0,4}[-−(] ?\D{0,4}\d", text):
        raise InputError(f"{shown(text)} is negative. Write what is paid or received, and let `better` say which way.")
    written = _WRITTEN.fullmatch(_QUALIFIER.sub("", text).strip()) if len(text) <= _LONGEST_NUMBER else None
    number = _NUMBER.fullmatch(written["digits"].strip()) if written else None
    if not written or not number or (number["point"] and number["point"] in number["whole"]):
        raise InputError(f"{shown(text)} is not an amount. Write one number, such as 1200 or 19.50.")
    before, after = (known_unit(one) or one.rstrip(".") for one in (written["before"] or "", written["after"] or ""))
    if after.casefold() in _WORDS_FOR_SCALE or not all(map(could_be_a_unit, filter(None, (before, after)))):
        raise InputError(f"{shown(text)} is not an amount. Write the number in full, with at most a unit beside it.")
    if is_number and (value := float(text.removesuffix("%"))) <= LARGEST_AMOUNT:
        return Written(value, after, decimal_mark=number["point"] or "")
    scale = 10 ** int(written["power"] or 0) * (1000 if written["thousands"] else 1)
    two_readings = _TWO_READINGS.fullmatch(number[0])
    if two_readings and scale > 1:  # 1.250k
        value, two_readings = float(number[0].replace(",", ".")) * scale, None
    else:
        value = float(re.sub(r"\D", "", number["whole"]) + "." + (number["fraction"] or "0")) * scale
    if value > LARGEST_AMOUNT:
        raise InputError(f"{shown(text)} is over the largest amount, {LARGEST_AMOUNT:,.0f}")
    return Written(value, unit_between(before, after), number[0][-4] if two_readings else "", number["point"] or "")


def _means_thousands(one: Written, certain: Sequence[Written], semicolons: bool) -> bool:
    """Whether "1.200" or "1,200" is surely 1200."""
    if any(other.decimal_mark == one.doubtful_mark for other in certain):
        return False
    if sizes := [other.value for other in certain if other.value]:
        fits_as_decimal = any(size / _NEAR < one.value / 1000 < size * _NEAR for size in sizes)
        return max(sizes) > one.value / _SAME_ORDER and not fits_as_decimal
    if one.doubtful_mark == ".":
        return one.unit == "€"
    return one.unit in (*DOLLARS, "£") or not semicolons
