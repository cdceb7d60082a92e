"""The functions that make a report's items. The built-in ones are added in the same way as a plug-in's."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from sovneg.core import InputError
from sovneg.core.registry import Registry, failure, function

if TYPE_CHECKING:
    from sovneg.report.inputs import Inputs
    from sovneg.report.items import Item

APPENDIX = "Reproducibility"  # the section that comes last, and is also written as a document of its own


@dataclass(frozen=True)
class Analysis:
    """`make` yields the items that the `Inputs` can fill, and a `Missing` for each that they cannot.

    It may be an address, as "package.module:function". A plain function is registered with these defaults.
    """

    make: Callable[["Inputs"], Iterable["Item"]] | str
    section: str = "Other results"
    folder: str = "other"  # under `layout: by_study`, for its items that name no study


def _analysis(name: str, value: Any) -> Analysis:
    return value if isinstance(value, Analysis) else Analysis(function(name, value))


REPORT_ITEMS = Registry("report item", _analysis)


def analyse(inputs: "Inputs") -> list["Item"]:
    """Every registered item, section by section."""
    names = sorted(REPORT_ITEMS, key=lambda name: not REPORT_ITEMS.entries[name].built_in)
    items = [item for name in names for item in _items(name, inputs)]
    sections = list(dict.fromkeys(item.section for item in items))
    return sorted(items, key=lambda item: (item.section == APPENDIX, sections.index(item.section)))


def _items(name: str, inputs: "Inputs") -> Iterator["Item"]:
    from sovneg.report.items import Figure, Item, Missing, Table  # registering must not have to import pandas

    analysis, entry = REPORT_ITEMS[name], REPORT_ITEMS.entries[name]
    try:
        made = (resolve_name(analysis.make) if isinstance(analysis.make, str) else analysis.make)(inputs)
        items = [made] if isinstance(made, Item) else list(made or ())
    except Exception as error:
        if entry.built_in:
            raise
        raise InputError(f"report item {name!r} of {entry.origin} failed: {failure(error)}") from error
    for item in items:
        if not isinstance(item, Table | Figure | Missing):
            raise InputError(f"report item {name!r}: yield a Table, a Figure or a Missing, not {type(item).__name__}")
        if not re.fullmatch(r"[\w-]+", item.name + item.study, re.ASCII) or not item.name:
            raise InputError(f"report item {name!r}: {item.name!r} names files, so use only letters, digits, _ and -")
        yield replace(item, section=item.section or analysis.section, study=item.study or analysis.folder)
