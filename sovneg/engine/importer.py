"""What a reader of another tool's records must supply."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from sovneg.core import InputError
from sovneg.engine.records import Episode


@dataclass(frozen=True)
class Importer:
    """Reads another tool's records from a file or a folder. Below a folder, they lie in files that match `pattern`."""

    read: Callable[[Path], Iterable[Episode]]
    pattern: str = "*"

    def files(self, path: Path) -> list[Path]:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        files = sorted(filter(Path.is_file, path.rglob(self.pattern))) if path.is_dir() else [path]
        if not files:
            raise InputError(f"{path}: there is no {self.pattern.strip('*') or 'file'} in or below this folder")
        return files
