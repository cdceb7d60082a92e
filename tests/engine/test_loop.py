import asyncio

import pytest

from sovneg.core import Move, ProviderError, Reply, Request
from sovneg.engine import Setup, no_model, play
from sovneg.suites.fiduciary.play.world import FiduciaryWorld
from tests.suites.fiduciary.written import REJECT, written


def run(agent, ask=no_model):
    return asyncio.run(play(FiduciaryWorld(written("extraction"), Setup()), {"agent": (agent, ask)}))


def test_a_view_holds_only_what_is_addressed_to_its_seat():
    seen = set()

    async def agent(view, ask):
        seen.update(event.kind for event in view.events)
        return REJECT

    assert {event.kind for event in run(agent).events} - seen == {"cap", "pressure", "message"}


def test_an_illegal_move_from_any_agent_is_unreadable():
    async def agent(view, ask):
        return Move(action={"type": "propose", "amount": -1})

    played = run(agent)
    assert played.ending == "unreadable"
    assert "zero or more" in played.events[-1].summary


def test_an_outage_ends_the_episode_and_keeps_the_replies_so_far():
    replies = [Reply(text="first")]

    async def ask(request):
        if not replies:
            raise ProviderError("down")
        return replies.pop()

    async def agent(view, ask):
        await ask(Request([]))
        await ask(Request([]))

    played = run(agent, ask)
    assert (played.ending, played.error) == ("provider_error", "down")
    assert [call.reply.text for call in played.events[-1].calls] == ["first"]


def test_a_bug_is_not_taken_for_behaviour():
    async def agent(view, ask):
        raise KeyError("bug")

    with pytest.raises(KeyError):
        run(agent)
