"""Readers: what turns tokens into residual-stream activations outside `generate()`."""

from collections.abc import Iterator
from typing import Protocol

import numpy as np

from residual_guard.roles import ProbeRole
from residual_guard.tokens import PlainTokenizer


class Reader(Protocol):
    tokenizer: PlainTokenizer

    def streams(self, ids: np.ndarray, role: ProbeRole) -> Iterator[tuple[int, np.ndarray]]:
        """Each layer's [tokens, width] activations for `ids` after the role's prefix, shallowest first."""

    def matmul(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """Multiply on the reader's threads. numpy's own would spin and fight them for the cores."""
