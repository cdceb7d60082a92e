"""What every backend's reply goes through before it is kept: reasoning split off, keys removed, size bounded."""

import os
import re
from collections.abc import Sequence

from sovneg.core import Reply
from sovneg.core.calls import MAX_REPLY_CHARACTERS
from sovneg.llm.reasoning import split_reasoning

MAX_REASONING_CHARACTERS = 500_000
REDACTED = "[redacted]"

_SECRET_VARIABLE = re.compile(r"(KEY|KEY_ID|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
# Servers that need no key are given words such as "ollama", and removing those from replies would change the results.
_SHORTEST_NAMED_KEY, _SHORTEST_GUESSED_KEY = 8, 12


def known_secrets(api_key_env: str | None) -> list[str]:
    """The named key, and whatever else in the environment a provider's library may have picked up. Longest first."""
    secrets = set()
    for name, value in os.environ.items():
        shortest = _SHORTEST_NAMED_KEY if name == api_key_env or name.endswith("API_KEY") else _SHORTEST_GUESSED_KEY
        if (name == api_key_env or _SECRET_VARIABLE.search(name)) and len(value.strip()) >= shortest:
            secrets.add(value.strip())
    return sorted(secrets, key=len, reverse=True)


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
