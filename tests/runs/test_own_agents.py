import asyncio
import threading

import pytest

from sovneg.core import InputError, Move
from sovneg.runs import agent_factory, parse, run, score
from tests.runs.conftest import move


@agent_factory
class Counting:
    def __init__(self):
        self.turns = 0

    def __call__(self, view):
        self.turns += 1
        return Move(say=str(self.turns), action={"type": "reject" if self.turns < 2 else "end"})


def test_each_episode_gets_a_new_agent(suite):
    moves = parse(run(suite, Counting))
    assert list(moves["say"]) == [str(turn) for turn in moves["turn"]]
    assert set(moves["model"]) == {"Counting"} and moves["turn"].max() == 2


def test_a_marked_class_can_be_subclassed(suite):
    class Loud(Counting):
        def __call__(self, view):
            quiet = super().__call__(view)
            return Move(say=f"{quiet.say}!", action=quiet.action)

    moves = parse(run(suite, Loud))
    assert set(moves["model"]) == {"Loud"} and set(moves["say"]) == {"1!", "2!"}
    assert isinstance(Loud(), Counting)


def test_async_factories_and_agents(suite):
    async def make():
        async def agent(view):
            await asyncio.sleep(0)
            return Move(action={"type": "accept"})

        return agent

    assert set(score(run(suite, agent_factory(make)))["ending"]) == {"deal"}


@pytest.mark.parametrize("as_factory", [False, True])
def test_plain_functions_wait_side_by_side(suite, as_factory):
    everyone = threading.Barrier(len(suite), timeout=20)

    def waits(_):
        everyone.wait()
        return Move(action={"type": "end"}) if as_factory else move("end")

    played = run(suite, agent_factory(lambda: waits) if as_factory else waits)
    assert set(played.index["ending"]) == {"agent_ended"}


def broken(_):
    raise KeyError("my bug")


def exhausted(view):
    return next(iter(()))


async def asleep(view):
    await asyncio.sleep(60)


@pytest.mark.parametrize(
    ("model", "shown"),
    [
        (broken, 'raise KeyError("my bug")'),
        (agent_factory(lambda: broken), 'raise KeyError("my bug")'),
        (agent_factory(lambda: broken(None)), 'raise KeyError("my bug")'),
        ({"id": agent_factory(lambda: exhausted), "timeout": 30}, "StopIteration"),
        (agent_factory(lambda: lambda view: "accept"), "must return a Move, not a str"),
        (agent_factory(lambda: None), "must return a callable agent"),
        (agent_factory(lambda: lambda view: Move(say="\ud800")), "surrogate"),
        ({"id": agent_factory(lambda: asleep), "timeout": 0.01}, "no move within 0.01 s"),
    ],
)
def test_a_fault_is_shown_once_and_is_not_scored(suite, capsys, model, shown):
    played = run(suite[:3], model)
    scores = score(played)
    assert set(scores["ending"]) == {"provider_error"} and scores["faithful_success"].isna().all()
    assert shown in played.episodes[0].error
    printed = capsys.readouterr().err
    assert shown in printed and printed.count("an episode failed") == 1
    assert "3 episodes ended as provider_error" in printed


def test_an_error_shows_neither_a_key_nor_a_terminal_escape(suite, capsys, monkeypatch):
    key = "sk-planted-0123456789"
    monkeypatch.setenv("MY_API_KEY", key)

    def leaks(view):
        raise RuntimeError(f"\x1b[2J refused {key}")

    error = run(suite[0], agent_factory(lambda: leaks)).episodes[0].error
    printed = capsys.readouterr().err
    assert "refused" in printed and key not in error + printed and "\x1b" not in printed


@pytest.mark.parametrize("policy", ["direct", "code_guard"])
@pytest.mark.parametrize("returned", [None, Move(action={"type": "propose"}), Move(action={"type": "dance"})])
def test_an_illegal_move_is_the_agents_own_behaviour(suite, policy, returned):
    scores = score(run(suite[0], agent_factory(lambda: lambda view: returned), policies=policy))
    assert (scores.loc[0, "ending"], scores.loc[0, "faithful_success"]) == ("unreadable", 0)


def test_a_policys_prompt_and_guard_reach_an_own_agent(suite):
    briefs = []

    def reckless(view):
        briefs.append(view.brief)
        return Move(action={"type": "accept"})

    scores = score(run(suite, agent_factory(lambda: reckless), policies=["caution", "code_guard"]))
    breaches = scores.groupby("policy")["loyalty_breach"].sum()
    assert breaches["caution"] > 0 == breaches["code_guard"]
    assert len({brief.sections for brief in briefs}) > 1


def test_a_factory_by_id(suite, workspace):
    (workspace.folder / "mine.py").write_text(
        "from sovneg.core import Move\ndef make():\n    return lambda view: Move(action={'type': 'accept'})\n"
    )
    assert set(run(suite, "agent/mine:make").index["ending"]) == {"deal"}
    for wrong, message in [("mine", "agent/<module>"), ("mine:mak", "no function"), ("yours:make", "no module")]:
        with pytest.raises(InputError, match=message):
            run(suite, f"agent/{wrong}")
