"""The studies in a run or in a table of scores, for a report that is made outside a workspace."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import NATURAL, SCRIPTED, Scenario
from sovneg.report.inputs import StudyData, file_stem
from sovneg.runs import KEY_COLUMNS, Run

_NEEDED = (*KEY_COLUMNS, "ending", "turns", "constrained", "suite_version")
_OPTIONAL = ("parameters_b", "input_tokens", "output_tokens", "cost_usd")


def studies_in(scores: pd.DataFrame, run: Run | None = None) -> Iterator[StudyData]:
    """A study for each value of the column `study`, if there is one, and for each suite, condition and counterparty.

    The only one is named main. With the `run`, they also get the items that read its episodes.
    """
    for name in (name for name in _NEEDED if name not in scores):
        raise InputError(f"the scores have no column {name!r}. Give a run, or the whole table that `score` returns.")
    if scores.empty:
        raise InputError("there are no episodes to report")
    scores = scores.assign(**{name: float("nan") for name in _OPTIONAL if name not in scores})
    keys = [key for key in ("study", "suite", "condition", "counterparty") if key in scores]
    outer = scores["study"] if "study" in scores else pd.Series("", index=scores.index)
    for _, whole in scores.groupby(outer.to_numpy(), sort=False):
        naming = [key for key in keys if key == "study" or whole[key].nunique() > 1]
        for _, own in whole.groupby(keys, sort=False):
            first = own.iloc[0]
            name = "_".join(file_stem(first[key]) for key in naming if first[key] not in (NATURAL, SCRIPTED))
            played: dict[str, Any] = {}
            if run is not None:
                played = {"runs": lambda: [run], "scenarios": cache(partial(_scenarios, run, own.index))}
            yield StudyData(
                name=name or "main", suite=first["suite"], scores=own.reset_index(drop=True),
                split=" and ".join(own["split"].unique()), repeats=own["repeat"].nunique(),
                condition=first["condition"], counterparty=first["counterparty"],
                imported=(imported := first["source"] == "imported"), file="a file" if imported else None, **played,
            )  # fmt: skip


def _scenarios(run: Run, positions: pd.Index) -> list[Scenario]:
    firsts = run.index.loc[positions].drop_duplicates("scenario").index
    return [run.episodes[position].scenario for position in firsts]
