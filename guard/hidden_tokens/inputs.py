"""What the hidden-token probe is given for each token."""

import operator
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from residual_guard.hidden_tokens.forecast import NAMED, OUTCOMES, Forecaster, describe, outcomes
from residual_guard.hidden_tokens.signs import ranks
from residual_guard.probe import MatMul
from residual_guard.reader.deep import Predictions

# The forecast is taught by exact chances, and can use more of the stream than a text's one label could teach.
_POOLED_COMPONENTS = 24


class Inputs(NamedTuple):
    """Each has a row for each token."""

    signs: np.ndarray  # followed by the last layer's stream before the token, and each layer's after it
    steps: np.ndarray  # the step's facts, followed by each layer's stream before the token
    facts: np.ndarray  # on each outcome
    words: np.ndarray  # each outcome's row in the word table, or 0
    chosen: np.ndarray  # the outcome that came

    @classmethod
    def of(cls, read: Predictions, signs: np.ndarray, compressed: Sequence[np.ndarray], words: np.ndarray) -> "Inputs":
        """`compressed` has each layer's principal components, and `words` each token's row in the word table."""
        steps, facts = describe(read)
        narrow = [stream[:, :_POOLED_COMPONENTS] for stream in compressed]
        return cls(
            np.column_stack([signs, narrow[-1][:-1], *(stream[1:] for stream in narrow)]),
            np.column_stack([steps, *(stream[:-1] for stream in compressed)]),
            facts,
            np.pad(words[read.best_ids[:, :NAMED]], ((0, 0), (0, OUTCOMES - NAMED))),
            outcomes(ranks(read.ids, read.best_ids)),
        )

    def evidence(self, forecaster: Forecaster, matmul: MatMul = operator.matmul) -> np.ndarray:
        """[tokens, HABITS]: the log of each habit's chance of the outcome that came, over the habits' mean chance."""
        logits = forecaster.logits(self.steps, self.facts, self.words, matmul)
        weights = np.exp(logits - logits.max(1, keepdims=True)) + 1e-20
        chances = weights[np.arange(len(weights)), self.chosen] / weights.sum(1)
        return np.log(chances / chances.mean(1, keepdims=True)).clip(min=-5)

    def take(self, rows: slice | np.ndarray) -> "Inputs":
        return Inputs(*(part[rows] for part in self))
