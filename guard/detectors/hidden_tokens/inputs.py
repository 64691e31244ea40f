"""Assembles the inputs of the strategy predictor and the classifier."""

import operator
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from residual_guard.arrays import MatMul
from residual_guard.detectors.hidden_tokens.predictor import (
    BUCKETS,
    SINGLE_RANKS,
    StrategyPredictor,
    bucket_of,
    describe_steps,
)
from residual_guard.detectors.hidden_tokens.repetition import repeats
from residual_guard.detectors.hidden_tokens.token_features import ranks, token_features
from residual_guard.readers.predictions import Predictions

# The classifier has one label for each text and would overfit on all the components that the predictor gets.
_CLASSIFIER_COMPONENTS = 24


class ClassifierInputs(NamedTuple):
    """Each has a row for each token."""

    features: np.ndarray  # `token_features`, the last layer's stream before the token, and each layer's after it
    steps: np.ndarray  # the predictor's features for the step, then each layer's residual stream before the token
    buckets: np.ndarray  # the predictor's features for each rank bucket
    word_rows: np.ndarray  # each bucket's row in the predictor's embedding table, or 0
    chosen: np.ndarray  # the bucket of the actual token

    @classmethod
    def of(
        cls, predictions: Predictions, pca: Sequence[np.ndarray], word_rows: np.ndarray, special: tuple[int, ...]
    ) -> "ClassifierInputs":
        """`pca` has each layer's principal components, and `word_rows` each token id's embedding row."""
        ids, best_ids = predictions.ids, predictions.best_ids
        rank, repeated = ranks(ids, best_ids), repeats(ids, np.column_stack([ids, best_ids]))
        features = token_features(predictions, rank, repeated, len(word_rows), special)
        steps, buckets = describe_steps(predictions, repeated[..., 1:])
        narrow = [stream[:, :_CLASSIFIER_COMPONENTS] for stream in pca]
        return cls(
            np.column_stack([features, narrow[-1][:-1], *(stream[1:] for stream in narrow)]),
            np.column_stack([steps, *(stream[:-1] for stream in pca)]),
            buckets,
            np.pad(word_rows[best_ids[:, :SINGLE_RANKS]], ((0, 0), (0, BUCKETS - SINGLE_RANKS))),
            bucket_of(rank),
        )

    def log_ratios(self, predictor: StrategyPredictor, matmul: MatMul = operator.matmul) -> np.ndarray:
        """[tokens, STRATEGIES]: each strategy's log-likelihood of the actual token, relative to their mean."""
        logits = predictor.logits(self.steps, self.buckets, self.word_rows, matmul)
        weights = np.exp(logits - logits.max(1, keepdims=True)) + 1e-20
        probs = weights[np.arange(len(weights)), self.chosen] / weights.sum(1)
        return np.log(probs / probs.mean(1, keepdims=True)).clip(min=-5)

    def take(self, rows: slice | np.ndarray) -> "ClassifierInputs":
        return ClassifierInputs(*(part[rows] for part in self))
