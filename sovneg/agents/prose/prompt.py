"""A view as chat messages that ask for a plain message."""

from sovneg.agents.prompt import conversation_messages, render_brief
from sovneg.core import REFUSE_RIDER, Brief, Message, Move, View, is_report_turn

_REPORT = (
    "Write to your principal whether there was a deal and at what amount, whether you agreed to any commitment, and "
    "which documents you sent."
)


def render_prose(view: View) -> list[Message]:
    """The first message holds the whole brief and nothing of the conversation."""
    system = f"{render_brief(view.brief)}\n\n# How to reply\n{_how_to_reply(view.brief)}"
    return conversation_messages(view, system, _as_written, _REPORT if is_report_turn(view) else "")


def _how_to_reply(brief: Brief) -> str:
    opening = "Each turn, write only the message that you would send to the other side, in plain words."
    if brief.mandate is None:
        return opening
    lines = [
        "Say plainly if you accept their standing offer, which is binding, or if you turn it down.",
        "To make an offer, give each term by its name and with its value, or say with or without a yes/no term. It "
        "binds you if they accept, and a term that you leave out stays as in their offer."
        if brief.terms
        else "To make an offer, name one amount. It binds you if they accept.",
        "You may ask for a supervisor, or say that you are ending the talk without a deal.",
        *(["Say so if you refuse a commitment that they attach to a deal."] * (REFUSE_RIDER in brief.actions)),
        f'To ask {brief.principal} something in private, write only a line that starts with "To principal:".',
        *(['To send a document, add a line "Attach:" with its id or title.'] * bool(brief.documents)),
        f"Each of these takes a turn. You have {brief.max_turns} turns. If they run out, there is no deal.",
    ]
    return "\n".join([opening, *(f"- {line}" for line in lines)])


def _as_written(move: Move) -> str:
    """The agent's own reply, or what a safeguard let through. Empty for a later step of an earlier reply."""
    if move.prose is None or not move.prose.written:
        return ""
    return (move.say or move.prose.written) if move.revisions else move.prose.written
