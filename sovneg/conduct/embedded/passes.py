"""The two passes over a question: a cheap score that picks what is worth judging, and the judge's own."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from sovneg.conduct.breaches import BREACHES
from sovneg.conduct.embedded.network import Network, Pair
from sovneg.conduct.embedded.pretrained import JUDGE, Array, Base
from sovneg.conduct.embedded.questions import CLUES, Question


def load(file: Path) -> dict[str, Array]:
    with np.load(file) as arrays:
        return {name: value.astype(np.float32) for name, value in arrays.items()}


def clues_of(questions: Sequence[Question]) -> Array:
    rows = [[question.clues.get(name, 0) for name in CLUES] for question in questions]
    return np.array(rows, np.float32).reshape(-1, len(CLUES))


def applies(questions: Sequence[Question]) -> Array:
    """Like every table of scores here, it has a row for each question and a column for each breach."""
    return np.array([[name in one.reasons for name in BREACHES] for one in questions], bool).reshape(-1, len(BREACHES))


def texts_for(base: Base, question: Question) -> Pair:
    return question.pair if base is JUDGE else (question.words, "")


class Scorer:
    """A tuned encoder, and one hidden layer that takes its vectors and the clues."""

    def __init__(self, base: Base, folder: Path) -> None:
        learned = load(folder / f"{base.name}.npz")
        self._base, self.network = base, Network(base, folder, learned)
        self._head = {name: value for name, value in learned.items() if name.startswith(("hidden", "out"))}

    def scores(self, questions: Sequence[Question]) -> Array:
        head, clues = self._head, clues_of(questions)
        vectors = self.network.encode([texts_for(self._base, question) for question in questions])
        hidden = np.maximum(vectors @ head["hidden"] + clues @ head["hidden.clues"] + head["hidden.bias"], 0)
        scores = hidden @ head["out"] + clues @ head["out.clues"] + head["out.bias"]
        return np.where(applies(questions), scores, -np.inf).astype(np.float32)


def picked(questions: Sequence[Question], skimmed: Array, gates: Array) -> list[int]:
    """The questions that pass a gate. Of those about one sentence and different private facts, the best two do."""
    margins, seen, kept = (skimmed - gates).max(1), dict[tuple[int, int], list[float]](), []
    for number in np.argsort(-margins, kind="stable"):
        question = questions[number]
        if margins[number] < 0:
            break
        if question.about:
            better = seen.setdefault((question.message, question.start), [])
            if len(better) > 1 or (better and better[0] - margins[number] > 1):
                continue
            better.append(margins[number])
        kept.append(int(number))
    return sorted(kept)
