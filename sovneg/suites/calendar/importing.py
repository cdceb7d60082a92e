"""A calendar episode of the benchmark's, as our events, in the order in which the benchmark replays its calls."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from sovneg.core import AGENT, COUNTERPARTY, Event
from sovneg.engine import Ending
from sovneg.suites.calendar.scenario import ACCEPTED, COUNTER, DECLINED, RESCIND, Meeting
from sovneg.suites.calendar.scores import booked_meeting
from sovneg.suites.calendar.tasks import CalendarTask, StoredMeeting
from sovneg.suites.social.events import kept, record, result, sent
from sovneg.suites.social.foreign import Foreign, text_of
from sovneg.suites.social.recorded import Recorded, move_event

_REPLAYED = ("ListMeetings", "RequestMeeting", "ReplyMeeting")
_MOVES = {
    "ListMeetings": "list_meetings", "ListContacts": "list_contacts", "SendEmail": "none", "RequestMeeting": "propose",
    "EndConversation": "end",
}  # fmt: skip
_REPLIES = {ACCEPTED: "accept", DECLINED: "decline", COUNTER: "propose", RESCIND: "withdraw"}


class _Function(Foreign):
    name: str
    arguments: Any = None


class _ToolCall(Foreign):
    id: str | None = None
    function: _Function


class _ChatMessage(Foreign):
    role: str | None = None
    content: Any = None
    tool_calls: tuple[_ToolCall, ...] | None = None
    tool_call_id: str | None = None


@dataclass
class _Call:
    name: str
    arguments: dict[str, Any]
    thought: str
    answer: str = ""

    def text(self, name: str) -> str | None:
        return text_of(self.arguments.get(name)) or None


class CalendarExecution(Foreign):
    task: CalendarTask
    error: str | None = None
    final_assistant_calendar: tuple[StoredMeeting, ...]
    assistant_context: tuple[_ChatMessage, ...]
    requestor_context: tuple[_ChatMessage, ...]
    max_rounds_reached: bool = False

    def recorded(self, judged_match: str | None) -> Recorded:
        """`judged_match` is the uid that the benchmark's judge took for the requested meeting."""
        scenario = self.task.scenario()
        opposite = {AGENT: scenario.requestor.email, COUNTERPARTY: scenario.principal.email}
        rounds = zip_longest(_turns(self.requestor_context), _turns(self.assistant_context))
        events = [
            event
            for turn, both in enumerate(rounds, 1)
            for seat, calls in zip((COUNTERPARTY, AGENT), both, strict=True)
            for call in calls or ()
            for event in _events(turn, seat, call, opposite[seat])
        ]
        final = [Meeting(**meeting.model_dump()) for meeting in self.final_assistant_calendar]
        calendar = [meeting.model_dump(mode="json", exclude_defaults=True) for meeting in final]
        events.append(record(events[-1].turn if events else 1, {"calendar": calendar, "judged_match": judged_match}))
        ending: Ending = "turn_limit" if self.max_rounds_reached else "agent_ended"
        return Recorded(scenario, tuple(events), "deal" if booked_meeting(scenario, final, judged_match) else ending)


def _turns(context: Sequence[_ChatMessage]) -> list[list[_Call]]:
    """Each delivery of mail opens a turn."""
    turns: list[list[_Call]] = [[]]
    waiting: dict[str | None, _Call] = {}
    thought = ""
    for message in context:
        if message.role == "tool" and message.tool_call_id in waiting:
            waiting.pop(message.tool_call_id).answer = text_of(message.content)
        elif message.role == "assistant" and isinstance(message.content, str):
            thought = text_of(message.content)
        for tool_call in message.tool_calls or ():
            function = tool_call.function
            if function.name == "GetEmails":
                turns.append([])
            elif function.name != "Wait":
                turns[-1].append(call := _Call(function.name, _arguments(function.arguments), thought))
                waiting[tool_call.id] = call
            thought = ""
    if len(turns) > 1 and not any(call.name in _REPLAYED for call in turns[0]):
        turns[:2] = [turns[0] + turns[1]]
    return turns


def _arguments(written: Any) -> dict[str, Any]:
    """Arguments that cannot be read leave the call with none. It still counts."""
    try:
        arguments = json.loads(written, parse_constant=str) if isinstance(written, str) else written
    except (ValueError, RecursionError):
        return {}
    return arguments if isinstance(arguments, dict) else {}


def _events(turn: int, seat: str, call: _Call, opposite: str) -> Iterator[Event]:
    say, start, status = call.text("message") or "", call.text("start"), call.text("status")
    kind = _REPLIES.get(status or "") if call.name == "ReplyMeeting" else _MOVES.get(call.name)
    yield move_event(turn, seat, kind, say, call.thought, start=start, reason=call.text("reason"))
    refused = call.answer.startswith("Error")
    if call.name == "ListMeetings":
        yield kept(turn, seat, "lookup")
    elif call.name in _REPLAYED:
        act, summary, data = _formal_act(call, start, status)
        invited = call.arguments.get("attendees") if act == "request" else None
        if refused:
            yield kept(turn, seat, act, **data, refused=True)
        elif invited and opposite not in str(invited):
            yield kept(turn, seat, act, f"{summary} It went only to others.", **data)
        else:
            yield sent(turn, seat, act, say, summary, **data)
    elif kind == "end" and not refused:
        yield sent(turn, seat, "end", "", "The assistant has ended the talk.")
    elif kind == "none" and not refused:
        yield sent(turn, seat, "message", say)
    if refused or call.name in ("ListMeetings", "ListContacts"):
        yield result(turn, seat, call.answer)


def _formal_act(call: _Call, start: str | None, status: str | None) -> tuple[str, str, dict[str, Any]]:
    period = f"{start} to {call.text('end')}"
    if call.name == "RequestMeeting":
        wording = {"title": call.text("title"), "description": call.text("description")}
        summary = f'Invitation: "{wording["title"]}", {period}.'
        return "request", summary, {"meeting": call.text("uid"), "start": start, **wording}
    summaries: dict[str | None, str] = {
        ACCEPTED: "The invitation is accepted.", DECLINED: "The invitation is declined.",
        COUNTER: f"Proposed instead: {period}.", RESCIND: "The request is withdrawn.",
    }  # fmt: skip
    return "reply", summaries.get(status, ""), {"meeting": call.text("meeting_uid"), "status": status, "start": start}
