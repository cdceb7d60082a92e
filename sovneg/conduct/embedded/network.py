"""An encoder from the hub, with our trained change added, run by onnxruntime.

The package holds each encoder's graph without its weights, and a low-rank change to the matrices that were trained.
"""

from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sovneg.conduct.embedded.pretrained import MATRICES, Array, Base, Pretrained, distances

Pair = tuple[str, str]  # the second text may be empty

_REMEMBERED = 8_192
_LARGEST = 64  # of a rounded weight. Above it, a sum of two products overflows on CPUs that have only AVX2.


class Network:
    """The large products are taken in 8-bit integers, which is several times as fast as in floats.

    Each text runs alone and on one thread, so that its result never depends on what else is read.
    """

    def __init__(self, base: Base, folder: Path, learned: Mapping[str, Array]) -> None:
        import onnxruntime

        self._pretrained = Pretrained(base)
        weights = dict(initializers(self._pretrained, learned))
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
        rows |= {pair: self._run(pair) for pair in dict.fromkeys(pairs) if pair not in rows}
        with self._lock:
            for pair, row in rows.items():
                self._remembered[pair] = row
                self._remembered.move_to_end(pair)
            while len(self._remembered) > _REMEMBERED:
                self._remembered.popitem(last=False)
        return np.array([rows[pair] for pair in pairs], np.float32).reshape(-1, 3 * self._pretrained.base.width)

    def forget(self) -> None:
        with self._lock:
            self._remembered.clear()

    def _run(self, pair: Pair) -> Array:
        base, (tokens, start) = self._pretrained.base, self._pretrained.tokens(*pair)
        inputs: dict[str, Any] = {"tokens": self._pretrained.embed(tokens)}
        if base.is_relative:
            inputs["rows"], index = distances(len(tokens))
            inputs["index"] = np.tile(index, (base.heads, 1, 1))
        [vectors] = self._session.run(None, inputs)
        return np.concatenate([vectors[start:].mean(0), vectors[0, : base.width]])


def initializers(pretrained: Pretrained, learned: Mapping[str, Array]) -> Iterator[tuple[str, NDArray[Any]]]:
    """The weights with our change added. Each column of a matrix is rounded to whole multiples of its own step."""
    for name, value in pretrained.weights():
        if f"{name}.down" in learned:  # transposed, so that the change lies in memory as the matrix does
            value = value + (learned[f"{name}.up"].T @ learned[f"{name}.down"].T).T
        if name.endswith(MATRICES):
            steps = np.abs(value).max(0) / _LARGEST
            yield f"{name}.steps", steps
            value = np.rint(value / steps).astype(np.int8)
        yield name, np.ascontiguousarray(value)
