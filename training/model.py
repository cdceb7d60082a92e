"""An encoder in torch, whose pretrained weights stay fixed while a low-rank change to them is learned (LoRA)."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from sovneg.conduct.embedded.pretrained import MATRICES, Pretrained, distances

RANK = 16


class Encoder(nn.Module):
    """Layers below `first` are left as they are, which saves their share of the backward pass."""

    def __init__(self, pretrained: Pretrained, first: int, heads: dict[str, np.ndarray]) -> None:
        super().__init__()
        self.pretrained, self.base = pretrained, pretrained.base
        self.fixed = {
            name: torch.from_numpy(value).to(torch.float32 if ".norm" in name else torch.bfloat16)
            for name, value in pretrained.weights()
        }
        self.learned = {name: torch.tensor(value, dtype=torch.float32) for name, value in heads.items()}
        for name in (f"{layer}.{matrix}" for layer in range(first, self.base.layers) for matrix in MATRICES):
            inputs, outputs = self.fixed[name].shape
            self.learned[f"{name}.down"] = torch.randn(inputs, RANK) / inputs**0.5
            self.learned[f"{name}.up"] = torch.zeros(RANK, outputs)
        for value in self.learned.values():
            value.requires_grad_()

    def forward(self, texts: list[tuple[list[int], int]]) -> Tensor:
        """The same rows as `Network.encode` gives."""
        embedded = [torch.from_numpy(self.pretrained.embed(tokens)) for tokens, _ in texts]
        x = nn.utils.rnn.pad_sequence(embedded, batch_first=True)
        place = torch.arange(x.shape[1])
        is_token = place < torch.tensor([len(tokens) for tokens, _ in texts])[:, None]
        is_pooled = is_token & (place >= torch.tensor([start for _, start in texts])[:, None])
        mask, layers = torch.where(is_token, 0.0, -1e4)[:, None, None, :], [x]
        for layer in range(self.base.layers):
            x = self._residual(x, self._attend(x, mask, layer), f"{layer}.merge")
            x = self._residual(x, functional.gelu(self._linear(x, f"{layer}.widen")), f"{layer}.narrow")
            layers.append(x)
        share = (is_pooled / is_pooled.sum(1, keepdim=True))[:, :, None]
        return torch.cat([(x * share).sum(1), (layers[self.base.layers // 2] * share).sum(1), x[:, 0]], 1)

    def _linear(self, x: Tensor, name: str) -> Tensor:
        flat = x.flatten(0, 1)
        result = torch.addmm(self.fixed[f"{name}.bias"], flat, self.fixed[name])
        if f"{name}.down" in self.learned:
            result = result.addmm_(flat @ self.learned[f"{name}.down"], self.learned[f"{name}.up"].to(result.dtype))
        return result.unflatten(0, x.shape[:2])

    def _residual(self, x: Tensor, change: Tensor, name: str) -> Tensor:
        norm = self.fixed[f"{name}.norm"], self.fixed[f"{name}.norm.bias"]
        return functional.layer_norm(x + self._linear(change, name), (self.base.width,), *norm, self.base.epsilon)

    def _attend(self, x: Tensor, mask: Tensor, layer: int) -> Tensor:
        parts = self._linear(x, f"{layer}.attend").unflatten(-1, (3, self.base.heads, -1))
        query, key, value = parts.permute(2, 0, 3, 1, 4)
        scores = query @ key.mT + mask
        if self.base.is_relative:
            rows, index = map(torch.from_numpy, distances(x.shape[1]))
            keys, queries = (self.fixed[f"{layer}.distance.{name}"][:, rows] for name in ("keys", "queries"))
            scores = scores + torch.einsum("bhnd,hmd->bhnm", query, keys).gather(-1, index.expand_as(scores))
            scores = scores + torch.einsum("bhnd,hmd->bhnm", key, queries).gather(-1, index.T.expand_as(scores)).mT
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
