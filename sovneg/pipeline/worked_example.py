"""The study on which the statistics notebook shows its method, whatever a workspace holds."""

from typing import NamedTuple

import pandas as pd

from sovneg.core import InputError, unknown
from sovneg.suites import rules_of


class Example(NamedTuple):
    episodes: pd.DataFrame
    metrics: list[str]
    control: str


def worked_example(scores: pd.DataFrame, study: str | None = None) -> Example:
    """A study's rows of scores, its headline metrics, and the tactic that the others are compared with.

    By default the study is `main`, or else the one with the most episodes of models. Of an import with several
    suites it takes the first. Scores that the suite marks as placeholders are missing, as on the leaderboard.
    """
    if scores.empty:
        raise InputError("no episode was played, so there are no statistics. Raise `budget_usd`, or add an agent.")
    counts = (scores["source"] == "model").groupby(scores["study"], sort=False).sum()
    study = study or ("main" if "main" in counts else counts.idxmax())
    if study not in counts:
        raise InputError(unknown("study", study, counts.index))
    episodes = scores[scores["study"] == study]
    rules = rules_of(episodes["suite"].iloc[0])
    episodes = episodes[episodes["suite"] == rules.name].copy()
    metrics = [name for name in rules.headline if name in episodes and episodes[name].notna().any()] or ["turns"]
    episodes[metrics] = episodes[metrics].astype(float)
    if rules.unscored in episodes:
        episodes.loc[episodes[rules.unscored] == 1, metrics] = float("nan")
    tactics = list(episodes["tactic"].unique())
    return Example(episodes, metrics, str(rules.control if rules.control in tactics else tactics[0]))
