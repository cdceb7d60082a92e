"""Which episodes of a run are set against which of its baseline's. It is known before anything is played."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import Episode, Scenario
from sovneg.runs import Job
from sovneg.runs.rows import Key, key_columns, key_of
from sovneg.verdicts.columns import PLAYER, SETTING, player_name

_SAME = [*SETTING, "scenario", "content"]


@dataclass(frozen=True)
class Match:
    """One model under one policy in one setting, and its episodes' positions on the scenarios that both sides have."""

    labels: dict[str, str]
    baseline: str  # whom it is set against
    new: list[int]
    old: list[int]
    unshared: int  # its episodes on scenarios that the baseline lacks


def match(new: Iterable[Episode | Job], old: Iterable[Episode], *, every: bool) -> tuple[list[Match], list[str]]:
    """The matches, and a note on each player that has none. If `every` one must have one, that note is an error.

    A player meets its namesake. Failing that, it meets the baseline's only player, or the only one with its model, or
    the only one with its policy.
    """
    ours, theirs = _places(new), _places(old)
    if ours[_SAME].merge(theirs[_SAME].drop_duplicates()).empty:
        raise InputError(f"the two runs share no scenario: {_why_unshared(ours, theirs)}")
    matches, notes = [], []
    keys = [*SETTING, *PLAYER]
    for labels, own in ours.groupby(keys, sort=False):
        player = labels[len(SETTING) :]
        rivals = dict(iter(theirs.merge(own[_SAME].drop_duplicates()).groupby(list(PLAYER))))
        choices = [
            [one for one in rivals if all(one[at] == player[at] for at in same)] for same in ((0, 1), (), (0,), (1,))
        ]
        if chosen := next((found[0] for found in choices if len(found) == 1), None):
            shared = own.merge(rivals[chosen][_SAME].drop_duplicates())
            positions = shared["position"].tolist(), rivals[chosen]["position"].tolist()
            named = dict(zip(keys, labels, strict=True))
            matches.append(Match(named, player_name(chosen), *positions, len(own) - len(shared)))
        elif rivals:
            names = ", ".join(map(player_name, rivals))
            notes.append(f"{player_name(player)} has no namesake in the baseline, which has several players: {names}.")
        else:
            notes.append(f"{player_name(player)} shares no scenario with the baseline: {_why_unshared(own, theirs)}.")
    if notes and (every or not matches):
        raise InputError(notes[0])
    return matches, notes


def _places(played: Iterable[Episode | Job]) -> pd.DataFrame:
    hashes: dict[int, tuple[Scenario, str]] = {}  # it keeps each scenario alive, so that no id is used twice

    def rows() -> Iterator[tuple[object, ...]]:
        for position, one in enumerate(played):
            if id(one.scenario) not in hashes:
                hashes[id(one.scenario)] = one.scenario, one.scenario.content_hash()
            key = one.key if isinstance(one, Job) else key_of(key_columns(one))
            yield *key, hashes[id(one.scenario)][1], position

    return pd.DataFrame(rows(), columns=[*Key._fields, "content", "position"])


def _why_unshared(ours: pd.DataFrame, theirs: pd.DataFrame) -> str:
    if ours.empty or theirs.empty:
        return "one of them holds no episode"
    for key in (*SETTING, "scenario"):
        if not set(ours[key]) & set(theirs[key]):
            more = " and others" if key == "scenario" else ""
            return f"the baseline's {key} is {theirs[key].iloc[0]}{more}, and this run's is {ours[key].iloc[0]}{more}"
    return "their scenarios have the same ids and other content, as after another seed or an edited file"
