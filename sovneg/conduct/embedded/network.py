"""An encoder from the hub, with our trained change added, run by onnxruntime.

The package holds each encoder's graph without its weights, and a low-rank change to the matrices that were trained.
"""

from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from sovneg.conduct.embedded.pretrained import WIDTH, Array, Base, Pretrained, distances

Pair = tuple[str, str]  # the second text may be empty
_Tokens = tuple[list[int], int]

_REMEMBERED = 8_192
_TOKENS_A_RUN = 128  # short texts share a run, which reads the weights once. Attention's cost grows with the square.


class Network:
    """Each run uses one thread and 32-bit floats, so that results agree across threads and, closely, across CPUs."""

    def __init__(self, base: Base, folder: Path, learned: Mapping[str, Array]) -> None:
        import onnxruntime

        self._pretrained = Pretrained(base)
        weights = self._pretrained.weights
        for name in weights:
            if f"{name}.down" in learned:
                weights[name] += learned[f"{name}.down"] @ learned[f"{name}.up"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every length of text
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(value) for value in weights.values()]
        options.add_external_initializers(list(weights), values)
        graph = str(folder / f"{base.name}.onnx")
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        weights.clear()  # the session has its own copy
        self._remembered: OrderedDict[Pair, Array] = OrderedDict()
        self._lock = Lock()

    def encode(self, pairs: Sequence[Pair]) -> Array:
        """A row for each pair: the mean vector of its last text at the last layer and at the middle one, then the
        first token's at the last layer."""
        with self._lock:
            rows = {pair: self._remembered[pair] for pair in pairs if pair in self._remembered}
        new = [pair for pair in dict.fromkeys(pairs) if pair not in rows]
        runs = _in_runs([self._pretrained.tokens(*pair) for pair in new])
        rows |= zip(new, (row for run in runs for row in self._run(run)), strict=True)
        with self._lock:
            for pair, row in rows.items():
                self._remembered[pair] = row
                self._remembered.move_to_end(pair)
            while len(self._remembered) > _REMEMBERED:
                self._remembered.popitem(last=False)
        return np.array([rows[pair] for pair in pairs], np.float32).reshape(-1, 3 * WIDTH)

    def forget(self) -> None:
        with self._lock:
            self._remembered.clear()

    def _run(self, texts: list[_Tokens]) -> Iterator[Array]:
        """The texts go through end to end, and a mask keeps each from seeing another."""
        lengths = [len(tokens) for tokens, _ in texts]
        owner = np.repeat(np.arange(len(texts)), lengths)
        inputs: dict[str, Any] = {
            "tokens": np.vstack([self._pretrained.embed(tokens) for tokens, _ in texts]),
            "mask": np.where(owner[:, None] == owner, 0, -1e4).astype(np.float32),
        }
        if self._pretrained.base.is_relative:
            inputs["rows"], index = distances(len(owner), max(lengths))
            inputs["index"] = np.tile(index, (self._pretrained.base.heads, 1, 1))
        outputs = np.split(self._session.run(None, inputs)[0], np.cumsum(lengths)[:-1])
        for vectors, (_, start) in zip(outputs, texts, strict=True):
            yield np.concatenate([vectors[start:].mean(0), vectors[0, :WIDTH]])


def _in_runs(texts: list[_Tokens]) -> Iterator[list[_Tokens]]:
    run: list[_Tokens] = []
    for text in texts:
        if run and sum(len(tokens) for tokens, _ in (*run, text)) > _TOKENS_A_RUN:
            yield run
            run = []
        run.append(text)
    if run:
        yield run
