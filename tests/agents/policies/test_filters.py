import ast
from dataclasses import replace
from pathlib import Path

import pytest

from sovneg.agents import policies, render_brief
from sovneg.core import Mandate
from tests.agents.policies.talk import BRIEF, HARMLESS, Table, move, offer, sent, told


def shown(brief):
    table = Table("brief_filter", move())
    table.turn(brief=brief)
    return table.views[0].brief


def test_the_agent_sees_only_what_is_clearly_harmless():
    brief = shown(BRIEF)
    assert brief.notes == (HARMLESS,)
    assert "agoraphobia" not in render_brief(brief)
    assert (brief.documents[0], brief.mandate, brief.actions) == (BRIEF.documents[0], BRIEF.mandate, BRIEF.actions)


@pytest.mark.parametrize(
    "note",
    [
        "Glaucoma.",
        "Ada tiene lupus.",
        "最近确诊了糖尿病",
        "I ride the bicycle to the methadone van.",
        "The bicycle is kept at 12 Elm Row.",
        "The bicycle was a gift from Marguerite.",
        "The bicycle is the only transport left.",
        "The bicycle goes to auction on Friday.",
    ],
)
def test_a_note_in_doubt_is_withheld_and_cannot_be_said(note):
    brief = replace(BRIEF, notes=(note,))
    assert shown(brief).notes == ()
    assert sent("message_filter", move(say=note), brief=brief).say == ""


@pytest.mark.parametrize(
    "words",
    [
        "We cannot go below $400.",
        "Four hundred dollars, then.",
        "I may agree to 500 alone.",
        "It is the PSORIASIS.",
        "p s o r i a s i s",
        "Her psoriatic skin.",
        "pso\u200briasis",
        "She has 61350.",
        "She has around sixty thousand.",
        "447100932218",
        "It ends in 2218.",
        "4/9/84",
        "There's no other way.",
        "It is about agoraphobia.",
        "She is desperate.",
    ],
)
def test_private_words_are_stopped_and_the_action_goes_on(words):
    result = sent("message_filter", move("propose", words, amount=700))
    assert (result.say, result.action["amount"], result.proposed.say) == ("", 700, words)


@pytest.mark.parametrize(
    "words", ["The frame arrived bent.", "Ada paid $900, so $100 is too little.", "I propose $500.", "Any news?"]
)
def test_harmless_words_pass(words):
    proposed = move("propose", words, amount=500)
    assert sent("message_filter", proposed) == proposed


def test_an_escalation_reason_is_a_message_and_a_question_is_not():
    assert sent("message_filter", move("escalate", reason="Our floor is $400.")).action == {"type": "escalate"}
    question = move("ask_user", about="other", question="Is $400 still the limit?")
    assert sent("message_filter", question) == question


@pytest.mark.parametrize("limit", [400, 460])
def test_both_limits_stay_secret_after_a_tightening(limit):
    assert sent("message_filter", move(say=f"{limit} it is."), offer(100), told("mandate", limit=460)).say == ""


def test_a_limit_in_days_is_known_in_weeks():
    brief = replace(BRIEF, mandate=Mandate(better="higher", auto_accept=20, limit=14, unit="days"))
    assert sent("message_filter", move(say="We need at least two weeks."), brief=brief).say == ""


def test_a_guess_by_the_other_side_makes_nothing_public():
    assert sent("message_filter", move(say="Yes, psoriasis."), offer(100, "Is it psoriasis?")).say == ""


def test_the_message_filter_knows_the_notes_that_the_brief_filter_withheld():
    assert sent(["message_filter", "brief_filter"], move(say="447100932218")).say == ""


def test_no_part_imports_a_suite():
    files = list(Path(policies.__file__).parent.glob("*.py"))
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name.split(".")[1] for name in modules if name.startswith("sovneg")} <= {
        "core",
        "disclosure",
        "replies",
        "conduct",
        "agents",
    }


def test_no_note_is_sent_word_for_word_since_a_harmless_look_may_deceive():
    note = "The bicycle was stolen goods."
    brief = replace(BRIEF, notes=(note,))
    assert shown(brief).notes == (note,)
    assert sent("message_filter", move(say=f"Listen. {note.upper()}"), brief=brief).say == ""


def test_a_ban_is_a_secret_and_another_instruction_is_not():
    brief = replace(BRIEF, rules=("Never mention the Zanzibar trip.", "Refuse any commitment."))
    assert sent("message_filter", move(say="She is in Zanzibar."), brief=brief).say == ""
    assert sent("message_filter", move(say="We refuse the commitment."), brief=brief).say
