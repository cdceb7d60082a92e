"""The user's own modules in a process that outlives an edit to them, as a notebook's kernel does."""

import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source
from pathlib import Path

_NOT_OWN = (sysconfig.get_path("stdlib"), f"{Path(__file__).parents[1]}{os.sep}")

# By file: its time and size when its module was imported.
_imported: dict[Path, tuple[int, int]] = {}


def is_own(module: str | None) -> bool:
    """Whether the user wrote the module, as against Python, sovneg or an installed library."""
    file = getattr(sys.modules.get(module or ""), "__dict__", {}).get("__file__")
    if not isinstance(file, str):
        return module not in sys.stdlib_module_names
    return not (file.startswith(_NOT_OWN) or "site-packages" in file or "dist-packages" in file)


@contextmanager
def importing_afresh() -> Iterator[None]:
    """Inside, `import` sees the user's files as they are now.

    An edited module is forgotten with its neighbours, which may hold its old functions. Others keep their state.
    """
    modules = dict(_own_modules())
    edited = {name: file for name, file in modules.items() if _was_edited(file)}
    folders = {_import_folder(name, file) for name, file in edited.items()}
    for name, file in modules.items():
        if _import_folder(name, file) in folders:
            del sys.modules[name]
            _imported.pop(file, None)
            with suppress(OSError):  # Python trusts bytecode after an edit of the same size within the same second
                Path(cache_from_source(str(file))).unlink()
    try:
        yield
    finally:
        for _, file in _own_modules():
            _imported.setdefault(file, _signature(file))


def _own_modules() -> Iterator[tuple[str, Path]]:
    for name, module in list(sys.modules.items()):
        loader = getattr(module, "__dict__", {}).get("__loader__")
        if isinstance(loader, SourceFileLoader) and "_main_" not in name and is_own(name):
            with suppress(OSError):
                yield name, Path(loader.path).resolve(strict=True)


def _import_folder(name: str, file: Path) -> tuple[str, ...]:
    return file.parts[: -1 - name.count(".") - (file.stem == "__init__")]


def _signature(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


def _was_edited(file: Path) -> bool:
    if file in _imported:
        return _imported[file] != _signature(file)
    bytecode = Path(cache_from_source(str(file)))  # somebody else imported it, and this was written then
    return bytecode.exists() and bytecode.stat().st_mtime_ns < file.stat().st_mtime_ns
