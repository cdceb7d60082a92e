"""Opening, scoring and judging runs, as every command does it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import pandas as pd

from sovneg.cli.local import run_journal
from sovneg.conduct import Reader, error_note
from sovneg.conduct.model import ModelReader
from sovneg.conduct.resolving import ReaderEntry, resolve_reader
from sovneg.core import InputError
from sovneg.pipeline.settings import Settings
from sovneg.runs import Run, load_run, score
from sovneg.runs.importing import import_run
from sovneg.runs.results import StoredEpisodes
from sovneg.runs.table import FILE_NAME
from sovneg.verdicts.checks import Checks, summary
from sovneg.verdicts.results import Result

IMPORTS = Path("runs", "imports")  # keeps a model's readings of a file, which has no folder of its own


def open_run(path: Path, format: str | None = None) -> Run:
    """A run's folder, or another tool's records."""
    if not (path := path.expanduser()).exists():
        raise InputError(f"{path}: no such file or folder")
    is_stored = format is None and (path.suffix == ".parquet" or (path / FILE_NAME).is_file())
    return load_run(path) if is_stored else import_run(path, format)


@dataclass(frozen=True)
class Scorer:
    """Scores under the working folder's settings, and with the command's reader, if it has one."""

    settings: Settings
    entry: ReaderEntry | None = None
    reader: Reader | None = None

    @classmethod
    def of(cls, settings: Settings, name: str | None) -> Self:
        """A misspelt reader is refused here, before any call."""
        if name is None:
            return cls(settings)
        entry = settings.models[name].spec if name in settings.models else name
        return cls(settings, entry, resolve_reader(entry))

    @property
    def pays(self) -> bool:
        return isinstance(self.reader, ModelReader)

    @contextmanager
    def journal(self, folder: Path | None) -> Iterator[Path | None]:
        """Where the readings of the run in `folder` are kept. A key of `params.yaml` shares them with the pipeline."""
        if isinstance(self.reader, ModelReader):
            with run_journal(folder or IMPORTS, [self.reader.spec], self.settings) as journal:
                yield journal
        else:
            yield folder and folder / "journal"

    def scores(self, run: Run, positions: Sequence[int] | None = None) -> pd.DataFrame:
        """Of all episodes or of some, indexed by the numbers that they have in the run's folder."""
        numbers = run.episodes.positions if isinstance(run.episodes, StoredEpisodes) else range(len(run))
        some = run if positions is None else [run.episodes[position] for position in positions]
        with self.journal(run.path) as journal:
            scores = score(some, self.entry, journal=journal, **self.settings.scoring_options())
        return scores.set_axis(list(numbers) if positions is None else [numbers[position] for position in positions])

    def checked(self, checks: Checks) -> Checks:
        checks = replace(checks, has_reader=self.reader is not None)
        checks.refuse_mistakes()
        return checks

    def result(self, run: Run, scores: pd.DataFrame, checks: Checks) -> Result:
        return summary(scores) + checks.apply(run, scores, self.scores) + self.caution()

    def caution(self) -> Result:
        return Result(notes=(error_note(self.reader.name, self.reader.error),) if self.reader else ())
