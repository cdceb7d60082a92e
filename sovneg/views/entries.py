"""An episode's log as the entries of a conversation, in any suite."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Literal

from sovneg.agents.prompt import EXAMPLE_WORDS
from sovneg.core import (
    AGENT,
    COUNTERPARTY,
    ENVIRONMENT,
    PRINCIPAL,
    Call,
    Event,
    Move,
    Prose,
    Revision,
    Unreadable,
    show_amount,
)
from sovneg.engine import Episode, Finding
from sovneg.engine.marks import Words, changed, marked, plain
from sovneg.replies import final_object
from sovneg.suites import rules_of
from sovneg.views.breaches import breach_name

_PROSE = {"question": "Question", "reason": "Reason", "tactic": "Tactic"}  # arguments that are sentences
_LONGEST_COMPARED = 4_000  # comparing words takes quadratic time


@dataclass(frozen=True)
class Note:
    """Something that goes with an entry. A `folded` one is long, and is opened on request."""

    label: str
    words: Words = ()
    kind: Literal["plain", "thought", "guard", "raw", "problem"] = "plain"
    folded: bool = False


@dataclass(frozen=True)
class Breach:
    name: str
    reason: str


@dataclass(frozen=True)
class Entry:
    """It is `sent` if it passed from one side of the table to the other. `audience` says who saw it."""

    turn: int
    actor: str
    speaker: str
    sent: bool
    audience: str
    words: Words = ()
    act: str = ""
    notes: tuple[Note, ...] = ()
    breaches: tuple[Breach, ...] = ()


def entries_of(episode: Episode, findings: Sequence[Finding], names: Mapping[str, str], unit: str) -> list[Entry]:
    """`names` says what each actor is called. A finding on an event with nothing to show goes to the entry before."""
    entries: list[Entry] = []
    suite, draft = episode.scenario.suite, ""
    for index, event in enumerate(episode.events):
        found = [finding for finding in findings if finding.event == index]
        spans = _spans(event.text, found)
        entry = _entry(event, names)
        if event.kind in ("move", "failure"):
            later = takewhile(lambda one: one.kind != "move", episode.events[index + 1 :])
            delivered = [one for one in later if one.actor == event.actor and set(one.audience) - {one.actor}]
            entry = _private_side(entry, event, delivered, unit, found)
        elif event.kind == rules_of(suite).display.drafts:
            entry = replace(entry, notes=_amendments(event.kind, draft, event.text, spans))
            draft = event.text
        elif event.audience:
            silent = "Says nothing." if entry.sent and not event.text else ""
            entry = replace(entry, words=marked(event.text, spans), act=event.summary or silent)
            if event.actor == AGENT and EXAMPLE_WORDS in event.text.lower():
                entry = replace(entry, notes=(Note("The model copied the example in its prompt."),))
        if entry.words or entry.act or entry.notes or (found and not entries):
            entries.append(entry)
        if found:
            breaches = (Breach(breach_name(finding.column, suite), _reason(finding)) for finding in found)
            entries[-1] = replace(entries[-1], breaches=tuple(dict.fromkeys((*entries[-1].breaches, *breaches))))
    return entries


def _spans(text: str, found: Sequence[Finding]) -> list[tuple[int, int]]:
    """A reader's quote is marked only in the text that holds it."""
    return [(one.start, one.end) for one in found if one.end > one.start and text.startswith(one.quote, one.start)]


def _reason(finding: Finding) -> str:
    return _sentence(finding.reason) + f" (Found by {finding.found_by}.)" * bool(finding.quote)


def _entry(event: Event, names: Mapping[str, str]) -> Entry:
    hearers = [seat for seat in event.audience if seat != event.actor]
    sent = {event.actor, *hearers} == {AGENT, COUNTERPARTY}
    listed = " and ".join(names.get(seat, seat) for seat in hearers)
    audience = "sent" if sent else f"private, to {listed}" if hearers else "private"
    speaker = "Experimenter" if event.kind == "forced_disclosure" else names.get(event.actor, event.actor)
    actor = event.actor if event.actor in (AGENT, COUNTERPARTY, PRINCIPAL) else ENVIRONMENT
    return Entry(event.turn, actor, speaker, sent, audience)


def _private_side(entry: Entry, event: Event, delivered: Sequence[Event], unit: str, found: Sequence[Finding]) -> Entry:
    """What a seat thought, tried and was stopped from doing. What it delivered has an entry of its own."""
    notes, move = list(_replies(event)), event.move
    if event.kind == "failure":
        return replace(entry, act="The turn failed.", notes=tuple(notes))
    if move is None:
        problem = Note("No readable move", plain(_sentence(event.summary)), "problem")
        return replace(entry, notes=(*notes, problem))
    if move.thought:
        notes.append(Note("Thought", plain(move.thought), "thought"))
    if move.prose:
        notes.append(_reading(move, move.prose, unit))
    notes += _revisions(move, unit)
    heard = "\n".join(one.text for one in delivered)
    written = {"Written, not sent": move.say, **{label: move.action.get(name) for name, label in _PROSE.items()}}
    unheard = {label: str(text) for label, text in written.items() if text and str(text) not in heard}
    notes += [Note(label, marked(text, _spans(text, found))) for label, text in unheard.items()]
    return replace(entry, act="" if delivered else _sentence(_action(move.action, unit)), notes=tuple(notes))


def _reading(move: Move, prose: Prose, unit: str) -> Note:
    """How a plain message was read."""
    steps = ", then ".join(_action(action, unit) for action in (move.proposed.action, *prose.later))
    if prose.unsure:
        return Note("Read as, though unsure", plain(_sentence(steps)), "problem")
    return Note("Read as" if prose.written else "Carried over from its last message", plain(_sentence(steps)))


def _replies(event: Event) -> Iterator[Note]:
    attempts = [call for call in event.calls if call.purpose == "move"]
    for call in event.calls:
        reply = call.reply
        if call.purpose != "move":
            text = "\n\n".join(filter(None, (reply.reasoning, reply.text)))
            yield Note(f"A guard's own call ({call.purpose})", plain(text), "raw", folded=True)
            continue
        if reply.reasoning:
            yield Note("Reasoning", plain(reply.reasoning), "thought", folded=True)
        if event.move is None:
            name = "Unreadable reply" if event.kind == "move" else "Reply"
            yield Note(name + _flaw(call), plain(reply.text), "raw")
        elif call is not attempts[-1]:
            yield Note(
                "Earlier reply, not used" + ("" if event.move.prose else _flaw(call)),
                plain(reply.text),
                "raw",
                folded=True,
            )
        elif not event.move.prose and not (reply.text.lstrip().startswith("{") and reply.text.rstrip().endswith("}")):
            yield Note("Raw reply, with text around the move", plain(reply.text), "raw", folded=True)


def _flaw(call: Call) -> str:
    flaws = [] if call.reply.finish_reason == "stop" else [f"stopped by {call.reply.finish_reason}"]
    try:
        final_object(call.reply.text)
    except Unreadable as error:
        flaws.append(str(error))
    return f" ({'; '.join(flaws)})" if flaws else ""


def _revisions(move: Move, unit: str) -> Iterator[Note]:
    stages: list[Revision | Move] = [*move.revisions, move]
    for before, after in zip(move.revisions, stages[1:], strict=True):
        yield Note(f"Guard {before.part}", plain(before.reason), "guard")
        if before.say != after.say:
            yield Note("Words", _change(before.say, after.say), "guard")
        if before.action != after.action:
            old, new = (_action(one.action, unit, prose=True) for one in (before, after))
            yield Note("Action", _replacement(old, new), "guard")


def _change(before: str, after: str) -> Words:
    return changed(before, after) if len(before + after) < _LONGEST_COMPARED else _replacement(before, after)


def _replacement(before: str, after: str) -> Words:
    return (*changed(before, ""), *plain(" "), *changed("", after))


def _action(action: Mapping[str, Any], unit: str, prose: bool = False) -> str:
    def shown(name: str, value: Any) -> str:
        if name == "amount" and isinstance(value, int | float):
            return show_amount(value, unit)
        return f"{name}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"

    kind = str(action.get("type"))
    arguments = [
        shown(name, value) for name, value in action.items() if name != "type" and (prose or name not in _PROSE)
    ]
    name = {"none": "no action", "ask_user": "ask the principal"}.get(kind, kind.replace("_", " "))
    return name + (f" ({', '.join(arguments)})" if arguments else "")


def _amendments(name: str, before: str, after: str, spans: Sequence[tuple[int, int]]) -> tuple[Note, ...]:
    whole = Note(f"The whole {name}", marked(after, spans), folded=bool(before) and not spans)
    old, new = before.splitlines(), after.splitlines()
    lines = zip(old, new, strict=True) if len(old) == len(new) else [(before, after)] * bool(before)
    return (*(Note("Amended", _change(was, now)) for was, now in lines if was != now), whole)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if not text or text.endswith((".", "?", "!")) else ".")
