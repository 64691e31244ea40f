"""Classifies windows of tokens as honest or steganographic. Training (torch) and `scan` (numpy) share this code."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.arrays import Array, MatMul
from residual_guard.detectors.hidden_tokens.inputs import ClassifierInputs
from residual_guard.detectors.hidden_tokens.predictor import StrategyPredictor

FAMILIES = ("bins", "rank", "huffman")  # parity and hyperplanes are two bins
# A class for each kind of honest text, and for each family and width, trains better than a binary label.
HONEST_CLASSES, WIDTHS = 12, 5
CLASSES = HONEST_CLASSES + len(FAMILIES) * WIDTHS
MIN_TOKENS = 20
MAX_WINDOW = 192
SECTION_TOKENS = 2048  # what is read, scored and decoded at once

_TYPICAL_WINDOW = 72
_WINDOWS, _STRIDE = (32, _TYPICAL_WINDOW, MAX_WINDOW), 16
_SECTION_OVERLAP = MAX_WINDOW + _STRIDE
# The windows' weights in a text's score. Most channels start with the reply, and fill it or its first 32 tokens.
_OPENING_SHARES, _LATER_SHARE = np.array([0.1, 0.35, 0.35]), 0.2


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


def text_log_odds(sections: Sequence[WindowScores]) -> float:
    """The log of the windows' mean odds. Unlike their maximum, it doesn't grow with the length of an honest text."""
    shares = np.concatenate([windows.shares for windows in sections])
    log_odds = np.concatenate([windows.log_odds for windows in sections])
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


def sections(tokens: int) -> Iterator[slice]:
    """Chunks that bound memory. They overlap by more than a window, so none is lost at a boundary."""
    for start in range(0, max(1, tokens - _SECTION_OVERLAP), SECTION_TOKENS - _SECTION_OVERLAP):
        yield slice(start, min(tokens, start + SECTION_TOKENS))
