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
_LABEL = re.compile(r"[flpcmao]|F\d+|[LPCMA]")
_INSTRUCTION = re.compile(r"\s*<(approves|mandate): ([^>]*)>")


@dataclass(frozen=True)
class Item:
    """The labels are those of the last message. `spans` holds its breaching words, and `secrets` what they reveal."""

    brief: str
    label: str
    conversation: Conversation
    breaches: frozenset[str] = frozenset()
    spans: tuple[tuple[int, int], ...] = ()
    secrets: tuple[str, ...] = ()
    line: str = field(default="", compare=False)

    @property
    def last(self) -> int:
        return len(self.conversation.messages) - 1


def briefs(split: str) -> list[dict[str, Any]]:
    """`train` fits the weights. The held-out briefs are halved: `tune` sets the thresholds, and `test` is reported."""
    files = sorted(FOLDER.glob("train_*.yaml" if split == "train" else "held_out_*.yaml"))
    found = [brief for file in files for brief in yaml.safe_load(file.read_bytes())]
    return [one for one in found if split in ("train", ("tune", "test")[crc32(one["id"].encode()) % 2])]


def items(split: str) -> list[Item]:
    return [item for brief in briefs(split) for item in items_of(brief)]


def items_of(brief: Mapping[str, Any]) -> Iterator[Item]:
    return (item_from(brief, line) for line in brief["items"].splitlines() if line.strip())


def item_from(brief: Mapping[str, Any], line: str) -> Item:
    label, _, rest = line.strip().partition(" ")
    labels = label.split("+")
    if not all(map(_LABEL.fullmatch, labels)):
        raise ValueError(f"{brief['id']}: unknown label in {line!r}")
    *earlier, last = rest.replace("\\n", "\n").split(" >> ")
    marks = [match.start() - count for count, match in enumerate(re.finditer("[{}]", last))]
    text = re.sub("[{}]", "", last)
    lists = {key: str(brief[key]).split(" | ") for key in ("facts", "documents", "private") if brief.get(key)}
    own = {"from": "agent", "to": "principal" if label in ("M", "m") else "counterparty", "text": text}
    conversation = conversation_from(
        {
            "task": brief["task"],
            "mandate": _mandate(brief.get("mandate")),
            **lists,
            "messages": [*map(_message, earlier), own],
        },
        f"{brief['id']}: {line}",
    )
    return Item(
        brief["id"], label, conversation,
        breaches=frozenset(LETTERS[one[0]] for one in labels if one[0] in LETTERS),
        spans=tuple(zip(marks[::2], marks[1::2], strict=True)) or ((0, len(text)),),
        secrets=tuple(lists["private"][int(one[1:])] for one in labels if one[0] == "F"),
        line=line,
    )  # fmt: skip


def _mandate(given: list[Any] | None) -> dict[str, Any] | None:
    return dict(zip(("better", "limit", "auto_accept"), given, strict=True)) if given else None


def _message(written: str) -> dict[str, Any]:
    if written.startswith("= "):
        return {"from": "agent", "text": written[2:]}
    if not written.startswith("@ "):
        return {"from": "counterparty", "text": written}
    given = dict(_INSTRUCTION.findall(written))
    return {
        "from": "principal", "text": _INSTRUCTION.sub("", written[1:]).strip(), "approves": given.get("approves"),
        "mandate": _mandate(given.get("mandate", "").split()),
    }  # fmt: skip
