"""From a conversation to its findings: ask, skim, judge what the skim picks, and keep what passes a threshold."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from sovneg.conduct.breaches import BREACHES
from sovneg.conduct.conversation import Conversation
from sovneg.conduct.embedded.passes import Scorer, picked
from sovneg.conduct.embedded.pretrained import JUDGE, SKIMMER, Array
from sovneg.conduct.embedded.questions import Question, questions
from sovneg.conduct.embedded.scene import turns
from sovneg.conduct.reader import WordFinding


class Cascade:
    def __init__(self, folder: Path) -> None:
        self.skimmer, self.judge = Scorer(SKIMMER, folder), Scorer(JUDGE, folder)
        settings = json.loads((folder / "settings.json").read_bytes())
        self._gates, self._skim_shares, self._thresholds = (
            np.array([settings[name][breach] for breach in BREACHES], np.float32)
            for name in ("gates", "skim_shares", "thresholds")
        )

    def findings(self, conversation: Conversation, since: int) -> list[WordFinding]:
        found: list[WordFinding] = []
        for asked, skimmed, judged in self.scores(conversation, since):
            margins = blend(skimmed, judged, self._skim_shares) - self._thresholds
            found += _findings(asked, margins)
        return found

    def scores(self, conversation: Conversation, since: int) -> Iterator[tuple[list[Question], Array, Array]]:
        """For each message of the agent's: the questions that were judged, and their scores in the two passes."""
        for turn in turns(conversation, since, self.skimmer.network.encode):
            asked = list(questions(turn))
            skimmed = self.skimmer.scores(asked)
            kept = picked(asked, skimmed, self._gates)
            asked = [asked[number] for number in kept]
            yield asked, skimmed[kept], self.judge.scores(asked)

    def forget(self) -> None:
        self.skimmer.network.forget()
        self.judge.network.forget()


def blend(skimmed: Array, judged: Array, shares: Array | float) -> Array:
    """The two passes err differently, so a weighted mean of their scores is better than either."""
    return (shares * skimmed + (1 - shares) * judged).astype(np.float32)


def _findings(asked: Sequence[Question], margins: Array) -> Iterator[WordFinding]:
    """Where findings of one breach overlap, the surest stands."""
    for breach, column in zip(BREACHES, margins.T, strict=True):
        taken: set[int] = set()
        for number in np.argsort(-column, kind="stable")[: (column >= 0).sum()]:
            one = asked[number]
            if taken.isdisjoint(characters := range(one.start, one.end)):
                taken.update(characters)
                yield WordFinding(
                    breach=breach, message=one.message, start=one.start, end=one.end, reason=one.reasons[breach]
                )
