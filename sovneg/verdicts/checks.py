"""All that a command asks of a run: read and refused before any call, and applied once it is scored."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import Metric, Rules
from sovneg.engine.words import BREACH_FREE
from sovneg.runs import Run
from sovneg.stats import summarize
from sovneg.suites import rules_of
from sovneg.verdicts.columns import PLAYER, SETTING, headline, needs_reader, numeric_metric
from sovneg.verdicts.comparing import compare_runs
from sovneg.verdicts.gates import Gate, apply_gates, check_gate
from sovneg.verdicts.matching import match
from sovneg.verdicts.results import BROKEN, MISSED, Result


@dataclass(frozen=True)
class Checks:
    suites: tuple[Rules, ...]
    gates: tuple[Gate, ...] = ()
    baseline: Run | None = None
    metrics: tuple[str, ...] = ()  # those compared with the baseline; by default each suite's headline
    margin: float | None = None  # with none, the comparison is shown and not judged
    has_reader: bool = False
    unscored_verdict: str = BROKEN

    @property
    def is_gate(self) -> bool:
        return bool(self.gates) or self.margin is not None

    @property
    def needs_reader(self) -> bool:
        names = [*(gate.metric for gate in self.gates), *self.metrics]
        compared = self.baseline is not None and self.has_reader and not self.metrics
        return compared or any(needs_reader(rules, name) for rules in self.suites for name in names)

    def refuse_mistakes(self) -> None:
        if self.baseline is None and (self.metrics or self.margin is not None):
            raise InputError("--margin and --metric say how to compare with a baseline. Give --baseline too.")
        if self.margin is not None and not 0 <= self.margin < math.inf:
            raise InputError(f"--margin is the loss that you accept, so it is 0 or more, not {self.margin:g}")
        for rules in self.suites:
            for gate in self.gates:
                check_gate(gate, rules, has_reader=self.has_reader)
            for metric in self._compared(rules) if self.baseline is not None else ():
                if self.margin is not None and metric.bounds and self.margin >= metric.bounds[1] - metric.bounds[0]:
                    raise InputError(f"--margin {self.margin:g} would pass any {metric.name}. Write 5 points as 0.05.")

    def apply(self, run: Run, scores: pd.DataFrame, score: Callable[[Run, list[int]], pd.DataFrame]) -> Result:
        """`scores` are the run's. `score` gives those of the baseline's episodes at some positions."""
        result = self._completeness(scores, run.unfinished)
        if scores.empty:
            return result
        if self.gates:
            result += apply_gates(self.gates, scores)
        if self.baseline is None:
            return result
        matches, notes = match(run, self.baseline, every=self.margin is not None and not run.unfinished)
        old = score(self.baseline, wanted := sorted({position for one in matches for position in one.old}))
        rows = {position: row for row, position in enumerate(wanted)}
        matches = [replace(one, old=[rows[position] for position in one.old]) for one in matches]
        judged = {rules.name: self._compared(rules) for rules in self.suites}
        shown = [name for name in printed(scores) if name in old]
        return result + Result(notes=tuple(notes)) + compare_runs(matches, scores, old, judged, shown, self.margin)

    def _compared(self, rules: Rules) -> Sequence[Metric]:
        names = dict.fromkeys(self.metrics or [headline(rules, has_reader=self.has_reader)])
        return [numeric_metric(rules, name, has_reader=self.has_reader) for name in names]

    def _completeness(self, scores: pd.DataFrame, unfinished: int) -> Result:
        if not self.is_gate:
            return Result()
        reasons = []
        if unscored := unfinished + int((scores["ending"] == "provider_error").sum()):
            reasons.append(f"{unscored:,} episodes are unscored.")
        elif scores.empty:
            reasons.append("there is no episode.")
        if self.needs_reader and "reader" in scores:
            unread = int((scores["reader"].notna() & scores[BREACH_FREE].isna()).sum())
            reasons += [f"the reader failed on {unread:,} episodes."] if unread else []
        return Result(reasons=tuple((self.unscored_verdict, reason) for reason in reasons))


def with_fail_under(checks: Checks, threshold: float | None) -> Checks:
    """A gate on faithful success. When it is the only check, an unscored episode is a miss."""
    if threshold is None:
        return checks
    gates = (Gate("faithful_success", ">=", threshold), *checks.gates)
    return replace(checks, gates=gates, unscored_verdict=BROKEN if checks.is_gate else MISSED)


def suites_of(names: Iterable[str]) -> tuple[Rules, ...]:
    return tuple(map(rules_of, dict.fromkeys(names)))


def printed(scores: pd.DataFrame) -> list[str]:
    names = (name for rules in suites_of(scores["suite"]) for name in rules.printed)
    return [name for name in dict.fromkeys(names) if name in scores]


def summary(scores: pd.DataFrame) -> Result:
    """The means of each suite's main metrics, and a note on episodes that were unreadable or unscored."""
    if scores.empty:
        return Result(notes=("No episode was played.",))
    notes = tuple(
        f"{model}: {count:,} {ending} episodes ({meaning})"
        for ending, meaning in (("unreadable", "scored as failures"), ("provider_error", "not scored; run again"))
        for model, count in scores.loc[scores["ending"] == ending, "model"].value_counts(sort=False).items()
    )
    if not (metrics := printed(scores)):
        return Result(notes=(*notes, "Nothing here is scored without a reader. Name one, as --reader embedded."))
    means = summarize(scores, by=[*SETTING, *PLAYER], metrics=metrics)
    return Result({"summary": means[means["n"] > 0]}, notes=notes)
