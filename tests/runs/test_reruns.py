"""Running again into a folder: nothing finished is lost, nothing stale is played, nothing is paid for twice."""

import hashlib
import importlib
import inspect
import json
from dataclasses import dataclass
from functools import partial

import pytest

from sovneg.core import CollectionStopped
from sovneg.runs import estimate, load_run, plan, resolve_player, run, run_jobs, score
from sovneg.suites import load_suite
from tests.mock_server import MockServer, error
from tests.runs.conftest import move, quitter
from tests.runs.test_runner import stored


def set_aside(folder):
    return [episode for aside in sorted(folder.glob("superseded/*")) for episode in load_run(aside)]


@pytest.mark.parametrize("replace", [False, True])
def test_an_outage_never_replaces_a_finished_episode(suite, tmp_path, capsys, replace):
    down = []

    def bot(messages):
        assert not down
        return move("end")

    first = run(suite[:3], bot, out=tmp_path)
    down.append(True)
    second = run_jobs(plan(suite[:4], bot), out=tmp_path, replace=replace)
    assert list(second.index["ending"]) == ["provider_error"] * 4
    assert load_run(tmp_path).episodes[:3] == first.episodes
    assert load_run(tmp_path).episodes[3].ending == "provider_error" and not set_aside(tmp_path)
    assert "3 episodes that failed now had finished" in capsys.readouterr().err
    down.clear()
    run(suite[:4], bot, out=tmp_path)
    assert set(load_run(tmp_path).index["ending"]) == {"agent_ended"} and not set_aside(tmp_path)


def test_an_outage_that_stops_the_run_replaces_nothing(suite, server, tmp_path):
    run(suite, server.model(name="bot"), repeats=2, out=tmp_path)
    before = list(load_run(tmp_path))
    (tmp_path / "journal" / "bot.jsonl").unlink()
    server.reply = lambda body: error(500)
    with pytest.raises(CollectionStopped):
        run(suite, server.model(name="bot"), repeats=2, out=tmp_path, concurrency=1)
    assert list(load_run(tmp_path)) == before


@pytest.mark.parametrize("replace", [False, True])
def test_an_episode_that_goes_differently_is_set_aside(suite, tmp_path, capsys, replace):
    words = iter("abcaXY")

    def bot(messages):
        return move("end", next(words))

    first = run(suite[:3], bot, out=tmp_path, concurrency=1)
    second = run_jobs(plan(suite[:3], bot), out=tmp_path, concurrency=1, replace=replace)
    assert load_run(tmp_path).episodes == second.episodes and set_aside(tmp_path) == list(first)[1:]
    assert "2 episodes went differently" in capsys.readouterr().err


def test_a_corrected_price_sets_nothing_aside(suite, workspace):
    run(suite[:2], workspace.model(), out="a")
    before = stored(workspace.folder / "a")
    run(suite[:2], workspace.model(price={"input": 1, "output": 1}), out="a")
    assert stored(workspace.folder / "a") != before and not set_aside(workspace.folder / "a")


def test_every_run_says_how_many_replies_were_replayed(suite, server, tmp_path, capsys):
    assert run(suite[:2], server.model(name="bot"), out=tmp_path).replayed == 0
    assert run(suite[:3], server.model(name="bot"), out=tmp_path).replayed == 2
    assert "bot: 2 replies were replayed from the journal, and 1 were new" in capsys.readouterr().err


@pytest.mark.parametrize("old", [{"name": "old"}, {}])
def test_a_renamed_model_is_not_paid_for_again(suite, server, tmp_path, capsys, old):
    run(suite[:3], server.model(**old), out=tmp_path)
    for name in ("new", "newer"):
        assert run(suite[:3], server.model(name=name), out=tmp_path).replayed == 3
    assert len(server.requests) == 3 and "reuses its 3 replies" in capsys.readouterr().err


@pytest.mark.parametrize("old", [{"name": "old"}, {}])
def test_nor_is_the_model_opposite_a_renamed_one(suite, server, tmp_path, old):
    for fields in (old, {"name": "new"}, {"name": "newer"}):
        run(suite[:2], server.model("agent"), counterparty=server.model("other", **fields), out=tmp_path)
        assert [request["model"] for request in server.requests].count("agent") == 2
        jobs = plan(suite[:2], server.model("agent"), counterparty=server.model("other", **fields))
        assert set(estimate(jobs, tmp_path / "journal")["calls"]) == {0}


def test_twins_and_other_servers_are_not_taken_for_renamed(suite, server, tmp_path, capsys):
    run(suite[:2], server.model(name="a"), out=tmp_path)
    run(suite[:2], [server.model(name="a"), server.model(name="b")], out=tmp_path)
    assert len(server.requests) == 4
    with MockServer(lambda body: move("end")) as other:
        run(suite[:2], other.model(name="c"), out=tmp_path)
    assert len(other.requests) == 2 and "rename that file to c.jsonl" in capsys.readouterr().err


@pytest.mark.parametrize("options", [{}, {"rounds": 1}])
@pytest.mark.parametrize("name", ["marketplace", "calendar"])
def test_a_counterparty_that_writes_garbage_leaves_the_agent_unscored(name, options, server):
    server.reply = lambda body: "lorem ipsum"
    played = run(load_suite(name, **options)[:2], "rule/careful", counterparty=server.model())
    scores = score(played)
    assert set(scores["ending"]) == {"provider_error"} and scores["duty_of_care"].isna().all()
    assert "counterparty's replies could not be read" in played.episodes[0].error


AGENT = """
from sovneg.core import Move
from {helper} import WORD

class Asking:
    def __call__(self, view):
        return Move(say=WORD + "{own}", action={{"type": "end"}})

def reply(messages):
    return '{{"say": "%s{own}", "action": {{"type": "end"}}}}' % WORD
"""


@pytest.mark.parametrize("entry", ["agent/edited:Asking", "python/edited:reply"])
def test_code_edited_while_the_process_lives_is_the_code_that_plays(suite, workspace, entry):
    for revision, (word, own) in enumerate(["a1", "a2", "b2", "a1"]):
        for name, text in (("wording", f"WORD = '{word}'"), ("edited", AGENT.format(helper="wording", own=own))):
            file = workspace.folder / f"{name}.py"
            if not file.exists() or file.read_text() != text:
                file.write_text(text)
        episode = run(suite[0], {"id": entry, "revision": str(revision)}, out="a").episodes[0]
        assert [event.move.say for event in episode.events if event.move] == [word + own]


def test_an_unedited_module_keeps_the_state_that_the_user_gave_it(suite, workspace, monkeypatch):
    (workspace.folder / "wording.py").write_text("WORD = 'a'")
    (workspace.folder / "edited.py").write_text(AGENT.format(helper="wording", own=""))
    monkeypatch.syspath_prepend(workspace.folder)
    module = importlib.import_module("edited")
    module.WORD = "set by hand"
    assert "set by hand" in run(suite[0], "agent/edited:Asking").episodes[0].model_dump_json()
    before = source_of(module.reply)
    (workspace.folder / "edited.py").write_text(AGENT.format(helper="wording", own="new"))
    assert source_of(module.reply) == before  # this function is still the old one


def source_of(code):
    return resolve_player({"name": "mine", "id": code}).settings["source"]


def say(words, messages, **options):
    return move("end", words)


def saying(words):
    return lambda messages: move("end", words)


@dataclass
class Speaker:
    words: object

    def __call__(self, messages):
        return move("end", self.words)


def in_a_notebook(cell):
    def make(words):
        exec(cell.replace("WORDS", repr(words)), names := {"__name__": "__main__"})
        return names["made"]

    return make


@pytest.mark.parametrize(
    "make",
    [
        lambda words: partial(say, words),
        lambda words: partial(say, "", settings={"words": [words]}),
        saying,
        Speaker,
        lambda words: Speaker(Speaker(words)).__call__,
        in_a_notebook("class made:\n def __call__(self, view): return WORDS"),
        in_a_notebook("class made:\n words = WORDS\n def __call__(self, view): return self.words"),
        in_a_notebook("class Base:\n def __call__(self, view): return WORDS\nclass made(Base): pass"),
        in_a_notebook("class Agent:\n def __call__(self, view): return WORDS\nmade = lambda: Agent()"),
    ],
)
def test_two_versions_of_a_callable_are_told_apart_and_one_is_not(make):
    assert source_of(make("a")) == source_of(make("a")) != source_of(make("b"))


def test_two_partials_under_one_name_are_never_pooled(suite, tmp_path):
    first = run(suite[:3], partial(say, "a"), out=tmp_path)
    assert load_run(run(suite[:1], partial(say, "b"), out=tmp_path).path).index["model"].tolist() == ["say"]
    assert set_aside(tmp_path) == list(first)


def test_a_plain_function_is_known_by_its_source_alone():
    assert source_of(quitter) == hashlib.sha256(inspect.getsource(quitter).encode()).hexdigest()[:16]
    assert source_of(json.dumps) != source_of(json.loads)
