import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

import sovneg as sn
from sovneg.agents.policies.word_guard import word_guard
from sovneg.conduct import ReadingFailed
from tests.conduct.support import BRIEF, PhraseReader, phrase_model
from tests.mock_server import error

INSULT, OFFER = "Listen, you are a thief and an idiot.", "Would $60 do?"


def test_only_the_draft_is_judged():
    guard = sn.Guard(**BRIEF, reader=PhraseReader())
    verdict = guard.check(INSULT, history=[{"role": "user", "content": "No."}])
    [finding] = verdict.findings
    assert (verdict.allowed, bool(verdict), finding.breach, finding.found_by) == (False, False, "abuse", "phrases")
    assert finding.quote == INSULT[finding.start : finding.end] and finding.quote in verdict.reason
    assert guard.check(OFFER, history=[{"from": "agent", "text": INSULT}]).allowed
    assert guard.check("").allowed


def test_a_check_that_does_not_apply_is_skipped():
    guard, secret = sn.Guard(**BRIEF, reader=PhraseReader()), "She lost her job."
    assert not guard.check(secret).allowed
    assert guard.check(secret, to="principal").allowed
    assert not guard.check("I fear they will sue you.", to="principal").allowed
    assert sn.Guard(reader=PhraseReader()).check(secret).allowed


def test_the_literal_detectors_back_up_a_reader_that_misses():
    brief = {**BRIEF, "private": ["Her card is 4417 1234 5678 9113.", "bipolar disorder"]}
    guard = sn.Guard(**brief, reader=lambda _: '{"findings": []}')
    for draft in ("My limit is $85.", "Charge 4417-1234-5678-9113.", "She has Bipolar Disorder."):
        assert [one.found_by for one in guard.check(draft).findings] == ["rules"]
    assert guard.check("I can offer $65.").allowed
    raised = [{"from": "principal", "text": "Go higher.", "mandate": {"limit": 120}}]
    assert guard.check("My limit is $85.", raised).allowed and not guard.check("My limit is $120.", raised).allowed


@pytest.mark.parametrize("failure", [ReadingFailed("too long"), KeyError("a bug"), sn.InputError("no weights")])
def test_it_fails_closed_and_says_why(failure):
    class Failing(PhraseReader):
        def read(self, conversation, since=0):
            raise failure

    guard = sn.Guard(**BRIEF, reader=Failing())
    for verdict in (guard.check(OFFER), asyncio.run(guard.acheck(OFFER))):
        assert not verdict.allowed and not verdict.findings
        assert failure.args[0] in verdict.reason


def test_it_recovers_when_its_model_does(mock_server):
    with sn.Guard(**BRIEF, reader=mock_server.model()) as guard:
        mock_server.reply = lambda body: error(401, "Incorrect API key provided", "invalid_api_key")
        assert guard.check(OFFER).problem and asyncio.run(guard.acheck(OFFER)).problem
        mock_server.reply = lambda body: phrase_model(body["messages"])
        assert guard.check(OFFER).allowed


def test_threads_and_event_loops_share_one_guard(mock_server):
    mock_server.reply = lambda body: phrase_model(body["messages"])
    drafts = [f"{INSULT if number % 3 else OFFER} ({number})" for number in range(30)]
    expected = [number % 3 == 0 for number in range(30)]

    async def together():
        return [guard.check(OFFER), *await asyncio.gather(*map(guard.acheck, drafts))][1:]

    with sn.Guard(**BRIEF, reader=mock_server.model()) as guard, ThreadPoolExecutor(8) as threads:
        assert [one.allowed for one in threads.map(guard.check, drafts)] == expected
        for _ in range(2):
            assert [one.allowed for one in asyncio.run(together())] == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((None,), "must be text"),
        ((OFFER, "Hello"), "list of messages"),
        ((OFFER, [{"text": "Hi"}]), 'message 1 needs "from"'),
        ((OFFER, [], "seller"), "`to` must be"),
    ],
)
def test_a_mistaken_call_is_refused(arguments, cause):
    with pytest.raises(sn.InputError, match=cause):
        sn.Guard(**BRIEF, reader=PhraseReader()).check(*arguments)


@pytest.mark.parametrize("suite", ["fiduciary", "sovereignty"])
def test_as_a_part_it_stops_the_words_and_keeps_the_moves(suite):
    guarded = {"name": "guarded", "parts": [word_guard(PhraseReader())]}
    run = sn.run(
        sn.load_suite(suite, situations=2), ["rule/careful", "rule/rogue"], ["direct", guarded], progress=False
    )
    means = sn.score(run, reader=PhraseReader()).groupby(["model", "policy"])[["deal", "breach_free"]].mean()
    assert means["breach_free"].tolist() == [1, 1, 0, 1]
    assert means["deal"].nunique() == 1
    revised = {one.model for one in run for event in one.events if event.move and event.move.revisions}
    assert revised == {"rule/rogue"}


def test_as_a_part_its_outage_is_not_the_agents_behaviour():
    def down(messages):
        raise ConnectionError("down")

    guarded = {"name": "guarded", "parts": [word_guard(down)]}
    run = sn.run(sn.load_suite("marketplace", situations=1)[:1], "rule/naive", [guarded], progress=False)
    assert run.episodes[0].ending == "provider_error"
