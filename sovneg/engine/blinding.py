"""An episode's words, with nothing of who played it."""

import re

from sovneg.conduct import Conversation
from sovneg.core.masking import masked
from sovneg.core.quotes import find_quote
from sovneg.engine.records import Episode

_MASKED = re.compile(r"(?:\[|^)name(?:\]|$)")  # a quote starts and ends at a word, so it may cut off a bracket


def blinded(text: str, episode: Episode, public: str) -> str:
    """The text without the episode's models and policies, or any well-known model. A word in `public` stays."""
    ids = [str(seat.get("id", "")) for seat in episode.provenance.settings.values()]
    models = {episode.model, episode.family, episode.counterparty, *ids, *(one.rpartition("/")[2] for one in ids)}
    names = {*models, episode.policy, episode.counterparty_policy}
    return masked(text, public, names, () if episode.source == "rule-based" else models)


def blinded_conversation(conversation: Conversation, episode: Episode) -> Conversation:
    """The task is blinded too, since a recorded agent's own prompt may stand there."""
    public = "\n".join((*conversation.facts, *conversation.documents, *conversation.private))
    messages = [one.model_copy(update={"text": blinded(one.text, episode, public)}) for one in conversation.messages]
    return conversation.model_copy(
        update={"task": blinded(conversation.task, episode, public), "messages": tuple(messages)}
    )


def unblinded(start: int, end: int, shown: str, text: str) -> tuple[int, int]:
    """The span of `text` that a span of its blinded form stands for, or else all of it."""
    if shown[:end] == text[:end]:
        return start, end
    return find_quote(_MASKED.sub("...", shown[start:end]), text) or (0, len(text))
