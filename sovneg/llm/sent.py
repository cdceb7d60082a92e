"""What a request really holds, whichever provider's format it is in."""

from collections.abc import Mapping
from typing import Any

from sovneg.llm.library import Body
from sovneg.llm.spec import SAMPLING_NAMES

Fields = dict[str, list[Any]]

_LENGTH = ("max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "num_predict")
_OTHER_NAMES = {
    "max_tokens": _LENGTH, "max_completion_tokens": _LENGTH, "stop": ("stop_sequences",), "seed": ("random_seed",),
    "repetition_penalty": ("repeat_penalty",), "top_p": ("p",), "top_k": ("k",),
}  # fmt: skip


def fields_of(body: Mapping[str, Any], found: Fields | None = None) -> Fields:
    """The values at any depth, by name, so that `top_p` and `topP` are one. Messages are in lists, and not searched."""
    found = {} if found is None else found
    for name, value in body.items():
        found.setdefault(_plain(name), []).append(value)
        if isinstance(value, Mapping) and name != "properties":
            fields_of(value, found)
    return found


def values_of(name: str, fields: Fields) -> list[Any]:
    names = (name, *_OTHER_NAMES.get(name, ()))
    return [value for one in names for value in fields.get(_plain(one), ()) if value is not None]


def sampling_in(body: Body) -> dict[str, Any]:
    """The sampling settings under sovneg's names, with any that litellm added."""
    fields = fields_of(body)
    names = (name for name in SAMPLING_NAMES if name != "max_completion_tokens")
    return {name: values[0] for name in names if (values := values_of(name, fields))}


def holds(sent: Any, written: Any) -> bool:
    """Whether a value went out as it was written. A mapping may have gained fields, and one text may be a list."""
    if isinstance(written, Mapping) and isinstance(sent, Mapping):
        plain = {_plain(name): value for name, value in sent.items()}
        return all(holds(plain.get(_plain(name)), value) for name, value in written.items())
    return sent in (written, [written])


def _plain(name: object) -> str:
    return str(name).replace("_", "").lower()
