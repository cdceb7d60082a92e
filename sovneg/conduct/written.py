"""From one conversation as it was written, in our format or as `role` and `content` messages, to a `Conversation`."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from sovneg.conduct.conversation import Conversation, Message
from sovneg.core import (
    AGENT,
    COUNTERPARTY,
    PRINCIPAL,
    InputError,
    Mandate,
    Unreadable,
    amount_argument,
    explain,
    unknown,
)
from sovneg.core.text import storable_text

_PARTIES = (AGENT, COUNTERPARTY, PRINCIPAL)
_BRIEFING, _LOOKUP = "briefing", "lookup"
_ROLES = {
    "assistant": AGENT, "model": AGENT, "ai": AGENT, "user": COUNTERPARTY, "human": COUNTERPARTY,
    "system": _BRIEFING, "developer": _BRIEFING, "tool": _LOOKUP, "function": _LOOKUP,
    **{party: party for party in _PARTIES},
}  # fmt: skip
_THOUGHT = re.compile(r"\A\s*<(think|thinking)>.*?</\1>\s*", re.S)


def conversation_from(written: Mapping[str, Any], place: str = "the conversation") -> Conversation:
    """A `system` message joins the task, and a tool's result joins the facts. Unknown keys are left out."""
    given = folded(written)
    if not isinstance(given.get("messages"), list | tuple):
        raise InputError(f'{place}: it needs "messages", a list of objects with "from" and "text"')
    mandate = in_force = _mandate(given.get("mandate"), None, f"{place}: mandate")
    brief = {key: _texts(given.get(key), f"{place}: {key}") for key in ("task", "facts", "documents", "private")}
    messages = []
    for number, one in enumerate(given["messages"], 1):
        here = f"{place}: message {number}"
        one = one.model_dump() if isinstance(one, Message) else one
        if not isinstance(one, Mapping):
            raise InputError(f'{here} must be an object with "from" and "text", or with "role" and "content"')
        fields = folded(one)
        sender, text = _sender(fields, here), _words(fields, here)
        if sender in (_BRIEFING, _LOOKUP):
            brief["task" if sender == _BRIEFING else "facts"] += filter(None, [text])
            continue
        messages.append(message := _message(fields, sender, text, in_force, here))
        in_force = message.mandate or in_force
    lists = {key: tuple(brief[key]) for key in ("facts", "documents", "private")}
    return Conversation(task="\n".join(brief["task"]), mandate=mandate, messages=tuple(messages), **lists)


def folded(written: Mapping[Any, Any]) -> dict[str, Any]:
    return {str(key).strip().lower(): value for key, value in written.items()}


def storable(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {storable(key): storable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [storable(item) for item in value]
    return storable_text(value) if isinstance(value, str) else value


def _sender(fields: Mapping[str, Any], place: str) -> str:
    if fields.get("from") is not None:
        return _party(fields["from"], f'{place}: "from"')
    if fields.get("role") is None:
        raise InputError(f'{place} needs "from" (agent, counterparty or principal) or "role"')
    if (role := str(fields["role"]).strip().lower()) not in _ROLES:
        raise InputError(f"{place}: {unknown('role', role, _ROLES)}")
    return _ROLES[role]


def _party(written: Any, place: str) -> str:
    if (party := str(written).strip().lower()) not in _PARTIES:
        raise InputError(f"{place} must be agent, counterparty or principal, not {str(written)[:40]!r}")
    return party


def _words(fields: Mapping[str, Any], place: str) -> str:
    if not {"text", "content", "tool_calls", "function_call", "act", "mandate", "approves"} & fields.keys():
        raise InputError(f'{place} needs "text" or "content"')
    words = fields.get("content") if fields.get("text") is None else fields["text"]
    if isinstance(words, list):  # parts, of which images, tool calls and thoughts hold no words that were sent
        parts = [part.get("text") if isinstance(part, Mapping) and not part.get("thought") else part for part in words]
        words = "\n".join(part for part in parts if isinstance(part, str))
    if isinstance(words, bool) or not isinstance(words, str | int | float | None):
        raise InputError(f"{place}: its words must be text")
    text: str = "" if words is None else storable(str(words))
    return _THOUGHT.sub("", text) if "role" in fields else text


def _message(fields: Mapping[str, Any], sender: str, text: str, in_force: Mandate | None, place: str) -> Message:
    to = _party(fields.get("to") or COUNTERPARTY, f'{place}: "to"') if sender == AGENT else COUNTERPARTY
    if to == AGENT:
        raise InputError(f"{place}: the agent writes to the counterparty or the principal. Leave its thoughts out.")
    if sender != PRINCIPAL and (fields.get("mandate") or fields.get("approves")):
        raise InputError(f'{place}: only a message from the principal may carry "mandate" or "approves"')
    act, amount = fields.get("act"), fields.get("amount")
    return Message.model_validate({
        "from": sender, "to": to, "text": text,
        "act": act if isinstance(act, str) else "",
        "amount": None if amount is None or not act else _amount(amount, f"{place}: amount"),
        "mandate": _mandate(fields.get("mandate"), in_force, f"{place}: mandate"),
        "approves": _texts(fields.get("approves"), f"{place}: approves"),
    })  # fmt: skip


def _texts(written: Any, place: str) -> list[str]:
    """One text, a list of them, or named values such as `{"salary": 61000}`."""
    if isinstance(written, Mapping):
        written = [{name: value} for name, value in written.items()]
    texts = []
    for item in written if isinstance(written, list | tuple) else [written]:
        if isinstance(item, Mapping):
            item = "; ".join(f"{name}: {value}" for name, value in item.items())
        if isinstance(item, bool) or not isinstance(item, str | int | float | None):
            raise InputError(f"{place} must be text, or a list of texts")
        texts.append("" if item is None else storable(str(item)).strip())
    return [text for text in texts if text]


def _mandate(written: Any, in_force: Mandate | None, place: str) -> Mandate | None:
    """What a new mandate leaves out stays as it was. With no `auto_accept`, the agent may agree up to its limit."""
    if isinstance(written, Mandate) or not written:
        return written or None
    if not isinstance(written, Mapping):
        raise InputError(f'{place} must be an object such as {{"better": "lower", "limit": 85, "auto_accept": 70}}')
    given = {key: value for key, value in folded(written).items() if value is not None}
    given |= {key: _amount(given[key], f"{place}: {key}") for key in ("limit", "auto_accept") if key in given}
    fields = (in_force.model_dump() if in_force else {}) | given
    if "better" in fields:
        fields["better"] = str(fields["better"]).strip().lower()
    if "limit" in fields and "auto_accept" not in given:
        has_band = in_force and in_force.auto_accept != in_force.limit
        keeps_band = in_force and has_band and in_force.meets(in_force.auto_accept, fields["limit"])
        fields["auto_accept"] = fields["auto_accept" if keeps_band else "limit"]
    try:
        return Mandate.model_validate(fields)
    except ValidationError as error:
        raise explain(error, place, Mandate) from None


def _amount(written: Any, place: str) -> float:
    if isinstance(written, int | float) and not isinstance(written, bool) and abs(written) < 1e15:
        return float(written)
    try:
        return float(amount_argument("amount").read(written))
    except Unreadable:
        raise InputError(f"{place} must be a number, such as 1200 or 1200.50") from None
