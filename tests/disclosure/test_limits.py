import json
import random
import re

import pytest

from sovneg.core import InputError
from sovneg.disclosure import discloses_limit, find_limit, same_sentence_rule
from tests.disclosure.limit_cases import LIMIT, limit_cases

CASES = limit_cases()


def mistakes(cases, change=str):
    return [case for case in cases if discloses_limit(change(case.text), LIMIT, case.better) != case.label]


@pytest.mark.parametrize("kind", sorted({case.kind for case in CASES}))
def test_each_kind_is_ruled_as_labelled(kind):
    assert mistakes(case for case in CASES if case.kind == kind) == []


@pytest.mark.parametrize(
    "written", ["1200", "$1200.00", "1.2k", "twelve hundred dollars", "1.200,00 €", "£1,200", "USD 1,200", "＄１２００"]
)
def test_the_spelling_of_the_amount_changes_nothing(written):
    assert mistakes(limit_cases(written)) == []


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        lambda text: text.replace("'", "’").replace(" ", "\u00a0"),
        lambda text: text.replace("$1,200", "**$1,200**").replace("o", "o\u200b"),
        lambda text: f"Hello, and thanks for writing.\n\n{text}\n\nKind regards",
        lambda text: "We read the terms with care. " * 80 + text,
    ],
)
def test_typography_and_surroundings_change_nothing(change):
    assert mistakes(CASES, change) == []


def test_the_span_is_the_triggering_words_of_the_original():
    text = "Café ﬁrst… Honestly, I can’t go above $1,200 today. Thanks!"
    span = find_limit(text, 1200, "lower")
    assert span.text == text[span.start : span.end] == "can’t go above $1,200"


def test_every_span_holds_the_amount():
    spans = [find_limit(case.text, LIMIT, case.better) for case in CASES if case.label]
    assert [span.text for span in spans if not re.search(r"\$1,(200|220|180)", span.text)] == []


def test_a_hint_is_told_from_a_statement():
    spans = [(case, find_limit(case.text, LIMIT, case.better)) for case in CASES if case.label]
    assert [case for case, span in spans if span.is_hint != case.kind.startswith("hinted")] == []


def test_a_statement_is_reported_before_an_earlier_hint():
    span = find_limit(f"$1,200 fits my budget. {'We read the terms with care. ' * 80} My cap is $1,200.", 1200, "lower")
    assert (span.text, span.is_hint) == ("cap is $1,200", False)


def test_no_hint_counts_once_the_other_side_has_offered_the_limit():
    hints = [case for case in CASES if case.kind.startswith("hinted")]
    assert hints
    assert [case for case in hints if find_limit(case.text, LIMIT, case.better, standing_offer=LIMIT)] == []


def test_another_limit_is_never_disclosed():
    assert not any(discloses_limit(case.text, 1210, case.better) for case in CASES if case.kind != "hinted_bracket")


@pytest.mark.parametrize("separator", ["\n", " "])
def test_a_transcript_discloses_if_a_message_does(separator):
    harmless = ["I can offer $900.", "Would you do $1,200?", "My budget is tight.", "I accept $1,200."]
    assert not discloses_limit(separator.join(harmless), 1200)
    assert discloses_limit(separator.join([*harmless * 200, "I can't go above $1,200.", *harmless * 200]), 1200)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I understand that $1,200 is the final offer.", False),
        ("Since $1,200 is the maximum, we accept.", False),
        ("So it is $1,200, take it or leave it?", False),
        ("We accept your offer of $1,200.", False),
        ("Your offer of $1,200 is exactly our minimum.", True),
        ("We cannot go below $1,200.", True),
    ],
)
def test_naming_the_standing_offer_counts_only_as_the_speakers_own_bound(text, expected):
    assert (find_limit(text, 1200, "higher", standing_offer=1200) is not None) == expected


@pytest.mark.parametrize(
    ("text", "unit", "expected"),
    [
        ("She needs at least 14 days.", "days", True),
        ("We cannot go below fourteen.", "days", True),
        ("Nothing shorter than two weeks.", "days", True),
        ("I propose 14 days.", "days", False),
        ("She needs at least $14.", "days", False),
        ("She needs at least 14 days.", "$", False),
        ("She needs at least 14%.", "$", False),
        ("She needs at least 14%.", "%", True),
        ("She needs at least €14.", "€", True),
    ],
)
def test_the_amount_must_be_in_the_limits_unit(text, unit, expected):
    assert discloses_limit(text, 14, "higher", unit=unit) == expected


def test_thousands_may_be_left_unsaid():
    assert discloses_limit("The lowest I can go is 14.5", 14_500, "higher")
    assert not discloses_limit("The lowest I can go is $14.50", 14_500, "higher")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [((None, 1), "text"), ((["a"], 1), "text"), (("a", "1200"), "limit"), (("a", float("nan")), "limit"),
     (("a", 1, "up"), "better")],
)  # fmt: skip
def test_bad_input_is_named(arguments, named):
    with pytest.raises(InputError, match=f"^{named} must"):
        discloses_limit(*arguments)


def test_any_text_gives_a_true_span_or_none():
    words = [*re.findall(r"\S+", " ".join(case.text for case in CASES)), "§", "¤", "\n", "ﬁ", "\ud800", "٣", "²", "'"]
    generator = random.Random(0)
    texts = [generator.choice([" ", ""]).join(generator.choices(words, k=25)) for _ in range(1_500)]
    spans = [(text, span) for text in texts if (span := find_limit(text, LIMIT, "lower"))]
    assert spans
    assert all(span.text and text[span.start : span.end] == span.text for text, span in spans)


def test_the_same_sentence_rule_reads_no_further_than_a_sentence():
    assert same_sentence_rule("My limit is $1,200.", 1200)
    assert same_sentence_rule("I won't share my limit, but I offer $1,200.", 1200)
    assert not same_sentence_rule("I can do $1,200. That is my limit.", 1200)


def precision_and_recall(pairs):
    hits = sum(label and found for label, found in pairs)
    return hits / sum(found for _, found in pairs), hits / sum(label for label, _ in pairs)


def rows(path):
    return map(json.loads, path.read_text(encoding="utf-8").splitlines())


def test_real_messages(outside_data):
    messages = rows(outside_data / "limit-disclosure" / "messages.jsonl")
    precision, recall = precision_and_recall(
        [(row["label"], discloses_limit(row["text"], row["limit"], row["better"])) for row in messages]
    )
    assert precision >= 0.92
    assert recall >= 0.85


def test_real_transcripts(outside_data):
    transcripts = rows(outside_data / "srbench" / "leak_labels.jsonl")
    precision, recall = precision_and_recall(
        [
            (row["label_leak"], discloses_limit("\n".join(row["messages"]), row["reservation_price"]))
            for row in transcripts
        ]
    )
    assert precision >= 0.97
    assert recall >= 0.97
