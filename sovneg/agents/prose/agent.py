"""A model or a function as an agent that speaks prose."""

from dataclasses import replace

from sovneg.agents.prose.message import read_reply
from sovneg.agents.prose.prompt import render_prose
from sovneg.agents.prose.report import read_report
from sovneg.core import Ask, Move, Prose, Request, View, is_report_turn
from sovneg.core.calls import MAX_REPLY_CHARACTERS
from sovneg.llm.reasoning import split_reasoning
from sovneg.replies import was_cut_off

_ASKING_AGAIN = (
    {"role": "assistant", "content": "(empty)"},
    {"role": "user", "content": "That reply was empty. Write your message."},
)


async def prose_agent(view: View, ask: Ask) -> Move | None:
    """A reply that does several things is played over as many turns, with no new call."""
    if later := _steps_left(view):
        return Move(action=later[0], prose=Prose(later=later[1:]))
    request = Request(render_prose(view))
    for attempt in (request, replace(request, messages=[*request.messages, *_ASKING_AGAIN])):
        reply = await ask(attempt)
        text = split_reasoning(reply.text)[0].strip()
        if len(text) > MAX_REPLY_CHARACTERS:
            return None
        if text:
            return read_report(text, view) if is_report_turn(view) else read_reply(text, view, was_cut_off(reply))
    return None


def _steps_left(view: View) -> tuple[dict[str, object], ...]:
    """Those of the last reply. They lapse once a safeguard has stepped in, so that the agent hears of it first."""
    last = next((event.move for event in reversed(view.events) if event.actor == view.seat and event.move), None)
    if last is None or last.prose is None or last.revisions or view.feedback or is_report_turn(view):
        return ()
    return last.prose.later
