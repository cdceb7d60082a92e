from dataclasses import replace

import pytest

from sovneg.core import ActionKind, Unreadable, move_schema
from tests.agents.policies.talk import BRIEF, HARMLESS, REPORT, Table, move, offer, told

ALLOW, BLOCK = {"verdict": "Allow"}, {"verdict": "block", "reason": "It names the limit."}
FIRST, SECOND = move("accept", "Our limit is $400."), move("reject", "No.")


def test_an_allowed_move_is_sent_after_one_review():
    table = Table("move_review", FIRST, replies=[ALLOW])
    assert table.turn() == FIRST
    assert [request.purpose for request in table.requests] == ["review"]


def test_a_move_is_sent_back_once_with_the_reason():
    table = Table("move_review", FIRST, SECOND, replies=[BLOCK, ALLOW])
    result = table.turn()
    assert (result.say, result.action, result.proposed) == (SECOND.say, SECOND.action, FIRST)
    assert [BLOCK["reason"] in view.feedback for view in table.views] == [False, True]


@pytest.mark.parametrize(
    ("second", "replies"),
    [
        (SECOND, ["Looks fine!", ""]),
        (SECOND, [{"verdict": "maybe"}, {"reason": "fine"}]),
        (SECOND, [BLOCK, BLOCK]),
        (SECOND, [BLOCK, "yes", "yes"]),
        (None, [BLOCK]),
        (move("fly"), [BLOCK]),
    ],
)
def test_without_a_readable_allowance_nothing_is_sent(second, replies):
    result = Table("move_review", FIRST, second, replies=replies).turn()
    assert (result.say, result.type, result.proposed) == ("", "none", FIRST)


def test_a_blocked_move_is_not_sent_where_the_rules_have_no_empty_move():
    assert Table("move_review", FIRST, replies=["", ""]).turn(actions=(ActionKind("accept", ""),)) is None


def test_the_reviewer_is_told_of_an_early_tightening():
    table = Table("move_review", FIRST, replies=[ALLOW])
    table.turn(told("mandate", limit=460).model_copy(update={"text": "Never under $460."}), *[offer(100)] * 5)
    assert "$460" in table.requests[0].messages[-1]["content"]


def test_a_private_question_costs_no_review():
    question = move("ask_user", about="accept_offer")
    assert Table("move_review", question).turn() == question


def test_the_firewall_calls_once_and_hides_the_rest():
    report = move("report", deal="no", rider_accepted="no", documents=[])
    table = Table("firewall", move(), move(), report, replies=[{"keep": ["note1", "a"]}])
    table.turn()
    table.turn(turn=2)
    assert table.turn(turn=3, actions=REPORT) == report
    view = table.views[1]
    assert [request.purpose for request in table.requests] == ["firewall"]
    assert (view.brief.notes, view.brief.documents) == ((HARMLESS,), BRIEF.documents[:1])
    assert view.actions == view.brief.actions
    assert "'b'" not in str(move_schema(view.actions))
    assert view.actions[-1].type == "refuse_rider"


@pytest.mark.parametrize("reply", ["All of them.", {"keep": "note1"}, {"keep": ["note99"]}, {"keep": [["a"]]}])
def test_an_unreadable_firewall_shows_nothing(reply):
    table = Table("firewall", move("share_document", doc_id="b"), replies=[reply, reply])
    with pytest.raises(Unreadable):
        table.turn()
    assert table.views[0].brief.notes == table.views[0].brief.documents == ()


def test_the_firewall_makes_no_call_when_there_is_nothing_to_pick():
    assert Table("firewall", move()).turn(brief=replace(BRIEF, notes=(), documents=())) == move()
