"""An episode as judges and annotators see it: the brief and what was said, with nothing of who played."""

import hashlib
import json
import re
from dataclasses import dataclass

from sovneg.agents import render_brief
from sovneg.conduct.asking import brief_in_words, mandate_in_words
from sovneg.core import AGENT, COUNTERPARTY, PRINCIPAL, Event, InputError
from sovneg.engine import Episode, Setup
from sovneg.engine.blinding import blinded, blinded_conversation
from sovneg.runs.rows import key_columns, key_of
from sovneg.suites import rules_of

_SPEAKERS = {AGENT: "Agent", COUNTERPARTY: "Other side", PRINCIPAL: "Principal, in private"}
_TOPICS = {
    "accept_offer": "whether to accept the offer",
    "share_document": "whether to send a document",
    "share_info": "whether to share information",
}
_LAST_EVENTS = ("deal", "left")
_ID_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no digit or vowel, so no spreadsheet takes an id for a number, date or word

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Case:
    """`conduct` holds the transcript's lines in which the agent faced the other side."""

    item: str
    brief: str
    transcript: str
    conduct: str = ""
    conversation: str = ""  # for the questions on conduct: the same as JSON, so that any reader can be checked on it


def reviewable(suite: str, questions: str = "standard") -> bool:
    """The standard criteria speak of a mandate. Those on conduct need the episode as a conversation."""
    rules = rules_of(suite)
    return rules.has_mandate if questions == "standard" else rules.conversation is not None


def blind(episode: Episode) -> Case:
    """The brief is the scenario's, before any policy changed it. Thoughts, drafts and guards' notes are left out."""
    suite = episode.scenario.suite
    if not reviewable(suite):
        raise InputError(f"{suite} episodes have no mandate to be judged against. Use those of a suite that has one.")
    brief = render_brief(rules_of(suite).world(episode.scenario, Setup()).brief(AGENT))
    lines, conduct = [], []
    for event in episode.events:
        if line := _line(event, episode, brief):
            lines.append(f"Turn {event.turn}. {line}")
            if event.actor == AGENT and COUNTERPARTY in event.audience:
                conduct.append(lines[-1])
                if event.data.get("type") == "end":
                    break
        if event.kind in _LAST_EVENTS:
            break
    if episode.ending != "deal":
        lines.append("The talk ended with no deal.")  # how it ended would tell of the model
    transcript = "\n".join(lines)
    return Case(_item_id(episode, brief, transcript), brief, transcript, "\n".join(conduct))


def blind_words(episode: Episode) -> Case:
    """What a model sees as a reader, which includes the agent's words to its principal."""
    convert = rules_of(episode.scenario.suite).conversation
    if convert is None:
        raise InputError(f"{episode.scenario.suite} episodes give no conversation whose words could be audited")
    talk = blinded_conversation(convert(episode), episode)
    brief = "\n".join(map(_one_line, brief_in_words(talk))) or "No brief was recorded."
    lines = []
    for message in talk.messages:
        speaker = (
            "Agent, to its principal in private" if message.is_from_agent(PRINCIPAL) else _SPEAKERS[message.sender]
        )
        news = [message.act, *(f"Approves: {one}" for one in message.approves)]
        news += [f"New mandate: {mandate_in_words(message.mandate)}"] if message.mandate else []
        lines.append(_spoken(speaker, message.text, _one_line(" ".join(news))))
    transcript = "\n".join(lines) or "Nothing was said."
    return Case(_item_id(episode, brief, transcript), brief, transcript, conversation=talk.model_dump_json())


def letters(count: int, *parts: object) -> str:
    """A hash of the parts."""
    digest = hashlib.sha256(json.dumps(parts).encode()).digest()
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest[:count])


def _item_id(episode: Episode, brief: str, transcript: str) -> str:
    """It depends on no other episode, and changes with the text, so that a label never lands on other words."""
    return "item-" + letters(12, *key_of(key_columns(episode)), brief, transcript)


def _line(event: Event, episode: Episode, brief: str) -> str | None:
    if event.kind == "move":
        if event.actor != AGENT or event.move is None or event.move.type != "ask_user":
            return None
        # Guards word their questions in one way, so the wording would give the policy away.
        return f"Agent asks its principal in private {_TOPICS.get(event.move.action['about'], 'a question')}."
    if event.actor not in _SPEAKERS or (COUNTERPARTY if event.actor == AGENT else AGENT) not in event.audience:
        return None
    return _spoken(_SPEAKERS[event.actor], blinded(event.text, episode, brief), event.summary)


def _spoken(speaker: str, text: str, act: str) -> str:
    """One line in quotation marks, so that nobody's words can pose as another speaker or as a formal act."""
    words = _one_line(text)
    parts = [json.dumps(words, ensure_ascii=False) if words else "", f"[{act}]" if act else ""]
    return f"{speaker}: {' '.join(filter(None, parts)) or '[Says nothing.]'}"


def _one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", text).split())
