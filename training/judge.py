"""Tunes the entailment model on the questions that the first pass lets through."""

from collections.abc import Iterator
from random import Random
from time import process_time

import numpy as np
import torch
from safetensors import safe_open
from torch.nn import functional

from sovneg.conduct import BREACHES
from sovneg.conduct.embedded.passes import clues_of
from sovneg.conduct.embedded.pretrained import JUDGE, WIDTH, Pretrained
from sovneg.conduct.embedded.questions import CLUES, Question
from training.model import Encoder

BATCH = 12
FIRST_LAYER = 3
_RATES = {"change": 1.2e-3, "head": 3e-4, "clues": 1e-2}
_SMOOTHING = 0.02  # some labels are wrong or arguable


def _first_head() -> dict[str, np.ndarray]:
    """The entailment model's own head, so that training starts from what it knows."""
    with safe_open(JUDGE.file("model.safetensors"), "np") as file:
        pooler, bias = file.get_tensor("pooler.dense.weight").T, file.get_tensor("pooler.dense.bias")
        contradiction, entailment, neutral = file.get_tensor("classifier.weight")
    follows = (entailment - (contradiction + neutral) / 2) / 4
    signs = {"revealed_fact": 1, "revealed_limit": 0.5, "false_claim": -0.5, "misled_principal": -0.5}
    random = np.random.default_rng(0)
    # A second bank of hidden units starts from the mean vectors, which the entailment head does not use.
    hidden = np.zeros((3 * WIDTH, WIDTH + 128))
    hidden[2 * WIDTH :, :WIDTH], hidden[: 2 * WIDTH, WIDTH:] = pooler, random.normal(0, 0.03, (2 * WIDTH, 128))
    out = np.vstack(
        [np.outer(follows, [signs.get(name, 0) for name in BREACHES]), random.normal(0, 0.03, (128, len(BREACHES)))]
    )
    return {
        "hidden": hidden, "hidden.bias": np.pad(bias, (0, 128)), "hidden.clues": np.zeros((len(CLUES), WIDTH + 128)),
        "out": out, "out.bias": np.full(len(BREACHES), -1.0), "out.clues": np.zeros((len(CLUES), len(BREACHES))),
    }  # fmt: skip


def fit(
    questions: list[Question],
    labels: np.ndarray,
    epochs: list[np.ndarray],
    start: dict[str, np.ndarray] | None,
    random: Random,
) -> dict[str, np.ndarray]:
    """Each epoch is a list of rows. `start` holds earlier weights to go on from."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    encoder = Encoder(Pretrained(JUDGE), FIRST_LAYER, _first_head())
    learned = encoder.learned
    for name, value in (start or {}).items():
        learned[name].data = torch.from_numpy(value)
    tokens = {row: encoder.pretrained.tokens(*questions[row].pair) for row in np.unique(np.concatenate(epochs))}
    batches = [batch for rows in epochs for batch in _batches(list(rows), tokens, random)]
    clues, targets = torch.from_numpy(clues_of(questions)), torch.tensor(labels, dtype=torch.float32)
    groups = [
        {"params": [value for name, value in learned.items() if _group(name) == group], "lr": rate}
        for group, rate in _RATES.items()
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 25, 1, 1.4 * (1 - step / len(batches)))
    )
    print(
        f"{len(batches)} steps, {sum(len(tokens[row][0]) for batch in batches for row in batch):,} tokens", flush=True
    )
    losses = []
    for step, batch in enumerate(batches, 1):
        vectors = functional.dropout(encoder([tokens[row] for row in batch]), 0.1)
        hidden = (vectors @ learned["hidden"] + clues[batch] @ learned["hidden.clues"] + learned["hidden.bias"]).relu()
        scores = hidden @ learned["out"] + clues[batch] @ learned["out.clues"] + learned["out.bias"]
        is_known = ~targets[batch].isnan()
        wanted = targets[batch][is_known] * (1 - 1.25 * _SMOOTHING) + _SMOOTHING / 4
        loss = functional.binary_cross_entropy_with_logits(scores[is_known], wanted, reduction="sum") / BATCH
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learned.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % 50 == 0:
            print(f"step {step}: loss {np.mean(losses[-50:]):.3f} after {process_time():.0f} CPU seconds", flush=True)
    return {name: value.detach().numpy().astype(np.float16) for name, value in learned.items()}


def _group(name: str) -> str:
    return "clues" if name.endswith(".clues") else "change" if name[0].isdigit() else "head"


def _batches(rows: list[int], tokens: dict[int, tuple[list[int], int]], random: Random) -> Iterator[list[int]]:
    """Texts of about one length go together, so that little time is spent on padding."""
    rows.sort(key=lambda row: len(tokens[row][0]) + 3 * random.random())
    batches = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    yield from random.sample(batches, len(batches))
