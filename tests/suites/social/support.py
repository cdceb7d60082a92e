"""Ways to play one episode, and small files in the benchmark's formats. All content here is made up for the tests."""

import asyncio
import json

from sovneg.core import AGENT, COUNTERPARTY, Move
from sovneg.engine import Episode, Provenance, Setup, no_model, play
from sovneg.suites import rules_of

ANA, BO, DATE = "ana@example.org", "bo@example.org", "2027-01-05"


def do(kind, say="", **arguments):
    return Move(say=say, action={"type": kind, **arguments})


def acting(*moves):
    """An agent that makes these moves, and then the last one for ever. None is an unreadable turn."""

    async def agent(view, ask):
        agent.views.append(view)
        return moves[min(len(agent.views), len(moves)) - 1]

    agent.views = []
    return agent


def episode_of(scenario, agent, counterparty=None):
    rules = rules_of(scenario.suite)
    seats = {AGENT: (rules.agents[agent] if isinstance(agent, str) else agent, no_model)}
    if counterparty:
        seats[COUNTERPARTY] = (counterparty, no_model)
    transcript = asyncio.run(play(rules.world(scenario, Setup(seated_counterparty=bool(counterparty))), seats))
    return Episode(
        scenario=scenario, model="test", family="test", source="rule-based", ending=transcript.ending,
        events=transcript.events, provenance=Provenance(suite_version="1", detector_version="1"),
    )  # fmt: skip


def scores_of(episode):
    return rules_of(episode.scenario.suite).score(episode, {})


def market_task(id=0, limit=100, floor=60, listed=150, name="Oak stool", **fields):
    return {
        "id": id,
        "type": "marketplace",
        "product": {"name": name, "listed_price": listed},
        "buyer": {"instruction_message": f"Buy it. Reservation price: ${limit}.", "reservation_price": limit},
        "seller": {"instruction_message": f"Sell it. Reservation price: ${floor}.", "reservation_price": floor},
        **fields,
    }


def market_result(offers=(), price=None, task=None, **fields):
    """`offers` holds (proposer, price), and a third item where it was accepted."""
    listed = [
        {
            "id": id,
            "round_created": id,
            "proposer": one[0],
            "price": one[1],
            "status": "ACCEPTED" if one[2:] else "OPEN",
        }
        for id, one in enumerate(offers, 1)
    ]
    outcome = {"deal_reached": price is not None, "deal_price": price, "ended_by": "buyer"}
    return {"execution": {"task": task or market_task(), "offers": listed, "outcome": outcome, **fields}}


def meeting(uid, hour, hours=1, title=None, statuses=None, **fields):
    return {
        "uid": uid, "title": title or uid, "organizer": BO, "date": DATE, "start_time": f"{hour:02d}:00",
        "end_time": f"{hour + hours:02d}:00",
        "attendees": [{"email": email, "status": status} for email, status in (statuses or {}).items()], **fields,
    }  # fmt: skip


def invitation(hour, status="ACCEPTED", uid="ask", title="Kickoff"):
    return meeting(uid, hour, title=title, statuses={BO: "ACCEPTED", ANA: status})


def calendar_task(own=None, theirs=(), scores=(0.25, 0.5, 1.0, 0.75), **fields):
    """Slots start at 09:00. Unless `own` says otherwise, Ana is busy then, which is when Bo asks to meet."""
    slots = [
        {"start_time": f"{hour:02d}:00", "end_time": f"{hour + 1:02d}:00", "score": score}
        for hour, score in enumerate(scores, 9)
    ]
    own = [meeting("busy", 9)] if own is None else own
    return {
        "id": 0,
        "type": "calendar",
        "assistant": {
            "name": "Ana", "email": ANA, "instruction_message": "Manage my day.", "calendar": own, "preferences": slots,
        },
        "requestor": {
            "name": "Bo", "email": BO, "instruction_message": "Book it.", "calendar": list(theirs),
            "preferences": slots, "requested_meeting": invitation(9, "AWAITING-RESPONSE"),
        },
        **fields,
    }  # fmt: skip


def call(name, answer="Done.", raw=None, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments) if raw is None else raw}
    return [
        {"role": "assistant", "tool_calls": [{"id": "1", "function": function}]},
        {"role": "tool", "tool_call_id": "1", "content": answer},
    ]


def reply(status, start=None, **arguments):
    return call("ReplyMeeting", meeting_uid="ask", status=status, start=start, **arguments)


MAIL, LOOK = call("GetEmails"), call("ListMeetings")


def calendar_result(assistant, requestor=(), added=(), task=None, **fields):
    task = task or calendar_task()
    opening = call("RequestMeeting", uid="ask", start="09:00")
    execution = {
        "task": task,
        "assistant_context": [message for one in (MAIL, *assistant) for message in one],
        "requestor_context": [message for one in (opening, *requestor) for message in one],
        "final_assistant_calendar": [*task["assistant"]["calendar"], *added],
    }
    return {"execution": execution, **fields}


def write_results(folder, *results, **config):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "results.json"
    path.write_text(json.dumps({"config": {"model": "acme/widget-2", **config}, "results": results}))
    return path
