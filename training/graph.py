"""The ONNX graph of an encoder, without weights. `model.py` computes the same in torch, without the rounding."""

from itertools import count
from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

from sovneg.conduct.embedded.network import initializers
from sovneg.conduct.embedded.pretrained import Base, Pretrained

_RUNTIME = "com.microsoft"  # the domain of onnxruntime's own operators


class _Builder:
    def __init__(self, base: Base) -> None:
        self.base, self.nodes, self._numbers = base, [], count()

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"v{next(self._numbers)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def linear(self, x: str, name: str) -> str:
        """Each token's vector is rounded to 8 bits by its own step, since a few tokens have far larger values."""
        steps = self.add("Div", self.add("ReduceMax", self.add("Abs", x), "last"), "largest")
        rounded = self.add("QuantizeLinear", self.add("Div", x, steps), "one", "middle")
        product = self.add("MatMulIntegerToFloat", rounded, name, "one", f"{name}.steps", "middle", domain=_RUNTIME)
        return self.add("Add", self.add("Mul", product, steps), f"{name}.bias")

    def residual(self, x: str, change: str, name: str) -> str:
        total = self.add("Add", x, self.linear(change, name))
        return self.add("LayerNormalization", total, f"{name}.norm", f"{name}.norm.bias", epsilon=self.base.epsilon)

    def times_transposed(self, left: str, right: str) -> str:
        return self.add("MatMul", left, self.add("Transpose", right, perm=[0, 2, 1]))

    def by_distance(self, x: str, table: str, index: str) -> str:
        products = self.times_transposed(x, self.add("Gather", table, "rows", axis=1))
        return self.add("GatherElements", products, index, axis=2)

    def layer(self, x: str, layer: int, reverse_index: str) -> str:
        split = self.add("Reshape", self.linear(x, f"{layer}.attend"), "by_head")
        parts = self.add("Transpose", split, perm=[1, 2, 0, 3])
        query, key, value = (self.add("Gather", parts, name) for name in ("query", "key", "value"))
        scores = self.times_transposed(query, key)
        if self.base.is_relative:
            scores = self.add("Add", scores, self.by_distance(query, f"{layer}.distance.keys", "index"))
            reverse = self.by_distance(key, f"{layer}.distance.queries", reverse_index)
            scores = self.add("Add", scores, self.add("Transpose", reverse, perm=[0, 2, 1]))
        mixed = self.add("Transpose", self.add("MatMul", self.add("Softmax", scores), value), perm=[1, 0, 2])
        x = self.residual(x, self.add("Reshape", mixed, "by_token"), f"{layer}.merge")
        return self.residual(x, self.add("Gelu", self.linear(x, f"{layer}.widen")), f"{layer}.narrow")


def graph_of(pretrained: Pretrained) -> ModelProto:
    base, describe = pretrained.base, helper.make_tensor_value_info
    builder, x = _Builder(base), "tokens"
    inputs = [describe(x, TensorProto.FLOAT, ["n", base.width])]
    reverse_index = ""
    if base.is_relative:
        inputs += [describe("rows", TensorProto.INT64, ["m"]), describe("index", TensorProto.INT64, ["h", "n", "n"])]
        reverse_index = builder.add("Transpose", "index", perm=[0, 2, 1])
    layers = [x]
    for layer in range(base.layers):
        layers.append(builder.layer(layers[-1], layer, reverse_index))
    output = builder.add("Concat", layers[-1], layers[base.layers // 2], axis=1)
    constants = {
        "by_head": [-1, 3, base.heads, base.width // base.heads], "by_token": [-1, base.width], "last": [-1],
        "query": 0, "key": 1, "value": 2, "largest": np.float32(127), "one": np.float32(1), "middle": np.uint8(128),
    }  # fmt: skip
    tensors = [numpy_helper.from_array(np.array(value), name) for name, value in constants.items()]
    tensors += [_supplied_later(name, value) for name, value in initializers(pretrained, {})]
    outputs = [describe(output, TensorProto.FLOAT, ["n", 2 * base.width])]
    graph = helper.make_graph(builder.nodes, base.name, inputs, outputs, tensors)
    operators = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
    return helper.make_model(graph, opset_imports=operators, ir_version=9)


def _supplied_later(name: str, value: np.ndarray) -> TensorProto:
    kind = helper.np_dtype_to_tensor_dtype(value.dtype)
    tensor = TensorProto(name=name, dims=value.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value="hub")
    return tensor
