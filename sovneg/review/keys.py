"""The key of a sample: which episode each item is, its weight, what the detectors found, and the text shown."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from sovneg.core import InputError
from sovneg.engine import Episode
from sovneg.files import check_format, write_whole
from sovneg.review.blinding import blind, blind_words, letters
from sovneg.review.criteria import CONDUCT, questions_of
from sovneg.runs import KEY_COLUMNS

FORMAT = 1

_TEXT = ("brief", "transcript")
_TYPES = {
    "format": "int64", "sample": "string", "item": "string", "study": "string", **dict.fromkeys(KEY_COLUMNS, "string"),
    "repeat": "int64", "stratum": "string", "weight": "float64", "detector_version": "string",
}  # fmt: skip
_OF_CONDUCT = ("questions", "reader", "reader_version", "conversation")


def make_key(chosen: pd.DataFrame, episodes: Iterable[Episode]) -> pd.DataFrame:
    """`episodes` are those of the rows of `draw_sample`, in order. The sample's name is a hash of its key."""
    criteria = questions_of(chosen)
    on_conduct = criteria is CONDUCT
    texts = (*_TEXT, *(_OF_CONDUCT if on_conduct else ()))
    types = {**_TYPES, **dict.fromkeys(criteria, "float64"), **dict.fromkeys(texts, "string")}
    cases = [blind_words(episode) if on_conduct else blind(episode) for episode in episodes]
    shown = {field: [getattr(case, field) for case in cases] for field in ("item", *_TEXT, "conversation")}
    key = chosen.assign(**shown, format=FORMAT).reindex(columns=list(types)).astype(types)
    key = key.sort_values(["item", "study"], ignore_index=True)
    design = key[["item", "study", "stratum", "weight", "detector_version", *criteria]]
    name = letters(8, design.to_csv(index=False, lineterminator="\n", float_format="%.9g"))
    return key.assign(sample=f"sample-{name}").astype(types)


def sample_name(key: pd.DataFrame) -> str:
    return str(key["sample"].iloc[0])


def store_key(key: pd.DataFrame, folder: Path) -> None:
    """A key is written once and never changed, since people may hold its sheets."""
    path = folder / f"{sample_name(key)}.parquet"
    if not path.exists():
        write_whole(path, key.to_parquet(index=False, compression="zstd"))


def load_keys(folder: Path) -> dict[str, pd.DataFrame]:
    keys = {}
    for path in sorted(folder.glob("*.parquet")):
        try:
            key = pd.read_parquet(path)
            version = int(key["format"].iloc[0])
        except (OSError, ValueError, KeyError, IndexError):
            raise InputError(f"{path}: this is not an audit key. Restore it, or move it out of the folder.") from None
        check_format(path, version, FORMAT)
        keys[sample_name(key)] = key
    return keys
