"""Items between the two stages: a Parquet file of numbers for each, and an index of everything else."""

import hashlib
import inspect
import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, fields
from importlib import import_module
from pathlib import Path
from typing import Any

import pandas as pd

from sovneg.core import InputError
from sovneg.files import check_format, located, read_parquet, replacing_folder, write_parquet
from sovneg.report.items import Column, Figure, Item, Listing, Missing, Table
from sovneg.report.registry import REPORT_ITEMS, section_order

FORMAT = 2
_INDEX = "index.json"
_KINDS: dict[str, type[Item]] = {"table": Table, "listing": Listing, "figure": Figure, "missing": Missing}


def kind_of(item: Item) -> str:
    return next(name for name, kind in _KINDS.items() if type(item) is kind)


def save_items(items: Sequence[Item], folder: Path) -> None:
    with replacing_folder(folder) as draft:
        _write_index([_entry(item) for item in items], draft)
        for item in items:
            if isinstance(item, Table | Figure):
                write_parquet(_rounded(item.data), draft / f"{item.name}.parquet")


def join_items(parts: Sequence[Path], folder: Path) -> None:
    """Store together the items that were saved in several folders, section by section."""
    entries = [entry for part in parts for entry in _read_index(part)]
    with replacing_folder(folder) as draft:
        _write_index([entries[place] for place in section_order([entry["section"] for entry in entries])], draft)
        for file in (file for part in parts for file in part.glob("*.parquet")):
            shutil.copyfile(file, draft / file.name)


def load_items(folder: Path) -> list[Item]:
    return [_item(entry, located(folder)) for entry in _read_index(located(folder))]


def _write_index(entries: list[dict[str, Any]], folder: Path) -> None:
    names = [entry["name"].lower() for entry in entries]  # some file systems ignore case
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"two tables or figures would be named {name}. Rename one of their studies.")
    (folder / _INDEX).write_text(json.dumps({"format": FORMAT, "items": entries}, indent=1) + "\n", newline="\n")


def _read_index(folder: Path) -> list[dict[str, Any]]:
    if not (folder / _INDEX).is_file():
        raise InputError(f"{folder}: no statistics here yet. Run `dvc repro statistics`.")
    index = json.loads((folder / _INDEX).read_bytes())
    check_format(folder, index["format"], FORMAT)
    return list(index["items"])


def fingerprint(item: Item) -> str:
    """A hash of all that the item's files are made from, apart from the code that writes them."""
    numbers = item.data.to_csv() if isinstance(item, Table | Figure) else ""
    return hashlib.sha256((json.dumps(_entry(item)) + numbers).encode()).hexdigest()[:16]


def _rounded(data: pd.DataFrame) -> pd.DataFrame:
    """The last bits of a sum or a fit depend on the processor, and must not reach a committed file."""
    data = data.reset_index(drop=True)
    for name in data.select_dtypes("float").columns:
        data[name] = data[name].map(lambda value: float(f"{value:.7g}") + 0.0, na_action="ignore").astype(float)
    return data


def _entry(item: Item) -> dict[str, Any]:
    entry = {field.name: getattr(item, field.name) for field in fields(item) if field.name != "data"}
    if isinstance(item, Table):
        entry["columns"] = [asdict(column) for column in item.columns]
    if isinstance(item, Figure):
        entry["draw"] = f"{item.draw.__module__}:{getattr(item.draw, '__name__', item.draw)}"
        _drawing(entry["draw"], f"figure {item.name}")
    return {"kind": kind_of(item), **entry}


def _item(entry: dict[str, Any], folder: Path) -> Item:
    kind = _KINDS[entry.pop("kind")]
    entry |= {"sources": tuple(entry["sources"]), "notes": tuple(entry["notes"])}
    if kind is not Missing:
        entry["data"] = read_parquet(folder / f"{entry['name']}.parquet")
    if "columns" in entry:
        entry["columns"] = tuple(Column(**column) for column in entry["columns"])
    if "draw" in entry:
        entry["draw"] = _drawing(entry["draw"], folder / _INDEX)
    return kind(**entry)


def _drawing(address: str, place: object) -> Any:
    """A stored file may name only a public function of `data`, in this package or in a plug-in that makes items."""
    module, _, name = address.partition(":")
    trusted = {"sovneg", *(REPORT_ITEMS.entries[one].origin.partition(".")[0] for one in REPORT_ITEMS)}
    known = module.partition(".")[0] in trusted and "__" not in module and not name.startswith("_")
    draw = getattr(import_module(module), name, None) if known else None
    own = inspect.isfunction(draw) and draw.__module__.partition(".")[0] in trusted
    if not (draw and own and list(inspect.signature(draw).parameters)[:1] == ["data"]):
        raise InputError(
            f"{place}: {address} cannot draw it. A drawing is a public, top-level function of sovneg or of a loaded "
            "plug-in, and its first parameter is `data`."
        )
    return draw
