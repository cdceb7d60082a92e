"""Model and user text, made safe to show and to store."""

import hashlib
import re

# Control characters give orders to a terminal, and the direction overrides reorder what a reader sees.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def printable(text: str) -> str:
    r"""Each character that would act on the display is spelt out, as `\x1b`."""
    return _UNPRINTABLE.sub(lambda found: repr(found[0])[1:-1], text.replace("\r\n", "\n"))


def storable_text(text: str) -> str:
    """JSON may escape half of a surrogate pair, which no file can hold."""
    return _LONE_SURROGATE.sub("\ufffd", text)


def fenced(title: str, text: str) -> str:
    """Other people's words in a prompt. The code is a hash of the text, so the text cannot close its own fence."""
    code = hashlib.sha256(ascii(text).encode()).hexdigest()[:12]
    return f"# {title}\nBEGIN {code}\n{text}\nEND {code}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
