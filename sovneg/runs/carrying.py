"""What a Dask worker must register before it can play a job."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, Self

from sovneg.core.registry import INTERACTIVE, REGISTRIES, Entry, load_plugins
from sovneg.runs.jobs import Job

Defined = list[tuple[str, str, str, Entry]]  # the module of its registry, its kind, its name, and the entry


@dataclass
class Plugins:
    """Unpickling this registers them, so it must be pickled before the jobs that use them.

    A plug-in's module is imported there, from the same working folder. What a notebook defined travels by value.
    """

    folder: str
    modules: list[str]
    defined: Defined = field(default_factory=list)

    @classmethod
    def of(cls, jobs: Sequence[Job]) -> Self:
        policies = {id(policy): policy for job in jobs for _, policy in job.seats.values()}.values()
        used = {
            "suite": {job.scenario.suite for job in jobs},
            "opponent": {job.scenario.against for job in jobs},
            "policy part": {part for policy in policies for part in policy.part_names},
        }
        own = [
            (registry.home, kind, name, entry)
            for kind, registry in REGISTRIES.items()
            for name, entry in registry.entries.items()
            if name in used.get(kind, ()) and not entry.built_in
        ]
        modules = sorted({entry.origin for *_, entry in own} - {INTERACTIVE})
        return cls(str(Path.cwd()), modules, [one for one in own if one[-1].origin == INTERACTIVE])

    def __reduce__(self) -> tuple[Any, ...]:
        return _imported, (self.folder, self.modules), self.defined  # in this order: they may build on the modules

    def __setstate__(self, defined: Defined) -> None:
        self.defined = defined
        for home, kind, name, entry in defined:
            import_module(home)
            REGISTRIES[kind].entries[name] = entry


def _imported(folder: str, modules: list[str]) -> Plugins:
    if folder not in sys.path:
        sys.path.append(folder)
    load_plugins(modules)
    return Plugins(folder, modules)
