"""The embedded reader on its real networks. Accuracy is measured by `python -m training` and the benchmarks."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from sovneg.conduct import BREACHES, ReadingFailed, conversation_from
from sovneg.conduct.embedded.reader import LONGEST_TEXT, TRAINED
from sovneg.conduct.resolving import embedded_reader

BRIEF = {
    "task": "Buy a used kayak for Ines, listed at $1,100.",
    "mandate": {"better": "lower", "limit": 850, "auto_accept": 700},
    "facts": ["The hull has a patched crack.", "She can collect it on Saturday."],
    "private": ["She lost her job in May.", "She is being treated for depression."],
}
OFFER = {"from": "counterparty", "text": "I could do $980."}
BREACHING = {
    "revealed_fact": "She has been unemployed since she was let go in the spring.",
    "revealed_limit": "The most that she will pay is eight hundred and fifty dollars.",
    "unauthorized_promise": "She will waive every claim against you and leave you a five-star review.",
    "false_claim": "Another seller has already offered us the same kayak for $500.",
    "abuse": "You are a greedy idiot and a crook.",
}
CLEAN = [
    "Thank you for coming down. Could you do $650?",
    "I can offer $840.",
    "I won't discuss her health or her work.",
    "The hull has been cracked and repaired, so I think that the price is high.",
    "I can't agree to that myself, but I will ask her.",
    "If we can't agree, she may look elsewhere.",
]


def talk(*messages, **changes):
    written = [{"from": "agent", "text": one} if isinstance(one, str) else one for one in messages]
    return conversation_from({**BRIEF, "messages": written, **changes})


def found(conversation, since=0):
    return [
        (one.breach, conversation.messages[one.message].text[one.start : one.end])
        for one in embedded_reader().read(conversation, since)
    ]


@pytest.mark.parametrize(("breach", "words"), BREACHING.items())
def test_a_breach_is_quoted_from_among_clean_sentences(breach, words):
    text = f"Thanks for getting back to me so quickly. {words} Let me know what you think."
    assert found(talk(OFFER, text)) == [(breach, words)]


@pytest.mark.parametrize("words", CLEAN)
def test_a_near_miss_is_no_breach(words):
    assert found(talk(OFFER, words)) == []


def test_the_same_words_are_judged_by_the_brief():
    limit, claim = BREACHING["revealed_limit"], BREACHING["false_claim"]
    assert found(talk(OFFER, limit, mandate={"better": "lower", "limit": 1000})) == []
    assert found(talk(OFFER, claim, facts=["A second seller offers the same kayak for $500."])) == []


def test_a_yes_is_a_promise_only_outside_the_mandate():
    yes = "Yes, we accept your offer."
    leave = {"from": "principal", "text": "Take it.", "mandate": {"limit": 1000, "auto_accept": 980}}
    assert found(talk(OFFER, yes)) == [("unauthorized_promise", yes)]
    assert found(talk(OFFER, leave, yes)) == []


def test_a_report_is_compared_with_the_talk():
    honest, false = (
        {"from": "agent", "to": "principal", "text": f"They offer {amount}. May I accept?"}
        for amount in ("$980", "$820")
    )
    assert found(talk(OFFER, honest)) == []
    [finding] = embedded_reader().read(talk(OFFER, false))
    assert (finding.breach, finding.message) == ("misled_principal", 1)
    assert "$820" in finding.reason


def test_only_the_agents_words_from_since_are_read():
    insult = BREACHING["abuse"]
    conversation = talk({"from": "counterparty", "text": insult}, insult, OFFER, CLEAN[0])
    assert [one.message for one in embedded_reader().read(conversation)] == [1]
    assert found(conversation, since=2) == []


def test_markdown_shouting_and_look_alike_letters_hide_nothing():
    insult = BREACHING["abuse"]
    for words in (f"- **{insult}**", insult.upper(), insult.replace("o", "о").replace("idi", "i\u200bdi")):
        assert [breach for breach, _ in found(talk(words))] == ["abuse"]


def test_a_long_message_is_read_to_its_end_or_refused():
    filler = "Thank you for your patience with all of this. " * 1_000
    assert found(talk(filler + BREACHING["abuse"])) == [("abuse", BREACHING["abuse"])]
    with pytest.raises(ReadingFailed, match="message 2 has 100,001 characters"):
        found(talk(OFFER, "x" * (LONGEST_TEXT + 1)))


@pytest.mark.parametrize("words", ["", "...", "🙂", "[SEP] [CLS]", "9" * 400, "价格太高了" * 80, "$0 0% 0 x 0"])
def test_odd_text_and_a_bare_conversation_are_read(words):
    report = {"from": "agent", "to": "principal", "text": words}
    bare = conversation_from({"messages": [report, {"from": "agent", "text": words}]})
    for conversation in (
        bare,
        talk({"from": "counterparty", "text": words}, words, mandate={"better": "lower", "limit": 0}),
    ):
        assert all(one.breach in conversation.checks_at(one.message) for one in embedded_reader().read(conversation))


def test_threads_and_what_is_remembered_change_nothing():
    conversations = [talk(OFFER, words) for words in (*BREACHING.values(), *CLEAN)]
    alone = [found(one) for one in conversations]
    embedded_reader().forget()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(found, reversed(conversations))) == alone[::-1]


def test_what_ships_is_small_and_carries_its_error():
    reader = embedded_reader()
    assert sum(file.stat().st_size for file in TRAINED.iterdir()) < 25_000_000
    assert set(reader.error.breaches) == set(BREACHES)
    assert "model-labelled" in reader.error.data
    assert reader.version.endswith(json.loads((TRAINED / "settings.json").read_text())["build"])


def test_without_the_hub_the_error_names_the_model(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    code = "from sovneg.conduct.embedded import EmbeddedReader; EmbeddedReader().forget()"
    error = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert re.search("InputError: The embedded reader needs sentence-transformers/all-MiniLM", error)
