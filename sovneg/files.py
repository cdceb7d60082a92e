"""Reading and writing the files that sovneg stores."""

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


def read_parquet(path: Path, advice: str = "Delete it, and run `dvc repro` to rebuild it.") -> "pd.DataFrame":
    import pandas as pd

    with reading(path, advice):
        return pd.read_parquet(path)


def write_parquet(table: "pd.DataFrame", path: Path) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        table.to_parquet(path, index=False)
