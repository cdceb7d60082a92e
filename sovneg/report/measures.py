"""How each score column is named and read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from sovneg.core import Better
from sovneg.engine import Metric
from sovneg.report.cells import Column, Format
from sovneg.runs.declarations import declaration

CHANGE = "change_"  # before a metric's name, where a table holds both its level and its difference
LEVEL = "under_"  # before the name of a tactic or a policy that has a column of its own
_CHANGES: dict[Format, Format] = {"percent": "points", "number": "signed", "precise": "signed_precise"}


@dataclass(frozen=True)
class Measure:
    header: str
    format: Format = "percent"
    better: Better | None = None
    limits: tuple[float, float] | None = None  # its least and greatest possible value; a "percent" needs none

    @property
    def range(self) -> tuple[float, float] | None:
        return self.limits or ((0, 1) if self.format == "percent" else None)

    @property
    def worst(self) -> float | None:
        return self.range[self.better == "lower"] if self.range and self.better else None

    @property
    def scale(self) -> int:
        return 100 if self.format in ("percent", "points") else 1

    @property
    def title(self) -> str:
        return self.header + {"percent": " (%)", "points": " (points)"}.get(self.format, "")

    @property
    def in_prose(self) -> str:
        """Its name in the middle of a sentence."""
        return self.header.lower() if self.header[1:].islower() else self.header

    def change(self) -> "Measure":
        """The measure of a difference in this one."""
        return replace(self, header=f"Δ {self.header}", format=_CHANGES.get(self.format, "signed"), limits=None)

    def column(self, key: str, interval: bool = False) -> Column:
        return Column(key, self.title, self.format, interval)


# A figure's option: names of built-in metrics, or what `described` gives.
Described = Sequence[str] | Mapping[str, Mapping[str, Any]]


def measure(key: str, suite: str = "") -> Measure:
    """As the suite, or any built-in one, declares it. An undeclared column is a plain number with no better side."""
    declared = declaration(key, [suite])
    if declared is None and key.startswith(CHANGE):
        return measure(key.removeprefix(CHANGE), suite).change()
    metric = declared or Metric(key)
    if metric.kind in ("rate", "share"):
        return Measure(metric.label, "percent", metric.better)
    return Measure(metric.label, "precise" if metric.digits == 3 else "number", metric.better, metric.bounds)


def described(keys: Iterable[str], suite: str = "") -> dict[str, dict[str, Any]]:
    """Measures as a figure stores them, so that drawing it asks no suite."""
    return {key: asdict(measure(key, suite)) for key in keys}


def read_measures(metrics: Described) -> dict[str, Measure]:
    stored = metrics if isinstance(metrics, Mapping) else described([metrics] if isinstance(metrics, str) else metrics)
    return {key: Measure(**fields) for key, fields in stored.items()}
