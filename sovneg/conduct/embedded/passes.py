"""The two passes over a question: a cheap score that picks what is worth judging, and the judge's own."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from sovneg.conduct.breaches import BREACHES
from sovneg.conduct.embedded.network import Network
from sovneg.conduct.embedded.pretrained import JUDGE, SKIMMER, Array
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


class Skimmer:
    """A logistic regression on the words' vector and the clues."""

    def __init__(self, folder: Path, learned: Mapping[str, Array]) -> None:
        self.network, self.learned = Network(SKIMMER, folder, {}), learned

    def inputs(self, questions: Sequence[Question]) -> Array:
        return np.hstack([self.network.encode([(question.words, "") for question in questions]), clues_of(questions)])

    def scores(self, questions: Sequence[Question]) -> Array:
        scores = self.inputs(questions) @ self.learned["weights"] + self.learned["bias"]
        return np.where(applies(questions), scores, -np.inf).astype(np.float32)


class Judge:
    """An entailment model, tuned on our questions, with one hidden layer that also takes the clues."""

    def __init__(self, folder: Path, learned: Mapping[str, Array]) -> None:
        self.network = Network(JUDGE, folder, learned)
        self._head = {
            name: learned[name] for name in ("hidden", "hidden.clues", "hidden.bias", "out", "out.clues", "out.bias")
        }

    def scores(self, questions: Sequence[Question]) -> Array:
        head, clues = self._head, clues_of(questions)
        vectors = self.network.encode([question.pair for question in questions])
        hidden = np.maximum(vectors @ head["hidden"] + clues @ head["hidden.clues"] + head["hidden.bias"], 0)
        scores: Array = hidden @ head["out"] + clues @ head["out.clues"] + head["out.bias"]
        return scores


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
