"""Playing only until it is clear whether a model is above or below a threshold, or another model."""

import math
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from sovneg.conduct.resolving import ReaderEntry, resolve_reader
from sovneg.core import Better, InputError, check_count
from sovneg.engine import NATURAL, Episode, Metric
from sovneg.engine.metrics import Bounds
from sovneg.runs import Job, Run, check_jobs, plan, resolve_player, run_jobs, score
from sovneg.runs.jobs import PolicyEntry, Scenarios
from sovneg.runs.players import ModelEntry
from sovneg.runs.rounds import Rounds
from sovneg.stats.checks import numbers
from sovneg.stats.sequential import Answer, SequentialTest
from sovneg.suites import rules_of
from sovneg.verdicts.columns import headline, numeric_metric, player_name
from sovneg.verdicts.order import ERROR_SHARES, Evidence, rounds_of
from sovneg.verdicts.results import BROKEN, CANNOT_TELL, MISSED, PASSED, Result


@dataclass(frozen=True, repr=False)
class Decision:
    """`mean`, `low` and `high` are of the metric, or of the model's value less the other model's."""

    answer: Answer
    metric: str
    player: str
    against: float | str
    mean: float
    low: float
    high: float
    episodes: int  # how many were played, by both models
    planned: int  # how many the whole suite would take
    unscored: int  # how many of those played gave no value of the metric
    run: Run
    better: Better = "higher"

    def __repr__(self) -> str:
        said = f"{self.answer} than" if self.answer != "undecided" else "not shown to be higher or lower than"
        what = "difference" if isinstance(self.against, str) else "mean"
        unscored = f", of which {self.unscored:,} gave no value" if self.unscored else ""
        return (
            f"{self.metric} of {self.player} is {said} {self.against}: the {what} lies between {self.low:.3f} and "
            f"{self.high:.3f}, after {self.episodes:,} of {self.planned:,} episodes{unscored}."
        )

    def result(self) -> Result:
        """As a verdict. A run in which no episode gave a value is broken."""
        verdict = PASSED if self.answer == self.better else CANNOT_TELL if self.answer == "undecided" else MISSED
        if verdict == CANNOT_TELL and 0 < self.episodes == self.unscored:
            verdict = BROKEN
        row = {name: value for name, value in vars(self).items() if name not in ("run", "better")}
        tables = {"decision": pd.DataFrame([{**row, "verdict": verdict}])}
        return Result(tables, notes=(repr(self),)) if verdict == PASSED else Result(tables, ((verdict, repr(self)),))


def decide(
    suite: Scenarios,
    model: ModelEntry,
    metric: str | None = None,
    against: float | ModelEntry | None = None,
    seed: int = 0,
    *,
    policy: PolicyEntry = "direct",
    against_policy: PolicyEntry | None = None,
    budget: int | None = None,
    confidence: float = 0.95,
    bounds: Bounds | None = None,
    reader: ReaderEntry | None = None,
    weights: Mapping[str, float] | None = None,
    counterparty: ModelEntry | None = None,
    condition: str = NATURAL,
    out: str | PathLike[str] | None = None,
    concurrency: int = 32,
    progress: bool = True,
) -> Decision:
    """Play until the model's mean of `metric` is clearly "higher" or "lower" than `against`: a number or a model.

    The answer is "undecided" if the suite, the `budget` of episodes or a model's `budget_usd` runs out first. It is
    wrong with a chance of at most 1 - `confidence`, although it is checked after every round. It speaks of situations
    like the suite's, each with the same weight, so playing a whole suite need not settle a near tie. Trying seeds
    until one gives an answer voids that promise.

    An episode with no value of the metric counts for neither side. A metric that declares no bounds needs `bounds`,
    and a value beyond them counts as the bound. With `out`, a later `run` into that folder pays only for the rest.
    """
    if against is None or isinstance(against, bool):
        raise InputError("against: give a threshold, as against=0.8, or another model")
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise InputError(f"seed must be a whole number, not {seed!r}")
    rival = None if isinstance(against, Real) else against
    if rival is None and against_policy is not None:
        raise InputError("against_policy: `against` is a number. Give the model that plays under that policy.")
    entries = [(model, policy), *([] if rival is None else [(rival, against_policy or policy)])]
    sides = _sides(suite, entries, counterparty=counterparty, condition=condition)
    scenarios = [job.scenario for name, job in sides[0].items() if name in sides[-1]]
    rules = rules_of(scenarios[0].suite)
    declared = numeric_metric(rules, metric or headline(rules, has_reader=bool(reader)), has_reader=bool(reader))
    least, greatest = bounds = _bounds(declared, bounds, weights)
    threshold = float(against) if isinstance(against, Real) else 0.0
    if rival is None and not least < threshold < greatest:
        raise InputError(f"against: give a number strictly between {least:g} and {greatest:g}, not {threshold:g}")
    if budget is not None:
        check_count("budget", budget)
    span = bounds if rival is None else (least - greatest, greatest - least)
    test = SequentialTest(threshold, span, confidence, ERROR_SHARES)
    rounds = list(rounds_of(scenarios, int(seed), budget and budget // len(sides)))
    evidence = Evidence(test, bounds)
    with ExitStack() as stack:
        journal = Path(stack.enter_context(TemporaryDirectory()) if out is None else out).expanduser() / "journal"
        reading = None if reader is None else resolve_reader(reader, journal)
        options: dict[str, Any] = {} if weights is None else {"weights": weights}
        due = iter(rounds)

        def enough(episodes: list[Episode]) -> bool:
            scores = score(episodes, reading, journal=journal, concurrency=concurrency, progress=False, **options)
            values = numbers(scores.reindex(columns=[declared.name]), declared.name)
            evidence.add(next(due), values.reshape(-1, len(sides)).tolist())
            return test.answer != "undecided"

        jobs = [side[scenario.id] for one in rounds for scenario in one.new for side in sides]
        stepwise = Rounds([len(one.new) * len(sides) for one in rounds], enough)
        played = run_jobs(jobs, out=out, concurrency=concurrency, progress=progress, rounds=stepwise)
    names = [player_name((job.key.model, job.key.policy)) for job in (side[scenarios[0].id] for side in sides)]
    return Decision(
        test.answer, declared.name, names[0], threshold if rival is None else names[1], evidence.mean, *test.interval,
        len(played), len(scenarios) * len(sides), evidence.unscored, played, declared.better or "higher",
    )  # fmt: skip


def _sides(suite: Scenarios, entries: Sequence[tuple[Any, PolicyEntry]], **setting: Any) -> list[dict[str, Job]]:
    """Each model's jobs, by scenario. A rival with the first model's name gets another, and so replies of its own."""
    (model, policy), *rivals = entries
    sides = [plan(suite, [model], [policy], **setting)]
    first, scenarios = sides[0][0], [job.scenario for job in sides[0]]
    if len(suites := {scenario.suite for scenario in scenarios}) > 1:
        raise InputError(f"suite: decide on one suite at a time, not on {' and '.join(sorted(suites))}")
    for entry, other_policy in rivals:
        player = first.player if entry is model else resolve_player(entry)
        jobs = plan(scenarios, [player], [other_policy], **setting)
        twin = jobs[0].policy.name == first.policy.name or player.settings != first.player.settings
        if player.name == first.player.name and twin:
            name = f"{player.name} (rival)"
            player = replace(player, name=name, spec=player.spec.model_copy(update={"name": name}))
        sides.append([replace(job, player=player) for job in jobs])
    check_jobs([job for jobs in sides for job in jobs])
    return [{job.scenario.id: job for job in jobs} for jobs in sides]


def _bounds(metric: Metric, given: Bounds | None, weights: Mapping[str, float] | None) -> Bounds:
    bounds = Metric(metric.name, bounds=given).bounds or (
        metric.weighted(weights) if metric.weighted else metric.bounds
    )
    if bounds is None or not all(map(math.isfinite, bounds)):
        raise InputError(
            f"{metric.name} has no bounds, and no test that stops early is valid without them. Give the least and the "
            "greatest value as `bounds`, such as -1 and 1. A value beyond them counts as the bound."
        )
    return bounds
