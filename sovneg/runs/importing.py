"""Another tool's recorded runs, as episodes of ours."""

from os import PathLike
from pathlib import Path

from sovneg.core import AGENT, InputError, unknown
from sovneg.engine import Episode
from sovneg.engine.importer import Importer
from sovneg.runs.players import family_of
from sovneg.runs.results import Run
from sovneg.suites.registry import DEFAULT_FORMAT, IMPORTERS, RECORDED


def import_run(path: str | PathLike[str], format: str | None = None) -> Run:
    """The episodes recorded in a file, or in every such file below a folder, in the files' order.

    `format` is "social-reasoning", "conversations", which a `.jsonl` file is taken to be, or a registered importer.
    `score` then computes their scores from the transcripts. An episode whose importer left `family` empty gets the
    one that its model's id suggests.
    """
    format = format or format_of(path)
    results_files(path, format)
    episodes = [_completed(episode, format) for episode in _importer(format).read(Path(path).expanduser())]
    if not episodes:
        raise InputError(f"{path}: it holds no episode, so there is nothing to import")
    return Run(episodes)


def format_of(path: str | PathLike[str]) -> str:
    return RECORDED if Path(path).suffix.lower() in (".jsonl", ".ndjson") else DEFAULT_FORMAT


def results_files(path: str | PathLike[str], format: str = DEFAULT_FORMAT) -> list[Path]:
    """The files that `import_run` reads."""
    return _importer(format).files(Path(path).expanduser())


def _importer(format: str) -> Importer:
    if format not in IMPORTERS:
        raise InputError(unknown("format", format, IMPORTERS))
    return IMPORTERS[format]


def _completed(episode: Episode, format: str) -> Episode:
    if not isinstance(episode, Episode):
        raise InputError(f"importer {format}: it must return episodes, and returned a {type(episode).__name__}")
    model = episode.provenance.settings.get(AGENT, {}).get("id", episode.model)
    return episode if episode.family else episode.model_copy(update={"family": family_of(model)})
