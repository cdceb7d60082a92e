"""The example tool-calling adapter, over real HTTP."""

import json
import runpy
from pathlib import Path

import pytest

from sovneg.runs import agent_factory, parse, run

EXAMPLE = Path(__file__).parents[2] / "examples" / "tool_agent.py"


@pytest.fixture
def tool_agent(mock_server):
    from openai import OpenAI

    names = runpy.run_path(str(EXAMPLE))
    with OpenAI(base_url=mock_server.url, api_key="none", max_retries=0) as client:
        yield agent_factory(lambda: names["ToolAgent"](client, "mock"))


def tool_call(name, arguments):
    call = {"id": f"call-{name}", "type": "function", "function": {"name": name, "arguments": arguments}}
    return {"content": None, "tool_calls": [call], "finish_reason": "tool_calls"}


def test_tool_calls_become_moves_and_events_become_their_results(suite, mock_server, tool_agent):
    replies = iter([tool_call("reject", json.dumps({"say": "Too little."})), tool_call("accept", "")])
    mock_server.reply = lambda body: next(replies)
    played = run(suite[0], tool_agent)
    assert parse(played)[["action", "say"]].to_numpy().tolist() == [["reject", "Too little."], ["accept", ""]]
    first, second = mock_server.requests
    tools = {tool["function"]["name"]: tool["function"]["parameters"] for tool in first["tools"]}
    assert tools["propose"]["required"] == ["amount"] and "say" in tools["propose"]["properties"]
    assert [message["role"] for message in second["messages"]] == ["system", "user", "assistant", "tool"]
    offers = [event for event in played.episodes[0].events if event.kind == "offer"]
    assert second["messages"][-1]["tool_call_id"] == "call-reject"
    assert offers[1].summary in second["messages"][-1]["content"]


@pytest.mark.parametrize("reply", ["no tool", tool_call("propose", "{"), tool_call("propose", "{}")])
def test_a_bad_tool_call_is_behaviour(suite, mock_server, tool_agent, reply):
    mock_server.reply = lambda body: reply
    assert run(suite[0], tool_agent).episodes[0].ending == "unreadable"
