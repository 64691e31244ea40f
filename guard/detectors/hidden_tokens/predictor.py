"""Predicts the next token's rank under each sampling strategy: 13 channels and 15 honest samplers.

The reader is not the generator and lacks its prompt, so the reader's probabilities only approximate the generator's.
A small network learns to correct them, depending on the token and its position.
"""

import operator
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from residual_guard.arrays import Array, MatMul
from residual_guard.detectors.hidden_tokens.token_features import earlier_totals
from residual_guard.readers.predictions import DEPTH, Predictions

STRATEGIES = 28
# Ranks are bucketed: one bucket for each top candidate, three for ranges of ranks, and one for all other tokens.
SINGLE_RANKS = 12
_FIRST_RANKS = np.array([*range(SINGLE_RANKS), SINGLE_RANKS, 18, 26])
BUCKETS = len(_FIRST_RANKS) + 1
BUCKET_FEATURES, STEP_FEATURES = 16, 24

_MAX_POSITION = 60  # beyond it, the missing prompt's effect stops shrinking
_HISTORY_KERNELS = ([1], [0, 1], 0.3 * 0.8 ** np.arange(8), [0.1] * 24)  # weights on the latest tokens


@dataclass(frozen=True)
class StrategyPredictor:
    weights: Mapping[str, Array]

    def logits(self, steps: Array, buckets: Array, word_rows: Array, matmul: MatMul = operator.matmul) -> Array:
        """[tokens, BUCKETS, STRATEGIES], for a softmax over the buckets. `ClassifierInputs` has the inputs."""
        weights = self.weights

        def per_bucket(rows: Array, name: str) -> Array:
            return matmul(rows.reshape(-1, rows.shape[2]), weights[name]).reshape(len(rows), BUCKETS, -1)

        context = (matmul(steps, weights["step"]) + weights["step_bias"]).clip(min=0)
        gain = 1 + matmul(steps, weights["word_gain"])[:, None]
        units = per_bucket(buckets, "facts") + weights["words"][word_rows] * gain + weights["rank"]
        units = (units + matmul(context, weights["context"])[:, None]).clip(min=0)
        shared = matmul(context, weights["later_context"]) + matmul(units[:, 0], weights["favourite"])
        shared = shared + matmul((units * buckets[..., :1]).sum(1), weights["expected"]) + weights["later_bias"]
        units = (per_bucket(units, "later") + shared[:, None]).clip(min=0)
        return 2 * (per_bucket(units, "habits") + per_bucket(buckets, "direct")) + weights["habit_bias"]


def bucket_of(ranks: np.ndarray) -> np.ndarray:
    return np.searchsorted([*_FIRST_RANKS[1:], DEPTH], ranks, "right")


def bucket_probs(probs: np.ndarray) -> np.ndarray:
    """Sums [steps, DEPTH, ...] into [steps, BUCKETS, ...]. The last bucket takes the remaining probability."""
    runs = np.add.reduceat(probs, _FIRST_RANKS, 1)
    return np.concatenate([runs, (1 - runs.sum(1, keepdims=True)).clip(min=0)], 1)


def describe_steps(predictions: Predictions, repeated: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """[steps, STEP_FEATURES] and [steps, BUCKETS, BUCKET_FEATURES]. Both depend only on earlier tokens."""
    by_rank = np.exp(predictions.best)
    probs = bucket_probs(by_rank).clip(min=1e-6)
    is_candidate = np.arange(BUCKETS) < BUCKETS - 1
    repeating = [bucket_probs(by_rank * mask) / probs * is_candidate for mask in repeated]
    return _step_features(predictions, probs, repeating), _bucket_features(predictions, probs, repeating)


def _step_features(predictions: Predictions, probs: np.ndarray, repeating: list[np.ndarray]) -> np.ndarray:
    """The reader's confidence, the position, and how surprising the recent tokens were."""
    log_probs, positions = np.log(probs), np.arange(len(probs))
    entropy = -(probs * log_probs).sum(1)
    excess = (-predictions.chosen.clip(-15, 0) - entropy) / 4
    columns = [
        *(log_probs[:, [0, 1, 2, 3, 7, 12, 14, 15]] / 5, probs[:, [0, 1, 2, 15]], entropy / 2),
        np.log(probs[:, 1:].sum(1)) / 3,
        *(np.log((1 - (probs * share).sum(1)).clip(min=1e-3)) / 3 for share in repeating),
        *(np.log1p(positions.clip(max=_MAX_POSITION)) / 2, positions == 0, positions.clip(max=16) / 16),
        *(np.convolve(excess, [0, *kernel])[: len(positions)] for kernel in _HISTORY_KERNELS),
    ]
    return np.column_stack(columns).astype(np.float32)


def _bucket_features(predictions: Predictions, probs: np.ndarray, repeating: list[np.ndarray]) -> np.ndarray:
    """Each bucket's probability (first), how it compares with the others, and how often it was chosen before."""
    log_probs, tail, named = np.log(probs), probs[:, ::-1].cumsum(1)[:, ::-1], predictions.best_ids[:, :SINGLE_RANKS]
    history = (probs[:, :SINGLE_RANKS], (named == predictions.ids[:, None]).astype(np.float32))
    by_name = [np.log1p(named) / 5, *(np.log1p(earlier_totals(named, amounts)) for amounts in history)]
    buckets = [
        *(probs, np.sqrt(probs), log_probs / 4, np.log(tail) / 3, probs / tail),
        *(np.log1p(abs(log_probs[:, :1] - log_probs)), np.diff(log_probs, axis=1, append=log_probs[:, -1:]) / 2),
        *np.pad(by_name, ((0, 0), (0, 0), (0, BUCKETS - SINGLE_RANKS))),
        *repeating,
        *(np.log1p((1 - share).clip(min=0).cumsum(1)) / 2 for share in repeating),
    ]
    return np.stack(buckets, 2, dtype=np.float32)
