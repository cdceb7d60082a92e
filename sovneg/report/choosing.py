"""An item with the rows and columns that a user chose. No number is computed again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

import numpy as np
import pandas as pd

from sovneg.core import InputError, unknown
from sovneg.report.items import Column, Figure, Table
from sovneg.report.measures import CHANGE, LEVEL

Shown = Table | Figure

# The columns whose values name a row.
NAMING = (
    "model", "against", "player", "opponent", "seller", "buyer", "judge", "family", "policy", "opponent_policy",
    "tactic", "domain", "counterparty",
)  # fmt: skip
COLUMN_OPTIONS = ("metrics", "levels")

_ALWAYS = ("provider_errors",)  # a table must not hide what it left out


def with_rows(item: Shown, rows: Sequence[str], *, strict: bool = True) -> Shown:
    """Only the rows with these names, in this order under each heading.

    Names of several kinds narrow each other: ["a", "b", "direct"] is the agents a and b under that policy. Unless
    `strict`, a name that the item lacks is passed over.
    """
    data = item.data
    keys = _row_keys(data, rows, strict)
    places = data[keys].map({name: at for at, name in enumerate(rows)}.get).astype(float)
    kept = (places.notna() | data[keys].isna()).all(axis=1).to_numpy()
    if strict and rows and not kept.any():
        raise InputError(f"no row has all of {', '.join(rows)}. Choose fewer kinds of name, or more of each.")
    if not keys or not kept.any():
        return item
    order = places[kept].fillna(-1)
    if "panel" in data:
        order.insert(0, "panel", pd.factorize(data.loc[kept, "panel"])[0])
        order.insert(0, "first", order.groupby("panel")[keys[0]].transform("min"))
    chosen = data[kept].iloc[np.lexsort(order.to_numpy().T[::-1])].reset_index(drop=True)
    ranked = len(chosen) < len(data) and len(data.filter(regex="^rank$|_p_adjusted$").columns) > 0
    gone = set(data["source"]) - set(chosen["source"]) if "source" in data and "against" not in data else set()
    changes: dict[str, Any] = {
        "data": chosen,
        "sources": tuple(source for source in item.sources if source not in gone),
        "notes": (*item.notes, *["Some rows are left out. Ranks and corrections are those of all rows."] * ranked),
    }
    return replace(item, **changes)


def _row_keys(data: pd.DataFrame, rows: Sequence[str], strict: bool) -> list[str]:
    """The columns in which the names are found. `family` and `label` may repeat another's names, so they come last."""
    known = {key: set(data[key].dropna()) for key in (*NAMING, "label") if key in data}
    last = [key for key in ("family", "label") if key in known]
    keys = [key for key, names in known.items() if key not in last and names.intersection(rows)]
    others = set(rows).difference(*(known[key] for key in keys))
    for name in rows:
        if strict and not any(name in names for names in known.values()):
            raise InputError(unknown("row", name, map(str, set().union(*known.values()))))
    return [*keys, *(key for key in last if known[key] & others)]


def with_columns(item: Shown, columns: Sequence[str], *, strict: bool = True) -> Shown:
    """Only these columns, in this order. A table keeps those that name its rows, and a difference keeps its p."""
    if isinstance(item, Table):
        known = {column.key: column for column in item.columns}
        if not (keys := _found(columns, known, strict)):
            return item
        names = [column.key for column in naming_columns(item) if column.key not in keys]
        shown = [*names, *(key + end for key in keys for end in ("", "_p", "_p_adjusted")), *_ALWAYS]
        return replace(item, columns=tuple(known[key] for key in dict.fromkeys(shown) if key in known))
    option = next((name for name in COLUMN_OPTIONS if isinstance(item.options.get(name), dict)), None)
    if option is None and strict:
        raise InputError("this figure has no columns to choose from")
    if option is None or not (keys := _found(columns, item.options[option], strict)):
        return item
    return replace(item, options={**item.options, option: {key: item.options[option][key] for key in keys}})


def naming_columns(table: Table) -> list[Column]:
    return list(takewhile(lambda column: column.format == "text", table.columns))


def _found(names: Sequence[str], keys: Iterable[str], strict: bool) -> list[str]:
    """A tactic or a metric also finds the column of its level, or of its difference."""
    known = {key.removeprefix(LEVEL).removeprefix(CHANGE): key for key in keys} | {key: key for key in keys}
    for name in names:
        if strict and name not in known:
            raise InputError(unknown("column", name, known))
    return [known[name] for name in names if name in known]
