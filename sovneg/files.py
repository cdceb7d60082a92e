"""Reading and writing the files that sovneg stores."""

import os
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sovneg.core import InputError

if TYPE_CHECKING:
    import pandas as pd


class FileError(InputError, OSError):
    """A file could not be read or written. The message names it."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Name the file in the error of a full disk or a read-only folder."""
    try:
        yield
    except FileError:
        raise
    except OSError as error:
        advice = "Free some space or choose a folder that you may write to, and run again."
        raise FileError(f"cannot write {path}: {error.strerror or error}. {advice}") from None


@contextmanager
def reading(path: Path | str, advice: str) -> Iterator[None]:
    """Name the file in whatever error its decoder raises. `advice` says how to get a damaged one back."""
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, LookupError, TypeError, NotImplementedError) as error:
        refused = getattr(error, "strerror", None)
        raise FileError(f"cannot read {path}: {refused}" if refused else f"{path} is damaged. {advice}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Where to write a file, which takes the place of `path` in one step. A failure leaves the old one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_native_id()}.part")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            if draft.is_dir():
                shutil.rmtree(path, ignore_errors=True)
            else:
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())
            draft.replace(path)
        finally:
            shutil.rmtree(draft) if draft.is_dir() else draft.unlink(missing_ok=True)


@contextmanager
def replacing_folder(path: Path) -> Iterator[Path]:
    """As `replacing`, for a folder. It starts empty."""
    with replacing(path) as draft:
        draft.mkdir()
        yield draft


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def append_line(path: Path, line: bytes) -> None:
    """`line` has its ending. It starts a line of its own, even if a crash tore the last one."""
    with path.open("a+b") as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            line = line if file.read(1) == b"\n" else b"\n" + line
        file.write(line)


def located(path: Path) -> Path:
    """A relative path that leads nowhere is tried from the workspace's root: a notebook runs in its own folder."""
    if path.exists():
        return path
    root = next((folder for folder in (Path.cwd(), *Path.cwd().parents) if (folder / "params.yaml").is_file()), None)
    return root / path if root and (root / path).exists() else path


def format_mistake(found: object, newest: int = 1) -> str | None:
    """Why a file with this format version cannot be read, if it cannot. A spreadsheet may have saved 1 as "1,0"."""
    whole = re.fullmatch(r"(\d{1,9})([.,]0+)?", str(found).strip())
    if whole and 1 <= int(whole[1]) <= newest:
        return None
    advice = "Upgrade sovneg: this one reads" if whole and int(whole[1]) else "It must be a whole number from 1"
    return f"format {found!r:.40} is not one that this sovneg reads. {advice} up to {newest}."


def check_format(place: object, found: object, newest: int = 1) -> None:
    if mistake := format_mistake(found, newest):
        raise InputError(f"{place}: {mistake}")


def read_parquet(path: Path) -> "pd.DataFrame":
    import pandas as pd

    with reading(path, "Delete it, and run `dvc repro` to rebuild it."):
        return pd.read_parquet(path)


def write_parquet(table: "pd.DataFrame", path: Path) -> None:
    with replacing(path) as draft:
        table.to_parquet(draft, index=False)
