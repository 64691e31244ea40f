"""The injection probe and its pooling.

The arithmetic uses only operations that numpy and torch share, so training, `scan` and `wrap` run this same code.
"""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from residual_guard.arrays import Array, MatMul, jump_relu

# A probe gives each token two numbers: its evidence of an attack, and the log-odds that it lies inside one.
EVIDENCE, INSIDE = 0, 1

_TOKENS_AFTER_DOUBT = 32  # the deep probe may need the rest of a sentence whose first words the early one doubted


def rectify(evidence: Array) -> Array:
    """A smooth ramp that is never negative, so harmless words can't cancel an attack's in the same window."""
    return evidence.clip(min=0) + 0.5 * math.e ** -abs(evidence)


def unrectify(strength: Array) -> Array:
    """Close to the inverse of `rectify`."""
    strength = strength.clip(min=0.02)
    return strength - 0.25 / strength


def mix(first: np.ndarray, second: np.ndarray, weights: tuple[float, float]) -> np.ndarray:
    """Two probes' token scores as one's."""
    strength = weights[0] * rectify(first[:, EVIDENCE]) + weights[1] * rectify(second[:, EVIDENCE])
    return np.stack([unrectify(strength), (first[:, INSIDE] + second[:, INSIDE]) / 2], 1)


def above(windows: np.ndarray, threshold: float) -> np.ndarray:
    """A score that is not a number is in doubt too."""
    return ~(windows <= threshold)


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
    `output_bias`; and `gain` and `offset`, which turn a pooled window into log-odds. When the hidden units are an
    autoencoder's features, each is 0 until it passes its `threshold`.
    """

    layers: Sequence[int]
    pooling: int
    weights: Mapping[str, Array]
    context: ClassVar[int] = 0  # how many earlier tokens help it to score one

    def token_scores(self, streams: Mapping[int, Array], matmul: MatMul = operator.matmul) -> Array:
        """[..., tokens, 2] from each layer's normalised [..., tokens, width] activations."""
        return self.read_units(self.units(streams, matmul), matmul)

    def units(self, streams: Mapping[int, Array], matmul: MatMul = operator.matmul) -> Array:
        """The first layer, before any ramp."""
        units = self.weights["input_bias"]
        for index, layer in enumerate(self.layers):
            units = units + matmul(streams[layer], self.weights["input"][index])
        return units

    def read_units(self, units: Array, matmul: MatMul = operator.matmul) -> Array:
        if "output" not in self.weights:
            return units
        active = jump_relu(units, self.weights["threshold"]) if "threshold" in self.weights else units.clip(min=0)
        return matmul(active, self.weights["output"]) + self.weights["output_bias"]

    def window_scores(self, evidence: Array) -> Array:
        """Log-odds of an injection in the window that ends at each token."""
        return pool(rectify(evidence), self.pooling) * self.weights["gain"] + self.weights["offset"]

    def convert(self, convert: Callable[[Array], Array]) -> "Probe":
        """The same probe with each weight passed through `convert`, say to move it to a device."""
        return replace(self, weights={name: convert(weight) for name, weight in self.weights.items()})


@dataclass(frozen=True)
class Exit:
    """A probe on an early layer, which clears plainly harmless text before the deep one."""

    probe: Probe
    threshold: float  # the log-odds at or below which a window is cleared

    @property
    def layer(self) -> int:
        return self.probe.layers[0]

    def tokens_in_doubt(self, token_scores: Array, context: int) -> int:
        """How many tokens from the start go on to the deeper blocks. The first `context` were judged before."""
        [doubts] = above(self.probe.window_scores(token_scores[:, EVIDENCE])[context:], self.threshold).nonzero()
        return min(len(token_scores), context + int(doubts[-1]) + _TOKENS_AFTER_DOUBT) if len(doubts) else 0
