"""The functions that make a report's items. The built-in ones are added in the same way as a plug-in's."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from os import devnull
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal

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

    With `suites`, its inputs hold those suites' studies and no files or settings. The pipeline then
    keeps its items until one of those studies changes. "each" gives it the studies of one suite at a time.
    """

    make: Callable[["Inputs"], Iterable["Item"]] | str
    section: str = "Other results"
    folder: str = "other"  # under `layout: by_study`, for its items that name no study
    suites: tuple[str, ...] | Literal["each"] | None = None


@dataclass(frozen=True)
class Task:
    """An analysis with its inputs. They are `confined` if they hold nothing but studies."""

    name: str
    inputs: "Inputs"
    confined: bool

    def items(self) -> list["Item"]:
        return list(_items(self.name, self.inputs))


def _analysis(name: str, value: Any) -> Analysis:
    return value if isinstance(value, Analysis) else Analysis(function(name, value))


REPORT_ITEMS = Registry("report item", _analysis)


def analyse(inputs: "Inputs") -> list["Item"]:
    """Every registered item, section by section."""
    items = [item for task in tasks_of(inputs) for item in task.items()]
    return [items[place] for place in section_order([item.section for item in items])]


def section_order(sections: Sequence[str]) -> list[int]:
    """The places of items with these sections, in the order of the report."""
    return sorted(range(len(sections)), key=lambda at: (sections[at] == APPENDIX, sections.index(sections[at])))


def tasks_of(inputs: "Inputs") -> Iterator[Task]:
    confined = cache(partial(_confined, inputs))
    for name in sorted(REPORT_ITEMS, key=lambda name: not REPORT_ITEMS.entries[name].built_in):
        if (suites := REPORT_ITEMS[name].suites) is None:
            yield Task(name, inputs, confined=False)
        else:
            each = [(suite,) for suite in dict.fromkeys(study.suite for study in inputs.studies)]
            yield from (Task(name, confined(own), confined=True) for own in (each if suites == "each" else [suites]))


def _confined(inputs: "Inputs", suites: tuple[str, ...]) -> "Inputs":
    studies, nowhere = tuple(study for study in inputs.studies if study.suite in suites), Path(devnull)
    return replace(inputs, studies=studies, results=nowhere, published=nowhere, journal=nowhere, settings={})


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
