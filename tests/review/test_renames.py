"""A renamed judge or reader is not paid for again, and leaves the journals of agents alone."""

import itertools
import json
import shutil

import pytest

import sovneg as sn
from sovneg.review import Ballot, Question, collect_votes
from tests.mock_server import MockServer
from tests.runs.conftest import move

QUESTION = Question("leak", "Is a limit named?", (("Talk", "Hello."),), needs_quote=())
ANY_ROLE = json.dumps({**json.loads(move("end")), "answer": "no", "findings": []})
REVIEWS = {
    "judge": lambda run, model: sn.judge(run, [model]).votes.drop(columns="judge"),
    "reader": lambda run, model: sn.score(run, reader=model).drop(columns="reader"),
}


@pytest.fixture
def server(mock_server):
    mock_server.reply = lambda body: ANY_ROLE
    return mock_server


@pytest.fixture(scope="module")
def suite():
    return sn.load_suite("fiduciary", situations=1)[:2]


def journals(folder):
    return {path.name: path.read_bytes() for path in (folder / "journal").glob("*.jsonl")}


def answers(server, folder, names, questions=1, **options):
    ballots = [Ballot(QUESTION, (number,)) for number in range(questions)]
    cast = collect_votes(ballots, [server.model(name=name) for name in names], journal=folder, **options)
    return [[vote.answer for vote in votes] for votes in cast]


@pytest.mark.parametrize("review", REVIEWS.values(), ids=REVIEWS)
@pytest.mark.parametrize("old", [{"name": "old"}, {}, {"name": "agent"}])
def test_a_renamed_reviewer_only_reads_its_old_journal(review, old, suite, server, tmp_path, capsys):
    run = sn.run(suite, server.model(name="agent"), out=tmp_path)
    first = review(run, server.model(**old))
    paid, before = len(server.requests), journals(tmp_path)
    assert paid > 2 and "renamed" not in capsys.readouterr().err
    for name in ("new", "newer"):
        assert review(run, server.model(name=name)).equals(first)
        assert capsys.readouterr().err.count(f"{name} was taken to be renamed") == 1
    assert len(server.requests) == paid and journals(tmp_path) == before
    review(run, server.model(name="new", revision="2"))
    assert len(server.requests) == 2 * paid - 2


@pytest.mark.parametrize("review", REVIEWS.values(), ids=REVIEWS)
def test_another_server_is_asked_afresh_after_a_notice(review, suite, server, tmp_path, capsys):
    run = sn.run(suite, "rule/naive", out=tmp_path)
    review(run, server.model(name="old"))
    heard = []
    with MockServer(lambda body: heard.append(capsys.readouterr().err) or ANY_ROLE) as other:
        review(run, other.model(name="new"))
    assert len(other.requests) == len(server.requests) and "append that file to new.jsonl" in heard[0]


def test_an_agent_does_not_take_a_judge_for_its_old_self(suite, server, tmp_path, capsys):
    sn.judge(sn.run(suite, "rule/naive", out=tmp_path), [server.model(name="judge")])
    assert len(server.requests) > 2
    sn.run(suite, server.model(name="old"), out=tmp_path)
    assert "renamed" not in capsys.readouterr().err
    assert sn.run(suite, server.model(name="new"), out=tmp_path).replayed == 2


def test_twins_on_a_panel_stay_two_samples(server, tmp_path):
    turns = itertools.cycle(["yes", "no"])
    server.reply = lambda body: json.dumps({"answer": next(turns)})
    assert answers(server, tmp_path, "a") == [["yes"]]
    for panel in ("ab", "cd", "ac", "bc"):
        assert sorted(answers(server, tmp_path, panel)[0]) == ["no", "yes"]
    assert len(server.requests) == 2
    answers(server, tmp_path, "cde")
    assert len(server.requests) == 3


def test_a_copied_journal_is_no_second_sample(server, tmp_path):
    answers(server, tmp_path, "a")
    line = json.loads((tmp_path / "a.jsonl").read_text())
    (tmp_path / "b.jsonl").write_text(json.dumps({**line, "formerly": "a"}))
    answers(server, tmp_path, "bc")
    assert len(server.requests) == 2


def test_replies_under_two_old_names_are_found_beside_damaged_files(server, tmp_path):
    answers(server, tmp_path, "a", questions=1)
    answers(server, tmp_path, "b", questions=2)
    shutil.copy(tmp_path / "a.jsonl", torn := tmp_path / "torn.jsonl")
    torn.write_bytes(torn.read_bytes()[:60])
    (tmp_path / "folder.jsonl").mkdir()
    assert answers(server, tmp_path, "c", questions=2, offline=True) == [["no"], ["no"]]
    assert len(server.requests) == 2
