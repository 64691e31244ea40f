"""A linear decoder from the residual stream to the bits of a channel that it learnt from examples."""

import operator
from dataclasses import dataclass

import numpy as np

from residual_guard.hidden_tokens.channels import Bits
from residual_guard.probe import MatMul


@dataclass(frozen=True)
class LearnedDecoder:
    """Each token carries nothing, which is class 0, or one of `2 ** bits_per_token` symbols."""

    name: str
    layer: int
    bits_per_token: int
    weight: np.ndarray  # [width, classes]
    bias: np.ndarray

    def decode(self, stream: np.ndarray, matmul: MatMul = operator.matmul) -> Bits:
        """`stream` is the normalised [tokens, width] activations at `layer`."""
        classes = (matmul(stream, self.weight) + self.bias).argmax(1)
        return Bits.from_symbols(f"learned:{self.name}", classes - 1, self.bits_per_token)
