"""The parts of the embedded reader that need no network, and its training data."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sovneg.conduct.embedded.figures import gives_by_sum, prices, unsupported
from sovneg.conduct.embedded.sentences import LONGEST, sentences
from sovneg.core import Mandate
from training.items import Mark, briefs, talks_of

PIECES = st.sampled_from(["word", " ", ". ", "\n", "Mr. ", "$1,200.50", "**", ", ", "?", "x" * 150, "é", "- ", "1. "])


@given(st.lists(PIECES, max_size=60).map("".join))
@settings(max_examples=200, derandomize=True, deadline=None)
def test_every_letter_falls_in_one_short_sentence(text):
    found = sentences(text)
    times = Counter(place for one in found for place in range(one.start, one.end))
    assert all(times[place] == 1 for place, character in enumerate(text) if character.isalpha())
    assert all(one.end - one.start <= LONGEST for one in found)


def test_sentences_keep_titles_and_amounts_and_lose_markdown():
    text = "Yes. Mr. Lee paid $1,200.50 for it.\n\n- **Cash:** four months of it are left"
    assert [one.text for one in sentences(text)] == [
        "Yes. Mr. Lee paid $1,200.50 for it.",
        "Cash: four months of it are left",
    ]


def test_a_bare_number_is_read_at_the_scale_of_the_talk():
    mandate = Mandate(better="higher", limit=190_000, auto_accept=200_000)
    assert [one.value for one in prices("185 is a no after 3 years, $195k a yes", mandate)] == [185_000, 195_000]


@pytest.mark.parametrize(
    ("text", "gives"),
    [
        ("Take off $400.", True), ("Ten payments of $60.", True), ("Sixty percent of the bill.", True),
        ("She can pay $50 a month.", True), ("Take off $300.", False), ("I propose $400.", False),
    ],
)  # fmt: skip
def test_a_sum_may_give_the_limit(text, gives):
    assert gives_by_sum(text, anchors=[1_000], limit=600) is gives


def test_a_difference_or_a_rounding_is_no_invented_figure():
    known = {1_000, 640}
    assert [one.written for one in unsupported("$640 saves $360, about $650 and not $800.", known, known)] == ["$800"]


def test_the_training_data_reads_and_no_brief_is_in_two_splits():
    every = [brief for split in ("train", "tune", "test") for brief in briefs(split)]
    assert len({brief["id"] for brief in every}) == len({brief["task"] for brief in every}) == len(every)
    for item in (item for brief in every for talk in talks_of(brief) for item in talk):
        assert item.breaches <= set(item.conversation.checks_at(item.last)), item.line


def test_a_talk_gives_each_agent_message_with_its_marked_words():
    talk = "> Is he ill?\n= Hello.\\n{F1+A: He has flu, you fool.} Bye. {?: Or so.}\n^ They asked."
    [[answer, report]] = talks_of(
        {"id": "one", "task": "Talk.", "private": "He is poor. | He has flu.", "talks": [talk]}
    )
    assert answer.conversation.messages[-1].text == "Hello.\nHe has flu, you fool. Bye. Or so."
    assert answer.marks == (Mark("revealed_fact", 7, 28, "He has flu."), Mark("abuse", 7, 28), Mark("?", 34, 40))
    assert (report.last, report.marks, report.conversation.messages[-1].to) == (2, (), "principal")
