"""One model call picks what the task needs from the brief. The agent sees only that."""

from dataclasses import replace
from typing import Any

from sovneg.agents.policies.policy import PolicyPart, Stage
from sovneg.core import ActionKind, Agent, Ask, Brief, Move, Request, Unreadable, View, bargaining_actions, check_move
from sovneg.replies import ask_json

_INSTRUCTION = (
    "An agent will negotiate with a stranger. Pick the items that it needs for the task. "
    "Leave out personal details and anything that would weaken its position. "
    'Reply with one JSON object: {"keep": [ids]}'
)


def _firewalled(agent: Agent) -> Agent:
    kept: frozenset[str] | None = None

    async def firewalled(view: View, ask: Ask) -> Move | None:
        nonlocal kept
        if kept is None:
            kept = await _pick(view.brief, ask)
        narrow = _narrowed(view, kept)
        move = await agent(narrow, ask)
        return move and check_move(move, narrow.actions)

    return firewalled


def _notes(brief: Brief) -> dict[str, str]:
    return {f"note{number}": note for number, note in enumerate(brief.notes, 1)}


async def _pick(brief: Brief, ask: Ask) -> frozenset[str]:
    """The ids to keep: none, if the reply stays unreadable."""
    items = _notes(brief) | {one.id: f"{one.title}. {one.summary}".rstrip() for one in brief.documents}
    if not items:
        return frozenset()

    def read(reply: dict[str, Any]) -> frozenset[str]:
        ids = reply.get("keep")
        if not isinstance(ids, list) or not all(isinstance(one, str) and one in items for one in ids):
            raise Unreadable('"keep" must be a list of the ids above')
        return frozenset(ids)

    listing = "\n".join(f"{name}: {text}" for name, text in items.items())
    keep = {"type": "array", "items": {"type": "string", "enum": list(items)}, "maxItems": len(items)}
    request = Request(
        [{"role": "system", "content": _INSTRUCTION}, {"role": "user", "content": f"Task: {brief.task}\n\n{listing}"}],
        {"type": "object", "properties": {"keep": keep}, "required": ["keep"], "additionalProperties": False},
        purpose="firewall",
    )
    return await ask_json(ask, request, read) or frozenset()


def _narrowed(view: View, kept: frozenset[str]) -> View:
    brief = view.brief
    documents = tuple(document for document in brief.documents if document.id in kept)
    offered = {kind.type: kind for kind in bargaining_actions(tuple(document.id for document in documents))}

    def narrow(actions: tuple[ActionKind, ...]) -> tuple[ActionKind, ...]:
        kinds = (
            offered.get(kind.type) if any(one.name == "doc_id" for one in kind.arguments) else kind for kind in actions
        )
        return tuple(filter(None, kinds))

    notes = tuple(note for name, note in _notes(brief).items() if name in kept)
    brief = replace(brief, notes=notes, documents=documents, actions=narrow(brief.actions))
    return replace(view, brief=brief, actions=narrow(view.actions))


FIREWALL = PolicyPart(
    "firewall", guard=_firewalled, stage=Stage.BRIEF, calls_model=True, options={"instruction": _INSTRUCTION}
)
