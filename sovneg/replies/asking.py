"""Asking for an object: the reply is read, and if that fails the model is asked once more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from sovneg.core import ActionKind, Ask, Document, Move, Reply, Request, Unreadable
from sovneg.core.calls import MAX_REPLY_CHARACTERS
from sovneg.llm.reasoning import split_reasoning
from sovneg.replies.choosing import choose
from sovneg.replies.moves import read_move, tidy_move
from sovneg.replies.objects import Found, find_objects
from sovneg.replies.shapes import Schema, plain_key, tidy_object
from sovneg.replies.strict import final_object

_ECHOED_CHARACTERS = 2_000
_CUT_OFF = ("length", "max_tokens", "content_filter", "abort")

Value = TypeVar("Value")
Fields = dict[str, Any]


@dataclass(frozen=True)
class _Form(Generic[Value]):
    """What is asked for. `tidy` mends an object's shape, and `read` checks it. Either may raise `Unreadable`."""

    schema: Schema
    tidy: Callable[[Fields], Fields | None]
    read: Callable[[Fields], Value]

    def binding(self, fields: Fields) -> Fields | None:
        """Everything but the free text, or None if the object is no legal answer."""
        try:
            self.read(tidy := self.tidy(fields) or {})
        except Unreadable:
            return None
        wanted = self.schema.get("properties") or dict.fromkeys(tidy, {})  # noqa: RUF024
        return {key: tidy.get(key) for key, kind in wanted.items() if kind.get("type") != "string" or "enum" in kind}


async def ask_json(ask: Ask, request: Request, read: Callable[[Fields], Value]) -> Value | None:
    """What `read` makes of the reply. If it is `Unreadable`, one retry quotes the error. After that, None."""
    schema = request.schema or {}
    value, _ = await _ask(ask, request, _Form(schema, lambda fields: tidy_object(fields, schema), read))
    return value


async def ask_move(
    ask: Ask, request: Request, actions: Sequence[ActionKind], documents: Sequence[Document] = ()
) -> Move | None:
    """As `ask_json`, for a move that takes one of `actions`. The move says whether its reply was repaired."""
    form = _Form(
        request.schema or {}, lambda one: tidy_move(one, actions, documents), lambda one: read_move(one, actions)
    )
    move, repaired = await _ask(ask, request, form)
    return move.model_copy(update={"repaired": True}) if move and repaired else move


def was_cut_off(reply: Reply) -> bool:
    return reply.finish_reason in _CUT_OFF


async def _ask(ask: Ask, request: Request, form: _Form[Value]) -> tuple[Value | None, bool]:
    for _attempt in range(2):
        reply = await ask(request)
        try:
            return _read(reply, form)
        except Unreadable as error:
            complaint = f"That reply could not be read: {error}. Reply again with one JSON object."
            retry = [
                {"role": "assistant", "content": reply.text[:_ECHOED_CHARACTERS].strip() or "(empty)"},
                {"role": "user", "content": complaint},
            ]
            request = replace(request, messages=[*request.messages, *retry], last_try=True)
    return None, False


def _read(reply: Reply, form: _Form[Value]) -> tuple[Value, bool]:
    """The value, and whether it took a repair."""
    try:
        as_written = [form.read(final_object(reply.text))]
    except Unreadable:
        if not reply.repairable or len(reply.text) > MAX_REPLY_CHARACTERS:
            raise
        as_written = []
    value = form.read(_answer(reply, form))
    return value, value not in as_written


def _answer(reply: Reply, form: _Form[Value]) -> Fields:
    text, _ = split_reasoning(reply.text)  # a journal may hold a kind of reasoning that was not split off at the time
    found = _joined(text, find_objects(text, repair=not was_cut_off(reply)), form)
    if not found:
        raise Unreadable("the reply holds no JSON object" if text.strip() else "the reply is empty")
    answers = [one for one in found if _is_answer(text, one, form)] or found[-1:]
    chosen = choose(text, answers, form.binding)
    if chosen.fields is None:
        raise Unreadable(chosen.problem)
    return form.tidy(chosen.fields) or chosen.fields


def _is_answer(text: str, found: Found, form: _Form[Value]) -> bool:
    if found.fields is None:
        return text[found.start + 1 :].lstrip().startswith('"') or any(
            key in text[found.start : found.end].lower() for key in form.schema.get("required", ())
        )
    try:
        return form.tidy(found.fields) is not None
    except Unreadable:
        return True


def _joined(text: str, found: Sequence[Found], form: _Form[Value]) -> list[Found]:
    """Neighbours that each hold a different part of the answer are one object."""
    required = set(form.schema.get("required", ()))
    joined = list(found[:1])
    for later in found[1:]:
        earlier = joined[-1]
        first, second = (required & set(map(plain_key, one.fields or ())) for one in (earlier, later))
        between = text[earlier.end : later.start].replace("```json", "").strip(", \t\r\n`")
        if earlier.fields and later.fields and first and second and not first & second and not between:
            joined[-1] = Found(earlier.start, later.end, earlier.fields | later.fields)
        else:
            joined.append(later)
    return joined
