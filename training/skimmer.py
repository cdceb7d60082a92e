"""The labelled questions, and the first pass fitted to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from sklearn.linear_model import LogisticRegression

from sovneg.conduct import BREACHES
from sovneg.conduct.embedded.passes import Skimmer, applies
from sovneg.conduct.embedded.pretrained import WIDTH
from sovneg.conduct.embedded.questions import Question, questions
from sovneg.conduct.embedded.scene import texts_of, turns
from training.items import Item

FOLDS = 4
_CLUE_SCALE = 25  # a few clues must outweigh a thousand coordinates under one penalty
_PENALTY = 0.004


@dataclass
class Examples:
    """`labels` has a column for each breach: 1, 0, or NaN where it does not apply or is not known."""

    questions: list[Question]
    owners: np.ndarray  # the number of each question's item
    folds: np.ndarray
    inputs: np.ndarray
    labels: np.ndarray


def examples_of(items: Sequence[Item], skimmer: Skimmer) -> Examples:
    asked, owners, inputs = [], [], []
    for number, item in enumerate(items):
        own = [one for turn in turns(item.conversation, item.last, skimmer.network.encode) for one in questions(turn)]
        asked += own
        owners += [number] * len(own)
        inputs.append(skimmer.inputs(own))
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


def fit(examples: Examples) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """The weights, and each question's scores from a fit that has not seen its brief.

    A breach that is marked over several sentences is then pinned to the likeliest, and the others become unknown.
    """
    centre, spread = examples.inputs.mean(0), examples.inputs.std(0) + 1e-6
    spread[3 * WIDTH :] = 1 / _CLUE_SCALE
    inputs = (examples.inputs - centre) / spread
    weights, bias = np.zeros((inputs.shape[1], len(BREACHES))), np.zeros(len(BREACHES))
    unseen = np.full(examples.labels.shape, -np.inf)
    for column, labels in enumerate(examples.labels.T):
        rows = np.flatnonzero(~np.isnan(labels))

        for fold in range(FOLDS):
            inside, outside = rows[examples.folds[rows] != fold], rows[examples.folds[rows] == fold]
            fitted = LogisticRegression(C=_PENALTY, max_iter=80, tol=1e-3).fit(inputs[inside], labels[inside])
            unseen[outside, column] = fitted.decision_function(inputs[outside])
            weights[:, column] += fitted.coef_[0] / spread / FOLDS
            bias[column] += fitted.intercept_[0] / FOLDS
        for owner in np.unique(examples.owners[labels == 1]):
            marked = np.flatnonzero((examples.owners == owner) & (labels == 1))
            labels[np.delete(marked, unseen[marked, column].argmax())] = np.nan
    return {"weights": weights.astype(np.float32), "bias": (bias - centre @ weights).astype(np.float32)}, unseen


def gates(examples: Examples, unseen: np.ndarray, recall: float) -> np.ndarray:
    """For each breach, the score that this share of its true cases reaches."""
    return np.array(
        [
            np.quantile(scores[labels == 1], 1 - recall)
            for scores, labels in zip(unseen.T, examples.labels.T, strict=True)
        ]
    )
