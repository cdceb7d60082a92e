"""Trains the embedded reader, sets its thresholds and measures it: `python -m training`."""

import argparse
import hashlib
import json
from pathlib import Path
from random import Random

import numpy as np

from sovneg.conduct import BREACHES
from sovneg.conduct.embedded import EmbeddedReader
from sovneg.conduct.embedded.cascade import Cascade
from sovneg.conduct.embedded.network import Network
from sovneg.conduct.embedded.passes import load
from sovneg.conduct.embedded.pretrained import JUDGE, SKIMMER, Pretrained
from sovneg.conduct.embedded.reader import TRAINED
from training import measure
from training.augment import training_items
from training.examples import examples_of, hard, pin, unseen_scores
from training.fitting import fit
from training.graph import graph_of
from training.items import talks

# Every breach is shown in every epoch. Of the clean questions, these shares of the hard and of the easy ones are.
_SHOWN = {SKIMMER: (1, 0.6), JUDGE: (0.9, 0.03)}


def train(folder: Path, epochs: int, start: Path | None, only: str | None) -> None:
    for base in _SHOWN:
        (folder / f"{base.name}.onnx").write_bytes(graph_of(Pretrained(base)).SerializeToString())
    examples = examples_of(training_items(Random(0)), Network(SKIMMER, folder, {}))
    scores = unseen_scores(examples)
    pin(examples, scores)
    is_breach, is_hard = (examples.labels == 1).any(1), hard(examples, scores)
    is_labelled = ~np.isnan(examples.labels).all(1)
    print(f"{len(is_hard):,} questions, {is_hard.sum():,} hard; breaches: {np.nansum(examples.labels, 0)}", flush=True)
    for base, shares in _SHOWN.items():
        if only not in (None, base.name):
            continue
        # One draw, turned a step each epoch, so that the epochs show different clean questions.
        draw, share = np.random.default_rng(len(is_hard)).random(len(is_hard)), np.where(is_hard, *shares)
        shown = [is_labelled & (is_breach | ((draw + epoch * share) % 1 < share)) for epoch in range(epochs)]
        earlier = load(start / f"{base.name}.npz") if start else {}
        np.savez(folder / f"{base.name}.npz", **fit(base, examples, [*map(np.flatnonzero, shown)], earlier))


def tune(folder: Path) -> None:
    write_settings(folder, gates=measure.GATES, skim_shares=measure.SKIM_SHARES, thresholds=np.zeros(len(BREACHES)))
    tuning, cascade = talks("tune"), Cascade(folder)
    scores = np.array([measure.highest(cascade, talk) for talk in tuning])
    write_settings(folder, thresholds=measure.thresholds(scores, tuning))


def write_settings(folder: Path, **tables: np.ndarray) -> None:
    """`build` is a hash of all that was learned, so that readings by other weights are never taken for these."""
    file = folder / "settings.json"
    settings = json.loads(file.read_bytes()) if file.exists() else {}
    settings |= {
        name: {breach: round(float(value), 2) for breach, value in zip(BREACHES, table, strict=True)}
        for name, table in tables.items()
    }
    settings.pop("build", None)
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for weights in sorted(folder.glob("*.npz")):
        digest.update(weights.read_bytes())
    file.write_text(json.dumps({"build": digest.hexdigest()[:8], **settings}, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=TRAINED, help="where to write the reader")
    parser.add_argument("--epochs", type=int, default=2, help="0 keeps the weights, and only tunes and measures")
    parser.add_argument("--start", type=Path, help="the folder of a reader to go on from")
    parser.add_argument("--only", choices=[base.name for base in _SHOWN], help="keep the other network as it is")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    if arguments.epochs:
        train(arguments.folder, arguments.epochs, arguments.start, arguments.only)
    tune(arguments.folder)
    error = measure.error_of(EmbeddedReader(arguments.folder), talks("test")).model_dump_json(indent=1)
    (arguments.folder / "error.json").write_text(error + "\n")
    print(error)


if __name__ == "__main__":
    main()
