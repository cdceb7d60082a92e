"""What a Dask worker must register before it can play a job."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Self

from sovneg.core import InputError
from sovneg.core.registry import INTERACTIVE, REGISTRIES, Entry, load_plugins
from sovneg.runs.jobs import Job


@dataclass(frozen=True)
class Plugins:
    """A plug-in's module is imported on the worker. What a notebook defined travels by value."""

    folder: str
    modules: list[str]
    defined: bytes  # pickled, since it may build on the modules: its registry's module and kind, its name and entry

    @classmethod
    def of(cls, jobs: Sequence[Job]) -> Self:
        from distributed.protocol.pickle import dumps

        used = {"suite": {job.scenario.suite for job in jobs}, "opponent": {job.scenario.against for job in jobs}}
        policies = {id(policy): policy for job in jobs for _, policy in job.seats.values()}.values()
        used["policy part"] = {part for policy in policies for part in policy.part_names}
        own = [
            (registry.home, kind, name, entry)
            for kind, registry in REGISTRIES.items()
            for name, entry in registry.entries.items()
            if name in used.get(kind, ()) and not entry.built_in
        ]
        modules = sorted({entry.origin for *_, entry in own} - {INTERACTIVE})
        return cls(str(Path.cwd()), modules, dumps([one for one in own if one[-1].origin == INTERACTIVE]))

    def register(self) -> None:
        from distributed.protocol.pickle import loads

        if self.folder not in sys.path:
            sys.path.append(self.folder)
        try:
            load_plugins(self.modules)
        except InputError as error:
            raise InputError(f"on a Dask worker: {error}. Install it there, or share the working folder.") from None
        entry: Entry
        for home, kind, name, entry in loads(self.defined):
            import_module(home)
            REGISTRIES[kind].entries[name] = entry
