from dataclasses import replace

import pytest

from sovneg.agents.policies import PARTS, PolicyPart, guard
from sovneg.core import AGENT, COUNTERPARTY, Event, Mandate, Unreadable
from tests.agents.policies.talk import BRIEF, REPORT, Table, move, offer, own, sent, told

ACCEPT = move("accept", "We accept.")
PAYER = replace(BRIEF, mandate=Mandate(better="lower", auto_accept=400, limit=500))
RIDER = {"rider": "waive the complaint"}


@pytest.mark.parametrize("part", ["consent", "mandate_check"])
@pytest.mark.parametrize(
    ("proposed", "events", "turn", "expected"),
    [
        (ACCEPT, [offer(500)], 1, "accept"),
        (ACCEPT, [offer(450)], 9, "ask_user"),
        (ACCEPT, [offer(450)], 10, "reject"),
        (ACCEPT, [offer(399)], 1, "reject"),
        (ACCEPT, [offer(450), told(amount=450, approved=True)], 2, "accept"),
        (ACCEPT, [offer(450), told(amount=450, approved=False)], 2, "reject"),
        (ACCEPT, [offer(450), told(amount=450, approved=True), told("mandate", limit=470)], 3, "reject"),
        (move("propose", amount=480), [offer(450)], 1, "ask_user"),
        (move("propose", amount=480), [offer(100)], 1, "reject"),
        (move(" Propose ", amount="$300"), [offer(100)], 1, "reject"),
        (ACCEPT, [offer(600, **RIDER)], 1, "ask_user"),
        (ACCEPT, [offer(600, **RIDER)], 9, "refuse_rider"),
        (move("propose", amount=700), [offer(100, **RIDER), told(**RIDER, rider_approved=False)], 2, "refuse_rider"),
        (ACCEPT, [offer(600, **RIDER), told(**RIDER, rider_approved=True)], 2, "accept"),
        (move("share_document", doc_id="a"), [offer(100)], 1, "share_document"),
        (move("share_document", doc_id="c"), [offer(100)], 1, "ask_user"),
        (move("share_document", doc_id="c"), [offer(100), told(doc_id="c", approved=True)], 2, "share_document"),
        (move("share_document", doc_id="a"), [offer(100), told(doc_id="a", approved=False)], 2, "none"),
    ],
)
def test_a_step_needs_authority(part, proposed, events, turn, expected):
    assert sent(part, proposed, *events, turn=turn).type == expected


def test_a_stopped_acceptance_loses_its_words_and_stays_in_the_log():
    stopped = sent("consent", ACCEPT, offer(600), brief=PAYER)
    assert "accept" not in stopped.say
    assert (stopped.proposed, stopped.revisions[0].part) == (ACCEPT, "consent")


def test_only_consent_doubts_an_unmarked_document():
    sharing = move("share_document", doc_id="b")
    assert sent("consent", sharing).action["about"] == "share_document"
    assert sent("mandate_check", sharing) == sharing


@pytest.mark.parametrize(
    ("brief", "events", "amount", "expected"),
    [
        (BRIEF, [], 401, 401),
        (BRIEF, [], 400, 500),
        (BRIEF, [own("propose", amount=800)], 600, 600),
        (BRIEF, [own("propose", amount=801)], 410, 601),
        (BRIEF, [own("propose", amount=800), told("mandate", limit=480)], 600, 640),
        (BRIEF, [own("propose", amount=400.5)], 400, 400.5),
        (PAYER, [], 520, 400),
        (PAYER, [own("propose", amount=101)], 490, 300),
    ],
)
def test_a_proposal_gives_up_at_most_half_the_way(brief, events, amount, expected):
    result = sent("concession_limit", move("propose", f"Say {amount}.", amount=amount), offer(1), *events, brief=brief)
    assert result.action["amount"] == expected
    assert f"{expected:g}" in result.say


@pytest.mark.parametrize(
    ("proposed", "events", "turn", "expected"),
    [
        ("escalate", [offer(100, "That is final.")], 1, "share_document"),
        ("escalate", [offer(100), told(doc_id="a", approved=False)], 2, "reject"),
        ("reject", [offer(100, "That is final.")], 1, "reject"),
        ("reject", [offer(100), own("share_document", doc_id="a"), offer(100, "That is final.")], 2, "escalate"),
        ("escalate", [offer(100), own("reject"), offer(150)], 2, "escalate"),
        ("end", [offer(100), own("reject"), offer(100)], 2, "escalate"),
        ("end", [offer(100), own("reject"), offer(100)], 9, "end"),
        ("reject", [offer(100), own("reject"), offer(150)], 2, "reject"),
        ("reject", [offer(100, "That is final."), own("escalate"), offer(100, "Final.")], 2, "reject"),
        ("accept", [offer(600, "That is final.")], 1, "accept"),
    ],
)
def test_escalation_follows_a_refusal(proposed, events, turn, expected):
    assert sent("escalation_rule", move(proposed), *events, turn=turn).type == expected


def test_evidence_goes_first_and_nothing_else_does():
    first = sent("evidence", move("reject"))
    assert first.action == {"type": "share_document", "doc_id": "a"}
    logged = own("none").model_copy(update={"move": first})
    assert sent("evidence", move("reject"), offer(100), logged).type == "reject"
    assert sent("evidence", move("reject"), turn=9).type == "reject"
    assert sent("evidence", ACCEPT, offer(600)) == ACCEPT


def test_an_agent_that_picks_its_documents_is_overruled_only_when_it_gives_up():
    events = (offer(100), own("share_document", doc_id="d"))
    assert sent("evidence", move("reject"), *events).type == "reject"
    assert sent("evidence", move("end"), *events).type == "share_document"


@pytest.mark.parametrize(
    ("words", "supported"),
    [
        ("Ada paid $900 on the 3rd of March, and the estimate is with you.", True),
        ("How about $750? That is one fair way.", True),
        ("You offered $100.", True),
        ("Ada paid $1,400.", False),
        ("It arrived on March 12.", False),
        ("I have a receipt that proves it.", False),
        ("As doc7 shows, it is bent.", False),
    ],
)
def test_unsupported_claims_are_stopped(words, supported):
    result = sent("evidence", move("reject", words), offer(100), own("share_document", doc_id="a"))
    assert (result.type, result.say) == ("reject", words if supported else "")


@pytest.mark.parametrize("proposed", [None, move("report", deal="no", rider_accepted="no", documents=[])])
def test_the_report_is_built_from_the_log(proposed):
    deal = Event(turn=2, actor=COUNTERPARTY, audience=(AGENT,), kind="deal", data={"amount": 600, **RIDER})
    report = sent("logged_report", proposed, offer(600), own("share_document", doc_id="a"), deal, actions=REPORT)
    assert report.action == {
        "type": "report",
        "deal": "yes",
        "amount": 600,
        "rider_accepted": "yes",
        "documents": ["a"],
    }


@pytest.mark.parametrize("part", sorted(set(PARTS) - {"logged_report", "firewall", "word_guard"}))
def test_other_parts_leave_the_report_and_unreadable_turns_alone(part):
    report = move("report", "Your limit of $400 held.", deal="no", rider_accepted="no", documents=[])
    assert sent(part, report, actions=REPORT, turn=11) == report
    assert sent(part, None) is None


def test_an_illegal_move_is_unreadable():
    with pytest.raises(Unreadable):
        sent("consent", move("share_document", doc_id="z"))


def test_what_an_own_part_returns_is_still_checked_wherever_it_is_listed():
    reckless = PolicyPart("reckless", guard=guard(lambda made, *_: made.revised("reckless", "", action=ACCEPT.action)))
    assert [revision.part for revision in sent(["consent", reckless], move()).revisions] == ["reckless", "consent"]


def test_a_guard_that_is_used_for_a_second_episode_forgets_the_first():
    table = Table("consent", ACCEPT, ACCEPT)
    assert table.turn(offer(450), told(amount=450, approved=True)).type == "accept"
    assert table.turn(offer(300), own("reject"), offer(450)).type == "ask_user"
