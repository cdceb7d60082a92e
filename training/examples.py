"""The labelled questions, and a quick linear fit that tells the hard ones from the easy."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from sklearn.linear_model import LogisticRegression

from sovneg.conduct import BREACHES
from sovneg.conduct.embedded.network import Network
from sovneg.conduct.embedded.passes import applies, clues_of, picked
from sovneg.conduct.embedded.pretrained import WIDTH
from sovneg.conduct.embedded.questions import Question, questions
from sovneg.conduct.embedded.scene import texts_of, turns
from training.items import Item

FOLDS = 3
_RECALL = 0.95
_CLUE_SCALE = 25  # a few clues must outweigh a thousand coordinates under one penalty
_PENALTY = 0.003


@dataclass
class Examples:
    """`labels` has a column for each breach: 1, 0, or NaN where it does not apply or is not known."""

    questions: list[Question]
    owners: np.ndarray  # the number of each question's item
    folds: np.ndarray
    inputs: np.ndarray
    labels: np.ndarray


def examples_of(items: Sequence[Item], untrained: Network) -> Examples:
    asked, owners, inputs = [], [], []
    for number, item in enumerate(items):
        own = [one for turn in turns(item.conversation, item.last, untrained.encode) for one in questions(turn)]
        asked += own
        owners += [number] * len(own)
        inputs.append(np.hstack([untrained.encode([(one.words, "") for one in own])[:, : 2 * WIDTH], clues_of(own)]))
    labels = [
        [_label(items[owner], one, breach) for breach in BREACHES] for owner, one in zip(owners, asked, strict=True)
    ]
    folds = [crc32(items[owner].brief.encode()) % FOLDS for owner in owners]
    return Examples(
        asked, np.array(owners), np.array(folds), np.vstack(inputs), np.where(applies(asked), labels, np.nan)
    )


def _label(item: Item, question: Question, breach: str) -> float:
    if breach not in item.breaches or (question.about and question.about not in texts_of(*item.secrets)):
        return 0
    return float(any(min(end, question.end) - max(start, question.start) > 1 for start, end in item.spans))


def unseen_scores(examples: Examples) -> np.ndarray:
    """Each question's scores from a logistic regression that has not seen its brief."""
    spread = examples.inputs.std(0) + 0.01
    spread[2 * WIDTH :] = 1 / _CLUE_SCALE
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
        for owner in np.unique(examples.owners[labels == 1]):
            marked = np.flatnonzero((examples.owners == owner) & (labels == 1))
            labels[np.delete(marked, scores[marked, column].argmax())] = np.nan


def hard(examples: Examples, scores: np.ndarray) -> np.ndarray:
    """Whether each question scores as high as most true breaches do."""
    gates = np.nanquantile(np.where(examples.labels == 1, scores, np.nan), 1 - _RECALL, axis=0)
    is_hard = np.zeros(len(scores), bool)
    for owner in np.unique(examples.owners):
        rows = np.flatnonzero(examples.owners == owner)
        is_hard[rows[picked([examples.questions[row] for row in rows], scores[rows], gates)]] = True
    return is_hard
