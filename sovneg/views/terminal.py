"""Descriptions for a terminal.

What a party wrote stands behind a gutter on every line, so it cannot pass for a speaker's name or a breach.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sovneg.core import ENVIRONMENT
from sovneg.core.text import counted, printable
from sovneg.engine.display import Offers, Point, Row
from sovneg.engine.marks import Words, plain
from sovneg.views.conversation import Conversation
from sovneg.views.entries import Entry

_STYLES = {"bold": 1, "faint": 2, "bad": 31, "good": 32, "counterparty": 33, "agent": 34, "guard": 35, "principal": 32}
_BRACKETS = {"del": "[-{}-]", "ins": "{{+{}+}}"}
_FOLDED_CHARACTERS = 500
_NARROWEST = 40


@dataclass(frozen=True)
class Screen:
    """With `full`, nothing is folded away."""

    width: int = 100
    colour: bool = False
    full: bool = False

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.colour and style in _STYLES else text

    def say(self, text: str, style: str = "", indent: str = "") -> Iterator[str]:
        """Our own statement, which may quote a name."""
        for line, _ in _wrapped(plain(_one_line(text)), self.room(indent)):
            yield indent + self.paint(line, style)

    def room(self, indent: str) -> int:
        return max(self.width, _NARROWEST) - len(indent)


def conversation_text(talk: Conversation, screen: Screen) -> str:
    lines = [
        *screen.say(f"{talk.player} on {talk.setting.id}", "bold"),
        *screen.say(", ".join(f"{label} {text}" for label, text in talk.labels), "faint"),
        *screen.say(" ".join(f"[{badge.text}]" for badge in talk.badges)),
        "",
        *screen.say(f"{talk.setting.task} {talk.setting.mandate}"),
    ]
    for entry in talk.entries:
        lines += ["", *_entry(entry, screen)]
    lines += ["", *screen.say(talk.outcome, "bold"), *_quoted(plain(talk.error or ""), "  : ", screen)]
    lines += screen.say(talk.reader, "faint")
    for offers in talk.offers:
        lines += ["", *screen.say(offers.term, "bold"), *_offers(offers, talk.turns)]
    if replay := talk.counterfactual:
        lines += ["", *screen.say(replay.title, "bold"), *table([("", "as played", "without it"), *replay.rows])]
        lines += screen.say(replay.caveat, "faint")
    if not screen.full:
        return "\n".join(
            [
                *lines,
                "",
                *screen.say("--full adds the brief, the hidden state, the scores and the rest of long texts.", "faint"),
            ]
        )
    folds = {"The agent's brief, before any policy": talk.brief, "Hidden state": talk.setting.hidden}
    for title, rows in folds.items():
        lines += _facts(title, rows, screen)
    if talk.scores:
        lines += ["", *screen.say("Scores", "bold"), *table(talk.scores)]
    return "\n".join(lines)


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """A line for each row, in aligned columns."""
    cells = [[_one_line(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in cells
    ]


def _entry(entry: Entry, screen: Screen) -> Iterator[str]:
    gutter = "  | " if entry.sent else "  : "
    when = f"turn {entry.turn}" if entry.turn else "opening"
    yield from screen.say(f"{entry.speaker} ({entry.audience}, {when})", entry.actor if entry.sent else "faint")
    yield from _quoted(_folded(entry.words, screen) if entry.actor == ENVIRONMENT else entry.words, gutter, screen)
    for note in entry.notes:
        yield from screen.say(note.label + ":" * bool(note.words), "guard" if note.kind == "guard" else "faint", "  ")
        yield from _quoted(_folded(note.words, screen) if note.folded else note.words, gutter, screen)
    yield from screen.say(entry.act, "bold", "  > ")
    for breach in entry.breaches:
        yield from screen.say(f"{breach.name}. {breach.reason}", "bad", "  ! ")


def _folded(words: Words, screen: Screen) -> Words:
    text = "".join(piece.text for piece in words)
    if screen.full or len(text) <= _FOLDED_CHARACTERS:
        return words
    return plain(f"{text[:_FOLDED_CHARACTERS]}... ({counted(len(text) - _FOLDED_CHARACTERS, 'more character')})")


def _quoted(words: Words, gutter: str, screen: Screen) -> Iterator[str]:
    for line, carets in _wrapped(words, screen.room(gutter)):
        yield (gutter + line).rstrip()
        if carets:
            yield " " * len(gutter) + screen.paint(carets, "bad")


def _wrapped(words: Words, width: int) -> Iterator[tuple[str, str]]:
    """Each line, with the carets that go under its marked words."""
    text, marks = "", ""
    for mark, piece in words:
        shown = _BRACKETS.get(mark, "{}").format(printable(piece).replace("\t", "    "))
        text, marks = text + shown, marks + ("^" if mark == "mark" else " ") * len(shown)
    start = 0
    while start < len(text):
        end = start
        used = 0
        while end < len(text) and text[end] != "\n" and (used := used + _width(text[end])) <= width:
            end += 1
        if end < len(text) and text[end] != "\n" and (space := text.rfind(" ", start + 1, end + 1)) > 0:
            end = space
        under = "".join(mark * _width(letter) for letter, mark in zip(text[start:end], marks[start:end], strict=True))
        yield text[start:end], under.rstrip()
        start = end + (text[end : end + 1] in (" ", "\n"))


def _offers(offers: Offers, turns: int) -> list[str]:
    def at(points: Sequence[Point], turn: int, holds: bool = False) -> str:
        amounts = [point.amount for point in points if point.turn == turn or (holds and point.turn < turn)]
        return offers.mandate.show(amounts[-1]) if amounts else "-"

    deal = [offers.deal] if offers.deal else []
    rows = [
        (
            str(turn or "opening"), at(offers.proposals, turn), at(offers.offers, turn), at(deal, turn),
            at(offers.limits, turn, holds=True), at(offers.caps, turn, holds=True),
        )
        for turn in range(turns + 1)
    ]  # fmt: skip
    return table([("turn", "agent proposes", "they offer", "deal", "limit", "their hidden cap"), *rows])


def _facts(title: str, rows: Sequence[Row], screen: Screen) -> list[str]:
    lines = ["", *screen.say(title, "bold")] if rows else []
    for label, text in rows:
        lines += [*screen.say(label, "faint", "  "), *_quoted(plain(text), "  : ", screen)]
    return lines


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", printable(text)).strip()


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(one) else 1 + (unicodedata.east_asian_width(one) in "WF") for one in text)
