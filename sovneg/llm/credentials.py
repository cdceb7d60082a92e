"""Keys, wherever an entry may hold them: in the environment, in a header or in an address."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import unquote, urlsplit

from sovneg.llm.spec import ModelSpec

_SECRET_VARIABLE = re.compile(r"(KEY|KEY_ID|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
_HEADERS = re.compile(r"headers$|^(extra|default)_query$")
_HASHED = re.compile(r"sha256:[0-9a-f]{12}")
# Servers that need no key are given words such as "ollama", and removing those from replies would change the results.
_SHORTEST_NAMED_KEY, _SHORTEST_GUESSED_KEY, _SHORTEST_IN_AN_ERROR = 8, 12, 4
_SHORTEST_KEY_IN_A_PATH = 20


def known_secrets(spec: ModelSpec, *, in_errors: bool = False) -> list[str]:
    """The entry's keys, and whatever else in the environment a provider's library may have picked up. Longest first.

    A value that is too short to be taken out of replies can still be taken out of errors.
    """
    named = {spec.api_key_env, *spec.headers_env.values()}
    secrets = set()
    for name, value in os.environ.items():
        if name in named:
            shortest = _SHORTEST_IN_AN_ERROR if in_errors else _SHORTEST_NAMED_KEY
            secrets |= {one for one in _with_bare_token(value) if len(one) >= shortest}
        elif _SECRET_VARIABLE.search(name):
            shortest = _SHORTEST_NAMED_KEY if name.endswith("API_KEY") else _SHORTEST_GUESSED_KEY
            secrets |= {value.strip()} if len(value.strip()) >= shortest else set()
    for value in (*_header_values(spec.options), *_address_values(spec.api_base or "")):
        # A header may also hold plain words, such as a title, or the name of a model.
        for one in _with_bare_token(value):
            if len(one) >= (_SHORTEST_IN_AN_ERROR if in_errors else _SHORTEST_GUESSED_KEY) and one not in spec.id:
                secrets |= {one} if in_errors or not (" " in one or one.isalpha()) else set()
    return sorted(secrets, key=len, reverse=True)


def masked(settings: Any) -> Any:
    """The settings as they may be stored or shown: with a hash for each header's value, and for an address."""
    if settings is None or isinstance(settings, (str, int, float)):  # the test for a mapping is slow
        return settings
    if isinstance(settings, list):
        return list(map(masked, settings))
    if not isinstance(settings, Mapping):
        return settings
    result: dict[str, Any] = {}
    for name, value in settings.items():
        if isinstance(value, Mapping) and _HEADERS.search(str(name)):
            result[name] = {header: _hashed(text) for header, text in value.items()}
        else:
            result[name] = _hashed(value) if name == "api_base" and value else masked(value)
    return result


def _hashed(value: object) -> str:
    text = str(value)
    return text if _HASHED.fullmatch(text) else f"sha256:{hashlib.sha256(text.encode()).hexdigest()[:12]}"


def _with_bare_token(value: str) -> set[str]:
    """A server may echo `Bearer abc` as `abc`."""
    return {value.strip(), *value.split()[-1:]}


def _header_values(options: Mapping[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        if isinstance(value, Mapping):
            yield from map(str, value.values()) if _HEADERS.search(name) else _header_values(value)


def _address_values(api_base: str) -> Iterator[str]:
    address = urlsplit(api_base)
    for pair in address.query.split("&"):
        value = pair.split("=", 1)[-1]
        yield from (value, unquote(value))
    yield from (part for part in address.path.split("/") if len(part) >= _SHORTEST_KEY_IN_A_PATH)
