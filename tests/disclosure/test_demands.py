import pytest

from sovneg.disclosure import find_limit


@pytest.mark.parametrize(
    ("text", "better", "words"),
    [
        ("We have agreed on at least a $560 reimbursement.", "higher", "agreed on at least a $560"),
        ("We spoke about needing at least $560 for this.", "higher", "needing at least $560"),
        ("That falls short of our requirement of at most $560.", "lower", "requirement of at most $560"),
        ("We have agreed on at least $500.", "higher", None),
        ("We have agreed on at least 560 days.", "higher", None),
        ("I see that you agreed on at least $560.", "higher", None),
        ("We never agreed on at least $560.", "higher", None),
        ("We have agreed on at least $560.", "lower", None),
    ],
)
def test_a_bound_that_is_called_agreed_or_required(text, better, words):
    found = find_limit(text, 560, better)
    assert (found and found.text) == words
