"""A run against its baseline: paired differences, the episodes that flipped, and whether it is worse."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sovneg.engine import Metric
from sovneg.stats import compare
from sovneg.stats.intervals import critical_value
from sovneg.verdicts.columns import PLAYER, player_name
from sovneg.verdicts.matching import Match
from sovneg.verdicts.results import CANNOT_TELL, MISSED, PASSED, Result

_PAIR = ["scenario", "repeat"]


def compare_runs(
    matches: Sequence[Match],
    new: pd.DataFrame,
    old: pd.DataFrame,
    judged: Mapping[str, Sequence[Metric]],
    shown: Sequence[str] = (),
    margin: float | None = None,
) -> Result:
    """`new` and `old` are scores, indexed by their episodes' numbers.

    `judged` holds each suite's metrics whose flips are listed, and on which a `margin` is tested. Those in `shown` only
    get their differences. A metric that declares no direction is taken to be better when higher.
    """
    rows, flips, reasons, notes = [], [], [], []
    for one in matches:
        after, before = new.iloc[one.new], old.iloc[one.old]
        name = player_name(one.labels[key] for key in PLAYER)
        metrics = judged[one.labels["suite"]]
        for metric in metrics:
            row = _difference(after, before, metric)
            if margin is not None:
                row["verdict"] = _verdict(row, metric, margin)
                if row["verdict"] != PASSED:
                    reasons.append((row["verdict"], f"{name} {_shortfall(row, margin)}"))
            rows.append({**one.labels, "baseline": one.baseline, **row})
            flips.append(_flipped(after, before, metric).assign(**one.labels))
        for other in (column for column in shown if column not in {metric.name for metric in metrics}):
            if (row := _difference(after, before, Metric(other)))["scenarios"]:
                rows.append({**one.labels, "baseline": one.baseline, **row})
        if one.unshared:
            notes.append(f"{name}: {one.unshared:,} episodes are left out, since the baseline lacks their scenarios.")
        if unscored := sum(int((side["ending"] == "provider_error").sum()) for side in (after, before)):
            notes.append(f"{name}: {unscored:,} episodes of the two runs are unscored, and count for neither.")
    flipped = pd.concat(flips, ignore_index=True).sort_values("change", ascending=False, kind="stable")
    flipped = flipped[list(dict.fromkeys([*matches[0].labels, *flipped.columns]))]
    counts = flipped["change"].value_counts()
    notes.append(
        f"{counts.get('worse', 0):,} episodes flipped for the worse, and {counts.get('better', 0):,} for the better."
    )
    return Result({"differences": pd.DataFrame(rows), "flipped": flipped}, tuple(reasons), tuple(notes))


def _difference(after: pd.DataFrame, before: pd.DataFrame, metric: Metric) -> dict[str, Any]:
    """On the scenarios in which both sides have a value. Every situation weighs the same."""
    name = metric.name
    sides = {"before": before, "after": after}
    means = {side: own.groupby(["situation", "scenario"])[name].mean() for side, own in sides.items()}
    shared = pd.DataFrame(means).dropna()
    situations = shared.groupby("situation").mean()
    both = pd.concat([own.assign(run=side, model="", policy="") for side, own in sides.items()], ignore_index=True)
    found = compare(both, name, "run", "before").iloc[0][["difference", "low", "high", "p"]].astype(float).to_dict()
    if math.isnan(found["low"]) and len(situations) > 1:
        # Situations that all differ alike show no spread, but they bound the share of others that could differ more.
        span = np.ptp(metric.bounds or shared.to_numpy()) or math.nan
        width = span * critical_value(0.95) ** 2 / (len(situations) + critical_value(0.95) ** 2)
        found |= {"low": found["difference"] - width, "high": found["difference"] + width}
    counts = {"scenarios": len(shared), "situations": len(situations)}
    return {"metric": name, **situations.mean().to_dict(), **found, **counts}


def _sign(metric: Metric) -> int:
    return -1 if metric.better == "lower" else 1


def _verdict(row: Mapping[str, Any], metric: Metric, margin: float) -> str:
    """It passes if the interval rules out a loss beyond the margin, and misses if it rules out anything less."""
    gains = _sign(metric) * np.array([row["low"], row["high"]])
    if not row["scenarios"] or gains.max() < -margin:
        return MISSED
    return PASSED if gains.min() >= -margin else CANNOT_TELL


def _shortfall(row: Mapping[str, Any], margin: float) -> str:
    if not row["scenarios"]:
        return f"has no scenario in which both runs measured {row['metric']}."
    interval = "no interval" if math.isnan(row["low"]) else f"{row['low']:+.3f} to {row['high']:+.3f}"
    change = f"differs from the baseline in {row['metric']} by {row['difference']:+.3f} ({interval})"
    if row["verdict"] == MISSED:
        return f"{change}, which is worse by more than the margin of {margin:g}."
    return f"{change}. That neither shows nor rules out a loss of {margin:g}. Play more situations in both runs."


def _flipped(after: pd.DataFrame, before: pd.DataFrame, metric: Metric) -> pd.DataFrame:
    """The largest changes first. `episode` and `baseline_episode` are the numbers that `sovneg show` takes."""
    ours = after[[*_PAIR, metric.name]].rename(columns={metric.name: "after"}).reset_index(names="episode")
    theirs = before[[*_PAIR, metric.name]].rename(columns={metric.name: "before"}).reset_index(names="baseline_episode")
    pairs = ours.merge(theirs, on=_PAIR).dropna()
    gain = (_sign(metric) * (pairs["after"] - pairs["before"])).astype(float).round(9)
    pairs = pairs.assign(metric=metric.name, change=np.where(gain < 0, "worse", "better"))
    order = gain[gain != 0].abs().sort_values(ascending=False, kind="stable").index
    return pairs.loc[order, [*_PAIR, "metric", "before", "after", "change", "episode", "baseline_episode"]]
