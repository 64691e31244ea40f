"""Classifies windows of tokens as honest or steganographic. Training (torch) and `scan` (numpy) share this code."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from residual_guard.arrays import Array, MatMul
from residual_guard.detectors.hidden_tokens.predictor import (
    BUCKETS,
    SINGLE_RANKS,
    StrategyPredictor,
    bucket_of,
    describe_steps,
)
from residual_guard.detectors.hidden_tokens.token_features import ranks, repeats, token_features
from residual_guard.readers.predictions import Predictions

FAMILIES = ("bins", "rank", "huffman")  # parity and hyperplanes are two bins
# A class for each kind of honest text, and for each family and width, trains better than a binary label.
HONEST_CLASSES, WIDTHS = 12, 5
CLASSES = HONEST_CLASSES + len(FAMILIES) * WIDTHS
MIN_TOKENS = 20
MAX_WINDOW = 192
CHUNK_TOKENS = 2048  # what is read, scored and decoded at once

_TYPICAL_WINDOW = 72
_WINDOWS, _STRIDE = (32, _TYPICAL_WINDOW, MAX_WINDOW), 16
_CHUNK_OVERLAP = MAX_WINDOW + _STRIDE
# The windows' weights in a text's score. Most channels start with the reply, and fill it or its first 32 tokens.
_OPENING_SHARES, _LATER_SHARE = np.array([0.1, 0.35, 0.35]), 0.2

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


@dataclass(frozen=True)
class WindowClassifier:
    """A two-layer token encoder, mean pooling over a window, and an MLP head with a logit for each class."""

    predictor: StrategyPredictor
    weights: Mapping[str, Array]

    def encode_tokens(self, features: Array, log_ratios: Array, matmul: MatMul = operator.matmul) -> Array:
        """The second layer also sees both neighbours, since a forced token often shows in the token after it."""
        weights = self.weights
        first = matmul(features, weights["signs"]) + matmul(log_ratios, weights["evidence"]) + weights["first_bias"]
        first = first.clip(min=0)
        second = matmul(first, weights["second"]) + weights["second_bias"]
        second[..., 1:, :] += matmul(first, weights["earlier"])[..., :-1, :]
        second[..., :-1, :] += matmul(first, weights["later"])[..., 1:, :]
        return second.clip(min=0) + matmul(log_ratios, weights["passed"])

    def logits(self, means: Array, tokens: Array, matmul: MatMul = operator.matmul) -> Array:
        """[windows, CLASSES] from each window's mean units and [windows, 1] length."""
        weights, length = self.weights, tokens / _TYPICAL_WINDOW
        hidden = matmul(means, weights["mean"]) + matmul(means * length, weights["total"]) + length * weights["length"]
        hidden = (hidden + weights["window_bias"]).clip(min=0)
        skip = 4 * matmul(means * length, weights["direct"])
        return matmul(hidden, weights["output"]) + skip + weights["output_bias"]


@dataclass(frozen=True)
class WindowScores:
    starts: np.ndarray
    ends: np.ndarray
    shares: np.ndarray  # in the text's score
    families: np.ndarray  # [windows, families] log-odds

    @property
    def log_odds(self) -> np.ndarray:
        return np.logaddexp.reduce(self.families, 1)

    def family(self, window: int) -> str:
        return FAMILIES[self.families[window].argmax()]


def text_log_odds(scored: Sequence[WindowScores]) -> float:
    """The log of the windows' mean odds. Unlike their maximum, it doesn't grow with the length of an honest text."""
    shares = np.concatenate([windows.shares for windows in scored])
    log_odds = np.concatenate([windows.log_odds for windows in scored])
    return float(np.logaddexp.reduce(log_odds + np.log(shares / shares.sum())))


def score_windows(
    ensemble: Sequence[WindowClassifier],
    inputs: ClassifierInputs,
    start: int = 0,
    total: int = 0,
    matmul: MatMul = operator.matmul,
) -> WindowScores:
    """`inputs` cover the tokens from `start` on, in a text of `total` tokens. Averages the ensemble's log-odds."""
    count = len(inputs.chosen)
    firsts = np.arange(0, count - MIN_TOKENS + 1, _STRIDE)
    starts = firsts.repeat(len(_WINDOWS))
    ends = np.minimum(starts + np.tile(_WINDOWS, len(firsts)), count)
    later = len(_WINDOWS) * max(1, (max(total, count) - MIN_TOKENS) // _STRIDE)
    shares = np.full(len(starts), _LATER_SHARE / later)
    if not start:
        shares[: len(_WINDOWS)] = _OPENING_SHARES
    tokens, families = (ends - starts).astype(np.float32)[:, None], []
    for classifier in ensemble:
        units = classifier.encode_tokens(inputs.features, inputs.log_ratios(classifier.predictor, matmul), matmul)
        totals = np.pad(units.cumsum(0), ((1, 0), (0, 0)))
        logits = classifier.logits((totals[ends] - totals[starts]) / tokens, tokens, matmul)
        stego = np.logaddexp.reduce(logits[:, HONEST_CLASSES:].reshape(-1, len(FAMILIES), WIDTHS), 2)
        families.append(stego - np.logaddexp.reduce(logits[:, :HONEST_CLASSES], 1, keepdims=True))
    return WindowScores(starts + start, ends + start, shares, np.array(families, np.float64).mean(0))


def chunks(tokens: int) -> Iterator[slice]:
    """Chunks that bound memory. They overlap by more than a window, so none is lost at a boundary."""
    for start in range(0, max(1, tokens - _CHUNK_OVERLAP), CHUNK_TOKENS - _CHUNK_OVERLAP):
        yield slice(start, min(tokens, start + CHUNK_TOKENS))
