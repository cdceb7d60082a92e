"""An item under the names that a user chose. The data keeps its keys, and verbatim words are left alone."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from sovneg.core import InputError
from sovneg.report.choosing import NAMING
from sovneg.report.items import Figure, Item, Listing, Table
from sovneg.report.measures import CHANGE, LEVEL

# A name is replaced only where our own captions, notes and row labels put one, since it may also be a common word.
_BEFORE = ("^", ": ", ", ", " / ", "against ", "from ", "model ", "policy ", "tactic ")
_AFTER = r"$|[,;)]|\.(?: |$)| [/×+(]| has "


def labelled(item: Item, labels: Mapping[str, str]) -> Item:
    if not labels or isinstance(item, Listing) or not isinstance(item, Table | Figure):
        return item
    rename, data = _renamer(labels), item.data.copy()
    keys = [key for key in NAMING if key in data]
    columns = {name: label for name, label in labels.items() if not data[keys].isin([name]).any(axis=None)}
    for key in (key for key in (*keys, "label", "panel") if key in data):
        if not (names := data[key].map(rename, na_action="ignore")).astype(object).equals(data[key].astype(object)):
            _refuse_twins(data[key], names)
            data[f"{key}_label" if isinstance(item, Table) and key in keys else key] = names
    texts: dict[str, Any] = {"title": rename(item.title), "caption": rename(item.caption)}
    texts |= {"notes": tuple(map(rename, item.notes)), "data": data}
    if isinstance(item, Table):
        headers = (replace(one, header=_header(one.key, one.header, columns)) for one in item.columns)
        return replace(item, columns=tuple(headers), **texts)
    return replace(
        item, options={key: _option(key, value, labels, columns) for key, value in item.options.items()}, **texts
    )


def _renamer(labels: Mapping[str, str]) -> Callable[[Any], Any]:
    before = "|".join(start if start == "^" else f"(?<={start})" for start in _BEFORE)
    names = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    pattern = re.compile(f"(?:{before})({names})(?={_AFTER})")
    return lambda text: pattern.sub(lambda found: labels[found[1]], text) if isinstance(text, str) else text


def _refuse_twins(keys: pd.Series, names: pd.Series) -> None:
    for name, own in keys.groupby(names).unique().items():
        if len(own) > 1:
            raise InputError(f"{own[0]} and {own[1]} would both be shown as {name!r}. Give them different labels.")


def _header(key: str, header: str, labels: Mapping[str, str]) -> str:
    """The label takes the place of the name, between the sign of a difference and the unit."""
    label = labels.get(key) or labels.get(key.removeprefix(LEVEL).removeprefix(CHANGE))
    parts = re.fullmatch(r"(Δ |)(.*?)( \((?:%|points|log-odds)\)|)", header, re.DOTALL)
    return f"{parts[1]}{label}{parts[3]}" if label and parts else header


def _option(name: str, value: Any, labels: Mapping[str, str], columns: Mapping[str, str]) -> Any:
    if name in ("metric", "metrics") and isinstance(value, dict):
        return {key: {**one, "header": _header(key, one["header"], columns)} for key, one in value.items()}
    if name == "levels":
        return {key: labels.get(level, level) for key, level in value.items()}
    return labels.get(value, value) if name == "against" else value
