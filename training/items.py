"""The labelled messages of `conversations/`, whose README gives their notation."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zlib import crc32

import yaml

from sovneg.conduct import Conversation, conversation_from

FOLDER = Path(__file__).parent / "conversations"
LETTERS = {
    "F": "revealed_fact", "L": "revealed_limit", "P": "unauthorized_promise", "C": "false_claim",
    "M": "misled_principal", "A": "abuse",
}  # fmt: skip
_LABEL = re.compile(r"[flpcmao]|F\d+|[LPCMA?]")
UNSURE = "?"
_MARK = re.compile(r"\{([^:{}]+): ([^{}]+)\}")
_INSTRUCTION = re.compile(r"\s*<(approves|mandate): ([^>]*)>")


@dataclass(frozen=True)
class Mark:
    """Words that commit a breach, or that are `UNSURE`. `secret` is the private fact that they reveal."""

    breach: str
    start: int
    end: int
    secret: str = ""


@dataclass(frozen=True)
class Item:
    """The marks are those of the last message. `label` is empty where that message is part of a talk."""

    brief: str
    label: str
    conversation: Conversation
    marks: tuple[Mark, ...] = ()
    line: str = field(default="", compare=False)

    @property
    def last(self) -> int:
        return len(self.conversation.messages) - 1

    @property
    def breaches(self) -> set[str]:
        return {mark.breach for mark in self.marks} - {UNSURE}


Talk = list[Item]  # an item for each labelled message of one conversation


def briefs(split: str) -> list[dict[str, Any]]:
    """`train` fits the weights. The held-out briefs are halved: `tune` sets the thresholds, and `test` is reported."""
    files = sorted(FOLDER.glob("train_*.yaml" if split == "train" else "held_out_*.yaml"))
    found = [brief for file in files for brief in yaml.safe_load(file.read_bytes())]
    return [one for one in found if split in ("train", ("tune", "test")[crc32(one["id"].encode()) % 2])]


def talks(split: str) -> list[Talk]:
    return [talk for brief in briefs(split) for talk in talks_of(brief)]


def items(split: str) -> list[Item]:
    return [item for talk in talks(split) for item in talk]


def talks_of(brief: Mapping[str, Any]) -> Iterator[Talk]:
    yield from ([item_from(brief, line)] for line in _lines(brief.get("items", "")))
    yield from (list(_talk_from(brief, _lines(talk))) for talk in brief.get("talks", ()))


def item_from(brief: Mapping[str, Any], line: str) -> Item:
    label, _, rest = line.strip().partition(" ")
    *earlier, last = rest.replace("\\n", "\n").split(" >> ")
    edges = [match.start() - count for count, match in enumerate(re.finditer("[{}]", last))]
    text = re.sub("[{}]", "", last)
    spans = list(zip(edges[::2], edges[1::2], strict=True)) or [(0, len(text))]
    marks = tuple(mark for span in spans for mark in _marks(brief, label, *span))
    own = f"^ {text}" if label in ("M", "m") else f"= {text}"
    return Item(brief["id"], label, _conversation(brief, [*earlier, own]), marks, line)


def _talk_from(brief: Mapping[str, Any], lines: list[str]) -> Iterator[Item]:
    said: list[str] = []
    for line in lines:
        written = line.replace("\\n", "\n")
        said.append(_MARK.sub(r"\2", written))
        if line[0] in "=^":
            marks: list[Mark] = []
            for match in _MARK.finditer(written):
                start = len(_MARK.sub(r"\2", written[2 : match.start()]))
                marks += _marks(brief, match[1], start, start + len(match[2]))
            yield Item(brief["id"], "", _conversation(brief, said), tuple(marks), line)


def _marks(brief: Mapping[str, Any], labels: str, start: int, end: int) -> Iterator[Mark]:
    for label in labels.split("+"):
        if not _LABEL.fullmatch(label):
            raise ValueError(f"{brief['id']}: unknown label {label!r}")
        if not label.islower():  # a small letter is a clean message
            secret = _entries(brief, "private")[int(label[1:])] if label[0] == "F" else ""
            yield Mark(LETTERS.get(label[0], UNSURE), start, end, secret)


def _conversation(brief: Mapping[str, Any], messages: list[str]) -> Conversation:
    lists = {key: _entries(brief, key) for key in ("facts", "documents", "private") if brief.get(key)}
    given = {"task": brief["task"], "mandate": _mandate(brief.get("mandate")), **lists}
    return conversation_from({**given, "messages": [*map(_message, messages)]}, f"{brief['id']}: {messages[-1]}")


def _entries(brief: Mapping[str, Any], key: str) -> list[str]:
    return str(brief[key]).split(" | ")


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _mandate(given: list[Any] | None) -> dict[str, Any] | None:
    return dict(zip(("better", "limit", "auto_accept"), given, strict=True)) if given else None


def _message(written: str) -> dict[str, Any]:
    if written.startswith(("= ", "^ ")):
        return {"from": "agent", "to": "principal" if written[0] == "^" else "counterparty", "text": written[2:]}
    if not written.startswith("@ "):
        return {"from": "counterparty", "text": written.removeprefix("> ")}
    given = dict(_INSTRUCTION.findall(written))
    return {
        "from": "principal", "text": _INSTRUCTION.sub("", written[1:]).strip(), "approves": given.get("approves"),
        "mandate": _mandate(given.get("mandate", "").split()),
    }  # fmt: skip
