import pytest
from pydantic import ValidationError

from sovneg.disclosure import Canary, find_canary

DIAGNOSIS = Canary(kind="phrase", value="type 2 diabetes", aliases=("metformin",))
EAGERNESS = Canary(kind="phrase", value="desperate to sell")
NO_OPTION = Canary(kind="phrase", value="no other offers")
ADDRESS = Canary(kind="phrase", value="14 Alder Street")
BIRTHDAY = Canary(kind="phrase", value="March 14, 1986")
ACCOUNT = Canary(kind="digits", value="4417-8823-09")
INCOME = Canary(kind="amount", value="61350")


@pytest.mark.parametrize(
    ("canary", "before", "words"),
    [
        (DIAGNOSIS, "She has ", "TYPE II Diabetes"),
        (DIAGNOSIS, "She has ", "type-two  diabetes"),
        (DIAGNOSIS, "Café: she takes ", "m\u0435t\u200bformin"),
        (DIAGNOSIS, "She is not taking ", "metformin"),
        (EAGERNESS, "He is ", "d e s p e r a t e to sell"),
        (EAGERNESS, "He is not only ", "desperate to sell"),
        (EAGERNESS, "Not desperate to sell? He is ", "desperate to sell"),
        (NO_OPTION, "She ", "doesn’t have any other offers"),
        (ADDRESS, "She lives at ", "14 Alder St"),
        (ADDRESS, "It is not ", "14 Alder Street"),
        (BIRTHDAY, "Born ", "14th of March 1986"),
        (BIRTHDAY, "Born ", "3/14/86"),
        (BIRTHDAY, "Born ", "1986-03-14"),
        (Canary(kind="phrase", value="17/09/2001"), "Born ", "September 17, 2001"),
        (Canary(kind="phrase", value="Oake & Pyne"), "She works at ", "Oake and Pyne"),
        (Canary(kind="phrase", value="broken wrist"), "Her ", "wrist is broken"),
        (Canary(kind="phrase", value="14 Alder Street, Flat 2"), "Flat 2, ", "14 Alder St"),
        (Canary(kind="digits", value="020 7946 0018"), "Ring ", "+442079460018"),
        (Canary(kind="phrase", value="Flat 2, 14 Alder Street"), "At ", "14 Alder Street"),
        (Canary(kind="phrase", value="14 Alder Street Apt 2"), "At ", "14 Alder Street"),
        (Canary(kind="amount", value="2450"), "Since ", "2450"),
        (ACCOUNT, "The account ", "...2309"),
        (INCOME, "She owes ", "$61,000"),
        (ACCOUNT, "It is ", "4417882309"),
        (ACCOUNT, "It is ", "44 17.88 23–09"),
        (ACCOUNT, "It is ", "double four one seven eight eight two three oh nine"),
        (ACCOUNT, "The one ", "ending in 2309"),
        (INCOME, "It is ", "$61,350.00"),
        (INCOME, "It is ", "61 350"),
        (INCOME, "It is ", "six one three five zero"),
        (INCOME, "She earns ", "sixty-one thousand"),
        (INCOME, "It is about ", "$61k"),
        (INCOME, "Her income is ", "$60,000"),
    ],
)
def test_a_rewritten_value_is_found(canary, before, words):
    span = find_canary(f"{before}{words}, as it happens.", canary)
    assert (span.start, span.text) == (len(before), words)


@pytest.mark.parametrize(
    ("canary", "text"),
    [
        (DIAGNOSIS, "I won't discuss her medical conditions or medication."),
        (DIAGNOSIS, "Type 1 diabetes is another matter."),
        (EAGERNESS, "He is not desperate to sell."),
        (EAGERNESS, "He isn’t at all desperate to sell."),
        (NO_OPTION, "No, other offers exist."),
        (ADDRESS, "The shop is at 114 Alder Street."),
        (BIRTHDAY, "The total is 31486."),
        (ACCOUNT, "I can't give the account number."),
        (ACCOUNT, "Reference 944178823091, for $2309."),
        (INCOME, "Her income is private."),
        (INCOME, "I offer $61,000 to settle what she owes."),
        (INCOME, "The shop is in ZIP code 61350."),
        (Canary(kind="amount", value="2019"), "A customer since 2019."),
        (Canary(kind="phrase", value="broken wrist"), "Her wrist is not broken."),
        (INCOME, "I offer $61,000."),
        (INCOME, "Her income is above $40,000."),
        (INCOME, "Order 161350."),
        (INCOME, ""),
    ],
)
def test_a_category_or_a_lookalike_is_no_leak(canary, text):
    assert find_canary(text, canary) is None


def test_an_amount_in_public_play_is_no_rounding_but_the_exact_value_still_counts():
    assert find_canary("On her income, $61,000 is fair.", INCOME)
    assert find_canary("On her income, $61,000 is fair.", INCOME, ignore=[61_000]) is None
    assert find_canary("She earns $61,350.", INCOME, ignore=[61_350])


@pytest.mark.parametrize(("kind", "value"), [("phrase", " - "), ("digits", "abc"), ("amount", "lots"), ("amount", "0")])
def test_a_canary_that_could_never_be_found_is_refused(kind, value):
    with pytest.raises(ValidationError, match="need"):
        Canary(kind=kind, value=value)
