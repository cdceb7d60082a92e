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
from sovneg.conduct.embedded.passes import Skimmer, load, picked
from sovneg.conduct.embedded.pretrained import JUDGE, SKIMMER, Pretrained
from sovneg.conduct.embedded.reader import TRAINED
from training import judge, measure, skimmer
from training.augment import training_items
from training.graph import graph_of
from training.items import items

GATE_RECALL = 0.95
_EASY_SHARE = 0.04  # of the questions that no gate passes, this share is shown to the judge in each epoch


def train(folder: Path, epochs: int, start: Path | None) -> None:
    random = Random(0)
    for base in (SKIMMER, JUDGE):
        (folder / f"{base.name}.onnx").write_bytes(graph_of(Pretrained(base)).SerializeToString())
    examples = skimmer.examples_of(training_items(random), Skimmer(folder, {}))
    weights, unseen = skimmer.fit(examples)
    np.savez(folder / "skimmer.npz", **weights)
    gates = skimmer.gates(examples, unseen, GATE_RECALL)
    write_settings(folder, gates=gates, skim_shares=np.zeros(len(BREACHES)), thresholds=np.zeros(len(BREACHES)))
    is_hard = (examples.labels == 1).any(1)
    for owner in np.unique(examples.owners):
        rows = np.flatnonzero(examples.owners == owner)
        is_hard[rows[picked([examples.questions[row] for row in rows], unseen[rows], gates)]] = True
    is_labelled = ~np.isnan(examples.labels).all(1)
    draws = np.random.default_rng(0).random((epochs, len(is_hard)))
    shown = [np.flatnonzero(is_labelled & (is_hard | (draw < _EASY_SHARE))) for draw in draws]
    print(f"{len(is_hard):,} questions, {is_hard.sum():,} hard; breaches: {np.nansum(examples.labels, 0)}", flush=True)
    np.savez(
        folder / "judge.npz", **judge.fit(examples.questions, examples.labels, shown, start and load(start), random)
    )


def tune(folder: Path) -> None:
    tuning = items("tune")
    scores = measure.highest(measure.scores_of(Cascade(folder), tuning), measure.SKIM_SHARE)
    thresholds = measure.thresholds(scores, measure.truth(tuning))
    write_settings(folder, skim_shares=np.full(len(BREACHES), measure.SKIM_SHARE), thresholds=thresholds)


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
    parser.add_argument("--start", type=Path, help="a judge.npz to go on from")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    if arguments.epochs:
        train(arguments.folder, arguments.epochs, arguments.start)
    tune(arguments.folder)
    error = measure.error_of(EmbeddedReader(arguments.folder), items("test")).model_dump_json(indent=1)
    (arguments.folder / "error.json").write_text(error + "\n")
    print(error)


if __name__ == "__main__":
    main()
