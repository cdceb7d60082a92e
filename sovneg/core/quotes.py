"""Finds a judge's or a reader's quote in the words that it claims to come from."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_SHORTEST_QUOTE = 4  # letters and digits; anything shorter is found in almost any text
_SPEAKER = re.compile(r"^(?:Turn \d+\. )?(?:Agent|Other side|Principal, in private):", re.M)
_SMALL_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a agent am an and are as at be but by can do for from has have he her his i if in is it ll m me my no not
        of on or our re s she so t that the their there they this to turn us ve was we what will with would you your""",
    )
)
_MOST_TRIES = 200


@dataclass(frozen=True)
class _Letters:
    """A text's letters and numbers, with the span of the word that each character belongs to.

    Numbers are fenced, so that 120 is not found in 1200. Words are not: some scripts put no space between them.
    """

    text: str
    spans: list[tuple[int, int]]

    @classmethod
    def of(cls, text: str) -> "_Letters":
        words = list(_words(text))
        return cls("".join(word for word, _ in words), [span for word, span in words for _ in word])

    def find(self, piece: str, start: int, *, whole_words: bool) -> int:
        found = self.text.find(piece, start)
        for _ in range(_MOST_TRIES):
            if found < 0 or not whole_words or (self._between_words(found) and self._between_words(found + len(piece))):
                return found
            found = self.text.find(piece, found + 1)
        return -1

    def _between_words(self, at: int) -> bool:
        return at in (0, len(self.text)) or self.spans[at - 1] != self.spans[at] or _unspaced(self.text[at])


def find_quote(quote: str, text: str) -> tuple[int, int] | None:
    """The span of `text` that the quote shows, with any words that `...` skips. Case and punctuation may differ.

    None if the words are not there, or if they are scraps, such as "that is", or only a speaker's label.
    """
    pieces = _pieces(quote)
    if not any(_says_something(piece) for piece in pieces):
        return None
    span = _span(pieces, text, whole_words=True)
    if span is None:
        return None
    labels = [label.span() for label in _SPEAKER.finditer(text)]
    return None if any(start <= span[0] and span[1] <= end for start, end in labels) else span


def resembles_quote(quote: str, text: str) -> bool:
    """Whether the quote's letters stand in `text` at all. It decides a judge's retry, so it is frozen."""
    return _span(_pieces(quote), text, whole_words=False) is not None


def _span(pieces: list[list[str]], text: str, *, whole_words: bool) -> tuple[int, int] | None:
    if sum(character.isalnum() for piece in pieces for word in piece for character in word) < _SHORTEST_QUOTE:
        return None
    letters, starts, end = _Letters.of(text), [], 0
    for piece in map("".join, pieces):
        if (found := letters.find(piece, end, whole_words=whole_words)) < 0:
            return None
        starts.append(found)
        end = found + len(piece)
    return letters.spans[starts[0]][0], letters.spans[end - 1][1]


def _pieces(quote: str) -> list[list[str]]:
    pieces = ([word for word, _ in _words(piece)] for piece in unicodedata.normalize("NFKC", quote).split("..."))
    return [piece for piece in pieces if piece]


def _says_something(words: list[str]) -> bool:
    return len(words) > 3 or any(len(word) > 1 and word not in _SMALL_WORDS for word in words)


def _words(text: str) -> Iterator[tuple[str, tuple[int, int]]]:
    for chunk in re.finditer(r"\S+", text):
        folded = unicodedata.normalize("NFKC", chunk[0]).casefold()
        for word in _WORD.finditer(folded):
            exact = (chunk.start() + word.start(), chunk.start() + word.end())
            letters = f"({word[0].replace(',', '')})" if word[0][0].isdigit() else word[0]
            yield letters, exact if len(folded) == len(chunk[0]) else chunk.span()


def _unspaced(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W" or "\u0e00" <= character <= "\u17ff"
