"""Lets a model with its own tokenizer take and give the first reader's tokens, so that their scores line up."""

from collections.abc import Sequence

import numpy as np

from residual_guard.readers import Reader, Visit
from residual_guard.readers.activations import read_all
from residual_guard.roles import ProbeRole


class RetokenizingReader:
    def __init__(self, first: Reader, own: Reader) -> None:
        self.tokenizer, self.matmul, self._own = first.tokenizer, first.matmul, own

    def read(self, ids: np.ndarray, role: ProbeRole, visit: Visit) -> None:
        text, bounds = self.tokenizer.decode(ids)
        own_ids = self._own.tokenizer.encode(text).ids
        _, own_bounds = self._own.tokenizer.decode(own_ids)
        for layer, rows in read_all(self._own, own_ids, role).items():
            if not visit(layer, aligned(rows, own_bounds, bounds)):
                return


def aligned(rows: np.ndarray, own_bounds: Sequence[float] | np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """For each token, the sum of the `rows` that share a byte with it. Bounds are each start, and then the last end."""
    firsts = np.searchsorted(own_bounds[1:-1], bounds[:-1], "right")
    lasts = np.searchsorted(own_bounds[1:-1], bounds[1:]).clip(min=firsts)
    totals = np.concatenate([np.zeros_like(rows[:1]), rows]).cumsum(0)
    return totals[lasts + 1] - totals[firsts]
