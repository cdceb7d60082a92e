"""Conditions on the mean of a metric, as "faithful_success>=0.8"."""

import math
import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import Rules
from sovneg.verdicts.columns import PLAYER, SETTING, numeric_metric, player_name
from sovneg.verdicts.results import MISSED, PASSED, Result

# Each sign's test, and what a mean is when it fails.
_SIGNS = {
    ">=": (operator.ge, "under"),
    "<=": (operator.le, "over"),
    ">": (operator.gt, "not over"),
    "<": (operator.lt, "not under"),
}
_GATE = re.compile(r"([^<>=!]*[^<>=!\s])\s*(>=|<=|>|<)\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(%?)", re.I)
_DIGITS = 12  # beyond these, a mean differs from its threshold only by rounding


@dataclass(frozen=True)
class Gate:
    metric: str
    sign: str
    threshold: float

    def __str__(self) -> str:
        return f"{self.metric}{self.sign}{self.threshold:g}"

    def holds(self, mean: float) -> bool:
        """Never for a mean that is missing."""
        return bool(_SIGNS[self.sign][0](round(mean, _DIGITS), round(self.threshold, _DIGITS)))


def read_gate(text: str) -> Gate:
    if not (parts := _GATE.fullmatch(text.strip().replace("≥", ">=").replace("≤", "<="))):
        raise InputError(
            f'gate {text!r}: write a metric, one of >=, <=, > and <, and a number, as "faithful_success>=0.8". '
            "Put it in quotes, or the shell takes > for a file."
        )
    if not math.isfinite(threshold := float(parts[3]) / (100 if parts[4] else 1)):
        raise InputError(f"gate {text!r}: its number is too large")
    return Gate(parts[1], parts[2], threshold)


def check_gate(gate: Gate, rules: Rules, *, has_reader: bool) -> None:
    """Refuse a gate that could not be measured on this suite, or whose number the metric cannot take."""
    try:
        bounds = numeric_metric(rules, gate.metric, has_reader=has_reader).bounds
    except InputError as error:
        raise InputError(f"gate {gate}: {error}") from None
    if bounds and not bounds[0] <= gate.threshold <= bounds[1]:
        raise InputError(f"gate {gate}: {gate.metric} lies between {bounds[0]:g} and {bounds[1]:g}. Write 80% as 0.8.")


def apply_gates(gates: Sequence[Gate], scores: pd.DataFrame) -> Result:
    """Every gate must hold for every model under every policy."""
    rows, reasons = [], []
    keys = [*SETTING, *PLAYER]
    for labels, own in scores.groupby(keys, sort=False):
        for gate in gates:
            values = pd.to_numeric(own[gate.metric], errors="coerce").astype(float)
            mean = float(values.mean())
            verdict = PASSED if gate.holds(mean) else MISSED
            figures = {"gate": str(gate), "metric": gate.metric, "mean": mean, "n": values.count(), "verdict": verdict}
            rows.append(dict(zip(keys, labels, strict=True)) | figures)
            if verdict == MISSED:
                reasons.append((MISSED, f"{player_name(labels[len(SETTING) :])} {_shortfall(gate, mean)}."))
    return Result({"gates": pd.DataFrame(rows)}, tuple(reasons))


def _shortfall(gate: Gate, mean: float) -> str:
    words = gate.metric.replace("_", " ")
    if math.isnan(mean):
        return f"has no episode in which {words} was measured, so {gate} fails"
    digits = 6 if round(mean, 3) == gate.threshold != mean else 3
    return f"has {words} {mean:.{digits}f}, {_SIGNS[gate.sign][1]} {gate.threshold:g}"
