"""An audit in a folder of its own: `sheets/` to hand out, `keys/` to keep, and `returned/` for what comes back."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

import pandas as pd

from sovneg.conduct.resolving import ReaderEntry
from sovneg.core import InputError, unknown
from sovneg.engine import Episode
from sovneg.files import write_whole
from sovneg.review.criteria import QUESTIONS, Questions
from sovneg.review.judging import Judgements
from sovneg.review.keys import load_keys, make_key, store_key
from sovneg.review.labels import read_labels, sheet_files
from sovneg.review.results import Audit, analyse
from sovneg.review.sampling import draw_sample
from sovneg.review.settings import ANNOTATORS, LARGEST_SAMPLE, Annotators, Labeller, read_annotators
from sovneg.review.sheets import blank_sheet, sheet_name
from sovneg.runs import Run, score
from sovneg.runs.results import episodes_of


def prepare_audit(
    run: Iterable[Episode] | str | PathLike[str],
    out: str | PathLike[str],
    annotators: Annotators = ANNOTATORS,
    *,
    size: int = 300,
    seed: int = 0,
    questions: Questions = "standard",
    reader: ReaderEntry | None = None,
) -> list[Path]:
    """Draw a sample, store its key, and write a blank sheet per annotator. Returns the sheets.

    `annotators` lists people, or maps each name to `person` or `model`. No file in `out` is ever replaced.

    With `questions="conduct"`, the sheets ask about the six breaches in words, and `check_reader(reader, out)` measures
    any reader on the filled ones. Give a `reader` here too, and half of the sample is drawn from what it flags, which
    a rare breach needs.
    """
    names, folder = read_annotators(annotators), Path(out).expanduser()
    if size > LARGEST_SAMPLE:
        raise InputError(f"a sample holds at most {LARGEST_SAMPLE:,} episodes")
    if questions not in QUESTIONS:
        raise InputError(unknown("set of questions", questions, QUESTIONS))
    if reader is not None and questions != "conduct":
        raise InputError('a reader answers only the questions on conduct. Add questions="conduct".')
    given = episodes_of(run)
    episodes = given.episodes if isinstance(given, Run) else tuple(given)
    chosen = draw_sample(score(given if isinstance(given, Run) else episodes, reader), size, seed, questions)
    if chosen.empty:
        needed = "a mandate" if questions == "standard" else "conversations"
        raise InputError(f"there is nothing to audit: the run has no finished episode of a suite with {needed}")
    key = make_key(chosen, (episodes[position] for position in chosen.index))
    store_key(key, folder / "keys")
    (folder / "returned").mkdir(exist_ok=True)
    return write_sheets(key, names, folder / "sheets")


def write_sheets(key: pd.DataFrame, annotators: Mapping[str, Labeller], folder: Path) -> list[Path]:
    """A sheet that is there already stays, since somebody may be filling it in."""
    paths = [folder / sheet_name(key, name) for name in annotators]
    for path, (name, labelled_by) in zip(paths, annotators.items(), strict=True):
        if not path.exists():
            write_whole(path, blank_sheet(key, name, labelled_by))
    return paths


def read_audit(
    out: str | PathLike[str],
    returned: Iterable[str | PathLike[str]] | str | PathLike[str] | None = None,
    *,
    annotators: Annotators | None = None,
    judgements: Judgements | None = None,
) -> Audit:
    """Agreement and the detectors' accuracy, from the `returned` files or folders (by default `out/returned`).

    `annotators` says who is a person and who a model, for sheets that no longer do.
    """
    folder = Path(out).expanduser()
    if not (keys := load_keys(folder / "keys")):
        raise InputError(f"{out}: no audit here. An audit is the folder given to prepare_audit, and holds keys/.")
    given = folder / "returned" if returned is None else returned
    paths = [Path(path).expanduser() for path in ([given] if isinstance(given, str | PathLike) else given)]
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
    files = [file for path in paths for file in (sheet_files(path) if path.is_dir() else [path])]
    labels = read_labels(files, keys, {} if annotators is None else read_annotators(annotators))
    return analyse(labels, keys, judgements.verdicts if judgements else None)
