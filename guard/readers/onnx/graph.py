"""Builds ONNX graphs with int8 linear layers."""

from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

Operand = str | np.ndarray | np.generic  # a value's name, or a constant
Linear = tuple[np.ndarray, np.ndarray | None]  # weight [inputs, outputs] and bias

_CONTRIB_OPS = {"FastGelu", "GroupQueryAttention", "MatMulIntegerToFloat", "MultiHeadAttention", "QuickGelu"}
# Seven bits: 8-bit weights overflow the 16-bit sums of CPUs without VNNI.
_WEIGHT_LEVELS = 63
_OUTPUTS_AT_ONCE = 4096  # an unembedding's temporary copies would take half a gigabyte
_ACTIVATION_STEP, _ACTIVATION_ZERO = np.float32(1 / 127), np.uint8(128)
_HADAMARD = (reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 5) / 32**0.5).astype(np.float32)


class Graph:
    def __init__(self) -> None:
        self._graph = onnx.GraphProto(name="reader")
        self._zero_points = ""
        self._files: dict[str, Callable[[Path], None]] = {}

    def set_tokens(self, count: str) -> None:
        """Name the value that holds the number of tokens, before any call of `linear`."""
        self._zero_points = self.op("Expand", _ACTIVATION_ZERO, count)

    def input(self, name: str, shape: Sequence[int | str] | None, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def name(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(operand), name))
        return name

    def table(self, shape: Sequence[int], write: Callable[[Path], None]) -> str:
        """A float16 constant that is too large to hold in memory. `write` saves it in a file beside the graph."""
        name = f"table{len(self._files)}.bin"
        self._files[name] = write
        tensor = self._graph.initializer.add(
            name=name, data_type=TensorProto.FLOAT16, dims=shape, data_location=TensorProto.EXTERNAL
        )
        tensor.external_data.add(key="location", value=name)
        return name

    def node(self, kind: str, *operands: Operand, outputs: int, **attributes: Any) -> list[str]:
        names = [f"{kind}{len(self._graph.node)}.{index}" for index in range(outputs)]
        domain = "com.microsoft" if kind in _CONTRIB_OPS else ""
        inputs = [self.name(operand) for operand in operands]
        self._graph.node.append(helper.make_node(kind, inputs, names, domain=domain, **attributes))
        return names

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        return self.node(kind, *operands, outputs=1, **attributes)[0]

    def linear(self, rows: str, *layers: Linear) -> list[str]:
        """Apply each layer to [1, tokens, inputs] in int8."""
        scale, products = self.products(rows, *(weight for weight, _ in layers))
        results = [self.op("Mul", product, scale) for product in products]
        return [x if bias is None else self.op("Add", x, bias) for x, (_, bias) in zip(results, layers, strict=True)]

    def products(self, rows: str, *weights: np.ndarray) -> tuple[str, list[str]]:
        """Each token's scale, and the int8 products that have yet to be multiplied by it.

        Each token has its own scale, so its result depends on no other token. A few channels are hundreds of times
        larger than the rest and would use up that scale, so an orthogonal mix first spreads them over 32 channels,
        and the weights undo it.
        """
        inputs = len(weights[0])
        mix = _HADAMARD if inputs % len(_HADAMARD) == 0 else np.eye(1, dtype=np.float32)
        mixed = self.op("MatMul", self.op("Reshape", rows, np.array([-1, len(mix)])), mix)
        mixed = self.op("Reshape", mixed, np.array([1, -1, inputs]))
        peak = self.op("ReduceMax", self.op("Abs", mixed), np.array([-1]))
        steps = self.op("Mul", self.op("Reshape", peak, np.array([-1])), _ACTIVATION_STEP)
        levels = self.op("QuantizeLinear", mixed, steps, self._zero_points, axis=1)
        products = []
        for weight in weights:
            starts = range(0, weight.shape[1], _OUTPUTS_AT_ONCE)
            parts = (_quantised(weight[:, start : start + _OUTPUTS_AT_ONCE], mix) for start in starts)
            rounded, step = map(np.hstack, zip(*parts, strict=True))
            products.append(self.op("MatMulIntegerToFloat", levels, rounded, _ACTIVATION_STEP, step, _ACTIVATION_ZERO))
        return peak, products

    def save(self, path: Path) -> None:
        opsets = [helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, opset_imports=opsets, ir_version=11)
        onnx.save(model, path, save_as_external_data=True, location="weights.bin")
        for name, write in self._files.items():
            write(path.with_name(name))


def _quantised(weight: np.ndarray, mix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The int8 weights for inputs that have been through `mix`, and each output's step."""
    # In float32 the sums would depend on the number of threads, and two builds would round differently.
    groups = (group.astype(np.float64) for group in weight.reshape(-1, len(mix), weight.shape[1]))
    weight = np.concatenate([((np.sign(mix) @ group) * len(mix) ** -0.5).astype(np.float32) for group in groups])
    step = np.abs(weight).max(0) / np.float32(_WEIGHT_LEVELS) + np.float32(1e-20)
    return np.round(weight / step).astype(np.int8), step
