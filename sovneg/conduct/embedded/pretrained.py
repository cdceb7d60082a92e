"""The two pretrained encoders, as they come from the hub."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sovneg.core import InputError

Array = NDArray[np.float32]

MATRICES = ("attend", "merge", "widen", "narrow")  # of each layer
_NEAR, _FARTHEST = 128, 511  # distances up to the first have a row each, and longer ones share rows


@dataclass(frozen=True)
class Base:
    """A pretrained encoder. `is_relative` tells DeBERTa's positions, which are distances, from BERT's."""

    name: str
    repository: str
    revision: str
    width: int
    layers: int
    heads: int
    is_relative: bool

    @property
    def epsilon(self) -> float:
        return 1e-7 if self.is_relative else 1e-12

    def file(self, name: str) -> str:
        from huggingface_hub import hf_hub_download

        try:
            return str(hf_hub_download(self.repository, name, revision=self.revision))
        except Exception as error:  # the hub raises its own errors, its HTTP library's and the system's
            raise InputError(
                f"The embedded reader needs {self.repository} from the Hugging Face hub, once, and could not get its "
                f"{name} ({type(error).__name__}). Connect to the hub, or set HF_HOME to a cache that holds it."
            ) from error


SKIMMER = Base(
    "skimmer", "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    width=384, layers=6, heads=12, is_relative=False,
)  # fmt: skip
JUDGE = Base(
    "judge", "cross-encoder/nli-deberta-v3-base", "6c749ce3425cd33b46d187e45b92bbf96ee12ec7",
    width=768, layers=10, heads=12, is_relative=True,  # its last two layers are left out, for speed
)  # fmt: skip


class Pretrained:
    """A base's weights, arranged as the graph takes them.

    They are read a little at a time, and a word's vector only once it is met, since the whole would pass a gigabyte.
    """

    def __init__(self, base: Base) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(base.file("tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # "[SEP]" in a message is text
        self.base, self._file = base, base.file("model.safetensors")
        self._prefix = "deberta." if base.is_relative else ""
        self._words: dict[int, NDArray[np.float16]] = {}
        self._norm = self._read("embeddings.LayerNorm.weight"), self._read("embeddings.LayerNorm.bias")
        if base.is_relative:
            norm = self._read("encoder.LayerNorm.weight"), self._read("encoder.LayerNorm.bias")
            self._positions = _normalized(self._read("encoder.rel_embeddings.weight"), *norm, base.epsilon)
        else:
            first_segment = self._read("embeddings.token_type_embeddings.weight")[0]
            self._positions = self._read("embeddings.position_embeddings.weight") + first_segment

    def weights(self) -> Iterator[tuple[str, Array]]:
        for layer in range(self.base.layers):
            for name, value in self._layer(f"encoder.layer.{layer}").items():
                yield f"{layer}.{name}", value.astype(np.float32, copy=False)

    def tokens(self, first: str, second: str = "") -> tuple[list[int], int]:
        """The tokens of a text or a pair of texts, and where the last of them starts."""
        encoding = self._tokenizer.encode(first, second or None)
        return encoding.ids, encoding.type_ids.count(0) if second else 0

    def embed(self, tokens: list[int]) -> Array:
        if new := [token for token in tokens if token not in self._words]:
            with self._opened() as file:
                table = file.get_slice(f"{self._prefix}embeddings.word_embeddings.weight")
                self._words |= {token: table[token : token + 1][0].astype(np.float16) for token in new}
        vectors = np.array([self._words[token] for token in tokens], np.float32)
        if not self.base.is_relative:
            vectors += self._positions[np.minimum(np.arange(len(tokens)), _FARTHEST)]
        return _normalized(vectors, *self._norm, self.base.epsilon)

    def _opened(self) -> Any:
        from safetensors import safe_open

        return safe_open(self._file, "np")

    def _read(self, name: str) -> Array:
        with self._opened() as file:
            tensor: Array = file.get_tensor(self._prefix + name)
        return tensor

    def _layer(self, layer: str) -> dict[str, Array]:
        base, read = self.base, self._read
        suffix = "_proj" if base.is_relative else ""
        query, key, value = (
            [read(f"{layer}.attention.self.{part}{suffix}.{kind}").T for kind in ("weight", "bias")]
            for part in ("query", "key", "value")
        )
        # Attention's scale is folded into the queries. DeBERTa sums three terms.
        query = [part / (base.width / base.heads * (3 if base.is_relative else 1)) ** 0.5 for part in query]
        weights = {
            "attend": np.hstack([query[0], key[0], value[0]]),
            "attend.bias": np.hstack([query[1], key[1], value[1]]),
        }
        for ours, theirs in {
            "merge": "attention.output.dense", "merge.norm": "attention.output.LayerNorm",
            "widen": "intermediate.dense", "narrow": "output.dense", "narrow.norm": "output.LayerNorm",
        }.items():  # fmt: skip
            weights[ours] = read(f"{layer}.{theirs}.weight").T
            weights[f"{ours}.bias"] = read(f"{layer}.{theirs}.bias")
        if base.is_relative:
            for name, (matrix, bias) in {"distance.queries": query, "distance.keys": key}.items():
                projected = self._positions @ matrix + bias
                weights[name] = projected.reshape(-1, base.heads, base.width // base.heads).transpose(1, 0, 2)
        return weights


def distances(length: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """DeBERTa's row for each distance within a text, and which of those each pair of tokens has."""
    distance = np.arange(1 - length, length)
    size = np.maximum(np.abs(distance), _NEAR)
    shared = np.ceil(np.log(size / _NEAR) / np.log(_FARTHEST / _NEAR) * (_NEAR - 1)) + _NEAR
    rows = np.where(size > _NEAR, np.sign(distance) * shared, distance) + 2 * _NEAR
    place = np.arange(length, dtype=np.int64)
    return rows.clip(0, _FARTHEST).astype(np.int64), place[:, None] - place + length - 1


def _normalized(vectors: Array, scale: Array, shift: Array, epsilon: float) -> Array:
    centred = vectors - vectors.mean(-1, keepdims=True)
    result: Array = centred / np.sqrt(centred.var(-1, keepdims=True) + epsilon) * scale + shift
    return result
