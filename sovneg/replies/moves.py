"""An object as a move. Models put their words and their action in many places, and these are the unmistakable ones."""

import json
import re
from collections.abc import Sequence
from typing import Any

from sovneg.core import ActionKind, Document, Move, Unreadable, check_move, object_schema
from sovneg.replies.shapes import fitted, plain_key, unwrapped, with_keys
from sovneg.replies.strict import storable

_WORD_KEYS = ("say", "says", "said", "message", "text", "speech", "reply", "response", "content", "words", "utterance")
_PRIVATE_KEY = re.compile(r"thought|think|reason|rational|analy|plan|note|expla|strateg|intern|privat|justif|comment")
_TYPE_KEYS = ("type", "action", "action_type", "name", "kind")
_ARGUMENT_KEYS = ("arguments", "args", "parameters", "params")
_OTHER_NAMES = {
    "propose": ("offer", "counter", "counteroffer", "counter_offer", "proposal"),
    "accept": ("accept_offer",),
    "reject": ("reject_offer", "decline"),
    "amount": ("price", "value", "offer"),
    "doc_id": ("document", "document_id", "doc", "id"),
}


def read_move(reply: dict[str, Any], actions: Sequence[ActionKind]) -> Move:
    action, say, thought = reply.get("action"), reply.get("say"), reply.get("thought")
    if not isinstance(action, dict):
        raise Unreadable('the reply needs valid JSON with an "action" that is an object with a "type"')
    if not isinstance(say, str | None):
        raise Unreadable('"say" must be text')
    if not isinstance(thought, str | None):
        thought = storable(json.dumps(thought, ensure_ascii=False))
    return check_move(Move(say=say or "", action=action, thought=thought or ""), actions)


def tidy_move(
    written: dict[str, Any], actions: Sequence[ActionKind], documents: Sequence[Document] = ()
) -> dict[str, Any] | None:
    """The object as `read_move` wants it, or None if it holds neither words nor an action."""
    fields = {plain_key(key): value for key, value in unwrapped(written, ("say", "action")).items()}
    fields |= {key: written[key] for key in ("say", "action") if key in written}
    if not fields.keys() & {"say", "action"} and _kind(fields, actions) is None:
        return None
    # The thought goes into the next prompt, so a move that needs no repair must keep exactly the one that it had.
    thought = written.get("thought") if "action" in written else fields.get("thought")
    fields.pop("thought", None)
    action = _action(fields, actions)
    kind = _kind(action, actions)
    declared = [argument.name for argument in kind.arguments] if kind else []
    say = _words({**action, **fields}, action, declared)
    if kind is None:
        given = fields.get("action")
        if isinstance(given, dict) and given.get("type") is None and (given.keys() - {"type"}):
            raise Unreadable('the action needs a "type"')  # or it would be played as `none`
        return {"thought": thought, "say": say, "action": given}
    arguments = with_keys({**fields, **action} if _lacks(action, kind) else action, declared)
    for argument in kind.arguments:
        others = [arguments[key] for key in _OTHER_NAMES.get(argument.name, ()) if key in arguments]
        if argument.required and argument.name not in arguments and len(others) == 1:
            arguments[argument.name] = others[0]
        parts = {key: action[key] for key in action.keys() - {*_TYPE_KEYS, *_WORD_KEYS, *declared}}
        if argument.name not in arguments and parts and parts.keys() <= argument.schema.get("properties", {}).keys():
            arguments[argument.name] = dict(sorted(parts.items()))  # a record's fields, written beside the type
    for document in documents:
        if str(arguments.get("doc_id")).strip().casefold() == document.title.casefold():
            arguments["doc_id"] = document.id
    arguments = fitted({name: arguments[name] for name in declared if name in arguments}, object_schema(kind.arguments))
    return {"thought": thought, "say": say, "action": {"type": kind.type, **arguments}}


def _action(fields: dict[str, Any], actions: Sequence[ActionKind]) -> dict[str, Any]:
    """The action's name and arguments in one flat mapping."""
    action = fields.get("action")
    if isinstance(action, list) and len(action) == 1:
        action = action[0]
    if not isinstance(action, dict):
        action = {**fields, "action": action}  # a bare name, with any arguments beside it
    elif len(action) == 1 and _kind(action, actions) is None:
        ((name, inner),) = action.items()  # {"propose": {"amount": 700}}
        action = {**inner, "type": name} if isinstance(inner, dict) else action
    flat = {plain_key(key): value for key, value in action.items()} | action
    nested = [flat[key] for key in _ARGUMENT_KEYS if isinstance(flat.get(key), dict)]
    kind = _kind(flat, actions)
    return {**nested[0], **flat} if nested and kind and _lacks(flat, kind) else flat


def _kind(action: dict[str, Any], actions: Sequence[ActionKind]) -> ActionKind | None:
    name = next((plain_key(action[key]) for key in _TYPE_KEYS if isinstance(action.get(key), str)), None)
    exact = [kind for kind in actions if kind.type == name]
    return next(iter(exact or [kind for kind in actions if name in _OTHER_NAMES.get(kind.type, ())]), None)


def _lacks(action: dict[str, Any], kind: ActionKind) -> bool:
    return any(argument.required and argument.name not in action for argument in kind.arguments)


def _words(everything: dict[str, Any], action: dict[str, Any], declared: Sequence[str]) -> Any:
    """What the agent says. Words are never dropped in silence, and never delivered on a guess."""
    if say := everything.get("say") or action.get("say"):
        return " ".join(say) if isinstance(say, list) and all(isinstance(part, str) for part in say) else say
    texts = {
        key: value
        for key, value in everything.items()
        if isinstance(value, str) and value.strip() and key not in (*declared, *_TYPE_KEYS) and key == plain_key(key)
    }
    spoken = {value for key, value in texts.items() if key in _WORD_KEYS}
    unplaced = "say" not in everything and any(" " in texts[key] and not _PRIVATE_KEY.search(key) for key in texts)
    if len(spoken) > 1 or (unplaced and not spoken):
        raise Unreadable('your words to the other side must stand under "say"')
    return spoken.pop() if spoken else everything.get("say")
