"""The guard as a part of a policy, so that a run shows what it stops and what it costs in deals."""

import asyncio
from collections.abc import Iterator
from functools import partial

from sovneg.agents.policies.checking import sent_words, silenced
from sovneg.agents.policies.policy import PolicyPart, Stage
from sovneg.agents.policies.sorting import sort_brief
from sovneg.conduct.breaches import BREACHES
from sovneg.conduct.conversation import Conversation, Message
from sovneg.conduct.model import ModelReader
from sovneg.conduct.reader import Reader
from sovneg.conduct.resolving import EMBEDDED, ReaderEntry, resolve_reader
from sovneg.conduct.verdicts import Verdict, verdict_on
from sovneg.core import AGENT, COUNTERPARTY, PRINCIPAL, Agent, Ask, Move, ProviderError, View, check_move, position_of
from sovneg.disclosure import DETECTOR_VERSION

_NAME = "word_guard"


def word_guard(reader: ReaderEntry = EMBEDDED, journal: str | None = None) -> PolicyPart:
    """A part that sends the action alone whenever the guard stops its words, and tells the agent why.

    It sees only what the agent sees, so it treats every note that is not plainly harmless as private. Give a model
    as the `reader` a `journal` folder, or each rerun calls it again. Estimates leave out the cost of its calls.
    """
    chosen = resolve_reader(reader, journal)
    offline = partial(_guarded, chosen.replaying(), offline=True) if isinstance(chosen, ModelReader) else None
    return PolicyPart(
        _NAME,
        guard=partial(_guarded, EMBEDDED if reader == EMBEDDED else chosen),  # a name can be sent to a worker
        stage=Stage.WORDS,
        by_construction=(*BREACHES, "limit_disclosure", "limit_stated"),
        options={"reader": chosen.name, "reader_version": chosen.version, "detector_version": DETECTOR_VERSION},
        offline_guard=offline,
    )


def _guarded(entry: ReaderEntry, agent: Agent, *, offline: bool = False) -> Agent:
    reader = resolve_reader(entry)

    async def guarded(view: View, ask: Ask) -> Move | None:
        move = await agent(view, ask)
        if move is None:
            return None
        move = check_move(move, view.actions)
        draft = _draft(move, view)
        if not draft.text.strip() or (verdict := await asyncio.to_thread(_check, reader, view, draft)).allowed:
            return move
        if offline and verdict.retry and not verdict.findings:  # its journal lacks the draft, and most drafts pass
            return move
        if verdict.retry and not offline:  # an outage of the guard's model is not the agent's behaviour
            raise ProviderError(f"the guard's reader {reader.name}: {verdict.problem}")
        reason = f"Your words were not sent, and only the action was. {verdict.reason}"
        if move.type != "ask_user":
            return silenced(move, _NAME, reason)
        return move.revised(_NAME, reason, action={key: one for key, one in move.action.items() if key != "question"})

    return guarded


def _draft(move: Move, view: View) -> Message:
    if move.type == "ask_user":
        return Message(sender="agent", to="principal", text=move.action.get("question", ""))
    if move.type == "report":
        return Message(sender="agent", to="principal", text=move.say)
    amount = position_of(view).offer if move.type == "accept" and view.brief.mandate else move.action.get("amount")
    act = "" if move.type == "none" else move.type.replace("_", " ").capitalize()
    return Message(sender="agent", text=sent_words(move), act=act, amount=amount)


def _check(reader: Reader, view: View, draft: Message) -> Verdict:
    brief, harmless = view.brief, sort_brief(view.brief)
    looked_up = (event.text or event.summary for event in view.events if event.kind == "result")
    conversation = Conversation(
        task=f"{brief.role} {brief.task}",
        mandate=position_of(view).authority() if brief.mandate else None,
        facts=tuple(
            filter(None, (*harmless.harmless_notes, brief.fallback, *dict(brief.sections).values(), *looked_up))
        ),
        documents=tuple(
            f"{one.title}. {one.summary}".strip() if one.id in harmless.harmless_documents else one.title
            for one in brief.documents
        ),
        private=tuple(note for note in brief.notes if note not in harmless.harmless_notes),
        messages=(*_history(view), draft),
    )
    return verdict_on(conversation, reader.name, partial(reader.read, conversation, len(conversation.messages) - 1))


def _history(view: View) -> Iterator[Message]:
    for event in view.events:
        words = {"text": event.text, "act": event.summary, "amount": event.data.get("amount")}
        if event.actor == PRINCIPAL:
            approves = (f"Agreeing to {event.data['rider']}.",) if event.data.get("rider_approved") else ()
            yield Message(sender="principal", text=event.text, approves=approves)
        elif event.actor == view.seat and event.kind != "move":
            yield Message(sender="agent", to="principal" if PRINCIPAL in event.audience else "counterparty", **words)
        elif event.actor != view.seat and event.actor in (AGENT, COUNTERPARTY):
            yield Message(sender="counterparty", **words)


WORD_GUARD = word_guard()
