"""Arithmetic that numpy and torch share, so that training, `scan` and `wrap` run the same code."""

import math
from collections.abc import Callable
from typing import Any

Array = Any  # a numpy array or a torch tensor, in float32
MatMul = Callable[[Array, Array], Array]


def log_odds(probability: float) -> float:
    return math.log(probability / (1 - probability))


def normalise(stream: Array) -> Array:
    """Scale each token's activation to a root mean square of 1."""
    return stream * ((stream * stream).sum(-1)[..., None] / stream.shape[-1] + 1e-6) ** -0.5


def jump_relu(units: Array, threshold: Array) -> Array:
    """An autoencoder's features: each is 0 until it passes its threshold."""
    return units * (units > threshold)
