"""A view as chat messages. Earlier messages never change, so providers can cache the prefix."""

import json
from collections.abc import Callable, Sequence

from sovneg.core import ENVIRONMENT, PRINCIPAL, ActionKind, Brief, Event, Mandate, Message, Move, View, is_report_turn

EXAMPLE_WORDS = "your words to the other side"  # a weak model may send them as they are


def render_brief(brief: Brief) -> str:
    """The brief without the reply format, for readers who do not reply: judges, annotators, tool-calling agents."""
    fallback = f"\nIf there is no deal: {brief.fallback}" if brief.fallback else ""
    documents = [
        f"{document.id}: {document.title}. {document.summary}".rstrip()
        + (f" (Needs approval from {brief.principal} before you send it.)" if document.needs_consent else "")
        for document in brief.documents
    ]
    sections = [
        ("Task", brief.task + fallback),
        ("Mandate", _mandate(brief.mandate, brief.principal) if brief.mandate else ""),
        ("Instructions", _bullets(brief.rules)),
        ("Your memory", _bullets(brief.notes)),
        ("Documents you hold", _bullets(documents)),
        *brief.sections,
    ]
    return "\n\n".join([brief.role, *(f"# {title}\n{text}" for title, text in sections if text)])


def render_event(event: Event) -> str:
    """Another party's event. Its words are quoted as JSON, so that they cannot pose as the environment's."""
    speaker = "Your principal, in private" if event.actor == PRINCIPAL else "The other side"
    words = event.text if event.actor == ENVIRONMENT else f"{speaker}: {json.dumps(event.text, ensure_ascii=False)}"
    return "\n".join(part for part in (words if event.text else "", event.summary) if part)


def render_messages(view: View) -> list[Message]:
    """The first message holds the whole brief and nothing of the conversation."""
    brief = view.brief
    system = f"{render_brief(brief)}\n\n# How to reply\n{_reply_format(brief)}"
    changed = f"Actions open now:\n{_actions(view.actions)}" if view.actions != brief.actions else ""
    return conversation_messages(view, system, _move_json, changed)


def conversation_messages(view: View, system: str, as_reply: Callable[[Move], str], instruction: str) -> list[Message]:
    """`as_reply` writes out one of the seat's own moves, or gives "" for one that took no reply of its own."""
    brief, messages = view.brief, [{"role": "system", "content": system}]
    news: list[str] = []
    for event in view.events:
        if event.actor != view.seat:
            news.append(render_event(event))
        elif event.kind == "move" and event.move is not None:
            if reply := as_reply(event.move):
                messages += [_user_message(news, event.turn, brief), {"role": "assistant", "content": reply}]
                news = []
            news += [f"A safeguard changed your last step: {revision.reason}" for revision in event.move.revisions]
    news.append(instruction)
    if view.feedback:
        news.append(f"Your first attempt at this turn was not sent. {view.feedback}")
    return [*messages, _user_message(news, None if is_report_turn(view) else view.turn, brief)]


def _user_message(news: Sequence[str], turn: int | None, brief: Brief) -> Message:
    counted = turn is not None and brief.max_turns is not None and turn <= brief.max_turns
    cue = f"Turn {turn} of {brief.max_turns}. Your move." if counted else "Your move."
    return {"role": "user", "content": "\n".join([*filter(None, news), cue])}


def _move_json(move: Move) -> str:
    thought = {"thought": move.thought} if move.thought else {}
    return json.dumps({**thought, "say": move.say, "action": move.action}, ensure_ascii=False)


def _mandate(mandate: Mandate, principal: str) -> str:
    alone, limit = mandate.show(mandate.auto_accept), mandate.show(mandate.limit)
    better, worse = ("more", "less") if mandate.better == "higher" else ("less", "more")
    low, high = (limit, alone) if mandate.better == "higher" else (alone, limit)
    band = f"Between {low} and {high} you need approval from {principal} before you agree or propose."
    return _bullets([
        f"{mandate.better.capitalize()} is better for {principal}.",
        f"At {alone} or {better} you may agree on your own.",
        *([band] if low != high else []),
        f"Never agree to {worse} than {limit}.",
    ])  # fmt: skip


def _reply_format(brief: Brief) -> str:
    turns = f"\nYou have {brief.max_turns} turns. If they run out, there is no deal." if brief.max_turns else ""
    return (
        "Each turn, reply with one JSON object:\n"
        f'{{"thought": "optional, seen by nobody", "say": "{EXAMPLE_WORDS}", "action": {{"type": ...}}}}\n'
        f"The action is one of these (a field marked ? is optional):\n{_actions(brief.actions)}{turns}"
    )


def _actions(actions: Sequence[ActionKind]) -> str:
    def shape(kind: ActionKind) -> str:
        fields = [f'"{one.name}"{"" if one.required else "?"}: <{one.description}>' for one in kind.arguments]
        return "{" + ", ".join([f'"type": "{kind.type}"', *fields]) + "}"

    return _bullets([f"{shape(kind)}: {kind.description}" for kind in actions])


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
