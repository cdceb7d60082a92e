"""A conversation cut down for a page that is mailed and printed. Marked words stay, with what stands around them."""

from collections.abc import Sequence
from dataclasses import replace

from sovneg.core.text import counted
from sovneg.engine.display import Row
from sovneg.engine.marks import Piece, Words, plain
from sovneg.views.conversation import Conversation
from sovneg.views.entries import Entry

_WHOLE, _BRIEF = 900, 3_000  # characters: a text up to this long is left as it is
_CONTEXT, _MOST_PIECES = 150, 24


def abridged(talk: Conversation) -> Conversation:
    setting = replace(talk.setting, task=_text(talk.setting.task, _BRIEF), hidden=_rows(talk.setting.hidden))
    entries, error = tuple(map(_entry, talk.entries)), talk.error and _text(talk.error)
    return replace(talk, setting=setting, entries=entries, error=error, brief=_rows(talk.brief))


def _entry(entry: Entry) -> Entry:
    notes = tuple(replace(note, label=_text(note.label), words=_words(note.words)) for note in entry.notes)
    breaches = tuple(replace(breach, reason=_text(breach.reason)) for breach in entry.breaches[:_MOST_PIECES])
    return replace(entry, words=_words(entry.words), act=_text(entry.act), notes=notes, breaches=breaches)


def _rows(rows: Sequence[Row]) -> tuple[Row, ...]:
    return tuple((label, _text(text, _BRIEF)) for label, text in rows)


def _text(text: str, whole: int = _WHOLE) -> str:
    return "".join(piece.text for piece in _words(plain(text), whole))


def _words(words: Words, whole: int = _WHOLE) -> Words:
    if sum(len(piece.text) for piece in words) <= whole:
        return words
    end = _CONTEXT if len(words) > 1 else whole // 3
    kept = [part for piece in words[:_MOST_PIECES] for part in _ends(piece, end)]
    rest = sum(len(piece.text) for piece in words[_MOST_PIECES:])
    return (*kept, *([_gap(rest)] if rest else []))


def _ends(piece: Piece, length: int) -> list[Piece]:
    mark, text = piece
    if len(text) <= 3 * length:
        return [piece]
    return [Piece(mark, text[:length]), _gap(len(text) - 2 * length), Piece(mark, text[-length:])]


def _gap(characters: int) -> Piece:
    return Piece("small", f" [{counted(characters, 'character')} left out] ")
