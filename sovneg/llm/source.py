"""The module behind a `python/<module>:<function>` model. Replaying reads its source, and never runs it."""

import hashlib
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from sovneg.core import InputError, unknown
from sovneg.llm.reloading import importing_afresh

_RAN = "__sovneg_source__"


@dataclass(frozen=True)
class Source:
    module: str
    function: str
    path: Path
    code: bytes
    workspace: Path

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.code.replace(b"\r\n", b"\n")).hexdigest()[:16]

    def load(self) -> Callable[..., Any]:
        with importing_afresh():
            names = vars(_execute(self.module, self.path, self.code, self.workspace))
        functions: dict[str, Callable[..., Any]] = {name: value for name, value in names.items() if callable(value)}
        if self.function not in functions:
            raise InputError(f"{self.path.name}: {unknown('function', self.function, functions)}")
        return functions[self.function]


def find_source(model_id: str) -> Source:
    """Looks in the working directory first, then among the installed packages."""
    module, _, function = model_id.removeprefix("python/").partition(":")
    workspace = Path.cwd()
    invalidate_caches()
    folders, found = [str(workspace), *sys.path], None
    for part in module.split("."):
        found = PathFinder.find_spec(part, folders)
        if found is None:
            break
        folders = list(found.submodule_search_locations or ())
    if found is None or not (found.origin or "").endswith(".py"):
        raise InputError(f"model {model_id!r}: there is no {module.replace('.', '/')}.py in the working directory")
    path = Path(str(found.origin))
    return Source(module, function, path, path.read_bytes(), workspace)


def _execute(name: str, path: Path, code: bytes, workspace: Path) -> ModuleType:
    """Runs the very bytes that were hashed. `import` could return an older version, from memory or from bytecode."""
    loaded = sys.modules.get(name)
    if loaded and vars(loaded).get(_RAN) == (path, code):
        return loaded
    specification = spec_from_file_location(name, path)
    assert specification is not None
    module = module_from_spec(specification)
    if str(workspace) not in sys.path:
        sys.path.insert(0, str(workspace))  # for the module's own imports, which may come at call time
    sys.modules[name] = module
    exec(compile(code, path, "exec"), vars(module))
    vars(module)[_RAN] = (path, code)
    return module
