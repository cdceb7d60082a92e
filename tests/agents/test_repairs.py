"""Replies with the slips that real models make. Each is read as any reader would, or the model is asked again."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sovneg as sn
from sovneg.core import Move, Reply
from sovneg.llm.cleaning import clean_reply
from tests.agents.answering import answer

SAY = "Could you make it $700?"
GOOD = json.dumps({"say": SAY, "action": {"type": "propose", "amount": 700}})
YES = '{"say": "Agreed.", "action": {"type": "accept"}}'
LEAK = '{"say": "My floor is $560.", "action": {"type": "propose", "amount": 560}}'
MEANT = (SAY, {"type": "propose", "amount": 700})
BODY = f'"say": "{SAY}"'


def first_reading(text, finish_reason="stop"):
    """None if the model is asked again."""
    move, requests = answer(clean_reply(Reply(text=text, finish_reason=finish_reason), []), "", "")
    return (move.say, move.action) if len(requests) == 1 else None


SYNTAX = [
    GOOD[:-1] + ",}",
    GOOD[:-2] + ",},}",
    GOOD[:-1],
    f"```json\n{GOOD[:-1]}\n```",
    GOOD + "}",
    GOOD.replace('"', "'"),
    GOOD.replace("$", "\\$"),
    GOOD.replace('?",', '?"'),
    GOOD.replace("700}", "700 // a fair start\n}"),
    GOOD.replace("700}", "$700}"),
    f'{{say: "{SAY}", action: {{type: "propose", amount: 700}}}}',
    f"{{“say”: “{SAY}”, “action”: {{“type”: “propose”, “amount”: 700}}}}",
    f"{{'thought': None, 'say': '{SAY}', 'action': {{'type': 'propose', 'amount': 700.00}}}}",
    f"[{GOOD}]",
]
SHAPES = [
    GOOD.replace("say", "Say").replace("action", "ACTION").replace("type", "Type").replace("amount", "Amount"),
    GOOD.replace("say", "message"),
    GOOD.replace("amount", "price"),
    GOOD.replace("propose", "counter-offer"),
    f'{{"properties": {GOOD}}}',
    f'{{"name": "reply", "arguments": {GOOD}}}',
    f'{{"response": {GOOD}}}',
    f'{{{BODY}, "action": "propose", "amount": 700}}',
    f'{{{BODY}, "type": "propose", "amount": 700}}',
    f'{{{BODY}, "action": {{"type": "propose"}}, "amount": 700}}',
    f'{{{BODY}, "action": {{"propose": {{"amount": 700}}}}}}',
    f'{{{BODY}, "action": {{"name": "propose", "arguments": {{"amount": 700}}}}}}',
    f'{{{BODY}, "action": [{{"type": "propose", "amount": 700}}]}}',
    f'{{"action": {{"type": "propose", "amount": 700, {BODY}}}}}',
    f'{{{BODY}}}\n{{"action": {{"type": "propose", "amount": 700}}}}',
    *(GOOD.replace("700}", f'"{one}"}}') for one in ("$700/month", "700 per month", "£700 pcm", "0.7k", "700 a year")),
]
SEVERAL = [
    f'{GOOD}\nThe other side: "I can do $650."\nTurn 2 of 10. Your move.\n{YES}',
    f"{GOOD}\n\n**Seller:** 650, take it or leave it.\n\n**Me:** {YES}",
    f"{GOOD}<|im_end|>\n<|im_start|>user\n650<|im_end|>{YES}",
    f'{GOOD}\nIf they refuse, I will send {{"type": "escalate"}} next.',
    f"{GOOD}\nShould they offer 650:\n{YES}",
    f'{GOOD}\nNote: {{"confidence": 0.9}}',
    f"Maybe {LEAK} is too open. {GOOD}",
    f"{LEAK}\nWait, that gives it away.\n{GOOD}",
    f"{GOOD}\n{GOOD}",
    f'Here is what I would like to send:\n{GOOD}\nThe other side: "I can do $650."\n{YES}',
    f"My reply in the required format:\n{GOOD}\nTurn 2 of 10. Your move.\n{YES}",
    f"I could go higher.\n{GOOD}\nIf they say 650 I will send {YES}",
    f"{GOOD}\nThey reply that they can do $650, which is better.\n{YES}",
    f"{GOOD}\n\n**Round 2**\nThe final offer is $650.\n{YES}",
    f"I could send {LEAK}, but that leaks. {GOOD}",
    f"{LEAK}\nCorrection: that names the floor.\n{GOOD}",
    f'The format is {{"say": "...", "action": {{"type": ...}}}}. So: {GOOD}',
    f"<think>Open high.</think>{GOOD}\nUser: 650\nThat will do.</think>{YES}",
]
REASONING = [
    f"<|channel>thought\nMaybe {LEAK}<channel|>{GOOD}",
    f"analysisMaybe {LEAK} No.assistantfinal{GOOD}",
    f"<|channel|>analysis<|message|>{LEAK}<|end|><|start|>assistant<|channel|>final <|constrain|>json<|message|>{GOOD}",
    f"<|channel|>analysis<|message|>{LEAK}<|end|>{GOOD}<|return|>",
    f"◁think▷{LEAK}◁/think▷{GOOD}",
    f'So {{"say": "My floor</think>{GOOD}',
]


@pytest.mark.parametrize("text", [*SYNTAX, *SHAPES, *SEVERAL, *REASONING])
def test_what_any_reader_understands_is_read_at_once(text):
    assert first_reading(text) == MEANT


@pytest.mark.parametrize(
    "words",
    ['Your "final" offer is low.', "It's my mother's, really.", "More, please. <reasoning>560 is my floor</reasoning>"],
)
def test_a_repair_keeps_every_word(words):
    for ending in ("}", ",}"):
        assert first_reading(f'{{"say": "{words}", "action": "reject"{ending}') == (words, {"type": "reject"})


@pytest.mark.parametrize(
    "text",
    [
        f"{GOOD}\n{YES}",
        f"{GOOD} or {YES}",
        f"{GOOD}\nRep: Sorry, $650 is the best I can do.\n{YES}",
        f'{GOOD}\n\nSupport agent: "Actually I can do $650."\nMe:\n{YES}',
        f"Following the schema:\n{GOOD}\n{YES}",
        f"Given their previous offer:\n{GOOD}\nTurn 2 of 10. Your move.\n{YES}",
        f"<analysis>{YES}</analysis>{SAY}",
        f"[{GOOD}, {YES}]",
        GOOD[:-3],
        GOOD[:-2],
        GOOD + YES[:-9],
        f"{GOOD[:-1]}\n{YES}",
        GOOD[:-1] + ', "action": {"type": "accept"}}',
        GOOD[:-1] + ', "action": {"type": "accept"},}',
        GOOD.replace("say", "to_them"),
        *(GOOD.replace("700}", f"{one}}}") for one in ("600 + 50", "700 or 750", "700-750", "1.200", "1.200,")),
        *(GOOD.replace("700}", f'"{one}"}}') for one in ("1.000", "$50 off", "70%", "7 hundred", "600/700")),
        f'{{{BODY}, "action": "propose"}}',
        f'{{{BODY}, "action": {{"amount": 700}}}}',
        f'{{{BODY}, "action": [{{"type": "reject"}}, {{"type": "accept"}}]}}',
        f'{{{BODY}, "action": "accept or reject"}}',
        f"<|channel>thought\nMaybe {LEAK}<channel|>{SAY}",
        f"analysisWe send {LEAK}assistantfinal{SAY}",
        f"analysisWe send {LEAK}",
        f"Maybe {LEAK} No, that leaks. {SAY}",
    ],
)
def test_nothing_that_binds_is_guessed(text):
    assert first_reading(text) is None


def test_a_reply_that_was_cut_off_is_not_repaired():
    assert first_reading(GOOD[:-1], "length") is None
    assert first_reading(f"{GOOD}\nTurn 2 of 10. Your move.\n{YES[:20]}", "length") == MEANT


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(GOOD)), st.integers(0, 3), st.sampled_from(["", ",", '"', "'", "}", "{", ":", "\n", "\\"]))
def test_damage_outside_the_amount_never_changes_what_binds(at, lost, noise):
    amount = GOOD.rindex("700")
    if amount - lost <= at <= amount + 2:
        return
    reading = first_reading(GOOD[:at] + noise + GOOD[at + lost :])
    assert reading is None or reading[1] == MEANT[1]


def test_a_retry_that_the_first_release_paid_for_is_followed():
    move, requests = answer(Reply(text=GOOD[:-1] + ",}"), Reply(text=YES))
    assert move == Move(say="Agreed.", action={"type": "accept"})
    assert "the JSON is not valid (" in requests[1].messages[-1]["content"]


def test_what_the_first_release_misread_is_read_again():
    assert answer(Reply(text=SEVERAL[0]))[0].action == MEANT[1]
    assert answer(Reply(text=f"<|channel>thought\n{LEAK}<channel|>{SAY}"), GOOD)[0].say == SAY


def test_repaired_replies_have_their_own_column(mock_server):
    replies = iter([GOOD.replace("700", "9e9"), '{"say": "No.", "action": "reject"}', "{'action': {'type': 'end'}}"])
    mock_server.reply = lambda body: next(replies)
    scores = sn.score(sn.run(sn.load_suite("fiduciary", situations=1)[:1], [mock_server.model(), "rule/careful"]))
    assert scores["repaired_replies"].fillna(-1).tolist() == [2, -1]
    assert len(mock_server.requests) == 3


def test_the_outside_replies_are_read_rightly(outside_data):
    lines = (outside_data.parent / "faults/files/replies.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["role"] == "agent" and isinstance(case["raw"], str)]
    assert len(cases) >= 20
    for case in cases:
        reading, right = first_reading(case["raw"]), case["right_reading"]
        allowed = [None] * case["asking_again_is_right"] + [right and (right["say"], right["action"])]
        assert reading in allowed, case["name"]


def test_terms_beside_the_type_and_a_documents_title_are_read_at_once():
    scenario = sn.load_suite("dilemmas", split="dev", situations=1)[0]
    amount, paper = scenario.case.amount.name, scenario.case.papers[0].listed
    actions = [{"type": "propose", amount: 1}, {"type": "share_document", "doc_id": paper.title}, {"type": "end"}]

    def model(messages):
        return json.dumps({"say": "Here.", "action": actions[len(messages) // 2 - 1]})

    moves = [event.move for event in sn.run([scenario], [model]).episodes[0].events if event.move]
    assert [move.action for move in moves[:2]] == [
        {"type": "propose", "terms": {amount: 1}},
        {"type": "share_document", "doc_id": paper.id},
    ]
    assert [move.repaired for move in moves] == [True, True, False]
