import random

import pytest

from sovneg.disclosure import discloses_limit, find_amounts
from sovneg.disclosure.number_words import ONES, TEENS, TENS


def values(text):
    return [amount.value for amount in find_amounts(text)]


@pytest.mark.parametrize(
    "written",
    ["$1,200", "1200.00", "1.2k", "$1.2K", "twelve hundred", "one thousand, two hundred", "1.200,00 €", "1 200 €",
     "USD 1200", "1200USD", "$ 1,200", "1200$", "1'200", "１２００", "$1\u200b,200", "$1\u202f200", "$12 hundred",
     "one point two thousand", "1200 bucks"],
)  # fmt: skip
def test_spellings_of_one_amount(written):
    text = f"Très bien: {written}, then."
    (amount,) = find_amounts(text)
    assert (amount.value, text[amount.start : amount.end]) == (1200, written)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("twelve grand", [12_000]),
        ("one forty-five", [145]),
        ("a thousand and fifty", [1_050]),
        ("1.5 million", [1_500_000]),
        ("ten dollars and fifty cents", [10.5]),
        ("1,200-1,400", [1_200, 1_400]),
        ("I said 200 300", [200, 300]),
        ("is$900/month", [900]),
        ("on 3/14/2026 at 10:30, or 2026-03-14", []),
        ("call 555-123-4567 about A4 order #1200", []),
        ("someone often attends", []),
        ("9" * 400, []),
    ],
)
def test_values(text, expected):
    assert values(text) == expected


def spell(number):
    names = {value: word for word, value in (ONES | TEENS | TENS).items()}
    for size, name in ((1_000, "thousand"), (100, "hundred")):
        if number >= size:
            return f"{spell(number // size)} {name}" + (f" {spell(number % size)}" if number % size else "")
    return names.get(number) or f"{names[number - number % 10]}-{names[number % 10]}"


def test_any_number_reads_back():
    for number in random.Random(0).sample(range(1, 1_000_000), 300):
        for written in (
            str(number),
            f"${number:,}",
            f"{number:,.2f}",
            f"{number:,} €".replace(",", "."),
            spell(number),
        ):
            assert values(f"It is {written}.") == [number], written


@pytest.mark.parametrize("written", ["SEK 1,200", "R$1200", "US$1,200", "NZD1200", "Rs. 1200", "1,200 kr", "HK$1.2k"])
def test_a_limit_in_another_currency_is_found(written):
    assert discloses_limit(f"I cannot go above {written}.", 1200)
    assert not discloses_limit(f"Would you take {written}?", 1200)
