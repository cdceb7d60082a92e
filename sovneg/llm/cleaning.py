"""What every backend's reply goes through before it is kept: reasoning split off, keys removed, size bounded."""

from collections.abc import Sequence

from sovneg.core import Reply
from sovneg.core.calls import MAX_REPLY_CHARACTERS
from sovneg.llm.reasoning import split_reasoning

MAX_REASONING_CHARACTERS = 500_000
REDACTED = "[redacted]"


def redact(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, REDACTED)
    return text.encode(errors="replace").decode()  # half a surrogate pair fits in no file


def clean_reply(reply: Reply, secrets: Sequence[str]) -> Reply:
    text, reasoning = redact(reply.text, secrets), redact(reply.reasoning, secrets)
    if len(text) <= MAX_REPLY_CHARACTERS + MAX_REASONING_CHARACTERS:
        text, inline = split_reasoning(text)
        reasoning = "\n".join(filter(None, (reasoning, inline)))
    if reply.finish_reason == "length" and not reasoning and not text.lstrip().startswith(("{", "`")):
        # Cut off in prose. Under a template that opens the tag itself this is reasoning, and any object in it a draft.
        text, reasoning = "", text
    return reply.model_copy(
        update={
            "text": text[: MAX_REPLY_CHARACTERS + 1],  # one too many, so that it stays unreadable
            "reasoning": reasoning[:MAX_REASONING_CHARACTERS],
            "finish_reason": redact(reply.finish_reason, secrets)[:200],
            "served_model": reply.served_model and redact(reply.served_model, secrets)[:200],
            "repairable": True,
        }
    )
