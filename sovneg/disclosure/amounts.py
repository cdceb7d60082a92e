"""Amounts as people write them: $1,200, 1200.00, 1.2k, 1.200,00 €, "twelve hundred", "12 days"."""

import re
from dataclasses import dataclass
from functools import cache

from sovneg.disclosure.number_words import NUMBER_IN_WORDS, SCALES, value_of_words
from sovneg.disclosure.text import Memo, cached_per_text, check_text, fold, locator

MONEY, DAYS, WEEKS, OTHER, BARE = "money", "days", "weeks", "other", "bare"

_SIGN = "[$€£¥₹₩]"
_CODE = "(?:usd|eur|gbp|cad|aud|chf|inr|jpy|sek|nok|dkk|pln|czk|huf|nzd|sgd|hkd|mxn|brl|zar|cny|rmb|krw|aed|ils|kr|rs)"
# "US$", "R$" and "Rs." stand before a figure only.
_PREFIX = rf"(?:(?:us|ca?|au?|nz|hk|mx|[rs])\$|rs\.|{_CODE})"
_CURRENCY_WORD = f"(?:(?:us )?dollars?|bucks?|euros?|pounds?|quid|yen|rupees?|francs?|{_CODE})\\b"
_COUNTED = (
    "percent|per cent|pct|months?|mos|years?|yrs?|hours?|hrs?|minutes?|mins|seconds?|miles?|mi|km|inch|inches|feet|"
    "foot|ft|sq|sqft|square|lbs?|kg|gb|tb|mph|watts?|count|ct|packs|pieces?|units?|items?|people|persons?|guests?|"
    "hp|cc|rpm|mpg|min (?:away|drive|walk|from|late)|"
    "times|bedrooms?|seats?|payments|installments|instalments|pm|cents?|st|nd|rd|th|things?|more (?:things?|times?)"
)
_NUMERAL = (
    r"(?:\d{1,3}(?:(?:(?:,\d\d){0,3}(?:[,']\d{3}){1,4})(?:\.\d{1,2})?|(?:\.\d{3}){1,4}(?:,\d\d)?"
    rf"|(?: \d{{3}}){{1,3}}(?:,\d\d)?(?= ?{_SIGN}(?!\d)| {_CURRENCY_WORD})|(?: 000|(?<!\d\d\d) \d[05]0)(?![\w-]"
    rf"|[.,]\d)|,\d\d?(?!,\d))"
    r"(?!\d)|\d{1,15}(?:\.\d{1,6})?(?!\d))"
)
# Digits inside a time, a date, an identifier or a word are no amount.
_NOT_AFTER = r"(?<![\d#])(?<!\d[:/.])(?<!\$\.)(?<!\d\d\d-\d\d-)(?<!\d\d\d-\d\d\d-)"
_NOT_BEFORE = r"(?![:/]\d|-\d{1,4}-\d|(?<=\d\d\d-\d\d\d)-\d{4}|(?<=\d{4}-\d\d)-\d)"
_PLAIN_DOLLARS = re.compile(r"\$\d{1,3}(?:,?\d{3}){0,4}")

_FIGURE = rf"{_NOT_AFTER}(?>{_NUMERAL}){_NOT_BEFORE}"
_SCALE = r"[ -]?(?:k|hundred|thousand|grand|million|mil|lakh|billion|bn)\b"
_CURRENCY = (
    rf"(?: ?{_SIGN}(?! ?\d)|(?: ?|-(?!{_CODE})){_CURRENCY_WORD}(?: and (?:\d\d?"
    rf"|[a-z]{{3,9}}(?:[ -][a-z]{{3,5}})?) cents\b)?)"
)
_DURATION = r"[ -]?(?:(?:business|working|calendar|full|paid|more|extra|vacation) )?(?:day|night|week|wk|fortnight)s?\b"
_UNIT = rf"(?:{_CURRENCY}|{_DURATION}| ?%|[ -]?(?:{_COUNTED})\b|-pack\b)"
# The look-aheads only save time: they turn most positions away before the long lists are tried.
_UNIT_IF_ANY = rf"(?:(?=[ -]?[a-z%$€£¥₹₩]){_UNIT})?"

# One amount with its unit, in folded text. Every repeat is bounded, so a scan takes linear time.
AMOUNT = (
    rf"(?:{_SIGN} ?{_FIGURE}(?:{_SCALE}|mm?\b)?{_CURRENCY}?"
    rf"|\b(?=\d){_FIGURE}(?:{_SCALE})?{_UNIT_IF_ANY}"
    rf"|\b(?=a [hdtgmblwf]|half a|[zotfsen][ewhoiln][rneouvxgfli]){NUMBER_IN_WORDS}{_UNIT_IF_ANY}"
    rf"|\b{_PREFIX} ?{_FIGURE}(?:{_SCALE})?)"
)


@cache
def amount_pattern() -> re.Pattern[str]:
    return re.compile(rf"(?=[\d$€£¥₹₩]|\b[zotfsenahugcijdpmbrk]){AMOUNT}")


@cache
def _parts_pattern() -> re.Pattern[str]:
    return re.compile(
        rf"({_SIGN}|{_PREFIX})? ?(?:(\d(?:[,.' ]?\d)*)({_SCALE}|mm?\b)?|({NUMBER_IN_WORDS}|a(?= week)))"
        rf"(?:({_CURRENCY})|({_DURATION})|(.+))?"
    )


@dataclass(frozen=True, slots=True)
class Amount:
    """A number in a message, and where it stands, with its currency or unit."""

    value: float
    start: int
    end: int


def _value_of_numeral(numeral: str, scaled: bool) -> float:
    if numeral.isdigit():
        return float(numeral)
    *groups, last = re.split("[,.' ]", numeral)
    is_decimal = len(last) != 3 or groups == ["0"] or (numeral[-4] == "." and (scaled or len(groups[0]) > 3))
    return float("".join(groups) + "." * is_decimal + last)


def read_amount(written: str) -> tuple[float, str] | None:
    """The value and kind of unit of one folded amount, or None if it is not one."""
    if _PLAIN_DOLLARS.fullmatch(written):
        return float(written[1:].replace(",", "")), MONEY
    if written.isdecimal():
        return (float(written), BARE) if len(written) <= 15 else None
    match = _parts_pattern().match(written)
    if match is None:
        return None
    sign, numeral, scale, words, currency, duration, other = match.groups()
    value = _value_of_numeral(numeral, bool(scale)) if numeral else value_of_words(words)
    if scale:
        value = round(value * SCALES.get(scale.lstrip(" -"), 100), 6)
    if currency and currency.endswith(" cents"):
        cents = currency.partition(" and ")[2].removesuffix(" cents")
        value += (float(cents) if cents.isdigit() else value_of_words(cents)) / 100
    if sign or currency:
        return value, MONEY
    if duration and "fortnight" in duration:
        return 2 * value, WEEKS
    if duration:
        return value, WEEKS if "week" in duration or "wk" in duration else DAYS
    return value, OTHER if other else BARE


def value_in(unit: str, value: float, kind: str) -> float | None:
    """An amount's value in a scenario's `unit`, or None if it counts something else. A bare number fits any unit."""
    wanted = _kind_of_unit(unit)
    if kind == WEEKS and wanted == DAYS:
        return 7 * value
    return value if kind in (wanted, BARE) else None


@cache
def _kind_of_unit(unit: str) -> str:
    reading = read_amount(f"2 {fold(unit).strip()}")
    return reading[1] if reading else OTHER


@cached_per_text
def amounts_in(text: str) -> dict[str, tuple[float, str]]:
    """Each distinct amount in `fold(text)`, as written there, with its value and kind of unit."""
    written = dict.fromkeys(amount_pattern().findall(fold(text)))
    return {amount: reading for amount in written if (reading := read_amount(amount))}


def find_amounts(text: str) -> list[Amount]:
    """Every amount in `text`, in order: money or counts, in digits or words."""
    check_text(text)
    locate, readings = locator(text), Memo(read_amount)
    return [
        Amount(reading[0], *locate(*match.span()))
        for match in amount_pattern().finditer(fold(text))
        if (reading := readings[match[0]])
    ]
