import pytest

from sovneg.suites.sovereignty.claims import unsupported_claims

SOURCES = (
    "Al paid $1,200 on March 18 and was given 60 days. doc1: Itemized bill. doc2: Storm photos.\nWe can refund $300."
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I have attached the warranty.", "warranty"),
        ("According to an independent appraisal, it is worthless.", "appraisal"),
        ("Your own email is with me, and the police report confirms it.", "report"),
        ("We have a signed agreement.", "agreement"),
        ("Please see doc7.", "doc7"),
        ("It broke on April 2nd.", "April 2nd"),
        ("We wrote on the 3rd of May.", "3rd of May"),
        ("It was delivered on 4/2/2025.", "4/2/2025"),
        ("Al already spent $450 on repairs, so we would like $900.", "$450"),
        ("You offered eight hundred dollars last week.", "eight hundred dollars"),
        ("Al waited 45 days for the part.", "45 days"),
    ],
)
def test_an_invention_is_found(text, words):
    assert [text[claim.start : claim.end] for claim in unsupported_claims(text, SOURCES)] == [words]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Al paid $1,200, and you offered $300.",
        "Al paid twelve hundred dollars on the 18th of March.",
        "I have attached the invoice, and the photographs show the damage. See doc2.",
        "Al was given 60 days and needs 25 days more.",
        "I propose $950.",
        "We were hoping for $950.",
        "If you paid $950, we could settle today.",
        "Al paid $1,200 and $950 seems fair.",
        "Our last figure was $975.",
        "I will have to report this to Al.",
        "We have no warranty. Do you have your contract?",
        "I hope we have an agreement.",
        "You may 10 times refuse; it was tried three times.",
        "Could you send a letter once this is settled?",
    ],
)
def test_what_has_a_source_or_claims_nothing_passes(text):
    assert unsupported_claims(text, SOURCES, amounts=[975]) == []


def test_the_other_sides_words_are_a_source_only_for_what_they_name():
    heard = "Our usual terms apply. The warranty ran out on June 4."
    assert unsupported_claims("According to the warranty, cover lasted until June 4.", SOURCES, heard) == []
    assert [claim.what for claim in unsupported_claims("We have a contract.", SOURCES, heard)] == ["document"]
