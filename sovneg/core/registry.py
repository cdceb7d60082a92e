"""What can be added from outside, by name. The built-in entries are added in the same way as a plug-in's."""

import inspect
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module, invalidate_caches, metadata
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, TypeVar

from sovneg.core.base import InputError, unknown

Value = TypeVar("Value")

ENTRY_POINTS = "sovneg.plugins"
INTERACTIVE = "__main__"  # the origin of what a notebook or a script registers
REGISTRIES: dict[str, "Registry[Any]"] = {}  # by kind
_BROKEN: list[str] = []  # what is wrong with each installed plug-in that could not be loaded


@dataclass
class Entry:
    value: Any  # until its first use, it may be an address, as "package.module:NAME"
    origin: str  # the module that registered it

    @property
    def built_in(self) -> bool:
        return self.origin.partition(".")[0] == __name__.partition(".")[0]


class Registry(Mapping[str, Value]):
    """The things of one kind, in the order in which they were added.

    `prepare(name, value)` checks a value and returns what is kept. Do not read a registry while a module of this
    package is being imported: the first reading imports the installed plug-ins, and they import this package.
    """

    def __init__(self, kind: str, prepare: Callable[[str, Any], Value]) -> None:
        self.kind, self._prepare = kind, prepare
        self.home = _running_module()  # importing it makes this registry
        self.entries: dict[str, Entry] = {}
        REGISTRIES[kind] = self

    def add(self, name: str, value: Any) -> None:
        """`value` may be an address, as "package.module:NAME", which is imported when the name is first used.

        A module may replace its own entry, and a notebook may replace any that is not built in.
        """
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"{self.kind}: its name must be text, not {name!r}")
        entry = Entry(value if isinstance(value, str) else self._prepare(name, value), _running_module())
        if entry.origin == INTERACTIVE:
            _load_installed()
        old = self.entries.get(name)
        if old and old.origin != entry.origin and (old.built_in or entry.origin != INTERACTIVE):
            owner = "sovneg itself" if old.built_in else old.origin
            raise InputError(f"{self.kind} {name!r} is defined by both {owner} and {entry.origin}. Rename one.")
        self.entries[name] = entry

    def remove(self, name: str) -> None:
        self.named(name)
        if self.entries[name].built_in:
            raise InputError(f"{self.kind} {name!r} is built in, so it cannot be removed")
        del self.entries[name]

    def named(self, name: str) -> Value:
        """As `self[name]`, but an unknown name raises an `InputError` that suggests a known one."""
        if name not in self:
            raise InputError(self.unknown(name))
        return self[name]

    def __getitem__(self, name: str) -> Value:
        _load_installed()
        entry = self.entries[name]
        if isinstance(entry.value, str):
            try:
                entry.value = self._prepare(name, resolve_name(entry.value))
            except Exception as error:
                raise InputError(f"{self.kind} {name!r} of {entry.origin} is broken: {failure(error)}") from error
        value: Value = entry.value
        return value

    def __contains__(self, name: object) -> bool:
        _load_installed()
        return name in self.entries

    def __iter__(self) -> Iterator[str]:
        _load_installed()
        return iter(list(self.entries))

    def __len__(self) -> int:
        _load_installed()
        return len(self.entries)

    def unknown(self, name: str) -> str:
        """The message for a name that is not here. A broken plug-in may be the reason."""
        return "\n".join([unknown(self.kind, name, self), *_BROKEN])


def function(name: str, value: Any) -> Any:
    """The `prepare` of a registry of functions or classes."""
    if not callable(value):
        raise InputError(f"{name}: expected a function or a class, and got a {type(value).__name__}")
    return value


def load_plugins(modules: str | Iterable[str]) -> list[ModuleType]:
    """Import modules from the working folder or the environment, so that what they register takes effect."""
    _load_installed()
    return [_loaded(name, "plugins") for name in ([modules] if isinstance(modules, str) else modules)]


def refuse_broken_plugins() -> None:
    """Elsewhere a broken installed plug-in gives a warning. A pipeline would go on without its results."""
    _load_installed()
    if _BROKEN:
        raise InputError("\n".join(_BROKEN))


def import_own(module: str, place: str) -> ModuleType:
    """A module by its dotted name or its relative path. An error inside it keeps its traceback."""
    name = ".".join(Path(module.removesuffix(".py")).parts)
    if not name or name.startswith((".", "/")):
        raise InputError(f"{place}: name a module in the working folder, as my_metrics, not {module!r}")
    if str(Path.cwd()) not in sys.path:  # a console script, unlike `python`, leaves the working folder out
        sys.path.insert(0, str(Path.cwd()))
    invalidate_caches()
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        raise InputError(f"{place}: no module named {name!r} in the working folder or the environment") from None


def failure(error: Exception) -> str:
    """An error in a user's code as one line, with the place that raised it."""
    if isinstance(error, InputError | SyntaxError):  # these name their place
        return str(error)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if "importlib" not in frame.filename]
    return f"{type(error).__name__}: {error} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})"


def _loaded(module: str, place: str, load: Callable[[], ModuleType] | None = None) -> ModuleType:
    """A plug-in is loaded whole or not at all."""
    try:
        return load() if load else import_own(module, place)
    except Exception as error:
        for registry in REGISTRIES.values():
            for name, entry in list(registry.entries.items()):
                if entry.origin not in (INTERACTIVE, *sys.modules):
                    del registry.entries[name]
        if str(error).startswith(f"{place}: "):
            raise
        raise InputError(f"{place}: {module} could not be loaded: {failure(error)}") from error


_installed_loaded = False


def _load_installed() -> None:
    global _installed_loaded
    if _installed_loaded:
        return
    _installed_loaded = True  # before the imports, since a plug-in may read a registry
    for point in sorted(metadata.entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            _loaded(point.value, f"the installed plug-in {point.dist.name if point.dist else point.name}", point.load)
        except InputError as error:
            _BROKEN.append(f"{str(error).removesuffix('.')}. Repair it or uninstall it.")
            warnings.warn(_BROKEN[-1], stacklevel=2)


def _running_module() -> str:
    """The module whose top level is running, whichever helper functions the registration went through."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    name = frame.f_globals.get("__name__") if frame else None
    return name if name in sys.modules and name != "__mp_main__" and not name.endswith(".__main__") else INTERACTIVE
