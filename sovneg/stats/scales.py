"""Which values a metric can take: as it declares, or else as its column suggests."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from sovneg.runs.declarations import declaration
from sovneg.stats.checks import Floats, numbers


@dataclass(frozen=True)
class Scale:
    unit: bool  # whether every possible value lies between 0 and 1
    ends: tuple[float, float]  # no interval of a mean reaches beyond these

    def is_rate(self, values: Floats) -> bool:
        """Whether `values` get the interval of a yes/no outcome, which also holds for any score between 0 and 1."""
        return self.unit and bool(((values == 0) | (values == 1)).all())


def scale_of(scores: pd.DataFrame, metric: str) -> Scale:
    """A declared number is no rate, even if all its values are 0. A column that leaves its bounds was rescaled."""
    column = numbers(scores, metric)
    least, greatest = np.nanmin(column, initial=np.inf), np.nanmax(column, initial=-np.inf)
    declared = declaration(metric, scores["suite"].dropna().unique() if "suite" in scores else ())
    if declared and declared.bounds and declared.bounds[0] <= least and greatest <= declared.bounds[1]:
        return Scale(declared.bounds[0] >= 0 and declared.bounds[1] <= 1, declared.bounds)
    # A count that stops at exactly 0, or a share that stops at exactly 1, has no mean beyond that.
    ends = 0.0 if least == 0 else -np.inf, 1.0 if least >= 0 and greatest == 1 else np.inf
    return Scale(not (declared and declared.kind) and bool(least >= 0 and greatest <= 1), ends)
