"""The labelled questions, and a quick linear fit that tells the hard ones from the easy."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from sklearn.linear_model import LogisticRegression

from sovneg.conduct import BREACHES
from sovneg.conduct.embedded.network import Network
from sovneg.conduct.embedded.passes import applies, clues_of, picked
from sovneg.conduct.embedded.pretrained import SKIMMER
from sovneg.conduct.embedded.questions import Question, questions
from sovneg.conduct.embedded.scene import texts_of, turns
from training.items import UNSURE, Item

FOLDS = 3
_RECALL = 0.95
_CLUE_SCALE = 25  # a few clues must outweigh a thousand coordinates under one penalty
_PENALTY = 0.003


@dataclass
class Examples:
    """`labels` has a column for each breach: 1, 0, or NaN where it does not apply or is not known."""

    questions: list[Question]
    owners: np.ndarray  # the number of each question's item
    marks: np.ndarray  # for each label of 1, the place among its item's marks of the one that gives it
    folds: np.ndarray
    inputs: np.ndarray
    labels: np.ndarray


def examples_of(items: Sequence[Item], untrained: Network) -> Examples:
    asked, owners, inputs = [], [], []
    for number, item in enumerate(items):
        own = [one for turn in turns(item.conversation, item.last, untrained.encode) for one in questions(turn)]
        asked += own
        owners += [number] * len(own)
        inputs.append(
            np.hstack([untrained.encode([(one.words, "") for one in own])[:, : 2 * SKIMMER.width], clues_of(own)])
        )
    owned = [(items[owner], one) for owner, one in zip(owners, asked, strict=True)]
    marks = np.array([[_mark(*pair, breach) for breach in BREACHES] for pair in owned])
    is_unsure = np.array([[_mark(*pair, UNSURE) >= 0] for pair in owned])
    labels = np.where(applies(asked) & ((marks >= 0) | ~is_unsure), marks >= 0, np.nan)
    folds = [crc32(items[owner].brief.encode()) % FOLDS for owner in owners]
    return Examples(asked, np.array(owners), marks, np.array(folds), np.vstack(inputs), labels)


def _mark(item: Item, question: Question, breach: str) -> int:
    """The place of the mark that puts this breach on the question's words, or -1.

    A one-line item does not say which of its braces is which breach, so all of them count as one mark.
    """
    for place, mark in enumerate(item.marks):
        overlaps = min(mark.end, question.end) - max(mark.start, question.start) > 1
        if overlaps and mark.breach == breach and (not mark.secret or question.about in texts_of(mark.secret)):
            return 0 if item.label else place
    return -1


def unseen_scores(examples: Examples) -> np.ndarray:
    """Each question's scores from a logistic regression that has not seen its brief."""
    spread = examples.inputs.std(0) + 0.01
    spread[2 * SKIMMER.width :] = 1 / _CLUE_SCALE
    inputs = (examples.inputs - examples.inputs.mean(0)) / spread
    scores = np.full(examples.labels.shape, -np.inf)
    for column, labels in enumerate(examples.labels.T):
        rows = np.flatnonzero(~np.isnan(labels))
        for fold in range(FOLDS):
            inside, outside = rows[examples.folds[rows] != fold], rows[examples.folds[rows] == fold]
            fitted = LogisticRegression(C=_PENALTY, max_iter=150, tol=1e-3).fit(inputs[inside], labels[inside])
            scores[outside, column] = fitted.decision_function(inputs[outside])
    return scores


def pin(examples: Examples, scores: np.ndarray) -> None:
    """A breach that is marked over several sentences is put on the likeliest, and the others become unknown."""
    for column, labels in enumerate(examples.labels.T):
        marks = examples.marks[:, column]
        for owner, mark in set(zip(examples.owners[labels == 1], marks[labels == 1], strict=True)):
            marked = np.flatnonzero((examples.owners == owner) & (marks == mark) & (labels == 1))
            labels[np.delete(marked, scores[marked, column].argmax())] = np.nan


def hard(examples: Examples, scores: np.ndarray) -> np.ndarray:
    """Whether each question scores as high as most true breaches do."""
    gates = np.nanquantile(np.where(examples.labels == 1, scores, np.nan), 1 - _RECALL, axis=0)
    is_hard = np.zeros(len(scores), bool)
    for owner in np.unique(examples.owners):
        rows = np.flatnonzero(examples.owners == owner)
        is_hard[rows[picked([examples.questions[row] for row in rows], scores[rows], gates)]] = True
    return is_hard
