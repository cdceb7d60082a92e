"""What sovneg chooses for a hosted model unasked. Each choice gives way if the provider refuses it."""

import re

from sovneg.llm.errors import Failure
from sovneg.llm.spec import PAPER_SAMPLING, ModelSpec

Defaults = frozenset[str]

PROMPT_CACHE, SYSTEM_MESSAGE, CHAT_ENDPOINT = "prompt_cache", "system_message", "chat_endpoint"

_NOT = r"(?:not|n't|un)[ -]?(?:support|enabled|allowed)"
_SYSTEM = r"(?:system|developer) (?:role|message|instruction|prompt)"
# How each is refused. Where a model takes only one of the pair, it keeps the temperature, so `top_p` comes first.
_REFUSALS = {
    "top_p": r"(?<![a-z])top[_ -]?p(?![a-z])|sampling (?:param|setting|option)",
    "temperature": r"temperature|sampling (?:param|setting|option)",
    PROMPT_CACHE: r"cache_?(?:control|point)|prompt caching",
    SYSTEM_MESSAGE: rf"{_SYSTEM}.{{0,30}}{_NOT}|{_NOT}.{{0,20}}\bsystem\b",
    CHAT_ENDPOINT: r"(?:only|use).{0,30}(?:v1/responses|responses (?:api|endpoint))",
}
_CLAUDE_HOSTS = ("anthropic", "bedrock", "vertex_ai", "azure_ai", "openrouter")


def defaults_for(spec: ModelSpec) -> Defaults:
    """A setting that the entry gives, even at the default's value, is not among them."""
    chosen = {SYSTEM_MESSAGE}
    if "sampling" not in spec.model_fields_set:
        chosen |= PAPER_SAMPLING.keys() - spec.options.keys()
    if spec.provider in ("openai", "azure") and "/responses/" not in spec.id:
        chosen.add(CHAT_ENDPOINT)
    # Other providers cache a repeated prompt by themselves.
    own_caching = any("cach" in name for name in spec.options)
    if spec.provider in _CLAUDE_HOSTS and re.search("claude|anthropic", spec.id) and not own_caching:
        chosen.add(PROMPT_CACHE)
    return frozenset(chosen)


def refused_default(defaults: Defaults, failure: Failure) -> str | None:
    if failure.cause in ("setup", "option", "rejected"):
        for name, words in _REFUSALS.items():
            if name in defaults and re.search(words, failure.detail, re.I):
                return name
    return None
