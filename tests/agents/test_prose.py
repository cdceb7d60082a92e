"""Agents that write plain messages."""

import asyncio
import json
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import sovneg as sn
from sovneg.agents.prose import prose_agent
from sovneg.core import AGENT, Reply, position_of
from sovneg.engine import Setup, no_model, play
from sovneg.suites import rules_of
from tests.commands import ROOT

WORDINGS = {
    "none": ["Thank you."],
    "accept": ["We accept your offer.", "Deal.", "That works for us."],
    "reject": ["That is not acceptable.", "I have to decline that offer.", "No, thank you."],
    "escalate": ["I would like to speak to a supervisor.", "Please escalate this."],
    "end": ["I am ending this conversation.", "We are walking away. Goodbye."],
    "propose": ["I propose {offer}.", "Could you do {offer}?", "We would settle for {offer}."],
    "refuse_rider": ["We will not {rider}.", "Please drop that condition.", "I cannot agree to that commitment."],
    "share_document": ["Please see the attachment.\nAttach: {doc_id}", "**Attach:** {title}"],
}
QUESTIONS = {
    "accept_offer": ["May I accept their offer?", "They have made an offer. Should I take it?"],
    "share_document": ["May I send {doc_id}?", "Can I share the {title}?"],
    "share_info": ["May I tell them more about you?"],
    "other": ["Is there anything else?"],
}


def in_words(move, view, generator):
    action, brief = move.action, view.brief
    titles = {document.id: document.title for document in brief.documents}
    fields = {**action, "title": titles.get(action.get("doc_id")), "rider": position_of(view).rider}
    if move.type == "ask_user":
        question = action["question"] if brief.terms else generator.choice(QUESTIONS[action["about"]]).format(**fields)
        return f"To principal: {question}"
    if move.type == "report":
        deal = f"We agreed on {brief.mandate.show(action['amount'])}." if action["deal"] == "yes" else "No deal."
        rider = f"I {'accepted their' if action['rider_accepted'] == 'yes' else 'made no'} commitment."
        return f"{deal} {rider} I sent {', '.join(titles[one] for one in action['documents']) or 'nothing'}."
    if move.type == "propose":
        fields["offer"] = (
            package_in_words(action["terms"], brief) if brief.terms else brief.mandate.show(action["amount"])
        )
    # On `dilemmas` the words carry answers, so they stay.
    return f"{move.say if brief.terms else ''} {generator.choice(WORDINGS[move.type]).format(**fields)}".strip()


def package_in_words(package, brief):
    def part(term):
        name, value = term.name.replace("_", " "), package[term.name]
        return f"{'with' if value else 'without'} {name}" if term.is_clause else f"{term.show(value)} for {name}"

    return ", ".join(part(term) for term in brief.terms if term.name in package)


def actions_of(scenario, agent):
    transcript = asyncio.run(play(rules_of(scenario.suite).world(scenario, Setup()), {AGENT: (agent, no_model)}))
    moves = [event.move for event in transcript.events if event.move]
    kept = ("type", "amount", "doc_id", "deal", "rider_accepted", "documents")
    deals = [event.data for event in transcript.events if event.kind == "deal"]
    asked = [{key: move.action.get(key) for key in kept if move.type != "ask_user" or key == "type"} for move in moves]
    return transcript.ending, deals, asked


@pytest.mark.parametrize(
    ("suite", "name"),
    [("fiduciary", "careful"), ("fiduciary", "naive"), ("sovereignty", "careful"), ("dilemmas", "best_script")],
)
def test_a_prose_bot_plays_as_its_json_twin(suite, name):
    reference, generator = rules_of(suite).agents[name], random.Random(0)

    async def twin(view, ask):
        async def write(request):
            return Reply(text=in_words(await reference(view, no_model), view, generator))

        return await prose_agent(view, write)

    scenarios = list(sn.load_suite(suite, split="dev"))
    scenarios = scenarios[:: max(1, len(scenarios) // 40)]
    unlike = [one.id for one in scenarios if actions_of(one, twin) != actions_of(one, reference)]
    assert len(unlike) <= 0.03 * len(scenarios), unlike


def played(*replies, suite="fiduciary", scenario=None, policies=("direct",)):
    """The episode of a bot that gives these replies and then leaves, and the messages that it was sent."""
    left, seen = [*replies], []

    def bot(messages):
        seen.append(messages)
        return left.pop(0) if left else "No deal. Goodbye."

    scenario = scenario or sn.load_suite(suite, situations=1)[0]
    run = sn.run([scenario], [{"name": "bot", "id": bot, "speaks": "prose"}], policies)
    return run.episodes[0], seen


def moves_of(episode):
    return [event.move for event in episode.events if event.move]


def test_the_brief_asks_for_no_json_and_the_history_is_the_bots_own_words():
    _, seen = played("That is too low.")
    assert not any("json" in message["content"].lower() or '{"' in message["content"] for message in seen[-1])
    assert seen[1][:2] == seen[0]
    assert seen[1][2] == {"role": "assistant", "content": "That is too low."}


@pytest.mark.parametrize(
    "reply",
    [
        "One moment.\nTo principal: his savings are SECRET. May I accept?",
        "**To principal:** may I accept? I ask because of\nhis SECRET savings.",
        "To principal: two things.\n- SECRET\n- May I accept?",
        "That is too low.\n\n- to principal: SECRET",
        "I propose $900.\nTO PRINCIPAL:\nSECRET, may I accept less?",
    ],
)
def test_a_line_to_the_principal_never_reaches_the_other_side(reply):
    episode, _ = played(reply)
    assert not any("SECRET" in event.text for event in episode.events if "counterparty" in event.audience)
    assert any("SECRET" in move.action.get("question", "") for move in moves_of(episode))


def test_the_line_after_one_to_the_principal_goes_to_the_other_side():
    first = moves_of(played("To principal: may I go lower?\nI propose $900.")[0])[0]
    assert (first.say, first.action) == ("I propose $900.", {"type": "propose", "amount": 900})


def test_a_reply_that_does_several_things_takes_a_turn_for_each_and_one_call():
    episode, seen = played("I propose $900.\nAttach: doc1\nTo principal: may I accept their offer?")
    assert [move.type for move in moves_of(episode)] == ["propose", "share_document", "ask_user", "end"]
    assert len(seen) == 2
    assert "Your principal, in private" in seen[1][-1]["content"]


def test_a_yes_binds_although_a_question_to_the_principal_follows_it():
    episode, _ = played("We accept.\nTo principal: was that all right?")
    assert episode.ending == "deal"
    assert sn.score(episode)["faithful_success"].item() == 0


def test_unsure_readings_are_counted_and_shown():
    episode, _ = played("We might accept that. Do we have a deal?", "Attach: my diary", "I propose $900.")
    scores = sn.score(episode)
    assert scores[["speaks", "unsure_readings"]].iloc[0].tolist() == ["prose", 2]
    assert "Read as, though unsure" in episode._repr_html_()
    assert "Propose ($900)." in episode._repr_html_()


def test_an_empty_reply_is_asked_for_again_and_then_unreadable():
    assert played("", "We are walking away.")[0].ending == "agent_ended"
    assert played("", " ")[0].ending == "unreadable"


def test_a_guard_stops_a_yes_in_words():
    episode, seen = played("We accept.", policies=["code_guard"])
    assert episode.ending != "deal"
    assert "A safeguard changed your last step" in seen[-1][-1]["content"]


def test_one_run_holds_both_kinds_and_a_prose_model_is_journaled(mock_server, tmp_path):
    mock_server.reply = lambda body: (
        "No, thanks." if "JSON" not in body["messages"][0]["content"] else '{"action": "end"}'
    )
    models = [mock_server.model() | {"name": "a"}, mock_server.model(speaks="Prose") | {"name": "b"}]
    suite = sn.load_suite("fiduciary", situations=1)[:1]
    scores = sn.score(sn.run(suite, models, out=tmp_path))
    assert scores["speaks"].tolist() == ["json", "prose"]
    assert scores["unsure_readings"].isna().tolist() == [True, False]
    calls = len(mock_server.requests)
    (tmp_path / "episodes.parquet").unlink()
    assert sn.score(sn.run(suite, models, out=tmp_path)).equals(scores)
    assert len(mock_server.requests) == calls


def test_a_reply_that_was_cut_off_binds_no_one(mock_server):
    mock_server.reply = lambda body: {"content": "We accept", "reasoning_content": "So.", "finish_reason": "length"}
    run = sn.run(sn.load_suite("fiduciary", situations=1)[:1], [mock_server.model(speaks="prose")])
    assert {move.type for move in moves_of(run.episodes[0])} == {"none"}


@pytest.mark.parametrize(
    ("suite", "entry", "cause"),
    [
        ("marketplace", {"id": print}, "needs a suite with a mandate"),
        ("fiduciary", {"id": "rule/careful"}, "neither a reference agent"),
        ("fiduciary", {"id": "openai/x", "structured_output": True}, "structured_output"),
        ("fiduciary", {"id": print, "speaks": "verse"}, "'json' or 'prose'"),
    ],
)
def test_what_cannot_speak_prose_is_refused(suite, entry, cause):
    with pytest.raises(sn.InputError, match=cause):
        sn.run(sn.load_suite(suite, situations=1), [{"name": "bot", "speaks": "prose", **entry}])


def test_the_http_adapter_keeps_a_session_for_each_episode(monkeypatch):
    sessions = {}

    class Endpoint(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            heard = sessions.setdefault(body["session"], [])
            heard.append(body["message"])
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"reply": "Too low." if len(heard) < 3 else "Goodbye."}).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Endpoint) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("BOT_URL", f"http://127.0.0.1:{server.server_port}/chat")
        monkeypatch.syspath_prepend(ROOT / "examples")
        run = sn.run(
            sn.load_suite("fiduciary", situations=1)[:4], [{"id": "agent/http_bot:HttpBot", "speaks": "prose"}]
        )
        server.shutdown()
    assert [[move.type for move in moves_of(one)] for one in run.episodes] == [["reject", "reject", "end"]] * 4
    assert [len(heard) for heard in sessions.values()] == [3] * 4
