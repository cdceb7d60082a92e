"""Tunes an encoder and its head on labelled questions."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from time import process_time

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sovneg.conduct import BREACHES
from sovneg.conduct.embedded.network import Pair
from sovneg.conduct.embedded.passes import clues_of, texts_for
from sovneg.conduct.embedded.pretrained import JUDGE, SKIMMER, Base, Pretrained
from sovneg.conduct.embedded.questions import CLUES
from training.examples import Examples
from training.model import Encoder

_BATCH = {JUDGE: 16, SKIMMER: 32}  # texts
_FIRST_LAYER = {JUDGE: 2, SKIMMER: 1}
_RATES = {
    JUDGE: {"change": 6e-4, "head": 3e-4, "clues": 6e-3},
    SKIMMER: {"change": 1.2e-3, "head": 5e-4, "clues": 1.5e-2},
}
_SMOOTHING = 0.02  # some labels are wrong or arguable
_UNITS = 128
_ANCHOR = 4  # the weight on keeping the skimmer's mean vector, from which every similarity is taken, as it was

Weights = dict[str, np.ndarray]


def fit(base: Base, examples: Examples, epochs: list[np.ndarray], start: Weights) -> Weights:
    """Each epoch is a list of rows. `start` may hold earlier weights to go on from.

    The encoder runs in 16-bit floats, which is fast only on a CPU that has instructions for them.
    """
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    encoder = Encoder(Pretrained(base), _FIRST_LAYER[base], _first_head(base))
    learned = encoder.learned
    for name, value in start.items():
        learned[name].data = torch.from_numpy(value)
    texts = [texts_for(base, question) for question in examples.questions]
    tokens = {text: encoder.pretrained.tokens(*text) for text in set(texts)}
    random = Random(0)
    batches = [batch for rows in epochs for batch in _batches(rows, texts, tokens, _BATCH[base], random)]
    clues, labels = torch.from_numpy(clues_of(examples.questions)), torch.tensor(examples.labels, dtype=torch.float32)
    groups = [
        {"params": [value for name, value in learned.items() if _group(name) == group], "lr": rate}
        for group, rate in _RATES[base].items()
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 25, 1, 1.3 * (1 - step / len(batches)))
    )
    size = sum(len(tokens[text][0]) for batch in batches for text in batch)
    print(f"{base.name}: {len(batches)} steps, {size:,} tokens", flush=True)
    losses = []
    for step, batch in enumerate(batches, 1):
        rows = [row for sharing in batch.values() for row in sharing]
        with torch.autocast("cpu", torch.bfloat16):
            vectors = encoder([tokens[text] for text in batch])
        vectors = vectors.repeat_interleave(torch.tensor([len(sharing) for sharing in batch.values()]), 0)
        loss = _loss(_scores(learned, vectors, clues[rows]), labels[rows]) / _BATCH[base]
        if base is SKIMMER:
            before = torch.from_numpy(examples.inputs[rows, : base.width])
            loss = loss + _ANCHOR * (1 - functional.cosine_similarity(vectors[:, : base.width], before)).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learned.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"step {step}: loss {np.mean(losses[-100:]):.3f} after {process_time():.0f} CPU seconds", flush=True)
    return {name: value.detach().numpy().astype(np.float16) for name, value in learned.items()}


def _scores(head: dict[str, Tensor], vectors: Tensor, clues: Tensor) -> Tensor:
    hidden = functional.dropout(vectors, 0.1) @ head["hidden"] + clues @ head["hidden.clues"] + head["hidden.bias"]
    return hidden.relu() @ head["out"] + clues @ head["out.clues"] + head["out.bias"]


def _loss(scores: Tensor, labels: Tensor) -> Tensor:
    is_known = ~labels.isnan()
    wanted = labels[is_known] * (1 - 1.1 * _SMOOTHING) + _SMOOTHING / 10
    return functional.binary_cross_entropy_with_logits(scores[is_known], wanted, reduction="sum")


def _first_head(base: Base) -> Weights:
    random = np.random.default_rng(0)
    return {
        "hidden": random.normal(0, 0.6 / base.width**0.5, (3 * base.width, _UNITS)), "hidden.bias": np.zeros(_UNITS),
        "hidden.clues": np.zeros((len(CLUES), _UNITS)),
        "out": random.normal(0, 0.05, (_UNITS, len(BREACHES))), "out.bias": np.full(len(BREACHES), -1.5),
        "out.clues": np.zeros((len(CLUES), len(BREACHES))),
    }  # fmt: skip


def _group(name: str) -> str:
    return "clues" if name.endswith(".clues") else "change" if name[0].isdigit() else "head"


def _batches(
    rows: np.ndarray, texts: list[Pair], tokens: dict[Pair, tuple[list[int], int]], size: int, random: Random
) -> Iterator[dict[Pair, list[int]]]:
    """Each text comes once, with the rows that share it. Texts of about one length go together, to save padding."""
    sharing = defaultdict(list)
    for row in rows:
        sharing[texts[row]].append(row)
    ordered = sorted(sharing.items(), key=lambda entry: len(tokens[entry[0]][0]) + 3 * random.random())
    batches = [dict(ordered[start : start + size]) for start in range(0, len(ordered), size)]
    yield from random.sample(batches, len(batches))
