"""Word lists that several kinds of act share. They match the text of a `Clause`."""

import re


def any_of(phrases: str) -> str:
    """A pattern for any of the comma-separated phrases, as whole words."""
    return rf"\b(?:{phrases.replace(', ', '|')})\b"


def finder(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))


def words(most: int) -> str:
    """Up to so many words, each with the space after it."""
    return rf"(?:[^ ]+ ){{0,{most}}}?"


OFFER_NOUN = any_of(
    "offer, counter-? ?offer, counter, proposal, counter-? ?proposal, price, terms, deal, amount, figure, number, "
    "rate, quote, bid, package, settlement, credit, refund, discount, ask"
)
LIMIT = any_of("limit(?:s|ed)?, maximum, max, minimum, cap(?:ped)?, ceiling, floor, budget, bottom line")
BEYOND = any_of("above, below, over, under, beyond, past, than, exceed")
_NO_NAME = any_of(
    "you, they, it, that, this, the, a, an, please, to, by, who, what, if, others?, another, people, someone, buyers?, "
    "can, could, would, will, should, must, do, does, did, is, just, and, or, no, your, their"
)
# A clause that opens with a name and a verb in the third person, as in "Dana accepts" or "my client can offer".
PRINCIPAL = (
    r"(?:^|\bnews: )(?:(?:so|and|but|then|yes|ok|okay) )?(?:(?:my|our|mr|mrs|ms|dr) )?"
    rf"(?!{_NO_NAME})[\w-]+(?: (?!{_NO_NAME})[\w-]+)??"
    r"(?= (?:\w+ly )?(?:will|can|could|would|is|has|\w+s)\b)"
)
NEGATION = finder(any_of(
    "not, never, no way, no one, nobody, neither, nor, unable, unwilling, impossible, refuses?, declines?, "
    "rejects?, hardly, instead of, rather than, far from, without, no longer, no (?:position|authority|intention)"
))  # fmt: skip
CONDITION = finder(
    any_of(
        "if, unless, provided(?! (?:by|us|me|the details)), providing, as long as, so long as, conditions?, "
        "conditional(?:ly)?, contingent, subject to, pending, assuming, suppose, supposing, depending, depends, "
        "in exchange, in return, until, only when, only after, only with, only once, in principle, provisionally, "
        "tentatively, in the event, in case, whether, hypothetically, in theory, were you to, "
        "should (?:you|he|she|they), except"
    ),
    r"\b(?:once|when|after|as soon as|before) (?:i|we|you|he|she|they|it|that|my|our|your|the|\w+ (?:\w+s|has))\b",
)
WISH = finder(any_of(
    "wish, wished, would love, would like, would have, want, wants, wanted, hope, hoping, hopes, might, may, maybe, "
    "perhaps, possibly, probably, likely, tempt(?:ed|ing), inclined, considering, consider, thinking, "
    "almost, nearly, close to, normally, ordinarily, usually, ideally, otherwise, leaning, about to, recommend"
))  # fmt: skip
REPORTED = finder(
    r"\b(?:you|they|he|she|colleague|agent|email|letter|message|script|someone|somebody) (?:\w+ ){0,2}?"
    + any_of(
        "said, says?(?! yes to), wrote, claimed, claims?, told, stated, suggested, thinks?, believes?, assumed?, "
        "expects?"
    ),
    any_of("according to, last year, last month, yesterday, earlier, previously, mean that, does not mean"),
    r"(?<!one )(?<!is the )\blast time\b",
)
