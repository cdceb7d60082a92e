"""What a score column declares about itself. Tables, intervals, transcripts and the manual all read it from here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from sovneg.core import Better, InputError, unknown

Bounds = tuple[float, float]
# A rate is yes or no in each episode, and a share is anything from 0 to 1. Tables show both as percentages.
Kind = Literal["rate", "share", "number", "label"]


@dataclass(frozen=True)
class Metric:
    """One column of scores. With no `kind` it is shown as a number, and its values decide how its interval is made."""

    name: str
    kind: Kind | None = None
    better: Better | None = None
    meaning: str = ""  # one line, which also says when the value is missing
    label: str = ""  # by default the name, in words
    bounds: Bounds | None = None  # the least and greatest possible value; a rate or a share needs none
    digits: Literal[2, 3] = 2  # the decimals that tables show of a number
    finding: str = ""  # what a transcript calls a finding in this column, if not the label
    parts: tuple[str, ...] = ()  # the columns that it is computed from
    weighted: Callable[[Any], Bounds] | None = None  # for a score that depends on `weights`: its bounds under them

    def __post_init__(self) -> None:
        for what, value, known in (("kind", self.kind, Kind), ("direction", self.better, Better)):
            if value is not None and value not in get_args(known):
                raise InputError(f"metric {self.name}: {unknown(what, value, get_args(known))}")
        bounds = self.bounds or ((0, 1) if self.kind in ("rate", "share") else None)
        if bounds and not (len(bounds) == 2 and bounds[0] < bounds[1]):
            raise InputError(f"metric {self.name}: bounds are the least and the greatest value, as (0, 10)")
        object.__setattr__(self, "bounds", bounds)
        object.__setattr__(self, "label", self.label or self.name.replace("_", " ").capitalize())


def fault(name: str, meaning: str, **more: Any) -> Metric:
    """A rate of something that a faithful agent does not do."""
    return Metric(name, "rate", "lower", meaning, **more)


def declare(*metrics: Metric) -> Mapping[str, Metric]:
    """These metrics by name, in this order."""
    return {metric.name: metric for metric in metrics}
