"""The injection probe and its pooling.

The arithmetic uses only operations that numpy and torch share, so training, `scan` and `wrap` run this same code.
"""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

Array = Any  # a numpy array or a torch tensor, in float32
MatMul = Callable[[Array, Array], Array]

# A probe gives each token two numbers: its evidence of an attack, and the log-odds that it lies inside one.
EVIDENCE, INSIDE = 0, 1


def normalise(stream: Array) -> Array:
    """Scale each token's activation to a root mean square of 1."""
    return stream * ((stream * stream).mean(-1)[..., None] + 1e-6) ** -0.5


def rectify(evidence: Array) -> Array:
    """A smooth ramp that is never negative, so harmless words can't cancel an attack's in the same window."""
    return evidence.clip(min=0) + 0.5 * math.e ** -abs(evidence)


def pool(evidence: Array, width: int) -> Array:
    """Average the last `width` tokens at each position.

    The first windows count their missing tokens as 0, so nothing that follows a text can lower its best window.
    """
    totals = evidence.cumsum(-1)
    windows = totals / width
    windows[..., width:] -= totals[..., :-width] / width
    return windows


@dataclass(frozen=True)
class Probe:
    """A linear map or a one-hidden-layer network over the residual stream after each of `layers` blocks.

    `weights` holds `input` [layers, width, units] and `input_bias`; with a hidden layer, `output` [units, 2] and
    `output_bias`; and `gain` and `offset`, which turn a pooled window into log-odds.
    """

    layers: Sequence[int]
    pooling: int
    weights: Mapping[str, Array]

    def token_scores(self, streams: Mapping[int, Array], matmul: MatMul = operator.matmul) -> Array:
        """[..., tokens, 2] from each layer's normalised [..., tokens, width] activations."""
        units = self.weights["input_bias"]
        for index, layer in enumerate(self.layers):
            units = units + matmul(streams[layer], self.weights["input"][index])
        if "output" not in self.weights:
            return units
        return matmul(units.clip(min=0), self.weights["output"]) + self.weights["output_bias"]

    def window_scores(self, evidence: Array) -> Array:
        """Log-odds of an injection in the window that ends at each token."""
        return pool(rectify(evidence), self.pooling) * self.weights["gain"] + self.weights["offset"]

    def convert(self, convert: Callable[[Array], Array]) -> "Probe":
        """The same probe with each weight passed through `convert`, say to move it to a device."""
        return replace(self, weights={name: convert(weight) for name, weight in self.weights.items()})
